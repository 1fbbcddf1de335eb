# Copies of unsaved work, one for each draft that has any, which a clean exit removes.
#
# A copy is STEM.maze, with its file's name in STEM.path and that file's fingerprint in STEM.sum.
# The stem is unsaved-PID-START-SERIAL. The first release left unsaved-PID, and no STEM.sum.
# On Windows its editor holds STEM.lock open, which until then no other can delete.

namespace eval mazegen::internal::recovery {
    namespace path ::mazegen::internal

    variable locks {}

    # The stems of the copies that no running editor owns, oldest first.
    proc orphans {} {
        set found {}
        # A folder that cannot be listed is reported when a copy cannot be kept in it.
        if {[catch {glob -directory [settings::folder STATE] unsaved-*.maze} files]} return
        foreach file [lsort -dictionary $files] {
            if {[regexp {^unsaved-(\d+)(?:-(\d+)-\d+)?\.maze$} [file tail $file] -> process started]
                && ![IsOwned [file rootname $file] $process $started]
                && ![catch {file mtime $file} time]} {
                lappend found [list $time [file rootname $file]]
            }
        }
        lmap each [lsort -integer -index 0 $found] {lindex $each 1}
    }

    # The path and the fingerprint of the file that a copy's maze came from.
    proc origin {stem} {
        list [settings::readText $stem.path] [settings::readText $stem.sum]
    }

    # Process numbers come round again, so a name that is taken is passed over.
    proc newStem {} {
        set prefix [file join [settings::folder STATE] unsaved-[pid]-[StartTime [pid]]]
        set serial [clock microseconds]
        while {[file exists $prefix-$serial.maze]} {
            incr serial
        }
        return $prefix-$serial
    }

    proc write {stem draft} {
        variable locks
        disk::makePrivateFolder [file dirname $stem]
        if {[isWindows] && ![dict exists $locks $stem]} {
            dict set locks $stem [open $stem.lock w]
        }
        output save $stem.path [encoding convertto utf-8 [$draft path]]
        output save $stem.sum [$draft fingerprint]
        [$draft maze] write $stem.maze
    }

    # Leaves the copy for another run.
    proc release {stem} {
        variable locks
        if {[dict exists $locks $stem]} {
            close [dict get $locks $stem]
            dict unset locks $stem
        }
        catch {file delete $stem.lock}
    }

    proc drop {stem} {
        catch {file delete $stem.maze $stem.path $stem.sum}
        release $stem
    }

    # When a process began, which tells it from a later one of its number. 0 if that is unknown.
    proc StartTime {process} {
        set afterName [lindex [split [settings::readText /proc/$process/stat] )] end]
        set ticks [lindex [split [string trim $afterName]] 19]
        expr {$ticks eq {} ? 0 : $ticks}
    }

    proc IsOwned {stem process started} {
        if {$process == [pid]} {
            return 0
        }
        if {[isWindows]} {
            return [catch {file delete $stem.lock}]
        }
        if {![file isdirectory /proc/self]} {
            return [expr {![catch {exec kill -0 $process}]}]
        }
        if {[catch {file readlink /proc/$process/exe} program]} {
            return 0
        }
        expr {$started eq {} ? [regexp {tclsh|wish|mazegen} [file tail $program]] :
            $started == [StartTime $process]}
    }
}
