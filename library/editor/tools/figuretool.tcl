# A tool that paints a figure in the chosen material, or erases it with the right button. A subclass
# defines `Figure from to`, which gives the last three arguments of `edit paint`.
#
# The preview is the real thing: each drag takes the figure back and paints it anew. So a release
# has nothing left to do, and is safe during long work.

oo::class create mazegen::internal::FigureTool {
    superclass mazegen::internal::Tool
    variable anchor paint shown

    method erases {} { return 1 }

    method takes {point cell} {
        expr {$cell ne {} || ([my Material] eq "mask" && [my Place $point] ne {})}
    }

    method press {point cell modifier} {
        set anchor $point
        set paint {}
        set shown {}
        set material [my Material]
        set paint [list $material [expr {$modifier eq "erase" ? 0 :
            $material eq "mud" ? [my MudCost] : 1}]]
        my drag $point $cell
    }

    method drag {point cell} {
        set spot [my Spot $point]
        if {$paint eq {} || ($spot eq $shown && $spot ne {})} return
        set shown $spot
        document cancelStroke
        document paint {*}$paint {*}[my Figure $anchor $point]
    }

    method preview {point cell} {
        next $point [if {[my takes $point $cell]} {my Place $point}]
    }

    method Material {} { options get material }
    method Place {point} { draw placeat [document maze] {*}$point }

    # The figure stays the same for as long as this does. Empty if that is not known.
    method Spot {point} { my Place $point }
}
