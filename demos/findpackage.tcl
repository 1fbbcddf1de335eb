# Lets the demos run from a checkout that has been built, as well as with the package installed.

if {[catch {package require mazegen}]} {
    set checkout [file dirname [file dirname [file normalize [info script]]]]
    lappend auto_path [file join $checkout build] $checkout
    package require mazegen
}
