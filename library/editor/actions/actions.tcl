# Runs what the user asks for. During long work it can only be an option, and an error becomes a
# plain message.

oo::class create mazegen::internal::Actions {
    superclass mazegen::internal::Part

    # An action is a call of a part, like `maker newGrid`.
    method run {args} {
        if {[progress isBusy] && [lindex $args 0] ne "options"} return
        set self [self]
        if {[catch {{*}$args} message details] && [info object isa object $self]} {
            statusbar failed $message $details
        }
        return
    }

    # Runs an action now or, during long work, once when that is over.
    method whenFree {args} {
        if {[progress isBusy]} {
            timers later $args 50 [list my whenFree {*}$args]
        } else {
            my run {*}$args
        }
    }

    # For a widget's -command.
    method command {args} { list [self] run {*}$args }
}
