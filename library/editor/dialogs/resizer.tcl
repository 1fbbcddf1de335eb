# Giving the board another size while its content stays: the dialog, cropping, and turning it all.

oo::class create mazegen::internal::Resizer {
    superclass mazegen::internal::Part
    variable top width height anchor unturned turns isTurning

    # While one flip or turn follows another, `unturned` is the maze before the first.
    method Setup {} {
        set unturned {}
        set isTurning 0
        document subscribe {edited replaced} {my Outdated}
    }

    destructor { my Forget }

    method crop {} { editing rework [my Reframe extract [selector needed] [motion::none]] }

    # Flips or turns the whole board. Hexes, triangles and octagons lose an empty margin of the mask
    # that way, so the maze itself is brought back when the turns cancel.
    method turn {motion} {
        if {$unturned eq {}} {
            set unturned [[document maze] copy]
            set turns [motion::none]
        }
        set total [motion::then $turns $motion]
        set maze [if {[motion::isNone $total]} {$unturned copy} else {
            my Reframe extract all $motion
        }]
        set turns $total
        set isTurning 1
        try {editing rework $maze} finally {set isTurning 0}
    }

    # The anchor tells where the content stays, as shares of the width and of the height.
    method resize {newWidth newHeight shares} {
        editing rework [my Reframe resize all $newWidth $newHeight $shares]
    }

    # The maze that a subcommand of `area` makes of the document's, with the same scene.
    method Reframe {verb args} {
        set maze [lindex [progress run [mc Moving] \
            [list [namespace which area] $verb [document maze] {*}$args]] 0]
        $maze scene [[document maze] scene]
        return $maze
    }

    method Outdated {args} {
        if {!$isTurning} {
            my Forget
        }
    }

    method Forget {} {
        if {$unturned ne {}} {
            $unturned destroy
        }
        set unturned {}
    }

    # The size of one floor.
    method Plan {maze} {
        set info [$maze info]
        list [dict get $info width] [expr {[dict get $info height] / [dict get $info floors]}]
    }

    method show {} {
        toolbox release
        set top [window path].resize
        destroy $top
        lassign [my Plan [document maze]] width height
        set anchor {0 0}
        toplevel $top
        wm title $top [mc "Resize the board"]
        wm transient $top [winfo toplevel [window path]]
        wm resizable $top 0 0
        set form [ttk::frame $top.form -padding [px 16]]
        pack $form -fill both -expand 1
        if {[selector isRound]} {
            my Row [mc Rings] [my Number $form.height height]
        } else {
            my Row [mc Width] [my Number $form.width width]
            my Row [mc Height] [my Number $form.height height]
            my Row [mc "Keep the content at"] [my Anchors $form.anchor]
        }
        grid [canvas $form.sketch -width [px 240] -height [px 130] -highlightthickness 0] - \
            -pady [px 10 0]
        grid [ttk::label $form.note -style Muted.TLabel -wraplength [px 260]] - -pady [px 4 0]
        grid [ttk::button $form.cancel -text [mc Cancel] -command [list destroy $top]] \
            [ttk::button $form.apply -style Accent.TButton -text [mc Resize] \
                -command [actions command resizer apply]] -sticky e -pady [px 12 0]
        dress $top [options get theme]
        bind $top <Key-Escape> [list destroy $top]
        input::bindSelectAll $top
        bind $top <Key-Return> [list $form.apply invoke]
        bind $top <KeyRelease> [namespace code {my Sketch}]
        my Sketch
        focus [tk_focusNext $top]
    }

    method apply {} {
        if {[my Size] eq {}} {
            return [my Sketch]
        }
        try {
            my resize {*}[my Size] $anchor
        } trap {MAZEGEN} {message details} {
            if {[winfo exists $top]} {
                my Note Error [string toupper [wording::ofError $message $details] 0 0]
            }
            return
        }
        destroy $top
    }

    # The style's name begins with that of the theme.
    method Note {kind text} {
        $top.form.note configure -text $text \
            -style [regsub {\..*} [$top.form.note cget -style] .$kind.TLabel]
    }

    method Size {} {
        set size [lmap text [list $width $height] {decimal $text}]
        if {{} ni $size && [::tcl::mathfunc::min {*}$size] > 0} {
            return $size
        }
    }

    method Row {label widget} {
        grid [ttk::label ${widget}Label -text $label -padding [px 0 0 12 0]] $widget -sticky w \
            -pady [px 3]
    }

    method Number {path name} {
        ttk::spinbox $path -textvariable [my varname $name] -from 1 -to 100000 -width 8 \
            -command [namespace code {my Sketch}]
    }

    method Anchors {path} {
        ttk::frame $path
        foreach down {0 0.5 1} row {0 1 2} {
            foreach across {0 0.5 1} column {0 1 2} {
                grid [ttk::radiobutton $path.at$row$column -variable [my varname anchor] \
                    -value [list $across $down] -command [namespace code {my Sketch}]] \
                    -row $row -column $column
            }
        }
        return $path
    }

    # The present board, filled, and the new one's frame over it.
    method Sketch {} {
        if {![winfo exists $top]} return
        set canvas $top.form.sketch
        set colors [colors [options get theme]]
        $canvas configure -background [ttk::style lookup [$top.form cget -style] -background]
        $canvas delete all
        set new [my Size]
        if {$new eq {}} {
            return [my Note Error [mc "A size is a whole number from 1 up."]]
        }
        set old [my Plan [document maze]]
        set figure rectangle
        set shares $anchor
        if {[selector isRound]} {
            set figure oval
            set shares {0.5 0.5}
            set old [lrepeat 2 [lindex $old 1]]
            set new [lrepeat 2 [lindex $new 1]]
        }
        set both [lmap a $old b $new {expr {double(max($a, $b))}}]
        set scale [expr {min([px 230] / [lindex $both 0], [px 120] / [lindex $both 1])}]
        foreach size [list $old $new] look [list [list -fill [dict get $colors muted] -width 0] \
                [list -outline [dict get $colors accent] -width [px 2]]] {
            set low [lmap length $size whole $both share $shares room [px 240 130] {
                expr {$room / 2 + (($whole - $length) * $share - $whole / 2) * $scale}
            }]
            $canvas create $figure {*}$low \
                {*}[lmap from $low length $size {expr {$from + $length * $scale}}] {*}$look
        }
        my Note Muted [expr {
            1 in [lmap a $old b $new {expr {$b < $a}}]
            ? [mc "What lies beyond the frame is cut off."] : [mc "New cells are open floor."]}]
    }
}
