# Scales the text. Fonts belong to the whole program, so an embedded editor leaves them alone.

oo::class create mazegen::internal::Fonts {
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
