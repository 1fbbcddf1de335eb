# Checks the Tcl files of a tree: complete scripts, braced expressions, plain assignments and
# white space.
# Usage: tclsh lint.tcl FOLDER

proc tclFiles {folder} {
    set files [glob -nocomplain -directory $folder *.tcl *.test]
    foreach child [glob -nocomplain -type d -directory $folder *] {
        lappend files {*}[tclFiles $child]
    }
    return $files
}

# Returns a list of line numbers and messages.
proc problemsIn {text} {
    set problems {}
    if {![info complete $text]} {
        lappend problems 1 "a brace, bracket or quote is not closed"
    }
    if {[string index $text end] ne "\n" || [string range $text end-1 end] eq "\n\n"} {
        lappend problems 1 "the file must end with one newline"
    }
    set command {(?:^\s*|[\[\{;]\s*)}
    set rules [list \
        {\t} "a tab" \
        {\s$} "trailing white space" \
        {^.{101}} "longer than 100 characters" \
        {[^\t -~]} "a character outside ASCII: use a \\u escape" \
        "${command}expr\\s+\[^\\s\{\\\\\]" "an expression without braces" \
        "${command}(?:if|while|\} elseif)\\s+\[\$\"\\\[\]" "a condition without braces" \
        "${command}(?:eval|subst)\\s" "text must not be run as code" \
        "${command}lassign\\s+(?:\\\[list\\s|\\\{)" "lassign of a literal list: use set"]
    foreach line [split $text \n] {
        incr number
        foreach {pattern message} $rules {
            if {[regexp -- $pattern $line]} {
                lappend problems $number $message
            }
        }
    }
    return $problems
}

set status 0
foreach folder {demos library tests tools windows} {
    foreach file [lsort [tclFiles [file join [lindex $argv 0] $folder]]] {
        set channel [open $file rb]
        foreach {line message} [problemsIn [read $channel]] {
            puts stderr "$file:$line: $message"
            set status 1
        }
        close $channel
    }
}
exit $status
