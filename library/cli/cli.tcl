# The mazegen command.

package require mazegen

namespace eval mazegen::cli {}

proc mazegen::cli::main {arguments} {
    try {
        exit [Dispatch {*}$arguments]
    } on error {message} {
        puts stderr "mazegen: $message"
        exit 2
    }
}

proc mazegen::cli::Dispatch {{command edit} args} {
    if {$command eq "edit" && [llength $args] <= 1} {
        set ::argv {}
        package require mazegen::editor
        mazegen::internal::showErrorsPlainly [mazegen::internal::runEditor \
            {*}[lmap path $args {mazegen read $path}] {*}$args]
        tkwait window .
        return 0
    }
    if {$command ne "solve" || [llength $args] != 1} {
        error "usage: mazegen ?edit ?FILE?? | mazegen solve FILE"
    }
    set maze [mazegen read [lindex $args 0]]
    set result [$maze solve -path 0]
    if {[dict exists $result warning]} {
        puts stderr "mazegen: warning: [dict get $result warning]"
    }
    if {![dict get $result found]} {
        puts "no route: [dict get $result reason]"
        return 1
    }
    puts "[dict get $result moves] moves, [dict get $result visited] cells explored"
    return 0
}
