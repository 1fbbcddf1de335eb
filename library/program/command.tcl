# A command as people type it, and its words.

# Quotes of either kind keep blanks in a word. A backslash guards a quote, a blank or a backslash,
# and is otherwise itself; on Windows, for the sake of \\server\folder\, it always is. Nothing else
# has a meaning.
proc mazegen::internal::program::words {command} {
    if {[isWindows]} {
        return [Words $command {"[^"]*"} {}]
    }
    Words $command {"(?:[^"\\]|\\.)*"|\\["'\\\s]} {\\\" \" \\\\ \\}
}

proc mazegen::internal::program::Words {command piece escapes} {
    set words {}
    set word {}
    foreach part [regexp -all -inline "'\[^'\]*'|$piece|." $command] {
        switch -regexp -- $part {
            {^\s$} {
                lappend words {*}[if {[llength $word] > 0} {list [join $word {}]}]
                set word {}
            }
            {^['"]$} { diagnostic raise unclosed-quote quote $part }
            ^' { lappend word [string range $part 1 end-1] }
            ^\" { lappend word [string map $escapes [string range $part 1 end-1]] }
            default { lappend word [string index $part end] }
        }
    }
    lappend words {*}[if {[llength $word] > 0} {list [join $word {}]}]
    if {[llength $words] == 0} {
        diagnostic raise empty-command
    }
    return $words
}

# A word as `words` would need it.
proc mazegen::internal::program::quoted {word} {
    if {[regexp {^[^\s"'\\]+$} $word]} {
        return $word
    }
    if {[isWindows]} {
        return \"[string map {\" {"'"'"}} $word]\"
    }
    return "\"[regsub -all {["\\]} $word {\\&}]\""
}

# The words to start. Windows leaves a batch file to cmd.exe, for which no quoting makes some
# characters plain, and which drops two quotes from a line that begins with one.
proc mazegen::internal::program::launchWords {words} {
    set rest [lassign $words name]
    if {![isWindows] || ![regexp -nocase {\.(bat|cmd)[. ]*$} $name]} {
        return $words
    }
    set isHere [file isfile [literalPath $name]]
    set path [expr {$isHere ? [file nativename [file normalize [literalPath $name]]] : $name}]
    if {[regexp {["%!^&|<>\r\n]} "$path [join $rest]" character]} {
        diagnostic raise unsafe-for-batch-file character $character
    }
    expr {$isHere ? [list $::env(COMSPEC) /d /c call $path {*}$rest] : $words}
}
