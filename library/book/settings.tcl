# Checking the options of a book.

namespace eval mazegen::internal::book {
    variable papers {a4 {595.28 841.89} letter {612 792}}
    variable difficulties {graded 1-10 easy 1-3 medium 4-7 hard 8-10}

    # Each option with its usual value. An empty one is worked out from the others.
    variable options {
        -author {} -bleed 0 -bleedinside 0 -color #14606e -count 20 -cover 0 -difficulty {}
        -floors 1 -font {} -grade {} -guess 0 -gutter {} -hidden 0 -ids 1 -include {} -outline {}
        -paper {} -perpage 2 -progress {} -seed {} -shape square -spine {} -text {} -title Mazes
        -titlepage 1 -trim {} -unicursal 0 -words {}
    }

    # %count stands for the number of puzzles, and %start and %finish for those words.
    variable words {
        puzzle Puzzle
        solutions Solutions
        start Start
        finish Finish
        grade Grade
        subtitle {%count mazes to solve}
        howto {How to play}
        instructions {Draw a line from %start to %finish without crossing a wall. At a dead end,\
            turn back.}
        bridges {Where two paths cross, one runs under the other: keep straight on.}
        stairs {Stairs lead to the matching mark on another floor.}
        picture {Some routes hide a picture: shade them in to see it.}
    }

    proc papers {} { variable papers; dict keys $papers }
    proc words {} { variable words; return $words }

    proc fonts {} {
        try {lsort -dictionary -unique [pages fonts]} trap {MAZEGEN MISSING} {} {}
    }

    proc Choice {what word choices} {
        if {$word ni $choices} {
            set meant [nearestWord $word $choices]
            diagnostic raise [expr {$meant eq {} ? "bad-book-choice" : "misspelt-book-choice"}] \
                what $what value [string range $word 0 60] meant $meant choices $choices
        }
        return $word
    }

    proc Whole {what text least most} {
        set number [decimal $text]
        if {$number eq {} || $number < $least || $number > $most} {
            diagnostic raise bad-book-number what $what value [string range $text 0 60] \
                least $least most $most
        }
        return $number
    }

    # The limits are in inches.
    proc Lengths {what text count least most} {
        set lengths [pages measure $what $text $count]
        foreach length $lengths {
            if {$length < 72 * $least - 1e-6 || $length > 72 * $most + 1e-6} {
                diagnostic raise bad-book-length what $what value $text least $least most $most
            }
        }
        return $lengths
    }

    proc Grades {given} {
        variable difficulties
        set difficulty [dict get $given -difficulty]
        set usual [dict get $difficulties [Choice difficulty \
            [expr {$difficulty eq {} ? "graded" : $difficulty}] [dict keys $difficulties]]]
        set text [expr {[dict get $given -grade] eq {} ? $usual : [dict get $given -grade]}]
        if {![regexp {^\s*0*([1-9]|10)(?:\s*-\s*0*([1-9]|10))?\s*$} $text -> first last] ||
            ($last ne {} && $last < $first)} {
            diagnostic raise bad-grades value $text
        }
        if {$difficulty ne {} && "$first-$last" ne $usual} {
            diagnostic raise grade-and-difficulty
        }
        list $first [expr {$last eq {} ? $first : $last}]
    }

    proc PageTrim {given} {
        variable papers
        set paper [dict get $given -paper]
        if {[dict get $given -trim] eq {}} {
            return [dict get $papers [Choice paper [expr {$paper eq {} ? "a4" : $paper}] [papers]]]
        }
        if {$paper ne {}} {
            diagnostic raise trim-and-paper
        }
        Lengths "trim size" [dict get $given -trim] 2 3 24
    }

    # Asking for the fonts also fails at once in a build that cannot print.
    proc Font {name} {
        set families [lsort -dictionary [pages fonts]]
        set found [lsearch -exact -nocase [list {} sans-serif {*}$families] $name]
        if {$found < 0} {
            set meant [nearestWord $name $families]
            diagnostic raise [expr {$meant eq {} ? "bad-font" : "misspelt-font"}] \
                value [string range $name 0 60] meant $meant examples [lrange $families 0 2] \
                lister [expr {[isWindows] ? "the Fonts folder" : "fc-list"}]
        }
        return $name
    }

    proc Words {given} {
        variable words
        if {[llength $given] % 2 != 0} {
            diagnostic raise bad-words
        }
        foreach name [dict keys $given] {
            Choice word $name [dict keys $words]
        }
        dict merge $words $given
    }

    proc Given {arguments} {
        variable options
        foreach {name value} $arguments {
            if {![dict exists $options $name]} {
                throw [list TCL LOOKUP INDEX option $name] \
                    "bad option \"$name\": must be [join [dict keys $options] {, }]"
            }
        }
        if {[llength $arguments] % 2 != 0} {
            throw {TCL ARGUMENT MISSING} "value for \"[lindex $arguments end]\" missing"
        }
        set given [dict merge $options $arguments]
        foreach name {-bleedinside -guess -hidden -ids -titlepage -unicursal} {
            if {![string is boolean -strict [dict get $given $name]]} {
                diagnostic raise bad-book-switch value [dict get $given $name]
            }
        }
        foreach name {-title -author} {
            if {[string length [dict get $given $name]] > 2000} {
                dict set given $name [string range [dict get $given $name] 0 1998]\u2026
            }
        }
        return $given
    }

    # A dict with a key for each option, without its dash, and those that follow from them.
    proc settings {arguments} {
        set given [Given $arguments]
        dict for {name value} $given {
            dict set settings [string range $name 1 end] $value
        }
        dict with settings {
            set font [Font $font]
            set count [Whole count $count [expr {[llength $include] == 0}] 2000]
            set perpage [Whole "number a page" $perpage 1 12]
            set floors [Whole "number of floors" $floors 1 9]
            set grade [Grades $given]
            set trim [PageTrim $given]
            set bleed [Lengths bleed $bleed 1 0 0.5]
            set gutter [if {$gutter ne {}} {Lengths gutter $gutter 1 0 2}]
            set spine [if {$spine ne {}} {Lengths spine $spine 1 0 4}]
            set cover [expr {$cover eq {} || [string is false $cover] ? "" : $cover}]
            set words [Words $words]
            set shape [Kinds $shape $floors]
            set outline [Outlines $outline]
            if {![regexp {^#[0-9a-fA-F]{6}$} $color]} {
                diagnostic raise bad-cover-color value $color
            }
            set first [mazegen generate 1 1 -seed $seed]
            set seed [dict get [$first info] seed]
            $first destroy
        }
        dict set settings isBound [expr {[dict get $given -trim] ne {} || $cover ne {} ||
            $bleed > 0 || ($gutter ne {} && $gutter > 0)}]
        dict set settings diagnostics {}
        dict set settings again [dict merge [list -seed $seed -grade [join $grade -]] \
            [dict remove $arguments -progress -seed -grade -difficulty]]
    }
}
