# Keeps copies of unsaved work in case of a crash, and offers those that earlier runs left.

oo::class create mazegen::internal::Autosave {
    superclass mazegen::internal::Part
    variable stems written

    method Setup {} {
        set stems {}
        set written {}
    }

    destructor {
        foreach stem [dict values $stems] {
            recovery::release $stem
        }
    }

    # Returns whether all unsaved work now has a copy.
    method keep {} {
        set unsaved [document hiddenWork]
        if {[document isModified]} {
            lappend unsaved [document draft]
        }
        set kept 1
        foreach draft $unsaved {
            if {[catch {my Write $draft} message details]} {
                statusbar warn [list [mc "no copy of unsaved work can be kept: %s" \
                    [wording::ofError $message $details]]]
                set kept 0
            }
        }
        my dropAllBut $unsaved
        return $kept
    }

    method dropAllBut {drafts} {
        dict for {draft stem} [dict remove $stems {*}$drafts] {
            recovery::drop $stem
            dict unset stems $draft
            dict unset written $draft
        }
    }

    method offerOrphans {} {
        set self [self]
        set orphans [recovery::orphans]
        set opened 0
        foreach stem $orphans {
            set title [mc "Unsaved work (%d of %d)" [incr number] [llength $orphans]]
            incr opened [my Offer $stem [expr {[llength $orphans] > 1 ? $title :
                [mc "Unsaved work"]}]]
            if {![info object isa object $self]} return
        }
        if {$opened > 1} {
            statusbar say [mc "Opened %d copies. Undo and Redo go from one to the next." $opened]
        }
    }

    # Returns whether the copy was opened.
    method Offer {stem title} {
        lassign [recovery::origin $stem] path fingerprint
        set name [expr {$path eq {} ? [mc Untitled] : $path}]
        if {[catch {
            set time [clock format [file mtime $stem.maze] -format {%Y-%m-%d %H:%M}]
            mazegen read $stem.maze -format mazegen
        } maze]} {
            if {[dialogs ask $title [mc "A copy of unsaved work cannot be read."] $name\n$maze \
                [list later [mc Later] discard [mc Discard]] later] eq "discard"} {
                recovery::drop $stem
            }
            return 0
        }
        set info [$maze info]
        set facts [mc "%s, %d\u00d7%d, last changed %s" [string totitle [dict get $info shape]] \
            [dict get $info width] [dict get $info height] $time]
        set answer [dialogs ask $title [mc "mazegen stopped with unsaved work. Open it again?"] \
            $name\n$facts\n\n[mc "Later keeps it for the next start. Discard deletes it."] \
            [list open [mc Open] later [mc Later] discard [mc Discard]] later]
        if {$answer eq "open"} {
            document recover $maze $path $fingerprint
        } else {
            $maze destroy
        }
        # An opened copy goes only once this run has one of its own.
        if {$answer eq "discard" || ($answer eq "open" && [my keep])} {
            recovery::drop $stem
        }
        expr {$answer eq "open"}
    }

    method Write {draft} {
        if {![dict exists $stems $draft]} {
            dict set stems $draft [recovery::newStem]
            dict set written $draft {}
        }
        set stem [dict get $stems $draft]
        set version [list [$draft state] [$draft path] [$draft fingerprint]]
        if {$version ne [dict get $written $draft] || ![file exists $stem.maze]} {
            recovery::write $stem $draft
            dict set written $draft $version
        }
    }
}
