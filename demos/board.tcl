# A board on a plain canvas: click to add or remove blocks, and watch BFS replay its trace.
# Usage: wish board.tcl ?SHAPE?

source [file join [file dirname [info script]] findpackage.tcl]
set shape [expr {$argc > 0 ? [lindex $argv 0] : "square"}]
package require Tk

set size 36
set colors {none white frontier #3f83e0 visited #add8f6 route gold}
set maze [mazegen create 12 [expr {$shape eq "circle" ? 6 : 12}] -shape $shape]

proc pixels {units} {
    lmap unit $units {expr {$unit * $::size + 2}}
}

proc paint {cell color} {
    .board itemconfigure $::items($cell) -fill $color
}

proc search {} {
    global maze trace timer
    if {[info exists trace]} {
        after cancel $timer
        $trace destroy
    }
    foreach cell [array names ::items] {
        paint $cell [expr {[$maze block $cell] ? "#364153" : "white"}]
    }
    set result [$maze solve -algorithm bfs -trace trace]
    wm title . [expr {[dict get $result found] ? "[dict get $result moves] moves" : "No route"}]
    replay 0
}

proc replay {step} {
    global trace timer
    foreach event [$trace events $step [incr step]] {
        lassign $event cell plane before after
        if {$plane eq "mark"} {
            paint $cell [dict get $::colors $after]
        }
    }
    set timer [if {$step < [$trace length]} {after 5 [list replay $step]}]
}

proc toggle {x y} {
    global maze size
    set cell [$maze cellat [expr {($x - 2.0) / $size}] [expr {($y - 2.0) / $size}]]
    if {$cell ni [list {} [$maze start] [$maze end]]} {
        $maze block $cell [expr {![$maze block $cell]}]
        search
    }
}

lassign [pixels [$maze extent]] width height
pack [canvas .board -width $width -height $height]
foreach cell [$maze cells] {
    set items($cell) [.board create polygon [pixels [$maze outline $cell]] -outline gray]
}
foreach {marker letter} {start S end E} {
    .board create text [pixels [$maze center [$maze $marker]]] -text $letter
}
bind .board <Button-1> {toggle %x %y}
search
