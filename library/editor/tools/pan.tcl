# Drags the view.

oo::class create mazegen::internal::PanTool {
    superclass mazegen::internal::Tool
    variable lastPixel

    method onlyMovesView {} { return 1 }
    method press {point cell modifier} { set lastPixel [viewport toPixels $point] }

    method drag {point cell} {
        set pixel [viewport toPixels $point]
        stage view pan {*}[lmap now $pixel before $lastPixel {expr {round($now - $before)}}]
        set lastPixel $pixel
    }
}
