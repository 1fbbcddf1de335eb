# Runs what the user asks for. During long work it can only be an option, and an error becomes a
# plain message.

oo::class create mazegen::internal::Actions {
    superclass mazegen::internal::Part

    # An action is a call of a part that the caller uses, like `maker newGrid`.
    method run {args} {
        if {[progress isBusy] && [namespace tail [lindex $args 0]] ne "options"} return
        set self [self]
        if {[catch {uplevel 1 $args} message details] && [info object isa object $self]} {
            statusbar failed $message $details
        }
        return
    }

    # Runs an action now or, during long work, once when that is over.
    method whenFree {part args} {
        set action [list [uplevel 1 [list namespace origin $part]] {*}$args]
        if {[progress isBusy]} {
            timers later $action 50 [list my whenFree {*}$action]
        } else {
            my run {*}$action
        }
    }

    # For a widget's -command.
    method command {part args} {
        list [self] run [uplevel 1 [list namespace origin $part]] {*}$args
    }
}
