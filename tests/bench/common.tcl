# What the benchmark's scripts start with. They run in the build folder.

package require mazegen
load ./testhooks[info sharedlibextension]

# Under compare.tcl, the only peer is another build.
set comparing [info exists env(MAZEGEN_FIGURES)]

# Returns the value, which is better when smaller, and notes it for compare.tcl.
proc figure {name value} {
    if {$::comparing} {
        set channel [open $::env(MAZEGEN_FIGURES) a]
        puts $channel [list $name $value]
        close $channel
    }
    return $value
}

# Microseconds. Whatever maze the script returns is destroyed, uncounted.
proc cpu {script} {
    set began [hooks::cputime]
    set result [uplevel 1 $script]
    set time [expr {[hooks::cputime] - $began}]
    if {[string match ::mazegen::maze* $result]} {
        $result destroy
    }
    return $time
}

proc least {runs script} {
    tcl::mathfunc::min {*}[lmap run [lrepeat $runs {}] {uplevel 1 [list cpu $script]}]
}

proc row {label args} {
    puts [format "  %-22s%s" $label [join [lmap value $args {
        if {[string is double -strict $value]} {
            set value [format [expr {$value < 1 ? "%.2g" : $value < 100 ? "%.2f" : "%.0f"}] $value]
        }
        format %12s $value
    }] {}]]
}

proc ratio {ours theirs} {
    expr {$theirs eq {} ? "-" : $ours / double($theirs)}
}
