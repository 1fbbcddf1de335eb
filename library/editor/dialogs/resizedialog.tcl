# The dialog that gives the board another size.

oo::class create mazegen::internal::ResizeDialog {
    superclass mazegen::internal::Part mazegen::internal::Dialog
    variable top form width height anchor

    method show {} {
        stroke end
        lassign [my FloorSize] width height
        set anchor {0 0}
        my Create [window path] [options get theme] resize [mc "Resize the board"]
        wm resizable $top 0 0
        if {[my IsRound]} {
            my Rows Rings [my Number $form.height height]
        } else {
            my Rows Width [my Number $form.width width] Height [my Number $form.height height] \
                {Keep the content at} [my Anchors $form.anchor]
        }
        grid [canvas $form.sketch -width [px 240] -height [px 130] -highlightthickness 0] - \
            -pady [px 10 0]
        grid [my StatusLine -wraplength [px 260]] - -pady [px 4 0]
        grid [my Buttons apply [list cancel [mc Cancel] {my Cancel} \
            apply [mc Resize] [actions command resizedialog apply]]] - -sticky we -pady [px 12 0]
        bind $top <KeyRelease> [namespace code {my Refresh}]
        my Show [expr {[my IsRound] ? "$form.height" : "$form.width"}]
    }

    method apply {} {
        if {[my Size] eq {}} {
            return [my Refresh]
        }
        try {
            resizer resize {*}[my Size] $anchor
            my Close
        } trap MAZEGEN {message details} {
            if {[my IsOpen]} {
                my ShowError $message $details
            }
        }
    }

    method IsRound {} { catalog::ofShape [document maze] rings }

    method FloorSize {} {
        set info [[document maze] info]
        list [dict get $info width] [expr {[dict get $info height] / [dict get $info floors]}]
    }

    method Size {} {
        set size [lmap text [list $width $height] {schema integer $text 1}]
        if {{} ni $size} {
            return $size
        }
    }

    method Number {path name} {
        ttk::spinbox $path -textvariable [my varname $name] -from 1 -to 100000 -width 8 \
            -command [namespace code {my Refresh}]
    }

    method Anchors {path} {
        ttk::frame $path
        foreach down {0 0.5 1} row {0 1 2} {
            foreach across {0 0.5 1} column {0 1 2} {
                grid [ttk::radiobutton $path.at$row$column -variable [my varname anchor] \
                    -value [list $across $down] -command [namespace code {my Refresh}]] \
                    -row $row -column $column
            }
        }
        return $path
    }

    # The present board, filled, and the new one's frame over it.
    method Refresh {} {
        if {![my IsOpen]} return
        set canvas $form.sketch
        set colors [colors [options get theme]]
        $canvas configure -background [dict get $colors panel]
        $canvas delete all
        set new [my Size]
        if {$new eq {}} {
            return [my ShowStatus [mc "A size is a whole number from 1 up."] Error]
        }
        set old [my FloorSize]
        set figure rectangle
        set shares $anchor
        if {[my IsRound]} {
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
        my ShowStatus [expr {
            1 in [lmap a $old b $new {expr {$b < $a}}]
            ? [mc "What lies beyond the frame is cut off."] : [mc "New cells are open floor."]}]
    }
}
