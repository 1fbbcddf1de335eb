# The straight lines of a route at any angle, once its search has ended.

oo::class create mazegen::internal::Waypoints {
    superclass mazegen::internal::Part
    variable shown

    method Setup {} {
        set shown {}
        stage subscribe viewed {my Draw}
        session subscribe advanced {my Advanced}
    }

    # For each board, the cells to join now.
    method routes {} {
        lmap answer [session results] trace [playback traces] {
            if {[dict exists $answer waypoints] && [$trace seek] == [$trace length]} {
                dict get $answer waypoints
            }
        }
    }

    method Advanced {} {
        if {[lmap route [my routes] {llength $route}] ne $shown} {
            my Draw
        }
    }

    # A line for each floor that the route crosses.
    method Lines {route} {
        set maze [document maze]
        set info [$maze info]
        set rows [expr {[dict get $info height] / [dict get $info floors]}]
        set lines {}
        set line {}
        set last {}
        foreach cell $route {
            set floor [expr {[lindex $cell 1] / $rows}]
            if {$floor ne $last} {
                lappend lines $line
                set line {}
                set last $floor
            }
            lappend line {*}[$maze center $cell]
        }
        lmap line [lappend lines $line] {
            if {[llength $line] < 4} continue
            set line
        }
    }

    # A rim in the floor's colour sets the line off from the grid's route beneath it.
    method Draw {} {
        set routes [my routes]
        set shown [lmap route $routes {llength $route}]
        set colors [colors [options get theme]]
        foreach board [stage boards] route $routes {
            if {$board eq {}} break
            set lines [if {$route ne {}} {my Lines $route}]
            $board highlight waypointrim $lines [dict get $colors floor] -width [px 6]
            $board highlight waypoints $lines [dict get $colors end] -width [px 3]
        }
    }
}
