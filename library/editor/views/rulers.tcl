# Coordinates on the boards. They lie along the maze's edges, or the window's if those are out of
# view, and thin out to every 2nd, 5th, 10th ... as the cells get smaller.

oo::class create mazegen::internal::Rulers {
    superclass mazegen::internal::Part
    variable font colors

    method Setup {} {
        set font [sizedFont 11]
        options subscribe textSize {set [my varname font] [sizedFont 11]; my Draw}
        stage subscribe viewed {my Draw}
    }

    # The margin that they need round the maze.
    method breadth {} {
        if {![options get coordinates]} {
            return 0
        }
        set info [[document maze] info]
        set rows [expr {[my HasRings] ? "width" : "height"}]
        expr {[font measure $font [dict get $info $rows]] + [px 10]}
    }

    method HasRings {} { catalog::ofShape [document maze] rings }

    method Draw {} {
        set colors [colors [options get theme]]
        set marks [if {[options get coordinates]} {
            my [expr {[dict get [[document maze] info] floors] > 1 ? "FloorMarks" :
                [my HasRings] ? "RoundMarks" : "StraightMarks"}]
        }]
        foreach board [stage boards] {
            set canvas [$board canvas]
            $canvas delete ruler
            foreach {type place settings} $marks {
                $canvas create $type $place {*}$settings -tags ruler
            }
        }
    }

    method Text {place text args} {
        list text $place [list -text $text -font $font -fill [dict get $colors muted] {*}$args]
    }

    method Ground {box} {
        list rectangle $box [list -width 0 -fill [dict get $colors background]]
    }

    # The round numbers from first to last, where each has `pitch` pixels and its text needs `need`.
    method Ticks {first last pitch need} {
        for {set index 0} {1} {incr index} {
            set stride [expr {[lindex {1 2 5} [expr {$index % 3}]] * 10 ** ($index / 3)}]
            if {$stride * $pitch >= $need} break
        }
        set ticks {}
        for {set at [expr {($first + $stride - 1) / $stride * $stride}]} {$at <= $last} \
            {incr at $stride} {
            lappend ticks $at
        }
        return $ticks
    }

    # Where rows are staggered, a column's number stands over its cell in the first row in view.
    method StraightMarks {} {
        set maze [document maze]
        set info [$maze info]
        lassign [viewport size] width height
        lassign [viewport toPixels {0 0}] left top
        set left [expr {max($left, [my breadth])}]
        set top [expr {max($top, [px 18])}]
        lassign [lmap pitch [catalog::ofShape $maze cellsize] {expr {$pitch * [viewport scale]}}] \
            across down
        set marks [concat [my Ground [list 0 0 $width [expr {$top - [px 3]}]]] \
            [my Ground [list 0 0 [expr {$left - [px 3]}] $height]]]
        set rows [my InView 1 $top $height $down [dict get $info height]]
        foreach y [my Ticks {*}$rows $down [px 14]] {
            # Between two cells, since those of a row may point up and down by turns.
            lassign [viewport toPixels [concat [$maze center [list 0 $y]] \
                [$maze center [list [expr {[dict get $info width] > 1}] $y]]]] - one - other
            set at [expr {($one + $other) / 2}]
            lappend marks {*}[my Text [list [expr {$left - [px 6]}] $at] $y -anchor e]
        }
        set row [tcl::mathfunc::min {*}$rows]
        set columns [my InView 0 $left $width $across [dict get $info width] $row]
        set need [expr {[font measure $font [lindex $columns 1]] + [px 5]}]
        foreach x [my Ticks {*}$columns $across $need] {
            set at [lindex [viewport toPixels [$maze center [list $x $row]]] 0]
            lappend marks {*}[my Text [list $at [expr {$top - [px 4]}]] $x -anchor s]
        }
        return $marks
    }

    # The first and last of the columns (axis 0) or rows whose centres lie between two pixels.
    method InView {axis low high pitch count {row 0}} {
        set origin [lindex [viewport toPixels [[document maze] center [list 0 $row]]] $axis]
        list [expr {max(0, int(ceil(($low - $origin) / $pitch)))}] \
            [expr {max(0, min($count - 1, int(floor(($high - $origin) / $pitch))))}]
    }

    # Rings differ in length, so no edge serves them all: large cells are labelled one by one.
    method RoundMarks {} {
        set maze [document maze]
        if {[viewport scale] < [px 56]} {
            return [concat [my RimMarks] [my RingMarks]]
        }
        concat {*}[lmap cell [draw visible $maze [viewport view] [list 0 0 {*}[viewport size]]] {
            lassign [viewport toPixels [$maze center $cell]] x y
            my Chip $x [expr {$y + 0.3 * [viewport scale]}] [narration::place $cell]
        }]
    }

    # Floors stand side by side, so each has its own, along its first column and its first row.
    method FloorMarks {} {
        if {[viewport scale] >= [px 56]} {
            return [my RoundMarks]
        }
        set maze [document maze]
        set info [$maze info]
        set rows [expr {[dict get $info height] / [dict get $info floors]}]
        lassign [lmap pitch [catalog::ofShape $maze cellsize] {expr {$pitch * [viewport scale]}}] \
            across down
        set away [expr {[my HasRings] ? 0 : 0.6 * [viewport scale] + [px 10]}]
        set last [expr {[my HasRings] ? -1 : [dict get $info width] - 1}]
        lassign [viewport size] width height
        set marks {}
        for {set top 0} {$top < [dict get $info height]} {incr top $rows} {
            set ticks [concat \
                {*}[lmap y [my Ticks $top [expr {$top + $rows - 1}] $down [px 14]] {
                    list [list 0 $y] $y $away 0
                }] {*}[lmap x [my Ticks 0 $last $across [my breadth]] {
                    list [list $x $top] $x 0 $away
                }]]
            foreach {cell text left up} $ticks {
                lassign [viewport toPixels [$maze center $cell]] x y
                if {$x < 0 || $y < 0 || $x > $width || $y > $height} continue
                lappend marks {*}[my Chip [expr {$x - $left}] [expr {$y - $up}] $text]
            }
        }
        return $marks
    }

    # The places of the outer ring, round the part of the rim that is in view.
    method RimMarks {} {
        set maze [document maze]
        set info [$maze info]
        set count [dict get $info width]
        set ring [expr {[dict get $info height] - 1}]
        if {$ring == 0} return
        lassign [viewport toPixels [$maze center {0 0}]] middleX middleY
        lassign [viewport size] width height
        set radius [expr {($ring + 1) * [viewport scale] + [my breadth] / 2.0}]
        set stretch [expr {$radius / ($ring + 0.5) / [viewport scale]}]
        set pitch [expr {2 * acos(-1) * $radius / $count}]
        set need [expr {[my breadth] + [px 4]}]
        set last [expr {$count - int(ceil($need / $pitch))}]
        concat {*}[lmap place [my Ticks 0 $last $pitch $need] {
            lassign [viewport toPixels [$maze center [list $place $ring]]] x y
            set x [expr {$middleX + ($x - $middleX) * $stretch}]
            set y [expr {$middleY + ($y - $middleY) * $stretch}]
            if {$x < 0 || $y < 0 || $x > $width || $y > $height} continue
            my Text [list $x $y] $place
        }]
    }

    # The rings' numbers, up from the hub, or up the nearest line that is in view.
    method RingMarks {} {
        set maze [document maze]
        lassign [viewport size] width height
        lassign [viewport toPixels [$maze center {0 0}]] middleX middleY
        set x [expr {max([my breadth], min($middleX, $width - [my breadth]))}]
        set aside [expr {abs($x - $middleX)}]
        set side [expr {$middleY < $height / 4 ? 1 : -1}]
        set last [expr {[dict get [$maze info] height] - 1}]
        concat {*}[lmap ring [my Ticks 1 $last [viewport scale] [px 18]] {
            set radius [expr {($ring + 0.5) * [viewport scale]}]
            if {$radius < $aside} continue
            set y [expr {$middleY + $side * sqrt($radius ** 2 - $aside ** 2)}]
            if {$y < 0 || $y > $height} continue
            my Chip $x $y $ring
        }]
    }

    # A number that lies on the maze, with a ground of its own.
    method Chip {x y text} {
        set half [expr {[font measure $font $text] / 2 + [px 2]}]
        concat [my Ground [list [expr {$x - $half}] [expr {$y - [px 6]}] [expr {$x + $half}] \
            [expr {$y + [px 6]}]]] [my Text [list $x $y] $text]
    }
}
