# Opening and saving, and asking before unsaved work is lost.

oo::class create mazegen::internal::Files {
    superclass mazegen::internal::Part
    variable recent source pasted

    # The source tells how the last file was read: draft, path, options, legend, and if that has
    # words.
    method Setup {} {
        set recent {}
        set source {}
        set pasted {}
    }

    method recent {args} { set recent {*}$args }

    # `how` holds options of `mazegen read`.
    method open {{path {}} {how {}}} {
        if {![my mayDiscard]} return
        if {$path eq {}} {
            set types [dialogs fileTypes [mazegen formats -readable]]
            lappend types [list [mc "Moving AI scenario"] .scen]
            set known [list [mc "All mazes"] [concat {*}[lmap type $types {lindex $type 1}]]]
            set path [dialogs fileToOpen Open \
                -filetypes [list $known {*}$types [list [mc "All files"] *]]]
        }
        if {$path ne {}} {
            dialogs reporting {my Read $path $how} [mc "The file could not be opened."]
        }
    }

    # Text goes the way of a file, for the same warnings and dialog. It becomes a new maze, which
    # Undo takes back.
    method openText {text} {
        close [file tempfile reserved]
        set pasted [file join $reserved.d [mc "the clipboard"]]
        try {
            file mkdir $reserved.d
            mazegen::internal::output save $pasted [encoding convertto utf-8 $text]
            my Read $pasted {}
        } trap {MAZEGEN} {message details} {
            if {[dict exists $details -diagnostic file]} {
                dict set details -diagnostic file [file tail $pasted]
            }
            return -options $details [string map [list $pasted [file tail $pasted]] $message]
        } finally {
            file delete -force $reserved $reserved.d
            set pasted {}
        }
    }

    # Reads the file of the shown grid of tiles again, with a legend that the user corrects.
    method correctLegend {} {
        lassign $source draft path how legend hasWords
        if {$draft ne [document draft] || $path ne [document path] || $legend eq {}} {
            return [statusbar say [mc "Only a grid of tiles that was opened from a file has a\
                legend."]]
        }
        if {[my mayDiscard]} {
            dialogs reporting {my Review $path $how [list $legend] $hasWords {}} \
                [mc "The file could not be opened."]
        }
    }

    # Shows the picture of the shown maze again, with what was mended in it.
    method correctPicture {} {
        lassign $source draft path how
        if {$draft ne [document draft] || ![reading ispicture [document maze]] ||
            ![file isfile $path]} {
            return [statusbar say [mc "Only a maze that was found in a picture file has a reading\
                to correct."]]
        }
        my open $path $how
    }

    # Takes over the maze that was found in a picture, and opens it once the user has seen it there.
    method reviewPicture {path how maze} {
        try {
            set backdrop [my Backdrop $path $how]
        } on error {message details} {
            $maze destroy
            return -options $details $message
        }
        my Mend $path $how $backdrop $maze {}
    }

    method Backdrop {path how} {
        progress run [mc Opening] \
            [list mazegen::internal::reading backdrop $path {*}[dict filter $how key -format]]
    }

    method Mend {path how backdrop maze problem} {
        lassign [dialogs reviewPicture $path $how $backdrop $maze $problem] maze how doubts
        my Load $maze $path $how {} 0
        statusbar say [mc "%s shows the picture again." [actiontable::keyName Control-L]]
        statusbar warn $doubts
    }

    # A picture in which no maze was found is shown all the same: its corners may be all it needs.
    method MendUnread {path how message details} {
        if {![file isfile $path]} {
            return -options $details $message
        }
        try {
            set backdrop [my Backdrop $path $how]
        } trap {MAZEGEN FORMAT} {} {
            return -options $details $message
        }
        my Mend $path $how $backdrop {} [wording::ofCause $message $details]
    }

    # Offers the reader's own choices for a Tiled map's walls, and then each layer.
    method ChooseWalls {path how message details} {
        lassign [dict get $details -errorcode] - - - layers choices
        set offers {}
        foreach choice [concat $choices [lmap layer $layers {list -layer $layer}]] {
            dict set offers [my DescribeWalls $choice] $choice
        }
        if {![file isfile $path] || $offers eq {}} {
            return -options $details $message
        }
        set chosen [dialogs choose [mc Walls] [mc "What makes the walls of this map?"] \
            [wording::ofCause $message $details] [dict keys $offers]]
        if {$chosen ne {}} {
            my Read $path [dict merge [dict remove $how -layer -objects -legend] \
                [dict get $offers $chosen]]
        }
    }

    method DescribeWalls {choice} {
        if {[dict exists $choice -objects]} {
            return [mc "Objects: %s" [dict get $choice -objects]]
        }
        if {[dict exists $choice -layer]} {
            return [dict get $choice -layer]
        }
        set tiles [dict get $choice -legend wall]
        expr {$tiles eq "marked" ? [mc "Tiles marked as solid"] : [mc "Tile number %s" $tiles]}
    }

    # The document stays as it was until the file is read and, if need be, the user has agreed.
    # A pipe cannot be read twice, so there is nothing to correct.
    method Read {path how {mustReview 0}} {
        if {[scenario::isNamed $path]} {
            queries open $path
            return [my Remember [file normalize $path]]
        }
        try {
            lassign [progress run [mc Opening] \
                [list [namespace which config::openAny] $path $how]] maze diagnostics
        } trap {MAZEGEN FORMAT LEGEND} {message details} {
            if {![file isfile $path]} {
                return -options $details $message
            }
            return [my ReviewTie $path $how [lrange [dict get $details -errorcode] 3 4]]
        } trap {MAZEGEN FORMAT LAYER} {message details} {
            return [my ChooseWalls $path $how $message $details]
        } trap {MAZEGEN FORMAT} {message details} {
            return [my MendUnread $path $how $message $details]
        }
        if {[reading ispicture $maze] && [file isfile $path]} {
            return [my reviewPicture $path $how $maze]
        }
        if {($mustReview || [legend::isDoubtful $maze]) && [file isfile $path]} {
            set legends [list [dict get [$maze info] legend] \
                [dict get [mazegen::internal::reading notes $maze] rival]]
            return [my Review $path $how [lsearch -all -inline -not -exact $legends {}] \
                [legend::hasWords $maze] $maze]
        }
        my adopt $maze $path $how [wording::ofWarnings $diagnostics]
    }

    # The reader could not choose between two readings, so the dialog begins with the likelier. If
    # that fails, the dialog shows why.
    method ReviewTie {path how legends} {
        set legends [lsearch -all -inline -not -exact $legends {}]
        try {
            set maze [progress run [mc Opening] \
                [list mazegen read $path {*}[dict replace $how -guess 1]]]
        } trap {MAZEGEN FORMAT} {} {
            return [my Review $path $how $legends 0 {}]
        }
        my Review $path $how $legends [legend::hasWords $maze] $maze
    }

    method Review {path how legends hasWords maze} {
        set maze [dialogs review $path $how $legends $hasWords $maze]
        if {$maze eq {}} {
            return [my Read $path [dict replace $how -format tiles] 1]
        }
        my adopt $maze $path $how {} 1
    }

    # The fingerprint of a file that was just read, which lets Save write there. A file of another
    # format than ours gets none, whatever its name, since it cannot hold all of a maze.
    method Fingerprint {maze path} {
        if {[dict get [$maze info] format] eq "mazegen"} {
            disk::fingerprint $path
        }
    }

    # Takes over a maze that was read from a file, and tells what there is to know of the reading.
    method adopt {maze path how {warnings {}} {isReviewed 0}} {
        set info [$maze info]
        set legend [if {[file isfile $path]} {dict get $info legend}]
        set hasWords [legend::hasWords $maze]
        lassign [legend::notes $maze] assumed messages
        if {$isReviewed && $legend ne {}} {
            set assumed $legend
        }
        if {$assumed ne {}} {
            set meanings [legend::meanings $assumed $hasWords \
                [if {$legend ne {}} {legend::sample $path}]]
            set assumed [mc [expr {$isReviewed ? "Read with %s" : "Assumed %s"}] \
                [legend::inWords $meanings]]
        }
        if {$path eq $pasted} {
            set legend {}
        }
        my Load $maze $path $how $legend $hasWords
        if {[llength $warnings] + [llength $messages] > 0} {
            statusbar warn [concat $warnings [if {$assumed ne {}} {list $assumed}] $messages]
        } elseif {$assumed ne {}} {
            statusbar say $assumed[if {$legend ne {}} {mc ". Ctrl+L corrects the legend."}]
        }
    }

    method Load {maze path how legend hasWords} {
        if {$path eq $pasted} {
            return [editing replace $maze]
        }
        document load $maze [file normalize $path] [my Fingerprint $maze $path]
        set source [list [document draft] [document path] $how $legend $hasWords]
        my Remember [document path]
    }

    # In words, what Save would do now.
    method destination {} {
        if {[document fingerprint] eq {}} {
            return [mc "This is %s. Save will ask for a name." [my name]]
        }
        mc "This is %s. Save now writes to %s" [my name] [document path]
    }

    method save {} {
        set path [document path]
        if {[document fingerprint] eq {}} {
            return [my saveAs]
        }
        if {[my OwnsFile]} {
            return [my SaveTo $path]
        }
        switch [dialogs ask [mc "Changed file"] \
            [mc "%s has changed since you opened or saved it." [my name]] \
            [mc "If you overwrite it, what another program wrote there is lost."] \
            [list saveAs [mc "Save as\u2026"] overwrite [mc Overwrite] cancel [mc Cancel]]] {
            saveAs { my saveAs }
            overwrite { my SaveTo $path }
            cancel { return 0 }
        }
    }

    method saveAs {} {
        set path [dialogs fileToSave {Save as} -defaultextension .maze \
            -initialfile [my SuggestedName] -filetypes [dialogs fileTypes mazegen]]
        expr {$path ne {} && [dialogs reporting {exporter checkTarget $path mazegen}] &&
            [my SaveTo $path]}
    }

    # Asks before unsaved work is lost: first what is shown, then what only the history holds.
    method mayDiscard {} {
        expr {[my MayDiscardShown] && [my MayDiscardHidden]}
    }

    method MayDiscardShown {} {
        if {![document isModified]} {
            return 1
        }
        set answer [dialogs ask [mc "Unsaved changes"] [mc "Save the changes to %s?" [my name]] \
            [mc "If you discard them, they are lost."] \
            [list save [mc Save] discard [mc Discard] cancel [mc Cancel]]]
        expr {$answer eq "discard" || ($answer eq "save" && [my save])}
    }

    method MayDiscardHidden {} {
        set drafts [document hiddenWork]
        set latest [lindex $drafts end]
        if {$latest eq {}} {
            return 1
        }
        if {[llength $drafts] == 1} {
            set message [mc "Another maze, %s, has unsaved changes." [my name $latest]]
            set detail [mc "Only Undo or Redo still holds it. Show it to save it."]
            set choices [list show [mc "Show it"] discard [mc Discard]]
        } else {
            set message [mc "%d other mazes have unsaved changes." [llength $drafts]]
            set detail [mc "Only Undo or Redo still holds them. Show each to save it."]
            set choices [list show [mc "Show the last"] discard [mc "Discard all"]]
        }
        set answer [dialogs ask [mc "Unsaved changes"] $message $detail \
            [list {*}$choices cancel [mc Cancel]]]
        if {$answer eq "show"} {
            editing showDraft $latest
        }
        expr {$answer eq "discard"}
    }

    # The file name of a draft, by default the shown one.
    method name {{draft {}}} {
        set path [[expr {$draft eq {} ? [document draft] : $draft}] path]
        expr {$path eq {} ? [mc Untitled] : [file tail $path]}
    }

    # The name without its extension, to suggest for other files.
    method stem {} {
        expr {[document path] eq {} ? "maze" : [file rootname [my name]]}
    }

    method SaveTo {path} {
        dialogs reporting {
            set warnings [exporter writeMaze [mc Saving] $path -format mazegen]
            document markSaved [file normalize $path] [disk::fingerprint $path]
            my Remember [document path]
            statusbar say [mc "Saved %s" [my name]]
            statusbar warn [lmap warning $warnings {mc "Saved %s, but %s" [my name] $warning}]
        }
    }

    method Remember {path} {
        set others [lsearch -all -inline -not -exact $recent $path]
        set recent [lrange [list $path {*}$others] 0 [settings::mostRecent]-1]
    }

    # For Save as. It differs from the present name, unless Save could write there without asking.
    method SuggestedName {} {
        set name [my stem].maze
        expr {$name eq [my name] && ![my OwnsFile] ? "[my stem]-edited.maze" : $name}
    }

    # Whether Save would replace nothing but what this maze was read from or last saved as.
    method OwnsFile {} {
        set path [document path]
        expr {[document fingerprint] ne {} &&
            (![file exists $path] || [disk::fingerprint $path] eq [document fingerprint])}
    }
}
