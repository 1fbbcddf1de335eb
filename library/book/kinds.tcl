# The kinds of puzzle that a book takes by turns. A kind is a dict of options of `generate`.

namespace eval mazegen::internal::book {
    # What `-shape` takes beside the shapes. An empty outline or text is the next of its list.
    variable extras {
        outline {-outline {}}  text {-text {}}  hidden {-outline {} -hidden 1}  floors {-floors 2}
        unicursal {-unicursal 1}
    }

    # A seed must always give the same book, so these lists do not grow with the engine's.
    variable groups {
        all {square hex triangle circle octagon weave}
        mixed {square outline hex weave circle floors triangle outline octagon hidden unicursal}
    }
    variable outlines {
        heart cat star rocket tree fish house butterfly moon rabbit apple dinosaur flower ghost ring
    }

    proc Kinds {names floors} {
        variable extras
        variable groups
        set choices [concat [mazegen shapes] [dict keys $extras] [dict keys $groups]]
        concat {*}[lmap name [expr {[llength $names] > 0 ? $names : {{}}}] {
            Choice shape $name $choices
            lmap kind [getOr $groups $name $name] {
                if {$name eq "all" && $floors > 1 &&
                    ![dict get [mazegen describe shape $kind] floors]} continue
                set kind
            }
        }]
    }

    proc Outlines {names} {
        variable outlines
        concat {*}[lmap name $names {
            Choice outline $name [list {*}[mazegen outlines] all]
            getOr [list all $outlines] $name $name
        }]
    }

    # The options that apply to every puzzle, because `-shape` does not list them as a kind.
    proc CommonKind {settings} {
        dict with settings {}
        set kind {-shape square}
        foreach {isCommon option value} [list \
            [expr {$outline ne {} && "outline" ni $shape && "hidden" ni $shape}] -outline {} \
            [expr {$text ne {} && "text" ni $shape}] -text {} \
            [expr {$floors > 1 && "floors" ni $shape}] -floors $floors \
            $unicursal -unicursal 1 \
            $hidden -hidden 1 \
        ] {
            if {$isCommon} {
                dict set kind $option $value
            }
        }
        if {$hidden && ![dict exists $kind -text]} {
            dict set kind -outline {}
        }
        if {"text" in $shape && $text eq {}} {
            diagnostic raise shape-needs-text
        }
        return $kind
    }

    # A kind for each puzzle.
    proc KindsInTurn {settings} {
        variable extras
        variable outlines
        set common [CommonKind $settings]
        set lists [dict create -shape [dict get $settings shape] -text [dict get $settings text] \
            -outline [expr {[dict get $settings outline] eq {} ? $outlines :
                [dict get $settings outline]}]]
        lmap number [Sequence [dict get $settings count]] {
            set name [Rotate lists -shape]
            set kind [dict merge $common [getOr $extras $name [list -shape $name]]]
            foreach option [dict keys [dict filter $kind value {}]] {
                dict set kind $option [Rotate lists $option]
            }
            if {$name eq "floors"} {
                dict set kind -floors [expr {max(2, [dict get $settings floors])}]
            }
            set kind
        }
    }

    # The first of a list in a dict of them, which then goes to its end.
    proc Rotate {variable key} {
        upvar 1 $variable lists
        set rest [lassign [dict get $lists $key] first]
        dict set lists $key [lappend rest $first]
        return $first
    }

    # The words that the instructions need for a kind.
    proc InstructionsFor {kind} {
        concat [if {[dict get [mazegen describe shape [dict get $kind -shape]] tunnels]} {
            list bridges
        }] [if {[getOr $kind -floors 1] > 1} {list stairs}] \
            [if {[dict exists $kind -hidden]} {list picture}]
    }
}
