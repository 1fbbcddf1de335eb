# Prints a JSON array of mazes that grow, like the levels of a game.
# Usage: tclsh batch.tcl ?COUNT?

source [file join [file dirname [info script]] findpackage.tcl]

set levels {}
for {set level 1} {$level <= ($argc > 0 ? [lindex $argv 0] : 3)} {incr level} {
    set side [expr {4 + 2 * $level}]
    set maze [mazegen generate $side $side -seed $level -braid 0.2 -start farthest -end farthest]
    lappend levels [string trim [$maze serialize json -route 1]]
    $maze destroy
}
puts "\[[join $levels ,\n]\]"
