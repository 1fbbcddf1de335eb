# Refreshes each block of a page that begins "Usage: mazegen COMMAND" from that command's --help.
# An option that an earlier block explains in the same words is only named.
# Usage: tclsh cli-doc.tcl PROGRAM PAGE

proc shortened {command help} {
    global explainedBy
    set shared {}
    foreach {entry name} [regexp -all -inline {\n  (?:-\w, )?(--\S+)[^\n]*(?:\n   [^\n]*)*} $help] {
        if {[info exists explainedBy($entry)]} {
            set help [string map [list $entry {}] $help]
            dict lappend shared $explainedBy($entry) $name
        } else {
            set explainedBy($entry) $command
        }
    }
    set lines [concat {*}[lmap {earlier names} $shared {
        regexp -all -inline {\S.{0,74}(?= |$)} "As for $earlier: [join $names {, }]."
    }]]
    set help [string map [list \nExample: "\n[join $lines \n]\n\nExample:"] $help]
    regsub -all {\n{3,}} $help \n\n
}

lassign $argv program page
set channel [open $page rb]
set text [read $channel]
close $channel
foreach {block command} [regexp -all -inline {Usage: mazegen (\w+)[^`]*} $text] {
    set help [shortened $command [exec $program $command --help]]
    set text [string map [list $block $help\n] $text]
}
set channel [open $page wb]
puts -nonewline $channel $text
close $channel
