# Plain Tcl geometry, to check lines of sight and routes at any angle against.

# An open grid with these shares of blocks and of thin walls.
proc clutteredMaze {width height blocks walls args} {
    set maze [mazegen create $width $height {*}$args]
    foreach cell [$maze cells] {
        foreach direction [$maze directions $cell] {
            if {rand() < $walls / 2.0 && [$maze move $cell $direction] ne {}} {
                $maze wall $cell $direction 1
            }
        }
        if {rand() < $blocks && $cell ne [$maze start] && $cell ni [$maze ends]} {
            $maze block $cell 1
        }
    }
    return $maze
}

# The walls of a square maze and the sides of its blocks, as boxes in half cells.
proc squareObstacles {maze} {
    set boxes {}
    foreach cell [$maze cells] {
        set x [expr {2 * [lindex $cell 0]}]
        set y [expr {2 * [lindex $cell 1]}]
        foreach {direction a b c d} {w -1 -1 -1 1  e 1 -1 1 1  n -1 -1 1 -1  s -1 1 1 1} {
            if {[$maze move $cell $direction] eq {}} {
                lappend boxes [incr a $x] [incr b $y] [incr c $x] [incr d $y]
            }
        }
    }
    return $boxes
}

# In whole numbers: whether the line between two centres touches none of the obstacles.
proc squareSight {obstacles from to} {
    lassign [lmap number [concat $from $to] {expr {2 * $number}}] x y u v
    foreach {a b c d} $obstacles {
        if {($x < $a && $u < $a) || ($x > $c && $u > $c) || ($y < $b && $v < $b) ||
            ($y > $d && $v > $d)} continue
        if {(($u - $x) * ($b - $y) - ($v - $y) * ($a - $x)) *
            (($u - $x) * ($d - $y) - ($v - $y) * ($c - $x)) <= 0} {
            return 0
        }
    }
    return 1
}

# The closed parts of the outlines of a maze of any shape, as short lines.
proc outlineObstacles {maze} {
    set lines {}
    foreach cell [$maze cells] {
        set points [$maze outline $cell]
        set open [$maze neighbors $cell]
        foreach {a b} $points {c d} [concat [lrange $points 2 end] [lrange $points 0 1]] {
            set beyond [$maze cellat [expr {($a + $c) / 2 + ($d - $b) * 0.1}] \
                [expr {($b + $d) / 2 - ($c - $a) * 0.1}]]
            if {$beyond ni $open} {
                lappend lines $a $b $c $d
            }
        }
    }
    return $lines
}

proc distanceToLine {x y a b c d} {
    set share [expr {(($x - $a) * ($c - $a) + ($y - $b) * ($d - $b)) / hypot($c - $a, $d - $b)**2}]
    set share [expr {$share < 0 ? 0 : $share > 1 ? 1 : $share}]
    expr {hypot($a + ($c - $a) * $share - $x, $b + ($d - $b) * $share - $y)}
}

# How near the line between two points comes to the end of an obstacle, and whether it crosses one.
proc clearance {obstacles x y u v} {
    set nearest Inf
    set crosses 0
    foreach {a b c d} $obstacles {
        foreach gap [list [distanceToLine $a $b $x $y $u $v] [distanceToLine $c $d $x $y $u $v]] {
            set nearest [expr {$gap < $nearest ? $gap : $nearest}]
        }
        if {(($u - $x) * ($b - $y) - ($v - $y) * ($a - $x)) *
            (($u - $x) * ($d - $y) - ($v - $y) * ($c - $x)) < -1e-12 &&
            (($c - $a) * ($y - $b) - ($d - $b) * ($x - $a)) *
            (($c - $a) * ($v - $b) - ($d - $b) * ($u - $a)) < 0} {
            set crosses 1
        }
    }
    list $nearest $crosses
}

proc centerDistance {maze from to} {
    lassign [concat [$maze center $from] [$maze center $to]] x y u v
    expr {hypot($u - $x, $v - $y)}
}

proc lineLength {maze cells} {
    set length 0.0
    foreach cell [lrange $cells 0 end-1] next [lrange $cells 1 end] {
        set length [expr {$length + [centerDistance $maze $cell $next]}]
    }
    return $length
}

# The shortest length to each cell over all lines between centres: Dijkstra's algorithm on the whole
# visibility graph. It trusts `visible`, which is checked on its own.
proc shortestLines {maze from} {
    foreach cell [$maze cells] {
        set centers($cell) [$maze center $cell]
    }
    set open [dict create $from 0.0]
    set lengths {}
    while {[dict size $open] > 0} {
        lassign [lsort -stride 2 -index 1 -real $open] cell length
        dict unset open $cell
        dict set lengths $cell $length
        lassign $centers($cell) x y
        unset centers($cell)
        foreach next [$maze visible $cell] {
            if {![info exists centers($next)]} continue
            lassign $centers($next) u v
            set sum [expr {$length + hypot($u - $x, $v - $y)}]
            if {![dict exists $open $next] || $sum < [dict get $open $next]} {
                dict set open $next $sum
            }
        }
    }
    return $lengths
}
