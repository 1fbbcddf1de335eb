# The scenes that come with mazegen: the files of examples/, in the order of their names.

namespace eval mazegen::internal::examples {
    namespace path ::mazegen::internal

    variable folder [file dirname [file dirname [file normalize [info script]]]]/examples

    # Each one's path, and its title.
    proc titles {} {
        variable folder
        variable titles
        if {![info exists titles]} {
            set titles {}
            foreach path [lsort -dictionary [glob -nocomplain -directory $folder *.maze]] {
                dict set titles $path [Title $path]
            }
        }
        return $titles
    }

    # A new maze, with its words in the user's language.
    proc read {path} {
        set maze [mazegen read $path]
        $maze scene [dict map {key text} [$maze scene] {
            if {$key in {title note}} {mc $text} else {set text}
        }]
        return $maze
    }

    # A file that someone has added may have no title, or be damaged, which choosing it will tell.
    proc Title {path} {
        set fields [dict create title [file rootname [file tail $path]]]
        if {![catch {mazegen read $path} maze]} {
            set fields [dict merge $fields [$maze scene]]
            $maze destroy
        }
        dict get $fields title
    }
}
