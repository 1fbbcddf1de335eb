# A game character fetches a key and leaves. It plans round the mud, and again when a rock falls.
# Usage: tclsh character.tcl

source [file join [file dirname [info script]] findpackage.tcl]

set world [mazegen parse [join {
    S....#......
    .###.#.####.
    .#.........E
    .#.###.####.
    ............
} \n]]
foreach x {1 2 3} {
    $world cost [list $x 4] 9
}

set here [$world start]
foreach {errand goal} [list "found the key" {11 0} "left" [$world end]] {
    set plan {}
    while {$here ne $goal} {
        if {[llength $plan] == 0 || [lindex $plan 0] ni [$world neighbors $here]} {
            set plan [lrange [dict get [$world solve -from $here -to $goal] path] 1 end]
            puts "at [join $here ,]: planned [llength $plan] moves"
        }
        set plan [lassign $plan here]
        if {[incr turn] == 7} {
            set rock [lindex $plan 0]
            $world block $rock 1
            puts "a rock falls on [join $rock ,]"
        }
    }
    puts "$errand after $turn moves"
}
