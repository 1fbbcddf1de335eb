# Copies of unsaved work, one for each running editor, which a clean exit removes.

namespace eval mazegen::internal::recovery {
    proc Stem {process} {
        file join [mazegen::internal::settings::folder STATE] unsaved-$process
    }

    proc keep {document} {
        if {![$document isModified]} {
            return [drop [pid]]
        }
        file mkdir [file dirname [Stem [pid]]]
        mazegen::internal save [Stem [pid]].path [encoding convertto utf-8 [$document path]]
        [$document maze] write [Stem [pid]].maze
    }

    proc drop {process} {
        catch {file delete [Stem $process].maze [Stem $process].path}
    }

    proc IsRunning {process} {
        if {$process == [pid]} {
            return 0
        }
        expr {[file isdirectory /proc/self] ? [file exists /proc/$process/exe] :
            ![catch {exec kill -0 $process}]}
    }

    # The newest copy that no running editor owns: its process, its file and the path it came from.
    proc findOrphan {} {
        set orphans {}
        set folder [file dirname [Stem 0]]
        foreach file [glob -nocomplain -types {f r} -directory $folder unsaved-*.maze] {
            if {[regexp {unsaved-(\d+)\.maze$} $file -> process] && ![IsRunning $process]} {
                lappend orphans [list [file mtime $file] $process $file \
                    [mazegen::internal::settings::readText [Stem $process].path]]
            }
        }
        lrange [lindex [lsort -integer -index 0 $orphans] end] 1 end
    }
}
