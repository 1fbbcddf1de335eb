# Full screen and larger text. Both belong to the whole program, so an embedded editor has neither.

oo::class create mazegen::internal::Projector {
    superclass mazegen::internal::Part

    method toggleFullScreen {} {
        if {[window canQuit]} {
            wm attributes . -fullscreen [expr {![wm attributes . -fullscreen]}]
        }
    }

    # To the next size up or down, as far as the screen has room for the smallest window.
    method changeTextSize {direction} {
        if {![window canQuit]} return
        set now [options get textSize]
        set size [lindex [options::textSizes] [lsearch [options::textSizes] $now]+$direction]
        if {$size eq {} || $size > $now &&
            [px 640] * $size / $now > [winfo screenwidth .]} {
            return [statusbar say [mc "The text stays at %s%%." $now]]
        }
        options set textSize $size
        statusbar say [mc "The text is at %s%%." $size]
    }
}
