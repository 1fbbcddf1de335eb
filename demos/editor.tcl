# The editor, from a checkout that has been built: wish demos/editor.tcl ?FILE?

source [file join [file dirname [info script]] findpackage.tcl]
package require mazegen::editor

set path [lindex $argv 0]
set maze [if {$path ne {}} {mazegen read $path}]
mazegen::internal::showErrorsPlainly [mazegen::internal::runEditor $maze $path]
