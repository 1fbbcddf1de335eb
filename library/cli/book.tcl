# mazegen book.

proc mazegen::cli::BookArguments {options} {
    set arguments [passOn $options count difficulty paper title seed grade trim bleed gutter \
        spine font author color words floors unicursal hidden guess]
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

# The options that make the book again, without the file to write.
proc mazegen::cli::BookWords {made options} {
    set chosen [list seed [dict get $made seed] grade [dict get $made options -grade]]
    set options [dict merge $chosen $options $chosen]
    set words {}
    dict for {name value} [dict remove $options output difficulty json] {
        lappend words {*}[switch $name {
            no-ids - no-title-page - bleed-inside - unicursal - hidden - guess {list --$name}
            cover {list --cover {*}[if {$value ne "1"} {list $value}]}
            include {concat {*}[lmap path $value {list --include $path}]}
            words {concat {*}[lmap {word text} $value {list --words $word=$text}]}
            default {list --$name $value}
        }]
    }
    join [lmap word $words {ShellWord $word}]
}

# A seed is text, since JSON's numbers are not exact to 64 bits.
proc mazegen::cli::BookAsJson {made options} {
    jsonObject [dict map {key value} $made {
        switch $key {
            options {jsonString [BookWords $made $options]}
            pages {set value}
            ids {jsonArray [lmap id $value {jsonString $id}]}
            warnings {
                jsonArray [lmap found [ofLevel warning [dict get $made diagnostics]] {
                    jsonString [inWords $found]
                }]
            }
            diagnostics {jsonDiagnostics $value}
            default {if {$value ne {}} {jsonString $value}}
        }
    }]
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
    warnOf [dict get $made diagnostics]
    if {[dict exists $options json]} {
        print [BookAsJson $made $options]
        return 0
    }
    foreach line [noteLines [dict get $made diagnostics]] {
        print $line
    }
    if {[dict get $made cover] ne {}} {
        tell "the cover is [dict get $made cover], with a spine of [dict get $made spine] for\
            [dict get $made pages] pages"
    }
    if {[optionOr $options seed {}] eq {}} {
        tell "to make this book again: [BookWords $made $options]"
    }
    return 0
}
