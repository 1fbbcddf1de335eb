# Choosing graded puzzles. Sizes are worked out in whole numbers, so that a seed keeps its book.
#
# A puzzle is a dict: the `command` that makes its maze, and perhaps its `grade` or a `level`,
# whether it `isForChildren`, the `notes` that the instructions need for it, and its `source`.

namespace eval mazegen::internal::book {
    # For each grade: a cell's area in square points, and the fewest and the most cells.
    variable cellsByGrade {
        1 {1440 30 80}  2 {960 42 140}  3 {625 56 220}  4 {400 80 380}  5 {290 100 560}
        6 {210 120 780}  7 {160 145 1050}  8 {128 170 1400}  9 {104 200 1800}  10 {85 240 2400}
    }

    # Of the usual number of cells, in percent: the corridors of these are wider or narrower.
    variable densities {triangle 150 octagon 70 weave 70}

    # What `-shape` takes beside the shapes, with the options that each stands for.
    variable extras {unicursal {-unicursal 1}}

    proc Kinds {names} {
        variable extras
        set groups [dict create all [mazegen shapes]]
        set choices [concat [mazegen shapes] [dict keys $extras] [dict keys $groups]]
        concat {*}[lmap name [expr {[llength $names] > 0 ? $names : {{}}}] {
            Lookup $groups [Choice shape $name $choices] $name
        }]
    }

    proc Outlines {names} {
        return $names
    }

    proc Lookup {table key default} {
        expr {[dict exists $table $key] ? [dict get $table $key] : $default}
    }

    proc ByTurns {items turn} {
        lindex $items [expr {$turn % max(1, [llength $items])}]
    }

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

    # The options of `generate` that make a puzzle the kind that it is.
    proc KindAt {settings turn} {
        variable extras
        set name [ByTurns [dict get $settings shape] $turn]
        set kind [dict merge {-shape square} [Lookup $extras $name [list -shape $name]]]
        if {[dict get $settings unicursal]} {
            dict set kind -unicursal 1
        }
        return $kind
    }

    # The room is what a maze has on the page.
    proc graded {settings room} {
        variable cellsByGrade
        variable densities
        lassign [lmap length $room {expr {int($length)}}] width height
        set count [dict get $settings count]
        lmap number [Numbers $count] {
            set turn [expr {$number - 1}]
            set grade [GradeAt [dict get $settings grade] $turn $count]
            set kind [KindAt $settings $turn]
            set shape [dict get $kind -shape]
            lassign [dict get $cellsByGrade $grade] area fewest most
            set cells [expr {min(max($width * $height / $area, $fewest), $most,
                $width * $height / 40) * [Lookup $densities $shape 100] / 100}]
            set puzzle [dict create isForChildren [expr {$grade <= 3}]]
            # A labyrinth has no wrong turning to grade, and only grows.
            if {![dict exists $kind -unicursal]} {
                dict set kind -grade $grade
                dict set puzzle grade $grade
            }
            dict set puzzle command [list mazegen generate \
                {*}[GridSize $shape $cells $width $height] {*}$kind \
                -seed [expr {([dict get $settings seed] * 10000 + $turn) % 2 ** 64}]]
        }
    }
}
