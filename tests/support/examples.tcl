# Running the examples of a page of the manual. Shell examples run the command `$program`.

proc blocks {text language} {
    dict values [regexp -all -inline "```$language\\n(\[^`\]*)```" $text]
}

# A line that ends in ";# => VALUE" must give that value.
proc failedTclExamples {text} {
    set child [interp create]
    set faults {}
    set command {}
    foreach line [split [join [lsearch -all -inline -not [blocks $text tcl] *::editor*] {}] \n] {
        if {![info complete [append command $line \n]]} continue
        if {[catch {$child eval $command} result] ||
            ([regexp {;# => (.*)$} $line -> expected] && $result ne $expected)} {
            lappend faults $command $result
        }
        set command {}
    }
    interp delete $child
    return $faults
}

proc failedShellExamples {text} {
    lmap line [lsearch -all -inline -regexp [split [join [blocks $text sh] {}] \n] {^mazegen \w}] {
        if {![catch {exec sh -c "mazegen() { \"\$0\" \"\$@\"; }; $line" $::program 2>@1} output]} {
            continue
        }
        list $line $output
    }
}
