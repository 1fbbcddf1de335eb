# An object that tells its subscribers what happens to it.

oo::class create mazegen::internal::Publisher {
    variable Subscribers

    # The command runs in the caller's namespace, with the topic's arguments, after those that
    # subscribed before it.
    method subscribe {topics command} {
        foreach topic $topics {
            lappend Subscribers($topic) [uplevel 1 [list namespace code $command]]
        }
    }

    method Publish {topic args} {
        if {![info exists Subscribers($topic)]} return
        set self [self]
        foreach command $Subscribers($topic) {
            {*}$command {*}$args
            # The window may be closed while a subscriber does long work.
            if {![info object isa object $self]} return
        }
    }
}
