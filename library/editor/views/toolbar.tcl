# The bar above the board: the first tools, and the few buttons that everybody needs.

oo::class create mazegen::internal::Toolbar {
    superclass mazegen::internal::Part

    method Setup {} {
        set bar [ttk::frame [window path].bar -padding [px 12 10]]
        dict for {name tool} [offeredTools] {
            if {![dict exists $tool swatch]} continue
            pack [ttk::radiobutton $bar.$name -style Toolbutton -text [mc [dict get $tool label]] \
                -variable [options variableOf tool] -value $name -compound left \
                -image [icons get paintSwatch [dict get $tool swatch]]] \
                -side left -fill y -padx [px 0 2]
        }
        foreach {part method label style} {
            searcher findPath {Find path} Accent.TButton
            editing clearWalls {Clear walls} TButton
        } {
            pack [ttk::button $bar.$method -style $style -text [mc $label] \
                -command [actions command $part $method]] -side left -fill y -padx [px 10 0]
        }
        # An embedded editor has no menu bar.
        if {![window canQuit]} {
            [window path].menu configure -type normal
            pack [ttk::menubutton $bar.menu -text [mc Menu] -menu [window path].menu] \
                -side right -fill y -padx [px 2 0]
        }
        pack [ttk::checkbutton $bar.panel -style Toolbutton -text [mc More] \
            -variable [options variableOf panel]] -side right -fill y -padx [px 10 0]
        foreach {method label} {save Save open Open} {
            pack [ttk::button $bar.$method -text [mc $label] \
                -command [actions command files $method]] -side right -fill y -padx [px 2 0]
        }
        my Fit
        options subscribe solver {my Fit}
        options subscribe theme {timers soon fitBar {my Fit}}
        bind $bar <Configure> [namespace code {my Fit}]
    }

    # A bar that is too narrow gives up the solver's name, and then the words beside the swatches.
    method Fit {} {
        set bar [window path].bar
        foreach {label compound} [list [my SearchLabel] left [mc "Find path"] left \
            [mc "Find path"] image] {
            $bar.findPath configure -text $label
            set needed [px 24]
            foreach button [pack slaves $bar] {
                if {[winfo class $button] eq "TRadiobutton"} {
                    $button configure -compound $compound
                }
                incr needed [tcl::mathop::+ [winfo reqwidth $button] \
                    {*}[dict get [pack info $button] -padx]]
            }
            if {$needed <= [winfo width $bar] || [winfo width $bar] == 1} break
        }
    }

    method SearchLabel {} {
        set solver [options get solver]
        # The bar has no room for both a name and its abbreviation.
        set name [regsub {.*\((.*)\)$| (BFS|search)$} [catalog::title solver $solver] {\1}]
        expr {$solver eq "bfs" ? [mc "Find path"] : [mc "Find path: %s" $name]}
    }
}
