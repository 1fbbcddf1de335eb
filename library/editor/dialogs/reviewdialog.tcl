# A dialog in which the user checks how a maze was read, and corrects that before opening it.
#
# A subclass makes a Progress named `runner`. It loops until `answer` is one that it can act
# on: it reads the maze again if something has changed, and otherwise calls AwaitChange.

oo::class create mazegen::internal::ReviewDialog {
    superclass mazegen::internal::Dialog
    variable form answer changes

    constructor {parent theme name origin} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        set answer {}
        my Create $parent $theme $name [mc "Check the reading"] {20 16}
        ttk::label $form.heading -style Heading.TLabel -width 1 \
            -text [mc "Is this the maze in %s?" [dict get $origin name]]
    }

    method ButtonsBeside {left} {
        my Buttons open [list open [mc Open] {my Answer open} cancel [mc Cancel] {my Cancel}] $left
    }

    method AwaitChange {} {
        set answer {}
        vwait [my varname changes]
    }

    # A read that is under way is outdated, so it is cancelled.
    method Changed {} {
        runner cancel
        incr changes
    }

    method Answer {word} {
        set answer $word
        incr changes
    }

    method Cancel {} {
        set answer cancel
        my Changed
    }

    method Closed {} {
        my Cancel
        runner destroy
    }

    # Closes the dialog and returns the answer, or ends in MAZEGEN CANCELED.
    method Finish {} {
        set last $answer
        my Close
        if {$last eq "cancel"} {
            throw {MAZEGEN CANCELED} [mc Cancelled]
        }
        return $last
    }
}
