# A solver of your own: breadth-first search. Change `search`, and watch what it does.
# Run it with: mazegen solve FILE --program "tclsh starter.tcl"
#
# Print "open X Y" when a cell begins to wait, then optionally its parent's X Y, then G, then H.
# Print "visit X Y" when you take a cell. Any other line is shown as your own message.

# Returns the cells from the start to one of the ends, or nothing. A cell is {x y}. The dicts
# `neighbors` and `cost` give the cells one move from it, and what entering it costs.
proc search {start ends neighbors cost} {
    set parent [dict create $start {}]
    set queue [list $start]
    puts "open $start"
    for {set next 0} {$next < [llength $queue]} {incr next} {
        set cell [lindex $queue $next]
        puts "visit $cell"
        if {$cell in $ends} {
            return [wayTo $cell $parent]
        }
        foreach neighbor [dict get $neighbors $cell] {
            if {![dict exists $parent $neighbor]} {
                dict set parent $neighbor $cell
                lappend queue $neighbor
                puts "open $neighbor $cell"
            }
        }
    }
    return {}
}

proc wayTo {cell parent} {
    for {set route {}} {$cell ne {}} {set cell [dict get $parent $cell]} {
        lappend route $cell
    }
    lreverse $route
}

proc readMaze {} {
    while {[gets stdin line] >= 0} {
        set around [lassign $line word x y price]
        set cell [list $x $y]
        switch -- $word {
            start { set start $cell }
            end { lappend ends $cell }
            cell {
                dict set cost $cell $price
                dict set neighbors $cell [lmap {x y} $around {list $x $y}]
            }
        }
    }
    list $start $ends $neighbors $cost
}

# Each line is sent at once, so that a search that hangs still shows how far it got.
fconfigure stdout -buffering line -encoding utf-8
set route [search {*}[readMaze]]
puts [expr {[llength $route] > 0 ? "route [join $route]" : "none"}]
