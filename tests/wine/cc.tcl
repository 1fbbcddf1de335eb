# Stands for a student's compiler under Wine. It is the cross-compiler.

source [file join [file dirname [info script]] hosttools.tcl]
set status [catch {exec cc {*}$argv 2>@1} said]
puts -nonewline stderr $said
exit $status
