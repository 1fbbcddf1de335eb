# What a step costs in the editor with the inspector open, against closed, in CPU time.

source [file join [file dirname [info script]] common.tcl]
package require mazegen::editor

# The user's own settings and unsaved work stay out of it.
set env(XDG_CONFIG_HOME) [file normalize bench-editor]
set env(XDG_STATE_HOME) $env(XDG_CONFIG_HOME)
file delete -force $env(XDG_CONFIG_HOME)
set window [mazegen::internal::runEditor]
wm geometry . 1280x800

# In microseconds. Each step is taken as its key does, and is on the screen before the next.
proc stepCost {isOpen first count} {
    $::window options set inspect $isOpen arrows $isOpen coordinates $isOpen
    $::window playback seek $first
    update
    set began [hooks::cputime]
    for {set step 0} {$step < $count} {incr step} {
        $::window timeline control step 1
        update
    }
    expr {double([hooks::cputime] - $began) / $count}
}

puts "Editor: CPU time of a step, in ms; the inspector may at most double it"
puts [format "  %-22s%9s%9s%8s%8s%7s" {} steps waiting closed open ratio]
foreach {size solver} {12 bfs 12 dijkstra 40 astar 1000 bfs 1000 dfs 1000 astar} {
    $window editing replace [mazegen generate $size $size -algorithm kruskal -braid 1 -seed 1]
    $window session search [list [list solver $solver]]
    set length [$window playback length]
    set first [expr {$length / 4}]
    # The machine's speed wanders, so each round has both, and the median round counts.
    set rounds [lmap round [lrepeat 11 {}] {
        lassign [lmap isOpen {0 1} {stepCost $isOpen $first 50}] closed open
        list [expr {$closed / 1000}] [expr {$open / 1000}] [expr {$open / $closed}]
    }]
    lassign [lindex [lsort -real -index 2 $rounds] 5] closed open ratio
    set name "$solver on ${size}x$size"
    figure "inspector, $name" $ratio
    puts [format "  %-22s%9d%9d%8.2f%8.2f%7.2f" $name $length \
        [dict get [[lindex [$window playback traces] 0] info] waiting] $closed $open $ratio]
}
file delete -force $env(XDG_CONFIG_HOME)
exit
