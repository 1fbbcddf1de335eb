# The editor as a program of its own, in the main window.

proc mazegen::internal::runEditor {{file {}}} {
    set maze [expr {$file eq {} ? [mazegen create 12 12] : [mazegen read $file]}]
    ttk::style theme use clam
    wm title . mazegen
    set window [Window new .editor $maze]
    pack .editor -fill both -expand 1
    return $window
}
