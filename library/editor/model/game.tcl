# A person's walk through a maze.

oo::class create mazegen::internal::Game {
    variable maze overlay sight fromStart fromEnd here score walked began ended

    # Takes the overlays over: two blank ones, and the totals of the costs from either side.
    constructor {playedMaze blankMarks blankSight startTotals endTotals} {
        set maze $playedMaze
        set overlay $blankMarks
        set sight $blankSight
        set fromStart $startTotals
        set fromEnd $endTotals
        set here [$maze start]
        set walked($here) 1
        set began {}
        set ended {}
        set score [dict create moves 0 cost 0 wrong 0 hints 0 best [my CostToEnd $here] \
            hasMud [expr {"mud" in [mazegen::internal::overlay contents $maze]}]]
        $overlay mark $here current
        my LookAround
    }

    destructor {
        foreach owned [list $overlay $sight $fromStart $fromEnd] {
            $owned destroy
        }
    }

    method marks {} { return $overlay }
    method sight {} { return $sight }
    method here {} { return $here }
    method hasArrived {} { expr {$here in [$maze ends]} }

    # `best` is the least cost of a route, and empty if there is none.
    method score {} { return $score }

    # From the first move to the arrival.
    method milliseconds {} {
        expr {$began eq {} ? 0 : ($ended eq {} ? [my Now] : $ended) - $began}
    }

    method isTiming {} { expr {$began ne {} && $ended eq {}} }

    # The player's cell and the next few of a cheapest way on. None if there is no way.
    method hint {} {
        if {[my CostToEnd $here] in {{} 0}} return
        dict incr score hints
        set cells [list $here]
        while {[llength $cells] <= 3 && [set remaining [my CostToEnd [lindex $cells end]]] > 0} {
            foreach cell [$maze neighbors [lindex $cells end]] {
                if {[$fromEnd total $cell] == $remaining} break
            }
            lappend cells $cell
        }
        return $cells
    }

    # Each returns the cells that changed: none if the move cannot be made.

    method go {directions} {
        foreach direction $directions {
            if {$direction in [$maze directions $here] && [$maze move $here $direction] ne {}} {
                return [my goTo [$maze move $here $direction]]
            }
        }
    }

    method goTo {cell} {
        if {[my hasArrived] || $cell ni [$maze neighbors $here]} return
        dict incr score moves
        dict incr score cost [$maze cost $cell]
        if {![info exists walked($cell)] && ![my IsOnBestRoute $cell]} {
            dict incr score wrong
        }
        set walked($cell) 1
        set left $here
        set here $cell
        if {$began eq {}} {
            set began [my Now]
        }
        if {[my hasArrived]} {
            set ended [my Now]
        }
        $overlay mark $left visited
        $overlay mark $here current
        my LookAround
        list $left $here
    }

    method Now {} { clock milliseconds }

    # What the cheapest way from a cell to an end costs, if there is one.
    method CostToEnd {cell} {
        if {[$fromEnd total $cell] ne {}} {
            expr {[$fromEnd total $cell] - [$maze cost $cell]}
        }
    }

    method IsOnBestRoute {cell} {
        expr {[my CostToEnd $cell] ne {} &&
            [$fromStart total $cell] + [my CostToEnd $cell] == [$fromEnd total [$maze start]]}
    }

    # One sees three moves far, and so round a corner but never through a wall.
    method LookAround {} {
        set cells [list $here]
        for {set moves 0} {$moves < 3} {incr moves} {
            set cells [lsort -unique [concat $cells {*}[lmap cell $cells {$maze neighbors $cell}]]]
        }
        foreach cell $cells {
            if {[$sight mark $cell] eq "none"} {
                $sight mark $cell visited
                my SeeBlocksBeside $cell
            }
        }
    }

    # Looks just past each corner and the middle of each side, which serves every shape.
    method SeeBlocksBeside {cell} {
        lassign [$maze center $cell] x y
        set outline [$maze outline $cell]
        lassign [lrange $outline end-1 end] lastX lastY
        foreach {u v} $outline {
            foreach share {0 0.5} {
                set beyond [$maze cellat [expr {$x + 1.3 * ($u + $share * ($lastX - $u) - $x)}] \
                    [expr {$y + 1.3 * ($v + $share * ($lastY - $v) - $y)}]]
                if {$beyond ne {} && [$maze block $beyond]} {
                    $sight mark $beyond visited
                }
            }
            set lastX $u
            set lastY $v
        }
    }
}
