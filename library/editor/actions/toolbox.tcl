# Holds the tools, picks the one for a press of the pointer, and gives it the stroke.

oo::class create mazegen::internal::Toolbox {
    superclass mazegen::internal::Part
    variable instances active

    method Setup {} {
        set active {}
        set instances [dict map {name tool} $::mazegen::internal::tools {
            [dict get $tool class] create ${name}Tool [window self]
        }]
    }

    method isDrawing {} { expr {$active ne {} && ![$active onlyMovesView]} }

    # The modifier is "shift", "pan", "erase" or empty.
    method press {point modifier} {
        my release
        set cell [[document maze] cellat {*}$point]
        set tool [dict get $instances [my Pick $point $cell $modifier]]
        if {[$tool onlyMovesView] || ![progress isBusy]} {
            set active $tool
            my Send press $point $cell [expr {$modifier eq "pan" ? "" : $modifier}]
        }
    }

    method drag {point} {
        if {$active ne {}} {
            my Send drag $point [[document maze] cellat {*}$point]
        }
    }

    method release {} {
        if {$active eq {}} return
        set tool $active
        set active {}
        try {$tool release} finally {document endStroke}
    }

    # Drops the stroke. During long work the maze cannot change, and Escape is meant for the work.
    method cancel {} {
        if {![my isDrawing] || [progress isBusy]} return
        set tool $active
        set active {}
        $tool cancel
        document cancelStroke
        document endStroke
    }

    method mudCost {} { options whole mud [mc "The cost of mud"] }

    # See Tool.
    method preview {point cell} {
        [expr {[my isDrawing] ? $active : [dict get $instances [options get tool]]}] preview \
            $point $cell
    }

    method Pick {point cell modifier} {
        set chosen [options get tool]
        if {$modifier eq "pan" || ![[dict get $instances $chosen] takes $point $cell]} {
            return pan
        }
        if {$modifier ne "erase" && [[dict get $instances $chosen] onlyMovesView]} {
            return $chosen
        }
        if {[session mode] eq "play"} {
            return [expr {$cell eq {} ? "pan" : "walk"}]
        }
        if {$modifier eq "erase" && ![[dict get $instances $chosen] erases]} {
            return erase
        }
        if {[dict exists $::mazegen::internal::tools $chosen grabsMarkers] &&
            [document isMarker $cell]} {
            return [expr {$cell eq [[document maze] start] ? "start" : "end"}]
        }
        return $chosen
    }

    method Send {args} {
        if {[$active onlyMovesView]} {
            $active {*}$args
        } else {
            actions run $active {*}$args
        }
    }
}
