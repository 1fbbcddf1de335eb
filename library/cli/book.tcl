# mazegen book.

proc mazegen::cli::bookCommand {options} {
    package require mazegen::book
    set path [optionOr $options output -]
    if {$path eq "-" || [string tolower [file extension $path]] ni {{} .pdf}} {
        fail "book needs -o FILE.pdf"
    }
    # A seed keeps its puzzles, so "all" does not grow with the table of shapes.
    set shapes [split [string map {all square,hex,triangle,circle} \
        [optionOr $options shape square]] ,]
    foreach shape [expr {[llength $shapes] > 0 ? $shapes : {{}}}] {
        if {$shape ni [mazegen shapes]} {
            fail "bad --shape \"$shape\"[didYouMean $shape [mazegen shapes]]: must be all, or some\
                of [join [mazegen shapes] ,]"
        }
    }
    set settings [dict merge [dict filter $options key difficulty paper title seed] [dict create \
        shapes $shapes count [countOption $options count 20 2000] \
        perPage [countOption $options per-page 2 12]]]
    holdingSignals {
        lassign [book::write [literalPath $path] $settings {*}[progress Printing]] seed warnings
    }
    warn $warnings
    if {[optionOr $options seed {}] eq {}} {
        tell "seed $seed"
    }
    return 0
}
