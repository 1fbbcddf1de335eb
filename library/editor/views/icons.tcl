# Small photos that are repainted when the theme changes.

oo::class create mazegen::internal::Icons {
    superclass mazegen::internal::Part
    variable images

    method Setup {} {
        set images {}
        options subscribe theme {my Repaint}
    }

    destructor {
        # Tk is gone already if the whole application is being destroyed.
        catch {image delete {*}[dict values $images]}
    }

    # The painter is called with a photo, `what` and the theme, as those of look.tcl are.
    method get {painter what} {
        set key [list $painter $what]
        if {![dict exists $images $key]} {
            dict set images $key [image create photo]
            $painter [dict get $images $key] $what [options get theme]
        }
        dict get $images $key
    }

    method Repaint {} {
        dict for {key image} $images {
            lassign $key painter what
            $painter $image $what [options get theme]
        }
    }
}
