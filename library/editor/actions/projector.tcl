# Full screen and larger text. Both belong to the whole program, so an embedded editor has neither.

oo::class create mazegen::internal::Projector {
    superclass mazegen::internal::Part
    variable usualSizes

    method Setup {} {
        set usualSizes {}
        if {![window canQuit]} return
        foreach font {TkDefaultFont TkTextFont TkFixedFont TkMenuFont TkHeadingFont TkTooltipFont} {
            dict set usualSizes $font [font configure $font -size]
        }
        my Magnify [options get textSize]
        options subscribe textSize {my Resize}
    }

    destructor {
        # Tk is gone already if the whole application is being destroyed.
        catch {my Magnify 100}
    }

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

    # Whatever follows the theme measures itself again.
    method Resize {} {
        my Magnify [options get textSize]
        options set theme [options get theme]
    }

    method Magnify {percent} {
        dict for {font size} $usualSizes {
            set wanted [expr {round($size * $percent / 100.0)}]
            if {$wanted != [font configure $font -size]} {
                font configure $font -size $wanted
            }
            set ::mazegen::internal::look::magnification [expr {$percent / 100.0}]
        }
    }
}
