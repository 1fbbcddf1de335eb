# What the lines of a teacher's scene mean; docs/formats.md specifies them.
#
# A plan is a dict of a scene's `title`, `note`, `racers`, `generators` and `options`. Only names
# from our own tables get into one, so no file can name a program.

namespace eval mazegen::internal::scene {
    namespace path ::mazegen::internal

    variable keys {title note solver generator diagonal cutcorners nearest show hide speed paused}

    # Each view's name in a file, its option and its label.
    variable views {
        explored explored {Visited cells}
        numbers numbers Numbers
        arrows arrows {Arrows to parents}
        coordinates coordinates Coordinates
        inspector inspect Inspector
        fromstart fromstart {Gradient from the start}
        fromend fromend {Gradient from the end}
    }

    proc views {} {
        variable views
        return $views
    }

    # Those of the editor's options that every scene sets.
    proc ownedOptions {values} {
        dict filter $values key diagonal cutcorners nearest speed paused \
            {*}[lmap {name option label} [views] {set option}]
    }

    # Returns the plan of `$maze scene`, and warnings about what was passed over.
    proc toPlan {fields} {
        variable keys
        set plan [dict create title {} note {} racers {} generators {} \
            options [ownedOptions [options::defaults]]]
        set warnings {}
        dict for {key text} $fields {
            if {$key in {title note}} {
                dict set plan $key $text
                continue
            }
            foreach line [split $text \n] {
                try {
                    set plan [ApplyLine $plan [OneOf $key $keys] [Words $line]]
                } trap {MAZEGEN VALUE} {cause} {
                    lappend warnings [mc "the scene's line \"%s\" is passed over: %s" \
                        [string range "$key $line" 0 50] $cause]
                }
            }
        }
        list $plan [lrange $warnings 0 2]
    }

    # For `$maze scene`. Keys of the old fields that a later mazegen wrote are kept.
    proc toFields {plan {old {}}} {
        variable keys
        dict with plan {}
        set usual [options::defaults]
        set fields [dict create title $title note $note \
            solver [join [lmap racer $racers {SolverLine $racer}] \n] \
            generator [join $generators \n]]
        foreach option {diagonal cutcorners nearest speed paused} {
            if {[dict get $options $option] ne [dict get $usual $option]} {
                dict set fields $option [dict get $options $option]
            }
        }
        foreach {name option label} [views] {
            if {[dict get $options $option] != [dict get $usual $option]} {
                dict lappend fields [expr {[dict get $options $option] ? "show" : "hide"}] $name
            }
        }
        dict merge [dict filter $fields value ?*] [dict remove $old {*}$keys]
    }

    # The options that put racers in the lanes of a race.
    proc laneOptions {racers} {
        concat {*}[lmap lane [options::lanes] racer $racers {
            set full [racer::completed $racer]
            list racer$lane [expr {$racer eq {} ? "none" : [dict get $full solver]}] \
                heuristic$lane [dict get $full heuristic] weight$lane [dict get $full weight]
        }]
    }

    # The editor's options as the plan wants them, so that Find path and Race repeat the scene.
    proc editorOptions {plan} {
        dict with plan {}
        dict merge $options [lindex $racers 0] [if {[llength $racers] > 1} {laneOptions $racers}]
    }

    proc isWeight {text} { expr {[options::weight $text] ne {}} }

    proc SolverLine {racer} {
        set usual [racer::completed {}]
        join [list [dict get $racer solver] {*}[dict filter $racer script {key value} {
            expr {$key ne "solver" && $value ne [dict get $usual $key]}
        }]]
    }

    # Commas part words too, but a decimal comma stays, to be refused.
    proc Words {line} { regexp -all -inline {[^\s,]+(?:,\d+)?} [string tolower $line] }

    proc ApplyLine {plan key words} {
        switch -- $key {
            solver { AddBoard $plan racers [Racer $words] }
            generator { AddBoard $plan generators [OneOf [join $words] [mazegen generators]] }
            diagonal - cutcorners - nearest - paused {
                dict set plan options $key [OneOf [join $words] {0 1}]
            }
            speed { dict set plan options speed [OneOf [join $words] [options::speeds]] }
            show - hide {
                set byName [concat {*}[lmap {name option label} [views] {list $name $option}]]
                foreach word $words {
                    dict set plan options [dict get $byName [OneOf $word [dict keys $byName]]] \
                        [expr {$key eq "show"}]
                }
                return $plan
            }
        }
    }

    proc AddBoard {plan kind item} {
        if {[llength [dict get $plan $kind]] == [llength [options::lanes]]} {
            Refuse [mc "a scene has at most four boards"]
        }
        if {[dict get $plan [dict get {racers generators generators racers} $kind]] ne {}} {
            Refuse [mc "a scene has either solvers or generators"]
        }
        dict lappend plan $kind $item
    }

    proc Racer {words} {
        set racer [dict create solver [OneOf [lindex $words 0] [mazegen solvers]]]
        foreach {key value} [lrange $words 1 end] {
            if {[OneOf $key {heuristic weight}] eq "heuristic"} {
                OneOf $value [list usual {*}[mazegen heuristics]]
            } elseif {![isWeight $value]} {
                Refuse [mc "a weight is a number like 1.5"]
            }
            dict set racer $key $value
        }
        racer::completed $racer
    }

    proc OneOf {word choices} {
        if {$word ni $choices} {
            Refuse [mc "\"%s\" is none of %s" [string range $word 0 30] [join $choices {, }]]
        }
        return $word
    }

    proc Refuse {cause} { throw {MAZEGEN VALUE} $cause }
}
