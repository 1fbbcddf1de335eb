# What a new maze can fill, and the room that a name needs. Needs no display.

namespace eval mazegen::internal::figures {
    # Names and titles, for a menu.
    proc choices {} {
        list none None text {A name} picture {A picture} \
            {*}[mazegen::internal::catalog::capitalized [mazegen outlines]]
    }

    # The size, as options of the editor, at which the text's strokes are wide enough for wrong
    # turnings. Empty if it fits already. The engine's refusal names the least.
    proc roomFor {text shape width height} {
        if {$width * $height > 500 ** 2} return
        try {
            [mazegen generate $width $height -shape $shape -text $text -seed 1] destroy
        } trap {MAZEGEN VALUE} {message} {
            if {[regexp {too small for the text .*: (\d+) rings would do$} $message -> rings]} {
                return [list height [expr {2 * $rings}]]
            }
            if {[regexp {too small for the text .*: (\d+)x(\d+) would do$} $message -> wide high]} {
                return [list width [expr {2 * $wide}] height [expr {2 * $high}]]
            }
        }
        return
    }
}
