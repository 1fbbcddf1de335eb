# Runs one request of hosttools.tcl, on Linux. Usage: tclsh serve.tcl FILE

lassign $argv path
set request [open $path]
fconfigure $request -translation lf -eofchar {}
lassign [read $request] folder words
close $request

set drives [list Z:/ / C:/ $env(WINEPREFIX)/drive_c/]
set tools [file dirname $path]
catch {
    cd [string map $drives $folder]
    # A shell only passes paths on, to the programs under Wine.
    exec {*}[lmap word $words {
        if {[regexp {/(mazegen|tclsh)\.exe$} $word -> name]} {
            string cat $tools/$name.sh
        } elseif {$word eq "cc"} {
            string cat x86_64-w64-mingw32-gcc
        } else {
            string map [if {"sh" ni $words} {set drives}] $word
        }
    }]
} result options

set reply [open $path.part w]
puts $reply [list $result [dict filter $options key -code -errorcode]]
close $reply
file rename $path.part $path.reply
