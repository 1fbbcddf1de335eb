# Over the boards: a numbered ring on each stop of the route, and a cross on each cell to avoid.

oo::class create mazegen::internal::StopMarks {
    superclass mazegen::internal::Part

    method Setup {} {
        stage subscribe viewed {my Draw}
        options subscribe {via avoid} {my Draw}
        document subscribe settled {my Draw}
    }

    method Draw {} {
        set colors [colors [options get theme]]
        set reach [expr {max(0.3 * [catalog::cellRoom [document maze]] * [viewport scale], [px 3])}]
        foreach board [stage boards] {
            set canvas [$board canvas]
            $canvas delete stop
            set number 0
            foreach cell [session marked via] {
                $canvas create oval [my BoxRound $cell $reach] -width [px 2] -tags stop \
                    -fill [dict get $colors floor] -outline [dict get $colors start]
                incr number
                if {$reach < [px 6]} continue
                $canvas create text [lrange [my BoxRound $cell 0] 0 1] -text $number -tags stop \
                    -fill [dict get $colors wall] \
                    -font [list [font actual TkDefaultFont -family] -[expr {int(1.2 * $reach)}]]
            }
            foreach cell [session marked avoid] {
                lassign [my BoxRound $cell $reach] left top right bottom
                foreach from [list $top $bottom] to [list $bottom $top] {
                    $canvas create line $left $from $right $to -width [px 3] -capstyle round \
                        -fill [dict get $colors end] -tags stop
                }
            }
        }
    }

    method BoxRound {cell reach} {
        lassign [viewport toPixels [[document maze] center $cell]] x y
        list [expr {$x - $reach}] [expr {$y - $reach}] [expr {$x + $reach}] [expr {$y + $reach}]
    }
}
