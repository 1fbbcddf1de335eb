# The dialog for taking what is on the screen into slides or onto paper.

oo::class create mazegen::internal::ExportDialog {
    superclass mazegen::internal::Part mazegen::internal::Dialog
    variable form

    method Setup {} {
        options subscribe {exportKind exportWidth exportFrames exportTitle exportSize} \
            {my RefreshSoon}
        session subscribe changed {my RefreshSoon}
    }

    # Each kind's title, its format, and the fields that it has beside the title.
    method Kinds {} {
        dict filter {
            png {{PNG picture} png {width size}}
            jpeg {{JPEG picture} jpeg {width size}}
            svg {{SVG drawing} svg {width size}}
            pdf {{PDF page} pdf {width size}}
            gif {{GIF animation} gif width}
            frames {{Numbered PNG frames} png {width frames}}
            worksheet {{PDF worksheet with a key} worksheet paper}
            handout {{PDF puzzle sheet} handout {size paper}}
            poster {{PDF poster} poster {size paper}}
        } script {name kind} {expr {[lindex $kind 1] in [mazegen formats -writable]}}
    }

    method show {} {
        if {![dict exists [my Kinds] [options get exportKind]]} {
            options set exportKind [lindex [my Kinds] 0]
        }
        my Create [window path] [options get theme] export [mc "Export for a lesson"]
        my Rows \
            Kind [choiceBox $form.kind [options variableOf exportKind] \
                [dict map {name kind} [my Kinds] {mc [lindex $kind 0]}] 26] \
            Title [ttk::entry $form.title -textvariable [options variableOf exportTitle]] \
            {Width in pixels} [ttk::combobox $form.width -values {640 800 1280 1920 3840} \
                -textvariable [options variableOf exportWidth]] \
            {Most frames} [ttk::spinbox $form.frames -from 1 -to 10000 \
                -textvariable [options variableOf exportFrames]] \
            {Width on paper} [ttk::combobox $form.size -values {{} 100mm 180mm 400mm 800mm} \
                -textvariable [options variableOf exportSize]] \
            Paper [choiceBox $form.paper [options variableOf bookPaper] \
                [catalog::capitalized [book::papers]]]
        grid [my StatusLine -wraplength [px 330]] - -sticky w -pady [px 8 0]
        grid [my Buttons save [list cancel [mc Cancel] {my Cancel} \
            save [mc "Save\u2026"] [actions command exportdialog save]]] - -sticky we \
            -pady [px 12 0]
        grid columnconfigure $form 1 -weight 1
        my Show $form.kind
    }

    method save {} {
        set settings [my Settings]
        set format [dict get $settings -format]
        set extension [lindex [catalog::get format $format extensions] 0]
        set path [dialogs fileToSave Export -defaultextension $extension \
            -initialfile [files stem]$extension -filetypes [dialogs fileTypes $format]]
        if {$path eq {}} return
        # The file dialog has asked only about the name without a number.
        if {[dict exists $settings -frames] &&
            ![dialogs mayReplace [exporter firstFrame $path $settings]]} return
        my Close
        exporter write $path {*}$settings
    }

    # The options of `write`. Fails if the fields make no sense.
    method Settings {} {
        set kind [options get exportKind]
        lassign [dict get [my Kinds] $kind] title format fields
        set settings [list -format $format -title [options get exportTitle]]
        if {"width" in $fields} {
            lappend settings -width [options whole exportWidth [mc "Width in pixels"]]
        }
        if {"frames" in $fields} {
            lappend settings -frames [options whole exportFrames [mc "Most frames"]]
        }
        set size [string trim [options get exportSize]]
        if {"size" in $fields && $size ne {}} {
            lappend settings -size $size[if {[schema number $size] ne {}} {list mm}]
        }
        if {$kind eq "handout"} {
            lappend settings -theme print -trace {} -race {} -gradient none \
                -words [list name [mc Name] date [mc Date] start [mc Start] finish [mc Finish]]
        }
        if {$kind in {gif frames} && [playback length] == 0} {
            throw {MAZEGEN VALUE} [mc "There are no steps yet. Find a path or make a maze first."]
        }
        if {$kind eq "worksheet" && [session mode] ne "search"} {
            throw {MAZEGEN VALUE} [mc "A worksheet is of one search. Press Find path first."]
        }
        return $settings
    }

    method Preview {} {
        set settings [my Settings]
        switch [dict get $settings -format] {
            handout {return [mc "The puzzle on one page, with a line for a name."]}
            poster {return [mc "Pages to cut along their marks and glue together."]}
        }
        if {![dict exists $settings -width]} {
            return [mc "Two pages for %s: a board to fill in, and its key." \
                [lindex [session titles] 0]]
        }
        set size [mc "%d \u00d7 %d pixels" {*}[exporter size {*}[dict remove $settings -format]]]
        if {[dict exists $settings -frames]} {
            return [mc "%d files of %s" [exporter frameCount [dict get $settings -frames]] $size]
        }
        if {[dict get $settings -format] eq "gif"} {
            return [mc "%s, playing %d steps" $size [playback length]]
        }
        return $size
    }

    method RefreshSoon {} {
        if {[my IsOpen]} {
            timers soon exportPreview {my Refresh}
        }
    }

    method Refresh {} {
        if {![my IsOpen]} return
        foreach field {width frames size paper} {
            set isUsed [expr {$field in [lindex [dict get [my Kinds] [options get exportKind]] 2]}]
            grid [expr {$isUsed ? "configure" : "remove"}] $form.${field}Label $form.$field
        }
        try {
            my ShowStatus [my Preview]
            $form.buttons.save state !disabled
        } trap MAZEGEN {message details} {
            my ShowError $message $details
            $form.buttons.save state disabled
        }
    }
}
