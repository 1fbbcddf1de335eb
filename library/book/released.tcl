# The puzzles that version 1.0 gave for a seed, which its command lines still get. No number here
# may change.

namespace eval mazegen::internal::book::released {
    variable levels {easy 0.1 medium 0.5 hard 0.95}

    proc shapes {} { return {square hex triangle circle} }

    # The room that a maze had on a page of that version.
    proc Room {paper count} {
        lassign $paper width height
        set columns [expr {$count <= 3 ? 1 : $count <= 8 ? 2 : 3}]
        set rows [expr {($count + $columns - 1) / $columns}]
        list [expr {($width - 84 + 20) / $columns - 20}] \
            [expr {($height - 84 - 52 + 20) / $rows - 20 - 32}]
    }

    # Width and height for a level from 0 to 1.
    proc MazeSize {shape level room} {
        lassign $room width height
        set area [expr {$shape eq "circle" ? min($width, $height) ** 2 * 0.785 : $width * $height}]
        set most [expr {min(1600, $area / 90)}]
        set cells [expr {min(70, $most / 2) ** (1 - $level) * $most ** $level}]
        lassign [dict get {square {1 1} hex {1 0.866} triangle {0.5 0.866} circle {1 1}} $shape] x y
        set unit [expr {sqrt($area / $cells / $x / $y)}]
        if {$shape eq "circle"} {
            return [list 1 [expr {max(3, int(min($width, $height) / $unit / 2))}]]
        }
        list [expr {max(4, int($width / $unit / $x))}] [expr {max(4, int($height / $unit / $y))}]
    }

    # Of five mazes, takes the one whose rank in difficulty suits the level.
    proc puzzles {settings room} {
        variable levels
        dict with settings {}
        set difficulty [expr {$difficulty eq {} ? "graded" : $difficulty}]
        for {set i 0} {$i < $count} {incr i} {
            set level [expr {$difficulty eq "graded" ? ($i + 0.5) / $count :
                [dict get $levels $difficulty]}]
            set name [lindex $shape [expr {$i % [llength $shape]}]]
            set candidates [lmap try {0 1 2 3 4} {
                set maze [mazegen generate {*}[MazeSize $name $level [Room $trim $perpage]] \
                    -shape $name -algorithm growing-tree \
                    -seed [expr {($seed * 10000 + 5 * $i + $try) % 2 ** 64}]]
                try {
                    list [dict get [$maze info] id] [dict get [$maze stats] difficulty]
                } finally {
                    $maze destroy
                }
            }]
            lappend chosen [lindex [lsort -real -index 1 $candidates] [expr {int($level * 5)}]]
        }
        if {$difficulty eq "graded"} {
            set chosen [lsort -real -index 1 $chosen]
        }
        set i -1
        lmap puzzle $chosen {
            set third [lindex [dict keys $levels] [expr {int(3 * ([incr i] + 0.5) / $count)}]]
            dict create command [list mazegen fromid [lindex $puzzle 0]] \
                level [string map [list graded $third] $difficulty]
        }
    }
}
