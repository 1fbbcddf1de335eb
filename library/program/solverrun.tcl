# A run of a solver: it is told the maze, and what it prints is recorded and judged.

oo::class create mazegen::internal::SolverRun {
    superclass mazegen::internal::Run
    variable process allowance printed ending trace piece offset place partial longest heard faults

    constructor {maze moves} {
        set trace {}
        next
        set trace [$maze record {*}$moves]
        set cells [expr {[dict get [$maze info] width] * [dict get [$maze info] height]}]
        # Room to open each cell from every side, and for a route through them all.
        incr allowance [expr {512 * $cells}]
        set longest [expr {min((1 << 20) + 32 * $cells, 256 << 20)}]
        lassign [program ask $trace 0] piece place
        set offset 0
        set partial {}
        set heard {line 0 faultCount 0}
        set faults {}
    }

    destructor {
        if {$trace ne {}} {
            $trace destroy
        }
        next
    }

    # Returns the trace, which becomes the caller's, and the answer.
    method judge {} {
        # A line that was cut short would only look malformed.
        if {$ending eq {}} {
            my HearLines $partial
        } else {
            messages add $partial
        }
        if {![dict exists $heard route]} {
            my End unanswered "it ended without an answer: its last line must be a route, or none"
        }
        set outcome [my outcome]
        if {$ending eq {}} {
            set answer [$trace finish [dict get $heard route]]
            dict set outcome ending answered
        } else {
            set answer [program::abandoned $trace [lindex [dict get $outcome problems] 0]]
            dict lappend answer problems {*}[my Hints]
        }
        set untold [expr {[dict get $heard faultCount] - [llength $faults]}]
        dict lappend answer problems {*}$faults \
            {*}[if {$untold > 0} {list "malformed lines besides these: $untold"}]
        list $trace[set trace {}] [dict merge $answer [dict remove $outcome problems]]
    }

    method Hints {} {
        if {$ending ni {timeout unanswered}} return
        if {[dict exists $heard route]} {
            list "it gave its answer, but did not exit"
        } elseif {[string match "maze *" [$process read unread]]} {
            list "it never read its input, where the maze is"
        } elseif {$ending eq "timeout" && $printed == 0} {
            list "it printed nothing: a program that flushes its output shows how far it got"
        }
    }

    method Feed {} {
        set offset [$process feed $piece $offset]
        if {$offset < [string length $piece]} {
            return 1
        }
        if {$place == 0} {
            return [next]
        }
        lassign [program ask $trace $place] piece place
        set offset 0
        return 1
    }

    method Hear {bytes} {
        set last [string last \n $bytes]
        if {$last >= 0} {
            my HearLines [append partial [string range $bytes 0 $last]]
            set partial [string range $bytes $last+1 end]
        } elseif {[string length [append partial $bytes]] > $longest} {
            my End flooded "it flooded its output: line [expr {[dict get $heard line] + 1}] is\
                over [expr {$longest >> 20}] MB long"
        }
    }

    method HearLines {lines} {
        set heard [dict merge $heard \
            [program hear $trace $lines [dict get $heard line] [dict get $heard faultCount]]]
        lappend faults {*}[dict get $heard faults]
        if {[string length [dict get $heard messages]] > 0} {
            messages add [dict get $heard messages]
        }
    }
}

# Ends a recording that got no answer, and returns what stands for one.
proc mazegen::internal::program::abandoned {trace problem} {
    $trace abandon
    $trace seek end
    set visited [dict get [$trace info] visited]
    $trace seek 0
    dict create found 0 moves {} cost {} visited $visited wrong $visited path {} reason $problem \
        nearest {} valid 0 cheapest 0 problems [list $problem] better {}
}
