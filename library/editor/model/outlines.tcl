# What a new maze can fill, and the room that a name needs.

namespace eval mazegen::internal::outlines {
    namespace path ::mazegen::internal

    # Names and titles, for a menu.
    proc choices {} {
        list none None text {A name} picture {A picture} \
            {*}[catalog::capitalized [mazegen outlines]]
    }

    # The size, as options of the editor, at which the text's strokes are wide enough for wrong
    # turnings. Empty if it fits already. The engine's refusal names the least.
    proc roomFor {text shape width height} {
        if {$width * $height > 500 ** 2} return
        try {
            [mazegen generate $width $height -shape $shape -text $text -seed 1] destroy
        } trap {MAZEGEN VALUE} {- details} {
            set least [dict get $details -diagnostic]
            switch -- [dict get $least code] {
                too-few-rings-for-text { return [list height [expr {2 * [dict get $least rings]}]] }
                too-small-for-text {
                    return [dict map {- cells} [dict filter $least key width height] {
                        expr {2 * $cells}
                    }]
                }
            }
        }
        return
    }
}
