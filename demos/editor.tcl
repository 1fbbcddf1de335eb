# The editor, from a checkout that has been built: wish demos/editor.tcl ?FILE?

set checkout [file dirname [file dirname [file normalize [info script]]]]
lappend auto_path [file join $checkout build] $checkout
package require mazegen::editor

set path [lindex $argv 0]
set maze [if {$path ne {}} {mazegen read $path}]
mazegen::internal::showErrorsPlainly [mazegen::internal::runEditor $maze $path]
