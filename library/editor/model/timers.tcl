# Work that is put off. Asking again under the same name replaces it, and closing the window
# drops it. A script runs in its caller's namespace.

oo::class create mazegen::internal::Timers {
    variable pending

    destructor {
        foreach name [array names pending] {
            after cancel $pending($name)
        }
    }

    method soon {name script} { tailcall my later $name idle $script }

    method cancel {name} {
        if {[info exists pending($name)]} {
            after cancel $pending($name)
        }
    }

    method later {name milliseconds script} {
        my cancel $name
        set pending($name) [after $milliseconds [uplevel 1 [list namespace code $script]]]
    }
}
