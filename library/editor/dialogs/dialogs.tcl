# The modal dialogs. Each takes the pointer, so a stroke under way ends first.

oo::class create mazegen::internal::Dialogs {
    superclass mazegen::internal::Part
    variable told

    method Setup {} { set told {} }

    # See Question. While one question is open, another gets its harmless answer at once.
    method ask {title message detail choices {harmless cancel}} {
        if {[winfo exists [window path].question]} {
            return $harmless
        }
        my Run Question [list $title $message $detail $choices] ask $harmless
    }

    # Returns one of the items, or nothing.
    method choose {title message detail items} {
        if {[winfo exists [window path].question]} return
        my Run Question [list $title $message $detail [list ok [mc Open] cancel [mc Cancel]]] \
            choose $items
    }

    # Tells of a failure, and returns once the user has seen it.
    method complain {message detail} {
        my ask mazegen $message $detail [list ok [mc OK]] ok
    }

    # Tells of an error that nothing caught. One that recurs, as on each move of the pointer, gets
    # only the status line: its dialogs would leave no chance to save.
    method unexpected {message} {
        statusbar warn [list $message]
        if {$message ni $told} {
            lappend told $message
            my complain [mc "Something went wrong."] $message
        }
    }

    # See LegendDialog.
    method reviewLegend {origin how legends hasWords maze} {
        my Run LegendDialog [list $origin $how $legends $hasWords] run $maze
    }

    # See PictureDialog. Takes the backdrop over.
    method reviewPicture {origin how backdrop maze problem} {
        my Run PictureDialog [list $origin $how $backdrop] run $maze $problem
    }

    # Both return a path, or nothing. The arguments are options of Tk's file dialogs.
    method fileToSave {title args} { my AskForFile tk_getSaveFile $title {*}$args }

    # On X11 an extension matches in one case only, and cameras write .JPG.
    method fileToOpen {title args} {
        if {[dict exists $args -filetypes]} {
            dict set args -filetypes [lmap type [dict get $args -filetypes] {
                lassign $type name extensions
                list $name [concat $extensions [lmap extension $extensions {
                    if {$extension eq "*"} continue
                    string toupper $extension
                }]]
            }]
        }
        my AskForFile tk_getOpenFile $title {*}$args
    }

    # For a file whose name the user has not seen in a file dialog, which asks this itself.
    method mayReplace {path} {
        expr {![file exists $path] || [my ask [mc "Replace file"] \
            [mc "%s already exists. Replace it?" [file tail $path]] \
            [mc "If you replace it, what it holds now is lost."] \
            [list cancel [mc Cancel] replace [mc Replace]]] eq "replace"}
    }

    # For -filetypes.
    method fileTypes {formats} {
        lmap format $formats {
            list [catalog::title format $format] [catalog::get format $format extensions]
        }
    }

    # Runs a script that reads or writes a file, and returns whether it worked. A failure gets a
    # dialog and not just the status line: nobody should go on believing that it worked.
    method reporting {script {failure {}}} {
        try {
            uplevel 1 $script
        } trap {MAZEGEN CANCELED} {message details} {
            return -options $details $message
        } on error {message details} {
            my complain [expr {$failure ne {} ? $failure : [mc "The file could not be saved."]}] \
                [wording::ofError $message $details]
            return 0
        }
        return 1
    }

    # Makes a dialog of a class, and calls one method of it.
    method Run {class arguments args} {
        stroke end
        set dialog [$class new [window path] [options get theme] {*}$arguments]
        try {$dialog {*}$args} finally {$dialog destroy}
    }

    method AskForFile {command title args} {
        stroke end
        set folder [expr {[document path] eq {} ? [pwd] : [file dirname [document path]]}]
        $command -parent [window path] -title [mc $title] -initialdir $folder {*}$args
    }
}
