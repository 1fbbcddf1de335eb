# The size that a stamp needs. The engine is asked, since it depends on the font and the shape.

namespace eval mazegen::internal::stampsize {
    namespace path ::mazegen::internal

    # The longest stamp fits this on every shape, so no larger maze is tried.
    variable largest {512 256}

    # The size as it is if the stamp fits, and else grown just enough.
    proc needed {stamp shape width height} {
        variable largest
        lassign $largest wide high
        set fits [list Fits $stamp $shape]
        if {$stamp eq {} || [{*}$fits [expr {min($width, $wide)}] [expr {min($height, $high)}]]} {
            return [list $width $height]
        }
        set height [Least $height $high rows {{*}$fits $wide $rows}]
        if {![catalog::get shape $shape rings]} {
            set width [Least $width $wide columns {{*}$fits $columns [expr {min($height, $high)}]}]
        }
        list $width $height
    }

    proc Fits {stamp shape width height} {
        set maze [mazegen generate $width $height -shape $shape -stamp $stamp -stampfont 5x7 \
            -seed 1]
        try {expr {[dict get [$maze info] warnings] eq {}}} finally {$maze destroy}
    }

    # The least value of the variable, from low on, for which the script is true. It is at high.
    proc Least {low high name script} {
        upvar 1 $name tried
        while {$low < $high} {
            set tried [expr {($low + $high) / 2}]
            if {[uplevel 1 $script]} {
                set high $tried
            } else {
                set low [expr {$tried + 1}]
            }
        }
        return $low
    }
}
