# mazegen book.

proc mazegen::cli::BookArguments {options} {
    set arguments [passOn $options count difficulty paper title seed grade trim bleed gutter \
        spine font author color words floors unicursal hidden]
    foreach {name value} $options {
        switch $name {
            shape - outline - text {lappend arguments -$name [split $value ,]}
            per-page {lappend arguments -perpage $value}
            bleed-inside {lappend arguments -bleedinside 1}
            no-ids {lappend arguments -ids 0}
            no-title-page {lappend arguments -titlepage 0}
            cover {lappend arguments -cover [literalPath $value]}
            include {lappend arguments -include [lmap path $value {literalPath $path}]}
        }
    }
    return $arguments
}

proc mazegen::cli::ShellWord {word} {
    if {[regexp {^[-\w.,=/:]+$} $word]} {
        return $word
    }
    return '[string map {' {'\''}} $word]'
}

# The options of a command line again, without the file to write.
proc mazegen::cli::BookWords {options} {
    set words {}
    dict for {name value} [dict remove $options output difficulty] {
        lappend words {*}[switch $name {
            no-ids - no-title-page - bleed-inside - unicursal - hidden {list --$name}
            cover {list --cover {*}[if {$value ne "1"} {list $value}]}
            include {concat {*}[lmap path $value {list --include $path}]}
            words {concat {*}[lmap {word text} $value {list --words $word=$text}]}
            default {list --$name $value}
        }]
    }
    join [lmap word $words {ShellWord $word}]
}

proc mazegen::cli::bookCommand {options} {
    package require mazegen::book
    set path [optionOr $options output -]
    if {$path eq "-" || [string tolower [file extension $path]] ni {{} .pdf}} {
        fail "book needs -o FILE.pdf"
    }
    countOption $options per-page 2 12
    holdingSignals {
        set made [mazegen book [literalPath $path] {*}[BookArguments $options] \
            {*}[progress Printing]]
    }
    warn [dict get $made warnings]
    if {[dict get $made cover] ne {}} {
        tell "the cover is [dict get $made cover], with a spine of [dict get $made spine] for\
            [dict get $made pages] pages"
    }
    if {[optionOr $options seed {}] eq {}} {
        set chosen [list seed [dict get $made seed] grade [dict get $made options -grade]]
        tell "to make this book again: [BookWords [dict merge $chosen $options $chosen]]"
    }
    return 0
}
