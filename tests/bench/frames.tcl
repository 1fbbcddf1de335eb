# The editor's frame times on a 1280x800 view, against handing Tk a ready frame of that size.

package require Tk
source [file join [file dirname [info script]] common.tcl]

set photo [image create photo -width 1280 -height 800]
pack [canvas .view -width 1280 -height 800 -highlightthickness 0]
.view create image 0 0 -anchor nw -image $photo
update

# As the editor's board does it.
proc show {frame args} {
    if {[llength $args] == 0} {
        $::photo configure -format ppm -data $frame
    } else {
        $::photo put $frame -format ppm -to {*}$args
    }
    update
}

# The least of several runs, in milliseconds.
proc fastest {script} {
    tcl::mathfunc::min {*}[lmap run {1 2 3 4 5} {
        expr {[lindex [uplevel 1 [list time $script]] 0] / 1000.0}
    }]
}

set whole {0 0 1280 800}
set ready [mazegen::internal::draw render [mazegen create 9 9] {50 0 0} $whole light]

# Each time is set against one taken just beside it, since the machine's speed wanders.
proc ratio {script} {
    expr {[uplevel 1 [list fastest $script]] / [fastest {show $::ready 0 0}]}
}

set handing [fastest {show $ready 0 0}]
set scales {0.4 1 2 3 5 7 9 10 14 19 28 50 71 110 300}
puts "Editor: a full repaint, in multiples of handing Tk a ready frame ([format %.1f $handing] ms)"
puts [format "  %-10s%s  %s" pixels [join [lmap scale $scales {format %5s $scale}] {}] "a step"]

foreach {shape size} {square {3200 2000} hex {1600 1200} triangle {3200 1200} circle {1 800}} {
    set maze [mazegen generate {*}$size -shape $shape -algorithm kruskal -braid 0.3 -seed 1]
    lassign [$maze extent] across down
    set middle [$maze cellat [expr {$across / 2}] [expr {$down / 2}]]
    set away [$maze cellat [expr {$across / 2 + 300}] [expr {$down / 2 + 200}]]
    $maze solve -algorithm bfs -from $middle -to $away -path 0 -trace trace
    $trace seek end
    set row {}
    foreach scale $scales {
        set view [list $scale [expr {round(640 - $across * $scale / 2)}] \
            [expr {round(400 - $down * $scale / 2)}]]
        set time [ratio {show [mazegen::internal::draw render $maze $view $whole light \
            "-trace $trace"]}]
        append row [format %5.1f [figure "$shape at $scale" $time]]
    }
    set view [list 19 [expr {round(640 - $across * 9.5)}] [expr {round(400 - $down * 9.5)}]]
    set step 50
    $trace seek $step
    set time [ratio {
        foreach area [mazegen::internal::draw damage $trace $step [$trace seek [incr step]] $view \
            {1280 800}] {
            show [mazegen::internal::draw render $maze $view $area light "-trace $trace"] \
                {*}[lrange $area 0 1]
        }
    }]
    puts [format "  %-10s%s  %6.2f" $shape $row [figure "$shape, a step" $time]]
    $trace destroy
    $maze destroy
}
exit
