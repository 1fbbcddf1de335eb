# Runs long work, during which events are still handled and the user may cancel.

oo::class create mazegen::internal::Progress {
    superclass mazegen::internal::Publisher
    variable began busy cancelled

    # Once the work has taken a fifth of a second, it publishes "advanced LABEL FRACTION". It
    # publishes "finished" however the work ends.
    constructor {} {
        namespace path [list {*}[namespace path] ::mazegen::internal]
        set busy 0
    }

    method isBusy {} { return $busy }
    method cancel {} { set cancelled 1 }

    # Runs a command that takes -progress. The editor may be gone when it ends; it then ends in
    # MAZEGEN CANCELED.
    method run {label command} {
        set self [self]
        set busy 1
        set cancelled 0
        set began [clock milliseconds]
        try {
            {*}$command -progress [list apply {{runner label fraction} {
                if {![$runner report $label $fraction] || ![info object isa object $runner]} {
                    return -code break
                }
            }} $self $label]
        } finally {
            if {[info object isa object $self]} {
                set busy 0
                my Publish finished
            }
        }
    }

    # Returns whether the work may go on.
    method report {label fraction} {
        if {[clock milliseconds] - $began < 200} {
            return 1
        }
        my Publish advanced $label $fraction
        update
        expr {[info exists cancelled] && !$cancelled}
    }
}
