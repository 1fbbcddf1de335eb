# What every test file starts with.

package require tcltest 2.5
namespace import tcltest::test tcltest::testConstraint tcltest::cleanupTests
tcltest::configure {*}$argv
package require mazegen

set testFolder [file dirname [file dirname [file normalize [info script]]]]
set projectFolder [file dirname $testFolder]
set fixtures [file join $testFolder fixtures]
set sharedData [file join [file dirname $projectFolder] shared data]
testConstraint sharedData [file isdirectory $sharedData]

set libraryFile [lindex [lsearch -inline -index 1 [info loaded] Mazegen] 0]
set buildFolder [file dirname $libraryFile]
set program [file join $buildFolder mazegen]
set tclsh [info nameofexecutable]

# On Windows the package is that of the zip, and lies apart from its build.
set isWindows [testConstraint win]
if {$isWindows} {
    set zipFolder [file dirname [file dirname $buildFolder]]
    set program $zipFolder/mazegen.exe
    set buildFolder $env(MAZEGEN_BUILD)
    source $testFolder/wine/hosttools.tcl
}

testConstraint procFolder [expr {!$isWindows && [file isdirectory /proc/self/fd]}]

# Each optional library of this build is a constraint.
regexp -line {^WITH =(.*)} [tcltest::viewFile Makefile $buildFolder] -> libraries
foreach library $libraries {
    testConstraint $library 1
}
testConstraint pictures [expr {"libpng" in $libraries && "libjpeg" in $libraries}]

# See hooks.c, which `make test` builds.
proc heap {args} {
    load $::buildFolder/testhooks[info sharedlibextension]
    hooks::heap {*}$args
}

# Tests write only here, and settings go here too.
close [file tempfile scratch mazegen-test]
file delete $scratch
file mkdir $scratch
set configHome [set env([expr {$isWindows ? "APPDATA" : "XDG_CONFIG_HOME"}]) $scratch/config]
set stateHome [set env([expr {$isWindows ? "LOCALAPPDATA" : "XDG_STATE_HOME"}]) $scratch/state]

proc finish {} {
    cd /
    file delete -force $::scratch
    cleanupTests
    exit 0
}

proc readBytes {path} {
    set channel [open $path rb]
    try {read $channel} finally {close $channel}
}

# Returns the path of a new file in the scratch folder.
proc scratchFile {name bytes} {
    set path [file join $::scratch $name]
    set channel [open $path wb]
    puts -nonewline $channel $bytes
    close $channel
    return $path
}

# A sanitized library needs its runtime preloaded, but only in the programs that load it.
testConstraint plainBuild [expr {![info exists env(LD_PRELOAD)]}]
if {![testConstraint plainBuild]} {
    foreach name {program tclsh} {
        set $name [scratchFile $name \
            "#!/bin/sh\nLD_PRELOAD='$env(LD_PRELOAD)' exec '[set $name]' \"\$@\""]
        file attributes [set $name] -permissions 0755
    }
    unset env(LD_PRELOAD)
}

# The rows of an expected.tsv of the shared data, as dicts.
proc expectedRows {folder} {
    set lines [split [string trim [readBytes $::sharedData/$folder/expected.tsv]] \n]
    set keys [split [lindex $lines 0] \t]
    lmap line [lrange $lines 1 end] {
        concat {*}[lmap key $keys value [split $line \t] {list $key $value}]
    }
}

proc pick {dictionary args} {
    lmap key $args {dict get $dictionary $key}
}

# The codes of a maze's notes, or of its warnings.
proc codesOf {level maze} {
    lmap found [dict get [$maze info] diagnostics] {
        if {[dict get $found level] ne $level} continue
        dict get $found code
    }
}

# The first two words of the error code and the message of a script that must fail.
proc failure {script} {
    if {![catch {uplevel 1 $script} message options]} {
        return "no error: $message"
    }
    return "[lrange [dict get $options -errorcode] 0 1]: $message"
}

proc destroyHandles {} {
    foreach handle [info commands {::mazegen::[mtof][arvi][zae]*[0-9]}] {
        $handle destroy
    }
}

# A test that may leave mazes and traces lying about.
proc check {name description body result} {
    uplevel 1 [list needing {} $name $description $body $result]
}

# The same, under constraints.
proc needing {constraints name description body result} {
    uplevel 1 [list test $name $description -constraints $constraints -body $body \
        -cleanup destroyHandles -result $result]
}

# Runs the mazegen command, and returns its status, output and errors.
proc runProgram {args} {
    set errors [file join $::scratch stderr]
    set channel [open |[list $::program {*}$args 2> $errors] rb]
    set output [read $channel]
    set status [expr {[catch {close $channel}] ? [lindex $::errorCode 2] : 0}]
    dict create status $status output $output errors [readBytes $errors]
}

# What `mazegen edit` says where no window can open. Windows always has a screen, so Tk is hidden.
proc editUnseen {args} {
    catch {
        if {$::isWindows} {
            exec $::tclsh << "package require mazegen::cli; package forget Tk; package unknown {}
                [list mazegen::cli::main [list edit {*}$args]]"
        } else {
            exec env DISPLAY= $::program edit {*}$args
        }
    } message
    return $message
}

proc randomBelow {count} {
    expr {int(rand() * $count)}
}

proc randomOf {items} {
    lindex $items [randomBelow [llength $items]]
}

proc range {count} {
    set numbers {}
    for {set i 0} {$i < $count} {incr i} {
        lappend numbers $i
    }
    return $numbers
}
