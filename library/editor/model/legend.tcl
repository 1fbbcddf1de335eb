# Legends as the editor shows them. Needs no display.
#
# The reader lists the characters of each role. Here a legend is turned round into "meanings": a
# dict of each character or word of the grid, and its role.

namespace eval mazegen::internal::legend {
    namespace path ::mazegen::internal

    # Whether the user should see how a maze was read before working on it.
    proc isDoubtful {maze} {
        expr {[lsearch -regexp [codes $maze] {^doubt-|^line-(?!other|numbers)}] >= 0}
    }

    proc codes {maze} {
        lmap found [dict get [$maze info] diagnostics] {dict get $found code}
    }

    # The options of `mazegen read` for the other reading, if that is more than other meanings.
    proc otherReading {maze} {
        foreach found [dict get [$maze info] diagnostics] {
            switch -- [dict get $found code] {
                doubt-axes { return {-axes xy} }
                doubt-sides - doubt-hidden-sides - doubt-row {
                    return [list -legend [dict get $found other]]
                }
            }
        }
    }

    # Whether the legends of a maze list words, with commas between, and not characters.
    proc hasWords {maze} {
        dict get [mazegen::internal::reading notes $maze] words
    }

    # A legend names all ten digits as costs, so a sample of the lines tells which of them matter.
    proc meanings {legend hasWords sample} {
        set separator [expr {$hasWords ? "," : ""}]
        set meanings {}
        set text [join $sample \n]
        dict for {role names} [dict remove $legend cost] {
            foreach name [split $names $separator] {
                dict set meanings $name $role
            }
        }
        foreach digit [if {[dict exists $legend cost]} {split 0123456789 {}}] {
            if {![dict exists $meanings $digit] && [string first $digit $text] >= 0} {
                dict set meanings $digit cost
            }
        }
        return $meanings
    }

    # The legend for `mazegen read`. The offset is added to every cost.
    proc fromMeanings {meanings offset} {
        set separator [expr {[dict exists $meanings ,] ? "" : ","}]
        dict map {role names} [ByRole $meanings] {
            expr {$role eq "cost" ? "value+$offset" : [join $names $separator]}
        }
    }

    proc costOffset {legend} {
        if {[dict exists $legend cost] && [regexp {\+(\d+)} [dict get $legend cost] -> offset]} {
            return [schema integer $offset]
        }
        return 0
    }

    proc swapped {meanings} {
        dict map {name role} $meanings {string map {wall floor floor wall} $role}
    }

    proc ByRole {meanings} {
        set roles {}
        dict for {name role} $meanings {
            dict lappend roles $role $name
        }
        return $roles
    }

    proc title {name} {
        expr {$name eq " " ? [mc blank] : $name}
    }

    # Like: wall %, floor blank ., start P
    proc inWords {meanings} {
        join [lmap {role names} [ByRole $meanings] {
            if {$role eq "cost"} {
                mc "numbers as costs"
            } else {
                string cat [mc $role] " " [join [lmap name [lrange $names 0 7] {
                    expr {$name eq " " ? [title $name] : "\u201c$name\u201d"}
                }]] [if {[llength $names] > 8} {string cat " \u2026"}]
            }
        }] {, }
    }

    # Returns the legend that the reader assumed, if any, and its warnings as messages.
    proc notes {maze} {
        set assumed [dict filter [dict get [mazegen::internal::reading notes $maze] markers] \
            key start end]
        set messages [lmap found [dict get [$maze info] diagnostics] {
            if {[dict get $found code] in {legend-inferred doubt-walls}} {
                set assumed [dict merge $assumed [dict get [$maze info] legend]]
                continue
            }
            if {[dict get $found level] eq "note"} continue
            wording::of $found
        }]
        list $assumed $messages
    }
}
