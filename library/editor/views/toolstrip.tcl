# The bar of every tool, with the chosen one's settings beside them. It comes with the side panel.

oo::class create mazegen::internal::ToolStrip {
    superclass mazegen::internal::Part
    variable strip items

    method Setup {} {
        set strip [ttk::frame [window path].tools]
        set items {}
        bind $strip <Map> [namespace code {my Build}]
    }

    method Build {} {
        bind $strip <Map> {}
        dict for {name tool} [offeredTools] {
            lappend items [my Button $name $tool]
        }
        set settings [ttk::frame $strip.settings -padding [px 6 0 0 0]]
        lappend items $settings
        choiceBox $settings.material [options variableOf material] \
            [dict map {name title} [options::materials] {mc $title}]
        $settings.material configure -width 11
        ttk::checkbutton $settings.filled -text [mc Filled] -variable [options variableOf filled]
        ttk::entry $settings.lettering -textvariable [options variableOf lettering] -width 10
        ttk::spinbox $settings.mud -textvariable [options variableOf mud] -from 2 -to 255 -width 3
        bind $settings.lettering <Return> "[namespace code {stage focus}]; break"
        tooltips attach $settings.material [mc "What lines, rectangles, fills and text are made of"]
        tooltips attach $settings.lettering [mc "The text to write"]
        tooltips attach $settings.mud [mc "Cost of mud"]
        foreach {name column} {material 0 mud 1 filled 2 lettering 2} {
            grid $settings.$name -row 0 -column $column -padx [px 0 6] -sticky w
        }
        grid rowconfigure $settings 0 -weight 1
        window prepare $strip
        my ShowSettings
        options subscribe {tool material} {my ShowSettings}
        options subscribe theme {timers soon flowTools {my Flow}}
        bind $strip <Configure> [namespace code {my Flow}]
        my Flow
    }

    method Button {name tool} {
        set tool [dict merge [list icon $name tip {}] $tool]
        set key [actiontable::keyName [dict get $tool key]]
        set button [ttk::radiobutton $strip.$name -style Tool.Toolbutton -text $key \
            -variable [options variableOf tool] -value $name -compound left]
        if {[toolicons::exists [dict get $tool icon]]} {
            $button configure -image [icons get toolicons::paint [dict get $tool icon]]
        }
        tooltips attach $button \
            [string trim "[mc [dict get $tool label]] ($key)\n[mc [dict get $tool tip]]"]
        return $button
    }

    method ShowSettings {} {
        set tool [dict merge {settings {}} \
            [dict get $::mazegen::internal::tools [options get tool]]]
        set shown [dict get $tool settings]
        if {"material" in $shown && [options get material] eq "mud"} {
            lappend shown mud
        }
        $strip.settings.material state [expr {"material" in $shown ? "!disabled" : "disabled"}]
        foreach name {mud filled lettering} {
            grid [expr {$name in $shown ? "configure" : "remove"}] $strip.settings.$name
        }
    }

    # Left to right, in as many rows as it takes. The settings always get the room of their widest
    # form, so that the board stays where it is when the tool changes.
    method Flow {} {
        lassign [px 12 2] margin gap
        set height [winfo reqheight [lindex $items 0]]
        set x $margin
        set y 0
        foreach item $items {
            set width [winfo reqwidth $item]
            if {$item eq "$strip.settings"} {
                set width [tcl::mathop::+ [px 24] \
                    {*}[lmap name {material mud lettering} {winfo reqwidth $item.$name}]]
            }
            if {$x > $margin && $x + $width > [winfo width $strip]} {
                set x $margin
                incr y [expr {$height + $gap}]
            }
            place $item -x $x -y $y -height $height
            incr x [expr {$width + $gap}]
        }
        $strip configure -height [expr {$y + $height + [px 8]}]
    }
}
