# The bar that covers the status line during long work.

oo::class create mazegen::internal::ProgressBar {
    superclass mazegen::internal::Part
    variable frame

    method Setup {} {
        set frame [ttk::frame [window path].foot.progress]
        pack [ttk::label $frame.label] -side left
        pack [ttk::label $frame.hint -style Muted.TLabel -text [mc "Esc cancels"]] -side right
        pack [ttk::progressbar $frame.bar -maximum 1] -side left -fill x -expand 1 -padx [px 12]
        progress subscribe advanced {my Show}
        progress subscribe finished [list place forget $frame]
    }

    method Show {label fraction} {
        $frame.label configure -text $label\u2026
        $frame.bar configure -value $fraction
        place $frame -relwidth 1 -relheight 1
        raise $frame
    }
}
