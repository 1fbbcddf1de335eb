# Choosing graded puzzles. Sizes are worked out in whole numbers, so that a seed keeps its book.
#
# A puzzle is a dict: the `command` that makes its maze, and perhaps its `grade`, whether it
# `isForChildren`, the `notes` that the instructions need for it, and its `source`.
# One whose size does not follow from the page has a `span`.

namespace eval mazegen::internal::book {
    # For each grade: a cell's area in square points, and the fewest and the most cells.
    variable cellsByGrade {
        1 {1440 30 80}  2 {960 42 140}  3 {625 56 220}  4 {400 80 380}  5 {290 100 560}
        6 {210 120 780}  7 {160 145 1050}  8 {128 170 1400}  9 {104 200 1800}  10 {85 240 2400}
    }

    # Of the usual number of cells, in percent: the corridors of these are wider or narrower.
    variable densities {triangle 150 octagon 70 weave 70}

    # The columns and rows of so many cells that fill a room.
    proc GridSize {shape cells width height} {
        set description [mazegen describe shape $shape]
        if {[dict get $description rings]} {
            return [list 1 [expr {max(3, isqrt($cells * min($width, $height) ** 2 /
                ($width * $height) * 5 / 4) / 2)}]]
        }
        lassign [lmap length [dict get $description cellsize] {expr {round(1000 * $length)}}] x y
        set columns [expr {max(4, isqrt($cells * $width * $y / ($height * $x)))}]
        list $columns [expr {max(4, (2 * $columns * $x * $height / ($width * $y) + 1) / 2)}]
    }

    # Each grade has its share of the book. Fewer puzzles than grades still span them.
    proc GradeAt {grades turn count} {
        lassign $grades first last
        expr {$first + ($count > $last - $first ? $turn * ($last - $first + 1) / $count :
            $turn * ($last - $first) / max(1, $count - 1))}
    }

    # The fewest cells that hold a name in a room of this form.
    proc CellsForText {shape text width height} {
        for {set cells 100} {1} {incr cells [expr {$cells / 6}]} {
            try {
                [mazegen generate {*}[GridSize $shape $cells $width $height] -shape $shape \
                    -text $text -seed 1] destroy
                return $cells
            } trap {MAZEGEN VALUE} {message details} {
                if {[getOr [getOr $details -diagnostic {}] code {}] ni
                    {too-small-for-text too-few-rings-for-text} || $cells > 100000} {
                    return -options $details $message
                }
            }
        }
    }

    # Of one floor, if there are several. `known` names a cache for the sizes of names.
    proc SizeFor {kind grade room known} {
        variable cellsByGrade
        variable densities
        upvar 1 $known textCells
        lassign [lmap length $room {expr {int($length)}}] width height
        lassign [dict get $cellsByGrade $grade] area fewest most
        set shape [dict get $kind -shape]
        set density [getOr $densities $shape 100]
        set cells [expr {min(max(min($width * $height / $area, $most) * $density / 100,
            $fewest * max($density, 120) / 100), $width * $height * $density / 4000)}]
        set floors [getOr $kind -floors 1]
        if {$floors > 1} {
            set across [expr {$floors <= 3 ? $floors : isqrt($floors - 1) + 1}]
            set width [expr {$width / $across}]
            set height [expr {$height * 9 / 10 / (($floors + $across - 1) / $across)}]
            set cells [expr {$cells * 6 / 10 / $floors}]
        }
        # A figure needs so many cells to be seen, and a route needs more to paint one.
        set isHidden [dict exists $kind -hidden]
        if {[dict exists $kind -outline]} {
            set side [expr {($isHidden ? 30 : 17) + $grade}]
            set cells [expr {max($cells * 5 / 4, $side ** 2 * max($width, $height) /
                min($width, $height) * max($density, 100) / 100)}]
        } elseif {[dict exists $kind -text]} {
            set key [list $shape [dict get $kind -text] $width $height]
            if {![dict exists $textCells $key]} {
                dict set textCells $key [CellsForText {*}$key]
            }
            set least [dict get $textCells $key]
            set cells [expr {max($cells, $least,
                min($least * (12 + 2 * $grade) / 10, $width * $height / 36))}]
        }
        lassign [GridSize $shape $cells $width $height] columns rows
        # No corridor leads through every triangle of an odd width.
        list [expr {$columns + ($shape eq "triangle" && [dict exists $kind -unicursal] ?
            $columns % 2 : 0)}] $rows
    }

    # The width and height of a grid, in squares as large as its cells.
    proc Span {shape columns rows} {
        set description [mazegen describe shape $shape]
        lassign [dict get $description cellsize] x y
        expr {[dict get $description rings] ? [lrepeat 2 [expr {2.0 * $rows}]] :
            [list [expr {$columns * sqrt($x / $y)}] [expr {$rows * sqrt($y / $x)}]]}
    }

    # The room is what a maze has on the page.
    proc GradedPuzzles {settings room} {
        set count [dict get $settings count]
        set textCells {}
        set turn -1
        lmap kind [KindsInTurn $settings] {
            set grade [GradeAt [dict get $settings grade] [incr turn] $count]
            set size [SizeFor $kind $grade $room textCells]
            set puzzle [dict create notes [InstructionsFor $kind] \
                isForChildren [expr {$grade <= 3 && ![dict exists $kind -hidden]}]]
            if {[dict exists $kind -text] || [dict exists $kind -outline]} {
                dict set puzzle span [Span [dict get $kind -shape] {*}$size]
            }
            # These have no wrong turnings to grade, so a higher grade only makes them larger.
            if {![dict exists $kind -unicursal] && ![dict exists $kind -hidden]} {
                dict set kind -grade $grade
                dict set puzzle grade $grade
            }
            dict set puzzle command [list mazegen generate {*}$size {*}$kind \
                -seed [expr {([dict get $settings seed] * 10000 + $turn) % 2 ** 64}]]
        }
    }
}
