# Asking for a file: in the desktop's own dialog where there is one, and else in a FilePicker.

namespace eval mazegen::internal::filedialog {
    namespace path ::mazegen::internal

    # Returns a path, or nothing. The purpose is open or save, and the arguments are options of
    # Tk's file dialogs, with at least -parent, -title and -initialdir.
    proc ask {purpose theme args} {
        set request [dict merge {-filetypes {} -initialfile {} -defaultextension {}} $args]
        set way [way]
        if {$way eq "native"} {
            return [tk_get[string totitle $purpose]File {*}$args]
        }
        # Neither program tells which type was chosen.
        if {$way ne "own" && ![dict exists $request -typevariable]} {
            try {
                return [AskProgram $way $purpose $theme $request]
            } trap CHILDSTATUS {} - trap CHILDKILLED {} - trap POSIX {} {
                # A broken program must not keep anyone from saving.
            }
        }
        set picker [FilePicker new $purpose $theme $request]
        try {$picker run} finally {$picker destroy}
    }

    # One of native, zenity, kdialog and own.
    proc way {} {
        if {[tk windowingsystem] ne "x11"} {
            return native
        }
        set isKde [expr {[info exists ::env(XDG_CURRENT_DESKTOP)] &&
            "KDE" in [split $::env(XDG_CURRENT_DESKTOP) :]}]
        foreach program [expr {$isKde ? "kdialog zenity" : "zenity kdialog"}] {
            if {[auto_execok $program] ne {}} {
                return $program
            }
        }
        return own
    }

    # Glob patterns for the extensions of a file type.
    proc patterns {extensions} {
        lmap extension $extensions {string cat * [string trimleft $extension *]}
    }

    proc withExtension {path request} {
        return $path[if {[file extension $path] eq {}} {dict get $request -defaultextension}]
    }

    proc mayReplace {parent theme path} {
        expr {![file exists $path] || [question::ask $parent $theme [mc "Replace file"] \
            [mc "%s already exists. Replace it?" [file tail $path]] \
            [mc "If you replace it, what it holds now is lost."] \
            [list cancel [mc Cancel] replace [mc Replace]]] eq "replace"}
    }

    proc AskProgram {program purpose theme request} {
        set parent [dict get $request -parent]
        set start [string trimright [dict get $request -initialdir] /]/
        append start [dict get $request -initialfile]
        set typed [Await $parent [list {*}[auto_execok $program] \
            --title=[dict get $request -title] \
            {*}[[string totitle $program]Words $purpose $start [dict get $request -filetypes]]]]
        if {$typed eq {} || $purpose eq "open"} {
            return $typed
        }
        # The program has asked about the name as it was typed.
        set path [withExtension $typed $request]
        if {$path eq $typed || [mayReplace $parent $theme $path]} {
            return $path
        }
    }

    proc ZenityWords {purpose start types} {
        set words [list --file-selection --filename=$start]
        if {$purpose eq "save"} {
            lappend words --save --confirm-overwrite
        }
        foreach type $types {
            lassign $type title extensions
            # GTK's patterns mind the case.
            set filter [join [lmap character [split [join [patterns $extensions]] {}] {
                expr {[string is alpha $character] ?
                    "\[$character[string toupper $character]\]" : $character}
            }] {}]
            lappend words "--file-filter=$title | $filter"
        }
        return $words
    }

    proc KdialogWords {purpose start types} {
        list --get${purpose}filename $start [join [lmap type $types {
            format "%s (%s)" [lindex $type 0] [join [patterns [lindex $type 1]]]
        }] \n]
    }

    # Returns the line that a program prints, or nothing if it is cancelled. Meanwhile the window
    # is redrawn, and a widget out of sight takes all its input.
    proc Await {parent command} {
        variable printed
        set pipe [open |[list {*}$command << {} 2> /dev/null]]
        fconfigure $pipe -blocking 0 -translation lf
        set printed($pipe) {}
        set guard [ttk::frame [string trimright $parent .].$pipe]
        bindtags $guard [list $guard]
        place $guard -x -1 -y -1 -width 1 -height 1
        fileevent $pipe readable [namespace code [list Collect $pipe $guard]]
        update idletasks
        tk::SetFocusGrab $guard $guard
        tkwait window $guard
        # Tk is gone if the whole application was destroyed meanwhile.
        catch {tk::RestoreFocusGrab $guard $guard}
        set line [regsub {\n$} $printed($pipe) {}]
        unset printed($pipe)
        if {![eof $pipe]} {
            catch {exec kill [pid $pipe]}
            close $pipe
            return
        }
        fconfigure $pipe -blocking 1
        try {
            close $pipe
        } trap CHILDSTATUS {message details} {
            if {[lindex [dict get $details -errorcode] 2] != 1} {
                return -options $details $message
            }
            return
        }
        return $line
    }

    proc Collect {pipe guard} {
        variable printed
        if {[catch {append printed($pipe) [read $pipe]}] || [eof $pipe]} {
            fileevent $pipe readable {}
            destroy $guard
        }
    }
}
