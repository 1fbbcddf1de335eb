# Under Wine, lets `exec` run the tools with which tests make and judge files. They are Linux's, and
# a Windows program cannot wait for those, so serve.tcl runs them.

namespace eval hosttools {
    variable names {
        sh env ln cc convert mogrify compare import pdftotext pdftoppm pdftocairo pdfinfo pdffonts
    }
    variable folder $::env(MAZEGEN_HOST)
    # A test may put a command here, under the name of a program that it does not want run.
    variable standIns

    proc run {words} {
        variable folder
        set name [pid]-[clock microseconds]
        set request [open $folder/$name w]
        fconfigure $request -encoding utf-8 -translation lf
        puts $request [list [pwd] $words]
        close $request
        set queue [open $folder/queue {WRONLY BINARY}]
        puts $queue $name
        close $queue
        while {![file exists $folder/$name.reply]} {
            after 5
        }
        set reply [open $folder/$name.reply]
        fconfigure $reply -encoding utf-8 -translation lf -eofchar {}
        lassign [read $reply] result options
        close $reply
        file delete $folder/$name $folder/$name.reply
        return -options $options $result
    }

    # So that tests which look for a tool find it. The editor finds cc.bat.
    foreach name [lsearch -all -inline -not $names cc] {
        set ::auto_execs($name) $name
    }
}

rename exec hosttools::execOnWindows
proc exec {args} {
    if {[info exists ::hosttools::standIns([lindex $args 0])]} {
        return [{*}$::hosttools::standIns([lindex $args 0]) {*}[lrange $args 1 end]]
    }
    if {[lsearch -inline -not $args -*] in $::hosttools::names} {
        return [hosttools::run $args]
    }
    hosttools::execOnWindows {*}$args
}
