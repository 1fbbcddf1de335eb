# Runs every test file, each in a process of its own and one on each core, and adds up the results.
# Takes tcltest's options, such as -file solve.test or -match 'solve-2.*'.

package require tcltest 2.5
set folder [file dirname [file normalize [info script]]]
tcltest::configure -testdir $folder {*}$argv

set waiting [lsort [tcltest::getMatchingFiles]]
set running 0
array set totals {passed 0 failed 0 skipped 0}

# The test files that open windows need a screen and its focus. The first lane has ours; the second
# begins with the other files, and then opens a screen for each, if it can.
proc usesScreen {file} {
    string match editor* [file tail $file]
}

proc startNext {isFirstLane} {
    global waiting running folder tclsh
    set windowed [lmap file $waiting {if {![usesScreen $file]} continue; set file}]
    set others [lmap file $waiting {if {[usesScreen $file]} continue; set file}]
    if {!$isFirstLane && [auto_execok xvfb-run] eq {}} {
        set windowed {}
    }
    set file [lindex [expr {$isFirstLane ? "$windowed $others" : "$others $windowed"}] 0]
    if {$file eq {}} return
    set waiting [lsearch -all -inline -not -exact $waiting $file]
    set screen [if {!$isFirstLane && [usesScreen $file]} {list $folder/../tools/with-display}]
    set channel [open |[list {*}$screen {*}$tclsh $file {*}$::argv << {} 2>@1]]
    fconfigure $channel -blocking 0
    fileevent $channel readable [list collect $channel $file $isFirstLane]
    incr running
}

proc collect {channel file isFirstLane} {
    global output totals running
    append output($file) [read $channel]
    if {![eof $channel]} return
    fconfigure $channel -blocking 1
    set crashed [catch {close $channel} message]
    set summary {(?n)^\S+:\tTotal\t\d+\tPassed\t(\d+)\tSkipped\t(\d+)\tFailed\t(\d+)$}
    if {![regexp $summary $output($file) -> passed skipped failed] || $crashed} {
        append output($file) "\n[file tail $file] did not finish cleanly: $message\n"
        set passed 0
        set skipped 0
        set failed 1
    }
    foreach kind {passed skipped failed} {
        incr totals($kind) [set $kind]
    }
    puts -nonewline $output($file)
    incr running -1
    startNext $isFirstLane
}

interp bgerror {} {apply {{message options} {
    puts stderr $message
    exit 1
}}}
set tclsh [list [info nameofexecutable]]
# Under `make sanitize`. The test files keep it from the other programs that they run.
if {[info exists env(MAZEGEN_PRELOAD)] && $env(MAZEGEN_PRELOAD) ne {}} {
    set tclsh [list env LD_PRELOAD=$env(MAZEGEN_PRELOAD) {*}$tclsh]
}
startNext 1
startNext 0
while {$running > 0} {
    vwait running
}
puts "$totals(passed) passed, $totals(failed) failed, $totals(skipped) skipped"
exit [expr {$totals(failed) > 0 || $totals(passed) == 0}]
