# Pseudocode on a canvas, with one line highlighted. A long line wraps, with an indent.

oo::class create mazegen::internal::CodeView {
    variable canvas lines colors spans highlighted

    constructor {path} {
        namespace path [list {*}[namespace path] ::mazegen::internal::look]
        set canvas [canvas $path -highlightthickness 0 -borderwidth 0 -width 1 -height 1]
        set lines {}
        set highlighted {}
        bind $canvas <Configure> [namespace code {my Draw}]
    }

    method show {newLines newColors} {
        set lines $newLines
        set colors $newColors
        set highlighted {}
        my Draw
    }

    method highlight {line} {
        if {$line eq $highlighted} return
        set highlighted $line
        my PlaceHighlight
    }

    method PlaceHighlight {} {
        if {$highlighted eq {}} return
        lassign [lindex $spans $highlighted] top bottom
        $canvas coords light 0 $top [winfo width $canvas] $bottom
        $canvas coords edge 0 $top [px 3] $bottom
    }

    method Draw {} {
        $canvas delete all
        set spans {}
        if {[llength $lines] == 0} {
            return [$canvas configure -height 1]
        }
        $canvas create rectangle 0 0 0 0 -width 0 -fill [dict get $colors chosen] -tags light
        $canvas create rectangle 0 0 0 0 -width 0 -fill [dict get $colors accent] -tags edge
        set top [px 4]
        foreach line $lines {
            set bottom [my DrawLine $line $top]
            lappend spans [list $top $bottom]
            set top $bottom
        }
        $canvas configure -height [expr {$top + [px 4]}]
        my PlaceHighlight
    }

    # Returns where the next line begins.
    method DrawLine {line top} {
        set isHeading [expr {[llength $spans] == 0}]
        set font [sizedFont 12 -weight [expr {$isHeading ? "bold" : "normal"}]]
        set text [string trimleft $line]
        set left [expr {[px 10] + ([string length $line] - [string length $text]) * [px 3]}]
        set room [expr {max([px 200], [winfo width $canvas]) - $left - [px 4]}]
        set rows [list {}]
        foreach word [split $text] {
            set longer "[lindex $rows end] $word"
            if {[font measure $font $longer] > $room} {
                lappend rows "  $word"
            } else {
                lset rows end [expr {[lindex $rows end] eq {} ? $word : $longer}]
            }
        }
        set item [$canvas create text $left [expr {$top + [px 1]}] -anchor nw -font $font \
            -text [join $rows \n] -fill [dict get $colors text] -tags line]
        expr {[lindex [$canvas bbox $item] 3] + [px 1]}
    }
}
