# The title and the note of a scene, above the board. A plain maze has no banner.

oo::class create mazegen::internal::Banner {
    superclass mazegen::internal::Part
    variable frame

    method Setup {} {
        set frame [ttk::frame [window path].banner -padding [px 14 8 12 8]]
        ttk::label $frame.title -style Heading.TLabel -width 1
        bind $frame.title <Configure> {%W configure -wraplength %w}
        text $frame.note -wrap word -width 1 -height 1 -state disabled -takefocus 0 -cursor {} \
            -font TkDefaultFont -borderwidth 0 -highlightthickness 0 -padx 1 \
            -yscrollcommand [list $frame.scroll set]
        bind $frame.note <Configure> [namespace code {my FitNote}]
        ttk::scrollbar $frame.scroll -command [list $frame.note yview]
        ttk::frame $frame.buttons
        foreach {name label action} {
            replay Replay {scenes replay}  edit "Edit\u2026" {scenedialog show}
        } {
            pack [ttk::button $frame.buttons.$name -text [mc $label] -takefocus 0 \
                -padding [px 10 2] -command [actions command {*}$action]] -side left -padx [px 4 0]
        }
        grid $frame.title $frame.buttons - -sticky we -pady [px 0 3]
        grid $frame.note - $frame.scroll -sticky news
        grid columnconfigure $frame 0 -weight 1
        scenes subscribe changed {my Refresh}
        my Refresh
    }

    method Refresh {} {
        if {[scenes plan] eq {}} return
        set title [string range [string map {\n { }} [dict get [scenes plan] title]] 0 200]
        $frame.title configure -text [if {$title eq {}} {mc Scene} else {set title}]
        $frame.note configure -state normal
        $frame.note replace 1.0 end [dict get [scenes plan] note]
        $frame.note configure -state disabled
        my FitNote
    }

    # A long note scrolls, so that it leaves room for the board.
    method FitNote {} {
        set most 6
        set lines [expr {[winfo width $frame.note] > 1 ?
            [$frame.note count -update -displaylines 1.0 end] : 1}]
        $frame.note configure -height [expr {min($lines, $most)}]
        grid [expr {$lines > $most ? "configure" : "remove"}] $frame.scroll
    }
}
