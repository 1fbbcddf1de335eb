# What mazegen.exe and mazegen-editor.exe run, in an interpreter that has not read init.tcl yet.

# Another Tcl on the machine may have set TCL_LIBRARY, TK_LIBRARY or TCLLIBPATH.
set lib [file dirname [file normalize [info script]]]
set tcl_library $lib/tcl8.6
set tk_library $lib/tk8.6
encoding dirs [list $tcl_library/encoding]
source $tcl_library/init.tcl
set auto_path [list $tcl_library $lib]
set argv0 mazegen

# For a solver in Tcl. One that the user has installed comes first.
append env(PATH) ";[file nativename [file dirname $lib]/bin]"

if {$isEditor} {
    # With no console to complain on, it opens the file as its menu would. Tk would parse argv.
    set path [lindex $argv 0]
    set argv {}
    package require mazegen::editor
    namespace eval mazegen::internal {
        showErrorsPlainly [runEditor {} [literalPath $::path]]
    }
    tkwait window .
} else {
    package require mazegen::cli
    mazegen::cli::main $argv
}
