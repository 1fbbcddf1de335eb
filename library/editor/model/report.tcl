# Putting what a session shows into words and figures.

namespace eval mazegen::internal::report {
    namespace path ::mazegen::internal

    proc number {value {decimals 2}} {
        if {$value eq {}} {
            return \u2013
        }
        regsub {\.0*$|(\.\d*?[1-9])0+$} [format %.*f $decimals $value] {\1}
    }

    proc counted {count one many} {
        mc [expr {$count == 1 ? $one : $many}] $count
    }

    proc status {session playback maze} {
        set trace [lindex [$playback traces] 0]
        set id [dict get [$maze info] id]
        switch -- [$session mode] {
            idle { set text $id }
            build { set text [expr {[$playback isAtEnd] ? $id : [mc "Building; O finishes"]}] }
            search { set text [Search $session $playback] }
            race { set text [mc "Step %d of %d" [$playback position] [$playback length]] }
            play { return [Play [$session game]] }
        }
        foreach trace [$playback traces] {
            if {![dict get [$trace info] complete]} {
                return [mc "Too long to animate (over %d MB), so here is the result. %s" \
                    [mazegen::internal::inspect tracelimit] $text]
            }
        }
        return $text
    }

    proc Search {session playback} {
        set live [Counters $session $playback 0]
        set parts [list [counted [dict get $live visited] "%d cell explored" "%d cells explored"]]
        if {[dict get $live moves] ne {}} {
            set parts [list [counted [dict get $live moves] "%d move" "%d moves"] \
                [mc "cost %s" [number [dict get $live cost]]] {*}$parts]
        }
        set verdict [if {[$playback isAtEnd]} {$session verdict 0}]
        # That few cells lie off a route is no merit unless the route is good.
        if {$verdict eq "cheapest"} {
            lappend parts [mc "%d wrong" [dict get $live wrong]]
        }
        set result [lindex [$session results] 0]
        if {[$playback isAtEnd] && [dict exists $result length] && [dict get $result found]} {
            lappend parts [mc "%s long in straight lines" [number [dict get $result length]]]
        }
        set title [lindex [$session titles] 0]
        set counts [join $parts {, }]
        set least [number [$session leastCost]]
        if {$verdict in {none missed} && [dict get $live outcome] eq "circles"} {
            set verdict circles
        }
        switch -- $verdict {
            none { mc "No route: %s" $counts }
            circles { mc "No route found, the follower circles: %s" $counts }
            missed { mc "%s: %s. It found no route, but one costs %s." $title $counts $least }
            dearer { mc "%s: %s. The cheapest route costs %s." $title $counts $least }
            invalid { mc "%s: %s. Its route cannot be walked." $title $counts }
            unfinished { mc "%s: %s. It gave no answer." $title $counts }
            default { return "$title: $counts" }
        }
    }

    # A trace's info. At its end the answer is more exact, and knows of a route that is not drawn.
    proc Counters {session playback board} {
        set trace [lindex [$playback traces] $board]
        if {[$trace seek] < [$trace length]} {
            return [$trace info]
        }
        dict merge [$trace info] \
            [dict filter [lindex [$session results] $board] key visited wrong moves cost]
    }

    proc Play {game} {
        set score [$game score]
        dict with score {}
        set walked [list [counted $moves {%d move} {%d moves}] \
            {*}[if {$hasMud} {list [mc "cost %s" $cost]}] [mc {%d wrong} $wrong]]
        set walked [join $walked {, }]
        if {$best eq {}} {
            mc "%s. There is no route to the end." $walked
        } elseif {![$game hasArrived]} {
            mc "Your turn: %s" $walked
        } elseif {$cost == $best && $hasMud} {
            mc "You arrived in %s. That is a cheapest route!" $walked
        } elseif {$cost == $best} {
            mc "You arrived in %s. That is a shortest route!" $walked
        } elseif {$hasMud} {
            mc "You arrived in %s. The cheapest route costs %s, which is %s less." $walked \
                $best [expr {$cost - $best}]
        } else {
            mc "You arrived in %s. The shortest route has %d, which is %d fewer." $walked \
                $best [expr {$cost - $best}]
        }
    }

    proc cell {maze cell facts} {
        set parts [list [join $cell ,]]
        if {[$maze block $cell]} {
            lappend parts [mc block]
        } elseif {[$maze cost $cell] > 1} {
            lappend parts [mc "mud %d" [$maze cost $cell]]
        }
        dict for {name value} $facts {
            lappend parts "[mc [string map {from {from }} $name]] [number $value]"
        }
        join $parts "   "
    }

    # The lines to print in a cell: its number, and above that what it is the sum of, if anything.
    proc label {session board cell} {
        set facts [$session facts $board $cell]
        set quantity [$session quantity $board]
        if {![dict exists $facts $quantity]} return
        set lines [list [number [dict get $facts $quantity] 1]]
        if {$quantity eq "f"} {
            return [linsert $lines 0 [number [dict get $facts g] 1]+[number [dict get $facts h] 1]]
        }
        return $lines
    }

    # The table of a race, as rows of text: its headings, and a row for each racer.
    proc raceRows {session playback} {
        set rows [list [lmap title {Solver Explored Cost {Peak frontier} Moves {}} {mc $title}]]
        set verdicts {cheapest cheapest  dearer {costs more}  none {no route}
            missed {missed the route}  invalid {invalid route}  unfinished {no answer}}
        set board 0
        foreach title [$session titles] trace [$playback traces] {
            set live [Counters $session $playback $board]
            if {[dict get $live container] eq {} && [dict get $live peak] == 0} {
                dict set live peak {}
            }
            set remark {}
            if {[$trace seek] == [$trace length]} {
                set verdict [$session verdict $board]
                set remark [mc [dict get $verdicts $verdict]]
                set remark [expr {$verdict eq "cheapest" ? "\u2713 $remark" : $remark}]
            }
            lappend rows [list $title \
                {*}[lmap key {visited cost peak moves} {number [dict get $live $key]}] $remark]
            incr board
        }
        return $rows
    }

    # The legend: what the boards draw at some step, and nothing else. A row is a symbol, a role of
    # the theme and a text. The symbols are fill, mud, fade, hues, frame, outline, arrow and number.
    # Cells that are too small, in pixels, have no frames, arrows or numbers.
    proc legendRows {session maze options {cellSize Inf}} {
        set contents [concat {*}[lmap overlays [$session overlays] {
            Drawn $session $maze $overlays $cellSize
        }]]
        set mode [$session mode]
        set rows {}
        foreach {name symbol role texts} {
            unbuilt fill unbuilt {play Fog  * {Not yet built}}
            frontier fill frontier {* Frontier}
            trail fill trail {* Trail}
            current fill current {play You  * {Current cell}}
            visited fill explored {play Visited  * Explored}
            route fill route {play {Best route}  * Route}
            mud mud mud {* Mud}
            -fromstart fade fromstart {* {Near the start}}
            -fromend fade fromend {* {Near the end}}
            set hues floor {* {Joined cells}}
            taken frame current {* {This step}}
            looked outline current {* {Looked at}}
            parent arrow wall {* {To its parent}}
        } {
            if {$name in $contents} {
                set text [dict get $texts [expr {[dict exists $texts $mode] ? $mode : "*"}]]
                lappend rows [list $symbol $role [mc $text]]
            }
        }
        concat $rows [if {[$options get numbers]} {NumberRows $session $cellSize}] \
            [DesignRows [lindex [$session overlays] 0]]
    }

    proc DesignRows {overlays} {
        if {![dict exists $overlays -design]} return
        set design [[dict get $overlays -design] design]
        dict with design {}
        list [list unreachable block [mc "Cells out of reach: %s" $unreachable]] \
            [list loop fromend [mc "Loops: %s" $loops]] \
            [list blind end [mc "Dead ends: %s" $deadends]] \
            [list arrow start [switch -- $routes {
                none { mc "No route" }
                one { mc "Exactly one route" }
                several { mc "Several routes" }
            }]]
    }

    # The names of what one board draws. The sizes are those of generic/render/details.c.
    proc Drawn {session maze overlays cellSize} {
        set trace [dict get $overlays -trace]
        set names [concat [mazegen::internal::overlay contents $maze $trace] \
            [dict keys $overlays -from*] [if {[$session mode] eq "play"} {list current visited}]]
        if {[dict get $overlays -fog] ne {}} {
            lappend names unbuilt
        }
        set isBuilding [expr {[$session mode] eq "build"}]
        set hidden {}
        if {![dict get $overlays -explored] && !$isBuilding} {
            lappend hidden frontier visited
        }
        if {![dict get $overlays -arrows] || $cellSize < 14} {
            lappend hidden parent
        }
        if {![dict get $overlays -state]} {
            lappend hidden set
        }
        set names [lmap name $names {
            if {$name in $hidden} continue
            set name
        }]
        if {![dict get $overlays -state] || $trace eq {} || ![dict get [$trace info] complete]} {
            return $names
        }
        if {"unmarked" in $names} {
            lappend names frontier
        }
        if {$cellSize >= 7 && [$session mode] ne "play"} {
            lappend names taken \
                {*}[if {!$isBuilding && [dict get [$trace info] container] ne {}} {list looked}]
        }
        return $names
    }

    # One for each quantity. Where racers differ, it says whose it is.
    proc NumberRows {session cellSize} {
        set meanings {moves {moves from the start}  g {g, the cost so far}
            h {h, the guess of the rest}  f {f = g + h}  distance {cost from the start}
            fromstart {moves from the start}  fromend {moves from the end}
            bothways {moves from the start or the end}}
        set owners {}
        for {set board 0} {$board < max(1, [llength [$session racers]])} {incr board} {
            set quantity [$session quantity $board]
            set racer [lindex [$session racers] $board]
            if {[dict filter $racer key solver] eq {solver bidirectional}} {
                set quantity bothways
            }
            if {$quantity ne {}} {
                dict lappend owners $quantity [lindex [$session titles] $board]
            }
        }
        if {[dict size $owners] > 0 && $cellSize < [smallestNumbered]} {
            return [list [list number wall [mc "Zoom in to see the numbers"]]]
        }
        lmap {quantity titles} $owners {
            set whose [expr {[dict size $owners] > 1 ? [join $titles { / }] : [mc Numbers]}]
            list number wall "$whose: [mc [dict get $meanings $quantity]]"
        }
    }

    proc smallestNumbered {} { return 20 }
}
