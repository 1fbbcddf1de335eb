# The maze being edited, its file and its history. Needs no display.
#
# A step of the history is either a stroke, which lists the few values that it changed, or a swap,
# which holds the whole maze that a new one replaced.

oo::class create mazegen::internal::Document {
    variable maze path listener undone done stroke strokeId serial savedState

    # Takes the maze over. The listener is called with "edited CELLS", "replaced" or "settled".
    constructor {initial {onChange {}}} {
        set maze $initial
        set listener $onChange
        set path {}
        set done {}
        set undone {}
        set stroke {}
        set serial 0
        set savedState 0
    }

    destructor {
        my Forget [concat $done $undone]
        $maze destroy
    }

    method maze {} { return $maze }
    method path {} { return $path }
    method isModified {} { expr {[llength $stroke] > 0 || [my State] != $savedState} }

    method markSaved {newPath} {
        my endStroke
        set path $newPath
        set savedState [my State]
        my Tell settled
    }

    # Starts afresh with a maze from a file, or with unsaved work if `modified`.
    method load {newMaze newPath {modified 0}} {
        my Forget [concat $done $undone]
        $maze destroy
        lassign [list $newMaze $newPath {} {} {}] maze path done undone stroke
        set savedState [expr {$modified ? -1 : 0}]
        my Tell replaced
    }

    # Replaces the maze in a way that can be undone. An unrelated maze leaves its file behind.
    method replace {newMaze {related 0}} {
        my endStroke
        my Record [dict create maze $maze path $path]
        set maze $newMaze
        if {!$related} {
            set path {}
        }
        my Tell replaced
    }

    # Each edit joins the present stroke. Those that make no sense, like a block on the start,
    # are passed over, since a drag crosses such cells all the time.

    method setBlock {cell isBlock} {
        if {!$isBlock || ![my isMarker $cell]} {
            my Change [list block $cell] $isBlock [list $cell]
        }
    }

    method setWall {cell direction isWall} {
        my Change [list wall $cell $direction] $isWall [list $cell]
    }

    method setCost {cell cost} {
        my Change [list cost $cell] $cost [list $cell]
    }

    method setStart {cell} {
        my setBlock $cell 0
        my Change start $cell [list [$maze start] $cell]
    }

    method setEnds {cells} {
        foreach cell $cells {
            my setBlock $cell 0
        }
        my Change ends $cells [concat [$maze ends] $cells]
    }

    method isMarker {cell} {
        expr {$cell eq [$maze start] || $cell in [$maze ends]}
    }

    method endStroke {} {
        if {[llength $stroke] > 0} {
            my Record [dict create changes $stroke id $strokeId]
            set stroke {}
            my Tell settled
        }
    }

    method undo {} {
        my endStroke
        my Move done undone
    }

    method redo {} {
        my endStroke
        my Move undone done
    }

    method Change {property value cells} {
        set before [$maze {*}$property]
        if {$before eq $value} return
        if {[llength $stroke] == 0} {
            set strokeId [dict get [$maze info] id]
        }
        $maze {*}$property $value
        lappend stroke [list $property $before $cells]
        my Tell edited $cells
    }

    method Record {step} {
        my Forget $undone
        set undone {}
        lappend done [dict set step serial [incr serial]]
    }

    # Applies the last step of one stack, and puts its inverse on the other.
    method Move {from to} {
        if {[llength [set $from]] == 0} return
        set step [lindex [set $from] end]
        set $from [lreplace [set $from][set $from {}] end end]
        if {[dict exists $step maze]} {
            lappend $to [dict replace $step maze $maze path $path]
            set maze [dict get $step maze]
            set path [dict get $step path]
            my Tell replaced
            return
        }
        set id [dict get [$maze info] id]
        set inverse {}
        set touched {}
        foreach change [lreverse [dict get $step changes]] {
            lassign $change property value cells
            lappend inverse [list $property [$maze {*}$property] $cells]
            lappend touched {*}$cells
            $maze {*}$property $value
        }
        mazegen::internal setid $maze [dict get $step id]
        lappend $to [dict replace $step changes $inverse id $id]
        my Tell edited $touched
        my Tell settled
    }

    method State {} {
        expr {[llength $done] > 0 ? [dict get [lindex $done end] serial] : 0}
    }

    method Forget {steps} {
        foreach step $steps {
            if {[dict exists $step maze]} {
                [dict get $step maze] destroy
            }
        }
    }

    method Tell {args} {
        if {$listener ne {}} {
            {*}$listener {*}$args
        }
    }
}
