# Refreshes each block of a page that begins "Usage: mazegen COMMAND" from that command's --help.
# Usage: tclsh cli-doc.tcl PROGRAM PAGE

lassign $argv program page
set channel [open $page rb]
set text [read $channel]
close $channel
foreach {block command} [regexp -all -inline {Usage: mazegen (\w+)[^`]*} $text] {
    set text [string map [list $block [exec $program $command --help]\n] $text]
}
set channel [open $page wb]
puts -nonewline $channel $text
close $channel
