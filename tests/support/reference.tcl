# Plain Tcl answers to check the engine against. They see a maze only through its public methods.

# Returns "" if the floor is one tree, else what is wrong with it.
proc treeFault {maze} {
    set cells [$maze cells]
    set queue [lrange $cells 0 0]
    set seen([lindex $queue 0]) 1
    set exits 0
    for {set head 0} {$head < [llength $queue]} {incr head} {
        foreach next [$maze neighbors [lindex $queue $head]] {
            incr exits
            if {![info exists seen($next)]} {
                set seen($next) 1
                lappend queue $next
            }
        }
    }
    if {[llength $queue] != [llength $cells]} {
        return "[llength $queue] of [llength $cells] cells are connected"
    }
    expr {$exits == 2 * ([llength $cells] - 1) ? "" : "$exits exits for [llength $cells] cells"}
}

# Below, `diagonal` is a boolean, or the options that say which moves there are.
proc moveOptions {diagonal} {
    expr {[llength $diagonal] == 1 ? [list -diagonal $diagonal] : $diagonal}
}

proc stepCost {maze from to diagonal} {
    set allowed [dict get [dict merge {-diagonal 0} [moveOptions $diagonal]] -diagonal]
    set slanted [expr {$allowed && [lindex $from 0] != [lindex $to 0] &&
        [lindex $from 1] != [lindex $to 1]}]
    expr {[$maze cost $to] * ($slanted ? sqrt(2) : 1)}
}

# Dijkstra's algorithm without a heap. With `measure` moves, every step costs 1.
proc cheapest {maze from ends diagonal {measure cost}} {
    set open [dict create $from 0]
    while {[dict size $open] > 0} {
        lassign [lsort -stride 2 -index 1 -real $open] cell cost
        if {$cell in $ends} {
            return $cost
        }
        dict unset open $cell
        set closed($cell) 1
        foreach next [$maze neighbors $cell {*}[moveOptions $diagonal]] {
            set sum [expr {$cost + ($measure eq "cost" ? [stepCost $maze $cell $next $diagonal] : \
                1)}]
            if {![info exists closed($next)] &&
                (![dict exists $open $next] || $sum < [dict get $open $next])} {
                dict set open $next $sum
            }
        }
    }
    return {}
}

# Walks a result's path. Returns "" if it is a route of the moves and the cost that it claims.
proc pathFault {maze result from ends diagonal} {
    set path [dict get $result path]
    if {[lindex $path 0] ne $from || [lindex $path end] ni $ends} {
        return "the path joins the wrong cells"
    }
    set cost 0
    foreach cell [lrange $path 0 end-1] next [lrange $path 1 end] {
        if {$next ni [$maze neighbors $cell {*}[moveOptions $diagonal]]} {
            return "no move leads from $cell to $next"
        }
        set cost [expr {$cost + [stepCost $maze $cell $next $diagonal]}]
    }
    if {[dict get $result moves] != [llength $path] \
        - 1 || ![isNear $cost [dict get $result cost]]} {
        return "the path is not of the moves and cost claimed"
    }
    expr {[llength [lsort -unique $path]] == [llength $path] ? "" : "the path repeats a cell"}
}

proc isNear {one other} {
    expr {$one eq "" || $other eq "" ? $one eq $other : abs($one - $other) < 1e-6}
}

# A grid with random ends, and some of walls, blocks and costs.
proc randomGrid {shape features {size 9}} {
    set height [expr {1 + [randomBelow [expr {$shape eq "circle" ? 5 : $size}]]}]
    set maze [mazegen create [expr {1 + [randomBelow $size]}] $height -shape $shape]
    set cells [$maze cells]
    $maze start [randomOf $cells]
    $maze ends [lmap i [range [randomOf {1 1 2 3}]] {randomOf $cells}]
    set density [randomOf {0.1 0.2 0.35}]
    foreach cell $cells {
        if {"walls" in $features && rand() < 2 * $density} {
            $maze wall $cell [randomOf [$maze directions $cell]] 1
        }
        if {"costs" in $features && rand() < 0.5} {
            $maze cost $cell [randomOf {2 3 9 255}]
        }
        if {"blocks" in $features && rand() < $density} {
            catch {$maze block $cell 1}
        }
    }
    return $maze
}
