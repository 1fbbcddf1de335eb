# Whether a stroke of the pointer is under way. Whatever takes the maze or the pointer away from a
# tool ends its stroke first.

oo::class create mazegen::internal::Stroke {
    superclass mazegen::internal::Part mazegen::internal::Publisher
    variable state

    # Publishes "ended" or "cancelled", for the tool to finish within the same step of undo.
    method Setup {} { set state none }

    # The kind is drawing, or panning if the stroke only moves the view.
    method begin {kind} { set state $kind }
    method isActive {} { expr {$state ne "none"} }
    method isDrawing {} { expr {$state eq "drawing"} }

    method end {} {
        if {![my isActive]} return
        set state none
        try {my Publish ended} finally {document endStroke}
    }

    # Drops the stroke. During long work the maze cannot change, and Escape is meant for the work.
    method cancel {} {
        if {![my isDrawing] || [progress isBusy]} return
        set state none
        my Publish cancelled
        document cancelStroke
        document endStroke
    }
}
