# Runs the benchmark on this build and on another by turns, and compares their best figures.
# Usage, in the build folder: tclsh compare.tcl OTHER ?PART ...?
# OTHER is a build folder or a git revision.

set parts [lassign $argv other]
set bench [file join [file dirname [file normalize [info script]]] bench.tcl]

# Builds a revision of the checkout once, with this build's compiler and flags. Returns its folder.
proc buildRevision {revision} {
    global env
    set git [list git -C [file dirname $::bench]/../..]
    set commit [exec {*}$git rev-parse --verify --short --end-of-options $revision^{commit}]
    set folder [file normalize bench/release-$commit]
    if {![file exists $folder/Makefile]} {
        puts "Building $commit in $folder"
        file mkdir $folder
        exec {*}$git archive $commit | tar -x -C $folder
        exec sh -c {cd "$0" && ./configure --quiet "$@"} $folder CC=$env(CC) CFLAGS=$env(CFLAGS) \
            --with-tcl=$env(TCL_CONFIG_FOLDER) TCLSH=[info nameofexecutable] 2>@1
    }
    exec make -s -C $folder 2>@1
    return $folder
}

if {![file exists $other/pkgIndex.tcl] && [catch {set other [buildRevision $other]} cause]} {
    puts stderr "\"$other\" is neither a build of mazegen nor a revision that can be built: $cause"
    exit 2
}
set folders [dict create ours [pwd] theirs [file normalize $other]]
set best {}

# These parts call private commands, which may differ, so each build runs them from its own sources.
proc benchFor {side part} {
    if {$part ni {threads frames inspector}} {
        return $::bench
    }
    file normalize [dict get $::folders $side]/library/../tests/bench/bench.tcl
}

proc run {side part} {
    global env best
    set env(TCLLIBPATH) [list [dict get $::folders $side]]
    close [file tempfile env(MAZEGEN_FIGURES)]
    try {
        exec [info nameofexecutable] [benchFor $side $part] $part 2>@ stderr
        set channel [open $env(MAZEGEN_FIGURES)]
        foreach {name value} [try {read $channel} finally {close $channel}] {
            if {![dict exists $best $name $side] || $value < [dict get $best $name $side]} {
                dict set best $name $side $value
            }
        }
    } finally {
        file delete $env(MAZEGEN_FIGURES)
    }
}

if {[llength $parts] == 0} {
    set parts [exec [info nameofexecutable] $bench --list]
}
puts [format %-44s%12s%12s%8s {} ours theirs ratio]
foreach part $parts {
    set best {}
    foreach side {ours theirs theirs ours ours theirs} {
        run $side $part
    }
    dict for {name values} $best {
        if {[dict size $values] < 2} continue
        dict with values {}
        set ratio [expr {$ours / double($theirs)}]
        puts [format %-44s%12.4g%12.4g%8.2f%s "$part $name" $ours $theirs $ratio \
            [expr {$ratio > 1.05 ? "  worse" : ""}]]
    }
}
