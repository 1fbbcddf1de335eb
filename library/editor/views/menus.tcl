# The menu bar, built from the table of actions.

oo::class create mazegen::internal::Menus {
    superclass mazegen::internal::Part

    method Setup {} {
        set bar [menu [window path].menu -tearoff 0]
        dict for {title entries} [actiontable::menus] {
            set menu [menu $bar.[string tolower $title]Menu -tearoff 0]
            $bar add cascade -label [mc $title] -menu $menu
            foreach {label key action} $entries {
                my AddEntry $menu $label $key $action
            }
        }
    }

    method nextTheme {} { options cycle theme [dict keys [options::themes]] }

    method AddEntry {menu label key action} {
        if {$label eq "-"} {
            return [$menu add separator]
        }
        if {[regexp {^(window quit|projector )} $action] && ![window canQuit]} return
        set common [list -label [mc $label] -accelerator [actiontable::keyName $key]]
        switch -glob -- $action {
            {options toggle *} {
                $menu add checkbutton {*}$common -variable [options variableOf [lindex $action 2]]
            }
            {options set *} {
                $menu add radiobutton {*}$common -variable [options variableOf [lindex $action 2]] \
                    -value [lindex $action 3]
            }
            {submenu *} {
                $menu add cascade {*}$common -menu [my Submenu $menu [lindex $action 1]]
            }
            default {
                $menu add command {*}$common -command [actions command {*}$action]
            }
        }
    }

    # The recent files, or the values of an option.
    method Submenu {parent name} {
        set menu [menu $parent.$name -tearoff 0]
        if {$name eq "recent"} {
            $menu configure -postcommand [namespace code [list my FillRecent $menu]]
            return $menu
        }
        set choices [expr {$name eq "theme" ? [options::themes] : [catalog::titles $name]}]
        dict for {value title} $choices {
            $menu add radiobutton -label [mc $title] -value $value \
                -variable [options variableOf $name]
        }
        return $menu
    }

    method FillRecent {menu} {
        $menu delete 0 end
        foreach path [files recent] {
            $menu add command -label $path -command [actions command files open $path]
        }
        if {[llength [files recent]] == 0} {
            $menu add command -label [mc "No files yet"] -state disabled
        }
    }
}
