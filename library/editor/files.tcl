# Opening, saving and exporting, with their dialogs.

oo::class create mazegen::internal::Files {
    variable window document recent

    constructor {owner editedDocument} {
        namespace path [list {*}[namespace path] ::mazegen::internal]
        lassign [list $owner $editedDocument {}] window document recent
    }

    method recent {args} { set recent {*}$args }

    method open {{path {}}} {
        if {![my mayDiscard]} return
        if {$path eq {}} {
            set types [my Types -readable]
            set known [list [mc "All mazes"] [concat {*}[lmap type $types {lindex $type 1}]]]
            set path [tk_getOpenFile {*}[my Dialog Open] \
                -filetypes [list $known {*}$types [list [mc "All files"] *]]]
        }
        if {$path ne {}} {
            my Reporting {
                lassign [$window work [mc Opening] [list [namespace which config::openAny] $path]] \
                    maze warnings
                my adopt $maze $path
                $window warn $warnings
            }
        }
    }

    # Takes over a maze that was read from a file.
    method adopt {maze path} {
        $document load $maze [file normalize $path]
        my Remember [$document path]
    }

    # Only our own format holds all of a maze, so a file of another is never saved over.
    method save {} {
        if {[string equal -nocase [file extension [$document path]] .maze]} {
            return [my SaveTo [$document path]]
        }
        my saveAs
    }

    method saveAs {} {
        set path [tk_getSaveFile {*}[my Dialog {Save as}] -defaultextension .maze \
            -initialfile [my Stem].maze -filetypes [list [my Type mazegen]]]
        expr {$path ne {} && [my SaveTo $path]}
    }

    method export {} {
        set variable [my varname chosenType]
        set $variable {}
        set formats [lsearch -all -inline -not -regexp [mazegen formats -writable] {mazegen|png}]
        set formats [list png {*}$formats]
        set path [tk_getSaveFile {*}[my Dialog Export] -initialfile [my Stem] \
            -filetypes [lmap format $formats {my Type $format}] -typevariable $variable]
        if {$path eq {}} return
        # The chosen type decides, unless the name's extension is that of another format.
        set chosen {}
        foreach format $formats {
            lassign [my Type $format] title extensions
            if {$title eq [set $variable] && [file extension $path] in [list {} {*}$extensions]} {
                set chosen [list -format $format]
                if {[file extension $path] eq {} && ![file exists $path[lindex $extensions 0]]} {
                    append path [lindex $extensions 0]
                }
            }
        }
        my Reporting {
            set warnings [$window work [mc Exporting] \
                [list [$document maze] write $path {*}$chosen {*}[$window exportOptions]]]
            $window say [mc "Exported %s" [file tail $path]]
            $window warn $warnings
        }
    }

    method saveBook {dialog} {
        array set option [array get [$window optionArray]]
        set count [decimal $option(bookCount)]
        if {$count eq {} || $count < 1 || $count > 2000} {
            throw {MAZEGEN VALUE} [mc "a book has from 1 to 2000 puzzles"]
        }
        set path [tk_getSaveFile {*}[my Dialog {Save the book}] -defaultextension .pdf \
            -initialfile puzzles.pdf -filetypes [list [my Type pdf]]]
        if {$path eq {}} return
        destroy $dialog
        set settings [dict create title $option(bookTitle) count $count \
            perPage $option(bookPerPage) difficulty $option(bookLevel) paper $option(bookPaper) \
            shapes [string map [list all [mazegen shapes]] $option(bookShape)]]
        my Reporting {
            lassign [$window work [mc Printing] [list [namespace which book::write] $path \
                $settings]] seed warnings
            $window say [mc "Saved %s, from seed %s" [file tail $path] $seed]
            $window warn $warnings
        }
    }

    # Asks before unsaved changes are lost.
    method mayDiscard {} {
        if {![$document isModified]} {
            return 1
        }
        set answer [tk_messageBox -parent [$window widget] -icon question -type yesnocancel \
            -title [mc "Unsaved changes"] -message [mc "Save the changes to %s?" [my name]]]
        expr {$answer eq "no" || ($answer eq "yes" && [my save])}
    }

    method name {} {
        expr {[$document path] eq {} ? [mc Untitled] : [file tail [$document path]]}
    }

    method fillRecentMenu {menu} {
        $menu delete 0 end
        foreach path $recent {
            $menu add command -label $path -command [list ::mazegen::internal::act $window files \
                open $path]
        }
        if {[llength $recent] == 0} {
            $menu add command -label [mc "No files yet"] -state disabled
        }
    }

    method SaveTo {path} {
        my Reporting {
            $window work [mc Saving] [list [$document maze] write $path -format mazegen]
            $document markSaved [file normalize $path]
            my Remember [$document path]
            $window say [mc "Saved %s" [my name]]
        }
    }

    # A failed file is worth a dialog: nobody should go on believing that it worked.
    method Reporting {script} {
        try {
            uplevel 1 $script
        } trap {MAZEGEN CANCELED} {message details} {
            return -options $details $message
        } on error {message} {
            tk_messageBox -parent [$window widget] -icon error -title mazegen -message $message
            return 0
        }
        return 1
    }

    method Remember {path} {
        set others [lsearch -all -inline -not -exact $recent $path]
        set recent [lrange [list $path {*}$others] 0 [settings::mostRecent]-1]
    }

    method Stem {} {
        expr {[$document path] eq {} ? "maze" : [file rootname [my name]]}
    }

    method Dialog {title} {
        set folder [expr {[$document path] eq {} ? [pwd] : [file dirname [$document path]]}]
        list -parent [$window widget] -title [mc $title] -initialdir $folder
    }

    method Type {format} {
        list [options::title formats $format] \
            [options::catalog formats $format extensions]
    }

    method Types {filter} {
        lmap format [mazegen formats $filter] {my Type $format}
    }
}
