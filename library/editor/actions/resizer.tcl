# Giving the board another size while its content stays: resizing, cropping, and turning it all.

oo::class create mazegen::internal::Resizer {
    superclass mazegen::internal::Part
    variable unturned turns isTurning

    # While one flip or turn follows another, `unturned` is the maze before the first.
    method Setup {} {
        set unturned {}
        set isTurning 0
        document subscribe {edited replaced} {my Outdated}
    }

    destructor { my Forget }

    method crop {area} { editing applyEdit [my Reframe extract $area [motion::none]] }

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
        try {editing applyEdit $maze} finally {set isTurning 0}
    }

    # The anchor tells where the content stays, as shares of the width and of the height.
    method resize {newWidth newHeight shares} {
        editing applyEdit [my Reframe resize all $newWidth $newHeight $shares]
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
}
