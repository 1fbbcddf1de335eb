# Holds the tools, picks the one for a press of the pointer, and gives it the stroke.

oo::class create mazegen::internal::Toolbox {
    superclass mazegen::internal::Part
    variable instances active

    method Setup {} {
        set instances [dict map {name tool} $::mazegen::internal::tools {
            my Own [dict get $tool class] ${name}Tool
        }]
        stage subscribe pressed {my press}
        stage subscribe dragged {my drag}
        stage subscribe released {stroke end}
        stage subscribe pointed {my Preview}
        stroke subscribe ended {my Finish release}
        stroke subscribe cancelled {my Finish cancel}
    }

    # The modifier is "shift", "pan", "erase" or empty.
    method press {point modifier} {
        stroke end
        set cell [[document maze] cellat {*}$point]
        set tool [dict get $instances [my Pick $point $cell $modifier]]
        if {[$tool onlyMovesView] || ![progress isBusy]} {
            set active $tool
            stroke begin [expr {[$tool onlyMovesView] ? "panning" : "drawing"}]
            my Send press $point $cell [expr {$modifier eq "pan" ? "" : $modifier}]
        }
    }

    method drag {point} {
        if {[stroke isActive]} {
            my Send drag $point [[document maze] cellat {*}$point]
        }
    }

    method Finish {method} { $active $method }

    method Preview {point cell} {
        set tool [expr {[stroke isDrawing] ? $active : [dict get $instances [options get tool]]}]
        stage forAll highlight hover [$tool preview $point $cell] accent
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
