# A tool that paints wherever it passes. A subclass defines `Paint point cell`, and may choose
# what to paint in `Begin point cell`.

oo::class create mazegen::internal::Brush {
    superclass mazegen::internal::Tool
    variable last

    method press {point cell modifier} {
        set last $point
        my Begin $point $cell
        my Paint $point $cell
    }

    # Visits points close together all the way from the last one, so a fast drag skips no cell.
    method drag {point cell} {
        set maze [document maze]
        lassign $last fromX fromY
        lassign $point toX toY
        set count [expr {min(50000, int(hypot($toX - $fromX, $toY - $fromY) * 6) + 1)}]
        for {set i 1} {$i <= $count} {incr i} {
            set share [expr {double($i) / $count}]
            set x [expr {$fromX + ($toX - $fromX) * $share}]
            set y [expr {$fromY + ($toY - $fromY) * $share}]
            set passed [$maze cellat $x $y]
            if {$passed ne {}} {
                my Paint [list $x $y] $passed
            }
        }
        set last $point
    }

    method Begin {point cell} {}

    # Only the middle of a side counts, so a drag along a line leaves the sides across it alone.
    method PaintSide {point isWall} {
        set side [[document maze] sideat {*}$point]
        if {$side ne {} && [dict get $side distance] < 0.3} {
            document setWall [dict get $side cell] [dict get $side direction] $isWall
        }
    }
}
