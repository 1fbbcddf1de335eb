# Runs long work in the window, with a progress bar after a fifth of a second. Escape cancels.

oo::class create mazegen::internal::ProgressRunner {
    variable frame began busy cancelled

    constructor {path} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        set frame [ttk::frame $path]
        set busy 0
        pack [ttk::label $frame.label] -side left
        pack [ttk::label $frame.hint -style Muted.TLabel -text [mc "Esc cancels"]] -side right
        pack [ttk::progressbar $frame.bar -maximum 1] -side left -fill x -expand 1 -padx [px 12]
    }

    method isBusy {} { return $busy }
    method cancel {} { set cancelled 1 }

    # Runs a command that takes -progress. Events are handled meanwhile, so the window may be gone
    # when it ends; it then ends in MAZEGEN CANCELED.
    method run {label command} {
        set self [self]
        set busy 1
        set cancelled 0
        set began [clock milliseconds]
        $frame.label configure -text $label\u2026
        try {
            {*}$command -progress [list apply {{runner fraction} {
                if {![$runner report $fraction] || ![info object isa object $runner]} {
                    return -code break
                }
            }} $self]
        } finally {
            if {[info object isa object $self]} {
                set busy 0
                place forget $frame
            }
        }
    }

    method report {fraction} {
        if {[clock milliseconds] - $began < 200} {
            return 1
        }
        place $frame -relwidth 1 -relheight 1
        raise $frame
        $frame.bar configure -value $fraction
        update
        expr {[info exists cancelled] && !$cancelled}
    }
}
