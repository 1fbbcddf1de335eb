# Draws mazes as puzzle sheets and spoils them with ImageMagick, keeping track of the true route.
# As a program, it writes a set like the shared scans: tclsh spoilpictures.tcl FOLDER COUNT

package require mazegen
source [file join [file dirname [info script]] judgepictures.tcl]

namespace eval spoil {
    namespace path ::tcl::mathop
    variable convert [expr {[auto_execok magick] ne {} ? "magick" : "convert"}]

    # The paper and the ink.
    variable palettes {
        plain {white black}  pencil {#f2eee2 #55555c}  blue {white #2050c0}  red {#fff6d8 #c82820}
        green {#e4f4ff #208038}  night {#101018 #f0f0f0}  neon {#182858 #ffd840}
    }

    # Letters as strokes on a grid of 3 by 5 points, since ImageMagick may have no font.
    variable strokes {
        A {{04 10 24} {03 23}}  D {{00 10 21 23 14 04 00}}  E {{20 00 04 24} {02 12}}
        I {{10 14} {00 20} {04 24}}  M {{04 00 12 20 24}}  N {{04 00 24 20}}
        O {{10 21 23 14 03 01 10}}  R {{04 00 20 22 02 24}}  S {{20 10 01 23 14 04}}
        T {{00 20} {10 14}}  U {{00 04 24 20}}  Z {{00 20 04 24}}  _ {}
    }
}

proc spoil::between {low high} {
    expr {$low + rand() * ($high - $low)}
}

proc spoil::oneOf {args} {
    lindex $args [expr {int(rand() * [llength $args])}]
}

proc spoil::moved {point direction far} {
    lmap at $point step $direction {expr {$at + $step * $far}}
}

proc spoil::dot {one other} {
    + {*}[lmap a $one b $other {* $a $b}]
}

# What a seed's picture is like. Any twenty seeds in a row have each form with each kind of ends.
proc spoil::recipe {seed} {
    expr {srand($seed * 7919 + 1) + rand() + rand()}
    dict create seed $seed form [lindex {square hex circle masked} [% $seed 4]] \
        ends [lindex {openings dots arrows words room} [% $seed 5]] \
        cell [between 15 22] wall [between 0.1 0.22] \
        palette [oneOf plain plain plain pencil blue red green night neon] \
        clutter [oneOf {} caption frame window table {caption table} {caption frame}] \
        slant [oneOf 0 [between 0.1 0.3]] turn [oneOf 0 [between -4 4] [between -20 20]] \
        shadow [oneOf 0 [between 30 60]] blur [oneOf 0 [between 0.02 0.05]] \
        noise [oneOf 0 [between 0.3 0.8]] quality [oneOf 0 40 60 85] flaw {}
}

proc spoil::generate {form seed} {
    set width [oneOf 11 13 15]
    set height [oneOf 9 11 13]
    set options [list -seed $seed -algorithm [oneOf backtracker wilson kruskal]]
    if {$form ne "masked"} {
        return [mazegen generate $width [expr {$form eq "circle" ? 8 : $height}] -shape $form \
            {*}$options]
    }
    set mask [mazegen create 5 5]
    $mask start {2 2}
    $mask end {2 1}
    foreach {x y} [oneOf {0 0 4 0 0 4 4 4} {4 0 4 1 3 0} {2 0 2 4} {0 0 1 0 4 4 3 4}] {
        $mask block [list $x $y] 1
    }
    try {mazegen generate 15 15 -mask $mask {*}$options} finally {$mask destroy}
}

proc spoil::floorAt {maze point} {
    set cell [$maze cellat {*}$point]
    expr {$cell eq {} || [$maze block $cell] ? {} : $cell}
}

# Every side of every cell, as {cell other line outward}; `other` is empty beyond the outline.
proc spoil::sides {maze} {
    foreach cell [$maze cells] {
        set corners [lmap {x y} [$maze outline $cell] {list $x $y}]
        foreach from $corners to [list {*}[lrange $corners 1 end] [lindex $corners 0]] {
            set length [distance $from $to]
            if {$length < 1e-6} continue
            lassign [moved $to $from -1] dx dy
            set middle [moved $from [list $dx $dy] 0.5]
            set outward [moved {0 0} [list $dy [- $dx]] [/ 1.0 $length]]
            if {[$maze cellat {*}[moved $middle $outward 0.2]] eq $cell} {
                set outward [moved {0 0} $outward -1]
            }
            set other [floorAt $maze [moved $middle $outward 0.2]]
            lappend sides [list $cell $other [list $from $to] $outward]
        }
    }
    return $sides
}

# A side of the outline that faces that way, with room for a mark before it.
proc spoil::gate {maze sides direction} {
    oneOf {*}[lmap side $sides {
        lassign $side cell other line outward
        if {$other ne {} || [dot $outward $direction] < 0.85} continue
        set before [moved [$maze center $cell] $outward 1.5]
        if {[join [lmap aside [cornersOf 1.2 1.2] {
            floorAt $maze [moved [moved $before $aside 1] {1 1} -0.6]
        }] {}] ne {}} continue
        set side
    }]
}

# The puzzle in units of a cell: its `walls`, the `gates` as {place outward}, and the `route`.
proc spoil::puzzle {maze ends} {
    set sides [sides $maze]
    set facing [oneOf {0 -1} {-1 0}]
    set gates [list [gate $maze $sides $facing] [gate $maze $sides [moved {0 0} $facing -1]]]
    lassign [lmap gate $gates {lindex $gate 0}] from to
    set room {}
    if {$ends eq "room"} {
        set middle [moved {0 0} [$maze extent] 0.5]
        set to [$maze cellat {*}$middle]
        set room [lmap cell [$maze cells] {
            if {[distance [$maze center $cell] [$maze center $to]] > 1.55} continue
            set cell
        }]
        set gates [lrange $gates 0 0]
    } elseif {$ends in {dots none}} {
        set gates {}
    }
    set path {}
    foreach cell [dict get [$maze solve -from $from -to $to] path] {
        lappend path $cell
        if {$cell in $room} break
    }
    set door [lrange $path end-1 end]
    foreach side $sides {
        lassign $side cell other line outward
        if {$cell in $room || $other in $room} {
            set open [expr {$cell in $room && $other in $room || $cell in $door && $other in $door}]
        } else {
            set open [expr {$other in [$maze neighbors $cell]}]
        }
        foreach gate $gates {
            if {$other ne {} || $cell ne [lindex $gate 0]} continue
            if {[dot $outward [lindex $gate 3]] > 0.9} {
                set open 1
            }
        }
        if {!$open && [string compare $cell $other] > 0} {
            lappend walls $line
        }
    }
    if {$to ni $path} {
        lappend path $to
    }
    set route [lmap cell $path {$maze center $cell}]
    set gates [lmap gate $gates {
        list [moved [$maze center [lindex $gate 0]] [lindex $gate 3] 0.5] [lindex $gate 3]
    }]
    dict create walls $walls gates $gates route $route
}

proc spoil::lines {color width lines} {
    return "fill none stroke '$color' stroke-width $width\
        path '[join [lmap line $lines {string cat M [join $line { L}]}]]' "
}

proc spoil::box {fill stroke width args} {
    return "fill '$fill' stroke '$stroke' stroke-width $width rectangle $args "
}

# The strokes of a text round a point, with that far between the points of its grid.
proc spoil::lettering {text middle step} {
    variable strokes
    set left [expr {0.6 - 1.6 * [string length $text]}]
    foreach letter [split $text {}] {
        foreach stroke [dict get $strokes $letter] {
            lappend lines [lmap point $stroke {
                moved $middle [moved [list $left -2] [split $point {}] 1] $step
            }]
        }
        set left [+ $left 3.2]
    }
    return $lines
}

proc spoil::marks {ends puzzle ink} {
    set drawing {}
    if {$ends eq "dots"} {
        set route [dict get $puzzle route]
        foreach place [list [lindex $route 0] [lindex $route end]] color [oneOf {#10b030 #e02020} \
                {#e02020 #2060ff} {#ff9000 #a020d0} {#00b8c8 #f030a0} {#e02020 #e02020}] {
            append drawing "stroke none fill '$color' circle $place [moved $place {1 0} 0.3] "
        }
    }
    set color [oneOf $ink $ink #e02020]
    set words [oneOf {IN OUT} {START END}]
    foreach gate [dict get $puzzle gates] word $words span {{1.7 0.4} {0.4 1.7}} {
        lassign $gate place outward
        lassign $outward x y
        if {$ends eq "arrows"} {
            lassign [lmap far $span {moved $place $outward $far}] tail tip
            set neck [moved $tip [moved $tail $tip -1] 0.35]
            append drawing [lines $color 0.14 [list [list $tail $tip] \
                [list [moved $neck [list $y [- $x]] 0.3] $tip [moved $neck [list [- $y] $x] 0.3]]]]
        } elseif {$ends eq "words"} {
            set far [expr {0.9 + abs($x) * 0.2 * [string length $word]}]
            append drawing [lines $color 0.08 [lettering $word [moved $place $outward $far] 0.13]]
        }
    }
    return $drawing
}

# What lies round a maze of that size, within four cells of it.
proc spoil::clutter {kinds width height ink} {
    set middle [/ $width 2.0]
    set right [+ $width 3.2]
    set bottom [+ $height 3.2]
    join [lmap kind $kinds {
        switch $kind {
            caption {
                string cat [lines $ink 0.16 [lettering A_MAZE [list $middle -2.4] 0.22]] \
                    [lines $ink 0.06 [lettering NAME_AND_DATE [list $middle [+ $height 2.4]] 0.12]]
            }
            frame {box none $ink 0.15 -3.2 -3.3 $right $bottom}
            window {
                string cat [box none #707078 0.1 -3.2 -3.6 $right $bottom] \
                    [box #3868a8 none 0 -3.2 -3.6 $right -2.4] \
                    [lines white 0.07 [lettering MAZE {-1.5 -3} 0.13]] \
                    [box #e04030 none 0 [- $right 1] -3.3 [- $right 0.4] -2.7] \
                    [box #d0d0d0 #505050 0.06 0 [- $bottom 1.2] 3 [- $bottom 0.3]]
            }
        }
    }] {}
}

# Where a point of the sheet comes to lie, for a camera that looks at the origin.
proc spoil::project {camera point} {
    lassign $camera origin middle turn lean
    set point [moved $point $origin -1]
    lassign [moved {0 0} $point [/ 1.0 [+ 1 [dot $point $lean]]]] x y
    moved $middle [list [expr {$x * cos($turn) - $y * sin($turn)}] \
        [expr {$x * sin($turn) + $y * cos($turn)}]] 1
}

proc spoil::cornersOf {width height} {
    list {0 0} [list $width 0] [list $width $height] [list 0 $height]
}

# Gives a camera that sees the whole of a sheet, and the size of its picture.
proc spoil::camera {recipe sheet} {
    set angle [between 0 6.283]
    set camera [list [moved {0 0} $sheet 0.5] {0 0} [* [dict get $recipe turn] 0.01745] \
        [moved {0 0} [list [expr {cos($angle)}] [expr {sin($angle)}]] \
            [/ [dict get $recipe slant] [lindex $sheet 0] 1.0]]]
    set seen [lmap corner [cornersOf {*}$sheet] {project $camera $corner}]
    set rim [expr {"table" in [dict get $recipe clutter] ? 1.5 * [dict get $recipe cell] : 0}]
    foreach axis {0 1} {
        set sorted [lsort -real -index $axis $seen]
        lappend middle [- $rim [lindex $sorted 0 $axis]]
        lappend size [expr {round([lindex $sorted end $axis] + [lindex $middle end] + $rim)}]
    }
    list [lreplace $camera 1 1 $middle] $size
}

# ImageMagick's options for what a poor photo does to a picture.
proc spoil::wear {recipe size} {
    dict with recipe {}
    set options {}
    if {$shadow} {
        set shade gray([expr {round(100 - $shadow)}]%)
        lappend options ( -size 40x40 xc:white +stroke -fill $shade -draw [oneOf \
            "polygon 0,0 [between 10 30],0 [between 10 30],40 0,40" \
            "circle 40,[between 0 40] 18,20" "polygon 0,40 40,40 40,[between 0 20]"] \
            -blur 0x[oneOf 1 3 8] -filter triangle -resize $size! ) -compose multiply -composite
    }
    if {$blur} {
        lappend options -blur 0x[* $blur $cell]
    }
    if {$noise} {
        lappend options -compose over ( -size 97x89 xc:gray50 -seed $seed -attenuate $noise \
            +noise Gaussian -write mpr:grain +delete -size $size tile:mpr:grain ) \
            -compose mathematics -define compose:args=0,1,1,-0.5 -composite
    }
    return $options
}

# Writes the picture of a seed, with those changes to its recipe, and gives its row for `trial`.
# That also has the maze's `walls` and `corners`, and the line of the `flaw`: a wall that bars a
# short cut and is drawn in that colour.
proc spoil::picture {folder seed args} {
    variable palettes
    variable convert
    set recipe [dict replace [recipe $seed] {*}$args]
    dict with recipe {}
    lassign [dict get $palettes $palette] paper ink
    set maze [generate $form $seed]
    set puzzle [puzzle $maze $ends]
    dict with puzzle {}
    lassign [$maze extent] width height
    set drawing "scale $cell $cell translate 4 4 stroke-linecap round stroke-linejoin round "
    set weak {}
    if {$flaw ne {}} {
        set weak [shortCut $walls $route]
        set walls [lsearch -all -inline -exact -not $walls $weak]
        append drawing [lines $flaw $wall [list $weak]]
    }
    append drawing [join [lmap line $walls {lines $ink $wall [list $line]}] {}] \
        [marks $ends $puzzle $ink] [clutter $clutter $width $height $ink]

    set sheet [lmap side [$maze extent] {expr {round(($side + 8) * $cell)}}]
    lassign [camera $recipe $sheet] camera size
    set options [list -size [join $sheet x] xc:$paper -draw $drawing]
    if {$slant || $turn || "table" in $clutter} {
        set beyond [expr {"table" in $clutter ? [oneOf #6b4a2e #303034 #b89868] : $paper}]
        lappend options -virtual-pixel background -background $beyond -filter point \
            -define distort:viewport=[join $size x]+0+0 -distort Perspective \
            [join [lmap corner [cornersOf {*}$sheet] {concat $corner [project $camera $corner]}]]
    }
    set name [format %03d-%s-%s.%s $seed $form $ends [expr {$quality ? "jpg" : "png"}]]
    exec $convert -limit thread 1 {*}$options {*}[wear $recipe [join $size x]] -depth 8 \
        -quality [expr {$quality ? $quality : 10}] $folder/$name

    set outline [cornersOf $width $height]
    foreach points {route outline weak} {
        set $points [lmap point [set $points] {
            lmap at [project $camera [moved {0 0} [moved $point {4 4} 1] $cell]] {expr {round($at)}}
        }]
    }
    set moves [- [llength $route] 1]
    set row [dict create name $name kind [join [concat $palette $clutter] +] \
        width [lindex $size 0] height [lindex $size 1] entrance [join [lindex $route 0] ,] \
        exit [join [lindex $route end] ,] marked yes cells {} moves {} \
        corridor [expr {round($cell * (1 - $wall))}] length [expr {round([lengthOf $route])}] \
        via [lmap sixth {1 2 3 4 5} {join [lindex $route [/ [* $sixth $moves] 6]] ,}] \
        path $folder/$name corners [join $outline] flaw [join $weak] walls {}]
    if {$form eq "square"} {
        dict set row cells [join [pick [$maze info] width height] x]
        if {$ends ne "room"} {
            set row [dict replace $row moves $moves walls [wallsOf $maze]]
        }
    }
    $maze destroy
    return $row
}

# Of the walls between two cells of a route on squares, the one whose loss would save most moves.
proc spoil::shortCut {walls route} {
    lindex [lsort -integer -index 0 [lmap line $walls {
        set middle [moved {0 0} [moved {*}$line 1] 0.5]
        set steps [lsearch -all [lmap point $route {< [distance $point $middle] 0.6}] 1]
        if {[llength $steps] != 2} continue
        list [- {*}$steps] $line
    }]] 0 1
}

if {[file normalize $argv0] eq [file normalize [info script]]} {
    proc pick {dictionary args} {
        lmap key $args {dict get $dictionary $key}
    }
    lassign $argv folder count
    file mkdir $folder
    set columns {name kind width height entrance exit marked cells moves corridor length via}
    set table [open $folder/expected.tsv w]
    puts $table [join [concat $columns repo commit path] \t]
    for {set seed 1} {$seed <= $count} {incr seed} {
        # Beyond those of the test suite, every third picture is larger.
        set larger [if {$seed > 30 && $seed % 3 == 0} {list cell [expr {30 + $seed % 37}]}]
        set row [spoil::picture $folder $seed {*}$larger]
        puts $table [join [pick $row {*}$columns] \t]\t\t\t
        flush $table
    }
    close $table
}
