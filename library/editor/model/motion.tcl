# Motions on the page, for `area`: where the two axes go, and then a shift.

namespace eval mazegen::internal::motion {
    proc none {} { list 1 0 0 1 0 0 }
    proc mirror {axis} { expr {$axis eq "x" ? {-1 0 0 1 0 0} : {1 0 0 -1 0 0}} }

    proc isNone {motion} {
        expr {0 ni [lmap one $motion other [none] {expr {abs($one - $other) < 1e-6}}]}
    }

    proc between {from to} {
        list 1 0 0 1 {*}[lmap before $from after $to {expr {$after - $before}}]
    }

    # Clockwise, in radians.
    proc turn {angle} {
        list [expr {cos($angle)}] [expr {sin($angle)}] [expr {-sin($angle)}] [expr {cos($angle)}] \
            0 0
    }

    proc point {motion point} {
        lassign $motion a b c d right down
        lassign $point x y
        list [expr {$a * $x + $c * $y + $right}] [expr {$b * $x + $d * $y + $down}]
    }

    proc then {first second} {
        set axes [lreplace $second 4 5 0 0]
        concat [point $axes [lrange $first 0 1]] [point $axes [lrange $first 2 3]] \
            [point $second [lrange $first 4 5]]
    }

    # The same mirror or turn, but keeping the pivot in its place.
    proc about {motion pivot} {
        then $motion [between [point $motion $pivot] $pivot]
    }
}
