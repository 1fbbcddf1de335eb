# The whole maze in a corner of the stage, while only a part of it shows. A click or a drag pans.

oo::class create mazegen::internal::Minimap {
    superclass mazegen::internal::Part
    variable canvas photo scale isScheduled

    method Setup {} {
        set canvas [window path].stage.minimap
        set photo {}
        set isScheduled 0
        stage subscribe viewed {my Follow}
        session subscribe {changed advanced} {my PaintLater}
        document subscribe edited {my PaintLater}
        options subscribe theme {my PaintLater}
    }

    destructor {
        # Tk is gone already if the whole application is being destroyed.
        catch {image delete $photo}
    }

    method canvas {} { return $canvas }
    method photo {} { return $photo }
    method isShown {} { expr {[winfo exists $canvas] && [winfo manager $canvas] ne {}} }

    method Build {} {
        set photo [image create photo]
        canvas $canvas -highlightthickness 0 -borderwidth 0 -takefocus 0 -cursor fleur
        $canvas create image [px 4 4] -anchor nw -image $photo
        $canvas create rectangle 0 0 0 0 -tags border
        $canvas create rectangle 0 0 0 0 -width [px 4] -tags halo
        $canvas create rectangle 0 0 0 0 -width [px 2] -tags view
        foreach event {<ButtonPress-1> <B1-Motion>} {
            bind $canvas $event [namespace code {my PanTo %x %y}]
        }
        window prepare $canvas
    }

    method IsZoomedIn {} {
        foreach units [[document maze] extent] room [viewport size] axis {0 1} {
            if {$units * [viewport scale] > $room && [viewport fractions $axis] ne {0 1}} {
                return 1
            }
        }
        return 0
    }

    method Follow {} {
        if {![my IsZoomedIn]} {
            if {[my isShown]} {
                place forget $canvas
            }
            return
        }
        if {![winfo exists $canvas]} {
            my Build
        }
        if {![my isShown] || $scale != [my FittingScale]} {
            place $canvas -relx 1 -rely 1 -x -[px 22] -y -[px 22] -anchor se
            my Paint
        }
        set corners [concat [viewport toUnits 0 0] [viewport toUnits {*}[viewport size]]]
        set extent [[document maze] extent]
        $canvas coords view [lmap unit $corners most [concat $extent $extent] {
            expr {[px 4] + max(0, min($unit, $most)) * $scale}
        }]
        $canvas coords halo [$canvas coords view]
    }

    # It covers at most a third of the stage's width and height.
    method FittingScale {} {
        set stage [winfo parent $canvas]
        tcl::mathfunc::min {*}[lmap units [[document maze] extent] \
            room [list [winfo width $stage] [winfo height $stage]] {
            expr {min([px 160], $room / 3.0) / double($units)}
        }]
    }

    # A few times a second is enough, and leaves the time to the board.
    method PaintLater {args} {
        if {[my isShown] && !$isScheduled} {
            set isScheduled 1
            timers later minimap 150 {my Paint}
        }
    }

    method Paint {} {
        set isScheduled 0
        if {![my isShown]} return
        set scale [my FittingScale]
        lassign [lmap units [[document maze] extent] {expr {int($units * $scale) + 1}}] width height
        set theme [options get theme]
        $photo configure -width $width -height $height -format ppm -data \
            [draw render [document maze] [list $scale 0 0] \
                [list 0 0 $width $height] $theme \
                [dict replace [lindex [session overlays] 0] -arrows 0 -state 0]]
        $canvas configure -width [incr width [px 8]] -height [incr height [px 8]]
        $canvas coords border 0 0 [incr width -1] [incr height -1]
        $canvas itemconfigure border -outline [dict get [colors $theme] muted]
        $canvas itemconfigure halo -outline [dict get [colors $theme] floor]
        $canvas itemconfigure view -outline [dict get [colors $theme] accent]
    }

    method PanTo {x y} {
        set point [lmap pixel [list $x $y] {expr {($pixel - [px 4]) / $scale}}]
        stage view pan {*}[lmap pixel [viewport toPixels $point] room [viewport size] {
            expr {$room / 2.0 - $pixel}
        }]
    }
}
