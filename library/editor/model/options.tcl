# The editor's options: their table, and the object that holds a window's. Needs no display.

namespace eval mazegen::internal::options {
    proc speeds {} { return {auto 1 2 5 10 30 100 300 1000 10000 100000 1000000} }
    proc textSizes {} { return {100 125 150 175 200} }
    proc materials {} { return {block Blocks thin {Thin walls} mud Mud mask Mask} }
    proc lanes {} { return {1 2 3 4} }
    proc themes {} { return {light Light dark Dark navy {Dark blue route}} }

    # A row is a name, its first value, what has the focus after it changes (the board, or still
    # its field), and the pattern of a value to remember (none: it is not remembered).
    variable table [list \
        tool wall board {} \
        material block board {} \
        filled 0 board {} \
        lettering ABC field {} \
        tab make board {} \
        explored 1 board {} \
        fromstart 0 board {} \
        fromend 0 board {} \
        design 0 board {} \
        seed {} field {} \
        solver bfs board {} \
        diagonal 0 board {} \
        anyangle 0 board {} \
        cutcorners 0 board {} \
        nearest 0 board {} \
        via {} board {} \
        avoid {} board {} \
        fog 0 board {} \
        paused 0 board {} \
        program {} field {} \
        timeout 10 field {} \
        rerun 1 board {} \
        kind maze board {} \
        exportKind png field png|jpeg|svg|pdf|gif|frames|worksheet|handout|poster \
        exportSize {} field {} \
        exportTitle {} field {} \
        exportWidth 1280 field {[1-9]\d{2,3}} \
        exportFrames 30 field {[1-9]\d{0,3}} \
        bookTitle Mazes field {} \
        bookCount 20 field {} \
        bookPerPage 2 field {} \
        bookFirstGrade 1 field {} \
        bookLastGrade 10 field {} \
        bookSeed {} field {} \
        bookKind plain field {} \
        bookNames {} field {} \
        bookShown 0 field {} \
        bookSize A4 field {} \
        bookBleed 0 field {} \
        bookBleedInside 0 field {} \
        bookGutter {} field {} \
        bookTitlePage 1 field {} \
        bookIds 1 field {} \
        bookCover 0 field {} \
        bookColor #14606e field {} \
        bookSpine {} field {} \
        bookAuthor {} field {} \
        bookFont {} field {} \
        bookShape square field {} \
        bookPaper a4 field {} \
        theme light board [join [dict keys [themes]] |] \
        textSize 100 board [join [textSizes] |] \
        panel 0 board {[01]} \
        numbers 0 board {[01]} \
        speed auto board [join [speeds] |] \
        heuristic usual board [join [list usual {*}[mazegen heuristics]] |] \
        weight 1 field {\d{1,3}(\.\d+)?} \
        mud 5 field {[1-9]\d?|1\d\d|2[0-4]\d|25[0-5]} \
        shape square board [join [mazegen shapes] |] \
        width 24 field {[1-9]\d{0,3}} \
        height 16 field {[1-9]\d{0,3}} \
        floors 1 field {[1-9]|1[0-6]} \
        generator kruskal board [join [mazegen generators] |] \
        puzzle none board {none|[1-9]|10|unicursal} \
        figure none board {} \
        figureText {} field {} \
        figurePath {} board {} \
        hidden 0 board {} \
        proportions 1 board {} \
        joined 1 board {} \
        ends usual board {} \
        bias none board none|vertical|horizontal \
        braid 0 field {100|[1-9]?\d(\.\d+)?} \
        scatter 25 field {100|[1-9]?\d(\.\d+)?} \
        stamp {} field {[0-9A-Za-z ]{0,40}} \
        inspect 0 board {[01]} \
        arrows 0 board {[01]} \
        coordinates 0 board {[01]}]

    # A lane may also hold `program`, which is not remembered: settings never start one.
    apply [list {} {
        variable table
        foreach lane [lanes] solver {bfs astar none none} {
            lappend table \
                racer$lane $solver board [join [mazegen solvers] |][if {$lane > 2} {list |none}] \
                heuristic$lane usual board [join [list usual {*}[mazegen heuristics]] |] \
                weight$lane 1 field {\d{1,3}(\.\d+)?}
        }
    } [namespace current]]

    proc defaults {} {
        variable table
        concat {*}[lmap {name value focus pattern} $table {list $name $value}]
    }

    proc focusingBoard {} {
        variable table
        lmap {name value focus pattern} $table {
            if {$focus ne "board"} continue
            set name
        }
    }

    # A number as people type it (" .50", "+07", "3.") in its plain form, or nothing if it is none.
    proc plainNumber {text} {
        if {![regexp {^\s*\+?(?=\.?[0-9])([0-9]*)\.?([0-9]*)\s*$} $text -> whole fraction]} return
        set whole [string trimleft $whole 0]
        regsub {\.?0*$} [expr {$whole eq {} ? 0 : $whole}].$fraction {}
    }

    # Those of the values that are worth remembering and sound. Numbers are made plain.
    proc memorable {values} {
        variable table
        set kept {}
        foreach {name value focus pattern} $table {
            if {$pattern eq {} || ![dict exists $values $name]} continue
            set text [dict get $values $name]
            if {$focus eq "field" && [string is double -strict $value]} {
                set text [plainNumber [string trimright $text "% "]]
            }
            if {[regexp "^(?:$pattern)$" $text]} {
                dict set kept $name $text
            }
        }
        return $kept
    }
}

# Publishes an option's name whenever it is set, by `set` or by its widget.
oo::class create mazegen::internal::Options {
    superclass mazegen::internal::Publisher
    variable values

    constructor {{remembered {}}} {
        namespace path [list {*}[namespace path] ::mazegen::internal::options ::mazegen::internal]
        array set values [dict merge [defaults] $remembered]
        trace add variable values write [namespace code {my Written}]
    }

    method all {} { array get values }
    method get {name} { return $values($name) }
    method toggle {name} { my set $name [expr {!$values($name)}] }

    method set {args} {
        dict for {name value} $args {
            set [my variableOf $name] $value
        }
    }

    # To the choice after the present one, and from the last to the first.
    method cycle {name choices} {
        my set $name [lindex [concat $choices $choices] [lsearch -exact $choices $values($name)]+1]
    }

    # For a widget's -variable or -textvariable.
    method variableOf {name} {
        if {![info exists values($name)]} {
            error "the table of options has no \"$name\""
        }
        return [my varname values]($name)
    }

    # The number in a field. The label names the field in an error.
    method number {name label low high} {
        set number [plainNumber $values($name)]
        if {$number eq {} || $number < $low || $number > $high} {
            throw {MAZEGEN VALUE} [mc "%s must be a number from %s to %s" $label $low $high]
        }
        return $number
    }

    method whole {name label low high} {
        set number [plainNumber $values($name)]
        if {![string is digit -strict $number] || $number < $low || $number > $high} {
            throw {MAZEGEN VALUE} \
                [mc "%s must be a whole number from %s to %s" $label $low $high]
        }
        return $number
    }

    # A field of percent, as a share of 1.
    method share {name label} {
        set number [plainNumber [string trimright $values($name) "% "]]
        if {$number eq {} || $number > 100} {
            throw {MAZEGEN VALUE} [mc "%s must be a percentage from 0 to 100" $label]
        }
        expr {$number / 100.0}
    }

    method Written {array name operation} { my Publish $name }
}
