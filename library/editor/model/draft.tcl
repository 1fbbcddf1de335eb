# One maze with its file and the history of its edits.
#
# A step of the history is either a stroke, which lists the few values that it changed, or a swap,
# which holds the whole maze as it was. The file is no part of a step, so undo never changes it.

oo::class create mazegen::internal::Draft {
    variable maze listener path fingerprint done undone stroke strokeId serial
    variable savedState disposableStates parked wasCancelled

    # Takes the maze over. It is "saved", newly "made", or "recovered" work. The listener is called
    # with the draft and "edited CELLS", "replaced", "settled" or, for a new step, "recorded".
    constructor {initial kind onChange {file {}} {fileFingerprint {}}} {
        set maze $initial
        set listener $onChange
        set path $file
        set fingerprint $fileFingerprint
        set done {}
        set undone {}
        set stroke {}
        set serial 0
        set parked 0
        set wasCancelled 0
        set savedState [expr {$kind eq "saved" ? 0 : -1}]
        # States that are in no file, but hold nothing drawn by hand, so closing need not ask.
        set disposableStates [expr {$kind eq "made" ? {0} : {}}]
    }

    destructor {
        my Forget [concat $done $undone]
        $maze destroy
    }

    method maze {} { return $maze }
    method path {} { return $path }

    # Of the file as it was read or saved. Empty if Save must not write there.
    method fingerprint {} { return $fingerprint }

    method state {} {
        expr {[llength $done] > 0 ? [dict get [lindex $done end] serial] : 0}
    }

    method isModified {} { expr {[llength $stroke] > 0 || [my state] != $savedState} }
    method holdsWork {} { expr {[my isModified] && [my state] ni $disposableStates} }
    method canUndo {} { expr {[llength $done] > 0} }
    method canRedo {} { expr {[llength $undone] > 0} }

    method markSaved {newPath newFingerprint} {
        my endStroke
        set path $newPath
        set fingerprint $newFingerprint
        set savedState [my state]
        my Notify settled
    }

    # For when the user has chosen to save another maze over the file.
    method leaveFile {} {
        lappend disposableStates $savedState
        set path {}
        set fingerprint {}
        set savedState -1
    }

    # An edit of the whole maze, like Clear walls. If one click repeats it, it alone does not count
    # as work that would be lost.
    method swap {newMaze isWork} {
        my endStroke
        set heldWork [my holdsWork]
        my Record [dict create maze $maze]
        set maze $newMaze
        if {!$heldWork && !$isWork} {
            lappend disposableStates [my state]
        }
        my Notify replaced
    }

    # Each edit joins the present stroke. Those that make no sense, like a block on the start,
    # are passed over, since a drag crosses such cells all the time.

    method setBlock {cell isBlock} {
        if {!$isBlock || ![my isMarker $cell]} {
            my Change [list block $cell] $isBlock [list $cell]
        }
    }

    # Stairs show on two floors, and change the numbers of the others.
    method setWall {cell direction isWall} {
        if {[$maze wall $cell $direction] != $isWall} {
            my FillTunnel $cell $direction
        }
        my Change [list wall $cell $direction] $isWall \
            [expr {$direction in {up down} ? "all" : [list $cell]}]
    }

    method setTunnel {cell axis} {
        my Change [list tunnel $cell] $axis [list $cell]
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

    method setScene {fields} {
        my Change scene $fields {}
    }

    # Takes the arguments of `edit paint`. The cells that it tells of are "all".
    method paint {args} {
        set id [dict get [$maze info] id]
        set patch [mazegen::internal::edit paint $maze {*}$args]
        if {[string length $patch] == 0} return
        if {[llength $stroke] == 0} {
            set strokeId $id
        }
        lappend stroke [list patch $patch all]
        my Notify edited all
    }

    # Takes the present stroke back, and leaves no trace of it in the history.
    method cancelStroke {} {
        if {[llength $stroke] == 0} return
        lassign [my Revert $stroke $strokeId] inverse touched
        set stroke {}
        set wasCancelled 1
        my Notify edited $touched
    }

    method isMarker {cell} {
        expr {$cell eq [$maze start] || $cell in [$maze ends]}
    }

    method endStroke {} {
        if {[llength $stroke] > 0} {
            my Record [dict create changes $stroke id $strokeId]
        } elseif {!$wasCancelled} return
        set stroke {}
        set wasCancelled 0
        my Notify settled
    }

    method undo {} { my Move done undone }
    method redo {} { my Move undone done }

    method dropRedo {} {
        my Forget $undone
        set undone {}
    }

    # Undo has taken all of this draft back on the way to an earlier one. Parking redoes it, so
    # that its work can still be saved.
    method park {} {
        while {[my canRedo]} {
            my redo
        }
        set parked 1
    }

    # Redo takes a parked draft up where undo left it.
    method resume {byRedo} {
        while {$parked && $byRedo && [my canUndo]} {
            my undo
        }
        set parked 0
    }

    # A tunnel through that side goes as a change of its own, so that undo brings it back.
    method FillTunnel {cell direction} {
        set axis [expr {$direction in {w e} ? "horizontal" : "vertical"}]
        if {[$maze tunnel $cell] eq $axis} {
            return [my setTunnel $cell none]
        }
        set steps {w {-1 0}  e {1 0}  n {0 -1}  s {0 1}}
        if {[dict exists $steps $direction] && ![$maze wall $cell $direction]} {
            set beyond [lmap at $cell by [dict get $steps $direction] {expr {$at + $by}}]
            if {[$maze tunnel $beyond] eq $axis} {
                my setTunnel $beyond none
            }
        }
    }

    method Change {property value cells} {
        set before [$maze {*}$property]
        if {$before eq $value} return
        if {[llength $stroke] == 0} {
            set strokeId [dict get [$maze info] id]
        }
        $maze {*}$property $value
        lappend stroke [list $property $before $cells]
        my Notify edited $cells
    }

    method Record {step} {
        my dropRedo
        lappend done [dict set step serial [incr serial]]
        my Notify recorded
    }

    # Applies the last step of one stack, and puts its inverse on the other.
    method Move {from to} {
        if {[llength [set $from]] == 0} return
        set step [lindex [set $from] end]
        set $from [lreplace [set $from][set $from {}] end end]
        if {[dict exists $step maze]} {
            lappend $to [dict replace $step maze $maze]
            set maze [dict get $step maze]
            my Notify replaced
            return
        }
        set id [dict get [$maze info] id]
        lassign [my Revert [dict get $step changes] [dict get $step id]] inverse touched
        lappend $to [dict replace $step changes $inverse id $id]
        my Notify edited $touched
        my Notify settled
    }

    # Returns the changes that would bring them back, and their cells. A patch is its own inverse.
    method Revert {changes id} {
        set inverse {}
        set touched {}
        foreach change [lreverse $changes] {
            lassign $change property value cells
            lappend touched {*}$cells
            if {$property eq "patch"} {
                lappend inverse $change
                mazegen::internal::edit patch $maze $value
            } else {
                lappend inverse [list $property [$maze {*}$property] $cells]
                $maze {*}$property $value
            }
        }
        mazegen::internal::edit setid $maze $id
        list $inverse $touched
    }

    method Forget {steps} {
        foreach step $steps {
            if {[dict exists $step maze]} {
                [dict get $step maze] destroy
            }
        }
    }

    method Notify {args} {
        {*}$listener [self] {*}$args
    }
}
