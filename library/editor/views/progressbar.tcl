# The bar that covers its parent widget during the long work of a Progress.

oo::class create mazegen::internal::ProgressBar {
    variable frame

    constructor {path progress} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        set frame [ttk::frame $path]
        pack [ttk::label $frame.label] -side left
        pack [ttk::label $frame.hint -style Muted.TLabel -text [mc "Esc cancels"]] -side right
        pack [ttk::progressbar $frame.bar -maximum 1] -side left -fill x -expand 1 -padx [px 12]
        $progress subscribe advanced {my Show}
        $progress subscribe finished [list place forget $frame]
    }

    method Show {label fraction} {
        $frame.label configure -text $label\u2026
        $frame.bar configure -value $fraction
        place $frame -relwidth 1 -relheight 1
        raise $frame
    }
}
