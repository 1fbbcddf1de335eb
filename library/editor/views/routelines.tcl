# Lines over a search that has ended: its route at any angle, or a cheapest one that it missed.

oo::class create mazegen::internal::RouteLines {
    superclass mazegen::internal::Part
    variable shown strokes

    method Setup {} {
        set shown {}
        # The result's key, the layer, its colour and its style. A rim in the floor's colour sets
        # a line off from the grid's route beneath it.
        set strokes [list \
            better better start [list -width [px 3] -dash [px 6 6] -capstyle butt] \
            waypoints waypointrim floor [list -width [px 6]] \
            waypoints waypoints end [list -width [px 3]]]
        stage subscribe viewed {my Draw}
        session subscribe advanced {my Advanced}
    }

    # For each board, the routes to draw now, by their key.
    method Routes {} {
        lmap answer [session results] trace [playback traces] {
            set routes [dict filter $answer key better waypoints]
            if {[dict size $routes] > 0 && [$trace seek] == [$trace length]} {set routes}
        }
    }

    method Advanced {} {
        if {[lmap routes [my Routes] {dict keys $routes}] ne $shown} {
            my Draw
        }
    }

    # A line for each floor that the route crosses.
    method Lines {route} {
        set maze [document maze]
        set rows [catalog::floorHeight $maze]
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

    method Draw {} {
        set all [my Routes]
        set shown [lmap routes $all {dict keys $routes}]
        foreach board [stage boards] routes $all {
            if {$board eq {}} break
            foreach {key layer role style} $strokes {
                set lines [if {[dict exists $routes $key]} {my Lines [dict get $routes $key]}]
                $board highlight $layer $lines $role {*}$style
            }
        }
    }
}
