# The window that lists the keys, and the About box.

oo::class create mazegen::internal::Help {
    superclass mazegen::internal::Part

    method show {} {
        set top [my Open keys [mc "Keys"]]
        set groups [dict map {title entries} [dict remove [actiontable::menus] Help] {
            concat {*}[lmap {label key action} $entries {
                if {$key eq {}} continue
                list [string trimright $label \u2026] [actiontable::keyName $key]
            }]
        }]
        set groups [dict merge $groups [actiontable::otherHelp]]
        set columns {{File Edit} {Make Search Playing}
            {Timeline Examples {Cell cursor} Pointer}}
        lappend columns [dict keys [dict remove $groups {*}[concat {*}$columns]]]
        foreach titles $columns {
            set column [ttk::frame $top.column[incr count] -padding [px 14 2 14 12]]
            pack $column -side left -fill y
            foreach title $titles {
                grid [ttk::label $column.title[incr count] -style Heading.TLabel \
                    -text [mc $title]] -sticky w -pady [px 10 2]
                dict for {label key} [dict get $groups $title] {
                    grid [ttk::label $column.label[incr count] -text [mc $label]] \
                        [ttk::label $column.key$count -style Muted.TLabel -text [mc $key] \
                            -padding [px 12 0 0 0]] -sticky w
                }
            }
        }
        my Finish $top
    }

    method about {} {
        set top [my Open about [mc "About mazegen"]]
        wm resizable $top 0 0
        pack [set form [ttk::frame $top.form -padding [px 32 24 32 18]]]
        pack [ttk::label $form.logo -image [icons get paintLogo [px 96]]] -pady [px 0 12]
        pack [ttk::label $form.name -style Verdict.TLabel \
            -text "mazegen [package present mazegen]"]
        pack [ttk::label $form.purpose -justify center -wraplength [px 300] \
            -text [mc "Make mazes, draw your own, and watch searches find the way."]] -pady [px 6]
        pack [ttk::label $form.tcl -style Muted.TLabel \
            -text [mc {Running on Tcl %1$s and Tk %2$s} [info patchlevel] [package present Tk]]]
        pack [ttk::button $form.close -style Accent.TButton -text [mc Close] \
            -command [list destroy $top]] -pady [px 16 0]
        my Finish $top
        focus $form.close
    }

    method Open {name title} {
        set top [window path].$name
        destroy $top
        toplevel $top
        wm title $top $title
        wm transient $top [winfo toplevel [window path]]
        return $top
    }

    method Finish {top} {
        dress $top [options get theme]
        foreach key {<Key-Escape> <Key-F1> <Key-Return>} {
            bind $top $key [list destroy $top]
        }
        focus $top
    }
}
