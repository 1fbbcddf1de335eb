# What the editor remembers from one run to the next. docs/formats.md specifies the file.

namespace eval mazegen::internal::settings {
    namespace path ::mazegen::internal

    variable heading {mazegen settings 1}

    proc mostRecent {} { return 8 }

    # The variable that names the folder of each kind, and else its place in the home folder.
    variable places [expr {[isWindows] ?
        {CONFIG {APPDATA AppData/Roaming}  STATE {LOCALAPPDATA AppData/Local}} :
        {CONFIG {XDG_CONFIG_HOME .config}  STATE {XDG_STATE_HOME .local/state}}}]

    proc folder {kind} {
        global env
        variable places
        lassign [dict get $places $kind] name usual
        if {[info exists env($name)] && [IsAbsolute $env($name)]} {
            return [file join $env($name) mazegen]
        }
        file join [expr {[info exists env(HOME)] ? $env(HOME) : "/nonexistent"}] $usual mazegen
    }

    proc IsAbsolute {path} {
        expr {![string match ~* $path] && [file pathtype $path] ne "relative"}
    }

    # At most the first 64 KB of a small file, or nothing if it cannot be read.
    proc readText {path} {
        if {![file isfile $path] || [catch {open $path rb} channel]} return
        set bytes [try {read $channel 65536} on error {} {} finally {close $channel}]
        textfile decode $bytes
    }

    # Returns a dict of the sound options, and the list of recent files. Damage is passed over.
    proc load {} {
        set values {}
        set recent {}
        foreach line [split [readText [file join [folder CONFIG] settings]] \r\n] {
            if {![regexp {^(\S+) ?(.*)$} $line -> name value]} continue
            if {$name eq "recent" && [IsAbsolute $value]} {
                lappend recent $value
            } else {
                dict set values $name [string trim $value]
            }
        }
        # In a file that gives the racers no heuristic and weight, they share those of Find path.
        if {[llength [dict keys $values {heuristic[0-9]}]] == 0} {
            dict for {name value} [dict filter $values key heuristic weight] {
                foreach lane [options::lanes] {
                    set values [dict merge [list $name$lane $value] $values]
                }
            }
        }
        list [options::memorable $values] [lrange $recent 0 [mostRecent]-1]
    }

    # Settings are a convenience, so a folder that cannot be written is no error.
    proc save {values recent} {
        variable heading
        set lines [list $heading]
        dict for {name value} [options::memorable $values] {
            lappend lines [string trimright "$name $value"]
        }
        foreach path [lsearch -all -inline -not -regexp $recent {[\r\n]}] {
            lappend lines "recent $path"
        }
        catch {
            disk::makePrivateFolder [folder CONFIG]
            output save [file join [folder CONFIG] settings] \
                [encoding convertto utf-8 [join $lines \n]\n]
        }
    }
}
