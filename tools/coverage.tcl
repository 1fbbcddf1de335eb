# Sums up gcov's counts for the C files of a build with --coverage. Fails under 90%.

set allLines 0
set allRun 0
foreach data [lsort [split [exec find objects -name *.gcda] \n]] {
    set name [file rootname [string range $data 8 end]].c
    regexp "File '\[^'\]*/$name'\nLines executed:(\[0-9.\]+)% of (\\d+)" \
        [exec gcov --no-output $data] -> percent lines
    set run [expr {round($lines * $percent / 100)}]
    incr allLines $lines
    incr allRun $run
    if {$run < $lines} {
        puts [format "%-28s %4d of %4d lines not run" $name [expr {$lines - $run}] $lines]
    }
}
puts [format "%.1f%% of %d C lines run" [expr {100.0 * $allRun / $allLines}] $allLines]
exit [expr {$allRun < 0.9 * $allLines}]
