# What dragging over the board does to the document. Points are in units of one cell.

oo::class create mazegen::internal::Tools {
    variable document action last

    constructor {editedDocument} {
        set document $editedDocument
        set action {}
    }

    method isDragging {} { expr {$action ne {}} }

    method press {tool point} {
        my release
        set maze [$document maze]
        set cell [$maze cellat {*}$point]
        if {$cell eq {}} return
        set last $point
        if {$tool eq "start"} {
            set action {MoveStart 1}
        } elseif {$tool eq "end"} {
            $document setEnds [list $cell]
            set action {MoveEnd 0}
        } elseif {$cell eq [$maze start]} {
            set action {MoveStart 0}
        } elseif {$cell in [$maze ends]} {
            set action [list MoveEnd [lsearch -exact [$maze ends] $cell]]
        } else {
            set action [list Block [expr {![$maze block $cell]}]]
        }
        my {*}$action $point $cell
    }

    # Visits points close together all the way from the last one, so a fast drag skips no cell.
    method drag {point} {
        if {$action eq {}} return
        set maze [$document maze]
        lassign $last fromX fromY
        lassign $point toX toY
        set count [expr {int(hypot($toX - $fromX, $toY - $fromY) * 6) + 1}]
        set first [expr {[string match Move* $action] ? $count : 1}]
        for {set i $first} {$i <= $count} {incr i} {
            set share [expr {double($i) / $count}]
            set x [expr {$fromX + ($toX - $fromX) * $share}]
            set y [expr {$fromY + ($toY - $fromY) * $share}]
            set cell [$maze cellat $x $y]
            if {$cell ne {}} {
                my {*}$action [list $x $y] $cell
            }
        }
        set last $point
    }

    method release {} {
        set action {}
        $document endStroke
    }

    method Block {isBlock point cell} {
        $document setBlock $cell $isBlock
    }

    # A marker that is merely dragged passes over blocks, so that it does not wipe out a drawing.
    method MoveStart {clears point cell} {
        if {$clears || ![[$document maze] block $cell]} {
            $document setStart $cell
        }
        set action {MoveStart 0}
    }

    method MoveEnd {index point cell} {
        set ends [[$document maze] ends]
        if {$cell ni $ends && ![[$document maze] block $cell]} {
            $document setEnds [lreplace $ends $index $index $cell]
        }
    }
}
