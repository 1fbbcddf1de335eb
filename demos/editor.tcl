# The editor, from a checkout that has been built: wish demos/editor.tcl ?FILE?

set checkout [file dirname [file dirname [file normalize [info script]]]]
lappend auto_path [file join $checkout build] $checkout
package require mazegen::editor

mazegen::editor .editor {*}[if {$argc > 0} {list -maze [mazegen read [lindex $argv 0]]}]
pack .editor -fill both -expand 1
