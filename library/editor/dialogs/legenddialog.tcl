# The dialog that shows a file's text beside the maze read from it, with the legend to correct.

oo::class create mazegen::internal::LegendDialog {
    variable top form theme origin options sample isSampleCut board viewport runner swatch
    variable maze names role offset readings other isOther stale answer hasChanged

    # `how` holds options of `mazegen read`. The legends are the likely ones, the best first.
    constructor {parent themeName source how legends hasWords} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        set top $parent.legend
        set theme $themeName
        set origin $source
        set options $how
        set maze {}
        set answer {}
        set stale 0
        set other {}
        set isOther 0
        paintSwatch [set swatch [image create photo]] block $theme
        lassign [origin::sample $origin] sample isSampleCut
        set readings [lmap legend $legends {legend::meanings $legend $hasWords $sample}]
        set names [lsort -dictionary [dict keys [lindex $readings 0]]]
        set offset [legend::costOffset [lindex $legends 0]]
        array set role [lindex $readings 0]
        toplevel $top -class MazegenLegend
        wm withdraw $top
        wm title $top [mc "Check the reading"]
        if {[winfo viewable [winfo toplevel $parent]]} {
            wm transient $top [winfo toplevel $parent]
        }
        my Build
        trace add variable role write [namespace code {my Changed}]
        trace add variable offset write [namespace code {my Changed}]
        trace add variable isOther write [namespace code {my Changed}]
    }

    destructor {
        catch {image delete $swatch}
        my SetMaze {}
    }

    # Takes over the maze as first read, if there is one. Returns the maze that the user accepts,
    # or nothing if the file is to be read as tiles instead, or ends in MAZEGEN CANCELED.
    method run {first} {
        my SetMaze $first
        set stale [expr {$maze eq {}}]
        if {!$stale && [set other [legend::otherReading $maze]] ne {}} {
            pack [ttk::checkbutton $form.buttons.isOther -text [mc "The other reading"] \
                -variable [my varname isOther]] -side left -padx [px 8 0]
            dress $form.buttons $theme
        }
        my Show
        tk::PlaceWindow $top widget [winfo parent $top]
        wm minsize $top [winfo reqwidth $top] [expr {[winfo reqheight $top] - [px 140]}]
        tk::SetFocusGrab $top $form.buttons.open
        while {$answer ne "cancel" && ($stale || $answer eq {} || $maze eq {})} {
            if {$stale} {
                my Read
            } else {
                set answer {}
                vwait [my varname hasChanged]
            }
        }
        set last $answer
        $board show {} $theme {} {}
        # Tk is gone if the whole application was destroyed meanwhile.
        catch {tk::RestoreFocusGrab $top $form.buttons.open}
        if {$last eq "cancel"} {
            throw {MAZEGEN CANCELED} [mc Cancelled]
        }
        if {$last eq "open"} {
            set accepted $maze
            set maze {}
            return $accepted
        }
    }

    method Build {} {
        set form [ttk::frame $top.form -padding [px 20 16]]
        pack $form -fill both -expand 1
        ttk::label $form.heading -style Heading.TLabel -width 1 \
            -text [mc "Is this the maze in %s?" [dict get $origin name]]
        ttk::label $form.doubt -style Muted.TLabel -width 1 -text [my Advice]
        ttk::label $form.notes -width 1 -anchor nw
        foreach label [list $form.doubt $form.notes] {
            $label configure -wraplength [px 740]
            bind $label <Configure> {%W configure -wraplength %w}
        }
        my BuildText [ttk::frame $form.file -width [px 370] -height [px 290]]
        set viewport [Viewport create viewport [px 8]]
        set board [Board create board $form.picture $viewport]
        $form.picture configure -takefocus 0
        bind $form.picture <Configure> [namespace code {my Resized %w %h}]
        ttk::label $form.size -style Muted.TLabel
        grid $form.heading - -sticky we
        grid $form.doubt - -sticky we -pady [px 4 10]
        grid [ttk::label $form.fileTitle -style Muted.TLabel -text [mc "The file"]] $form.size \
            -sticky w -pady [px 0 3]
        if {[llength $names] > 0} {
            grid [ttk::label $form.key -style Muted.TLabel -text [mc Wall] -image $swatch \
                -compound left] -row 2 -column 1 -sticky e -pady [px 0 3]
        }
        grid $form.file $form.picture -sticky news
        grid $form.file -padx [px 0 12]
        grid $form.notes - -sticky we -pady [px 8]
        if {[llength $names] > 0} {
            my BuildRoles [ttk::frame $form.roles]
            grid $form.roles - -sticky we -pady [px 0 12]
        }
        my BuildButtons [ttk::frame $form.buttons]
        grid $form.buttons - -sticky we
        grid columnconfigure $form {0 1} -weight 1 -uniform half
        grid rowconfigure $form 3 -weight 1
        set runner [ProgressRunner create runner $form.notes.progress]
        dress $top $theme
        if {[llength $names] > 0} {
            $form.roles.view configure -background [dict get [colors $theme] panel]
        }
        bind $top <Key-Escape> [namespace code {my Answer cancel}]
        foreach key {Return KP_Enter} {
            bind $top <Key-$key> [namespace code {my Entered %W}]
        }
        wm protocol $top WM_DELETE_WINDOW [namespace code {my Answer cancel}]
        bind $form <Destroy> [namespace code {my Answer cancel; runner destroy}]
    }

    method Advice {} {
        if {[llength $names] == 0} {
            mc "Part of the drawing is unusual. Compare the picture with the file."
        } elseif {[llength $readings] > 1} {
            mc "There are two ways to read its walls. If the picture is wrong, change the meanings."
        } else {
            mc "If the picture is wrong, change what the characters mean."
        }
    }

    # The lines are numbered, as warnings name them.
    method BuildText {frame} {
        set colors [colors $theme]
        set text [text $frame.text -font TkFixedFont -wrap none -width 1 -height 1 -relief flat \
            -padx [px 6] -pady [px 4] -highlightthickness [px 1] -takefocus 1 \
            -background [dict get $colors field] -foreground [dict get $colors text] \
            -highlightbackground [dict get $colors border] \
            -highlightcolor [dict get $colors accent] \
            -xscrollcommand [list $frame.across set] -yscrollcommand [list $frame.down set]]
        $text tag configure number -foreground [dict get $colors muted]
        $text tag configure named -background [dict get $colors chosen]
        foreach line [lrange $sample 0 299] {
            $text insert end [format "%3d  " [incr number]] number \
                [string replace $line 500 end \u2026]\n
        }
        if {[llength $sample] > 300 || $isSampleCut} {
            $text insert end "  \u2026" number
        }
        $text configure -state disabled
        foreach {key view} {Up {yview scroll -1} Down {yview scroll 1} Left {xview scroll -4}
            Right {xview scroll 4}} {
            bind $text <Key-$key> "%W $view units; break"
        }
        grid $text [ttk::scrollbar $frame.down -command [list $text yview]] -sticky news
        grid [ttk::scrollbar $frame.across -orient horizontal -command [list $text xview]] \
            -sticky we
        grid columnconfigure $frame 0 -weight 1
        grid rowconfigure $frame 0 -weight 1
        grid propagate $frame 0
    }

    # A drop-down list for each character. Past four rows of them, they scroll.
    method BuildRoles {frame} {
        set view [canvas $frame.view -highlightthickness 0 -width 1]
        set table [ttk::frame $view.table]
        set columns [expr {[lsearch $names ???????*] < 0 ? 5 : 3}]
        set index 0
        foreach name $names {
            set choices [list wall [mc Wall] floor [mc Floor] start [mc Start] end [mc End] \
                {*}[if {[regexp {^[0-9]+$} $name]} {list cost [mc Cost]}]]
            set place [list -row [expr {$index / $columns}] -pady [px 2]]
            set column [expr {$index % $columns * 2}]
            grid [ttk::label $table.name$index -text [legend::title $name] -width -2 -anchor e \
                -font [expr {$name eq " " ? "TkDefaultFont" : "TkFixedFont"}] \
                -style [expr {$name eq " " ? "Muted.TLabel" : "TLabel"}]] \
                {*}$place -column $column -sticky e -padx [px 0 6]
            set box [choiceBox $table.role$index [my varname role]($name) $choices 6]
            grid $box {*}$place -column [incr column] -padx [px 0 16]
            bind $box <FocusIn> [namespace code {my Reveal %W}]
            incr index
        }
        dress $table $theme
        update idletasks
        set height [winfo reqheight $table]
        set rows [lindex [grid size $table] 1]
        $view create window 0 0 -anchor nw -window $table
        $view configure -width [winfo reqwidth $table] -scrollregion [list 0 0 0 $height] \
            -height [expr {$height * min($rows, 4) / $rows}] \
            -yscrollincrement [expr {$height / $rows}]
        if {$rows > 4} {
            pack [ttk::scrollbar $frame.down -command [list $view yview]] -side right -fill y
            $view configure -yscrollcommand [list $frame.down set]
        }
        pack $view -fill x
    }

    method Reveal {box} {
        set view $form.roles.view
        set middle [expr {[winfo y $box] + [winfo height $box] / 2 - [$view canvasy 0]}]
        set row [expr {int(floor($middle / [$view cget -yscrollincrement]))}]
        $view yview scroll [expr {$row < 0 ? $row : max(0, $row - 3)}] units
    }

    method BuildButtons {frame} {
        set meanings [lindex $readings 0]
        if {[llength $names] > 0} {
            pack [ttk::button $frame.swap -text [mc "Swap walls and floor"] \
                -command [namespace code {my Swap}]] -side left -fill y -padx [px 0 8]
        } else {
            pack [ttk::button $frame.tiles -text [mc "Read each character as a cell"] \
                -command [namespace code {my Answer tiles}]] -side left -fill y
        }
        if {[llength $readings] > 1 && [dict merge $meanings [lindex $readings 1]] ni
            [list $meanings [legend::swapped $meanings]]} {
            pack [ttk::button $frame.other -text [mc "The other reading"] \
                -command [namespace code {my TryOther}]] -side left -fill y -padx [px 0 8]
        }
        ttk::checkbutton $frame.offset -text [mc "Add %d to every cost" [expr {max($offset, 1)}]] \
            -variable [my varname offset] -onvalue [expr {max($offset, 1)}]
        ttk::button $frame.open -style Accent.TButton -text [mc Open] -width -8 \
            -command [namespace code {my Answer open}]
        ttk::button $frame.cancel -text [mc Cancel] -width -8 \
            -command [namespace code {my Answer cancel}]
        pack $frame.cancel $frame.open -side right -fill y -padx [px 8 0]
    }

    method Swap {} { array set role [legend::swapped [array get role]] }

    method TryOther {} {
        set readings [lreverse $readings]
        array set role [lindex $readings 0]
    }

    method Entered {widget} {
        [expr {[winfo class $widget] eq "TButton" ? $widget : "$form.buttons.open"}] invoke
    }

    method Answer {word} {
        if {[set answer $word] eq "cancel"} {
            $runner cancel
        }
        set hasChanged 1
    }

    # A read that is under way gives way to the new legend.
    method Changed {args} {
        $runner cancel
        set stale 1
        set hasChanged 1
    }

    method Read {} {
        set stale 0
        set legend [legend::fromMeanings [array get role] $offset]
        set how [dict merge {-legend {}} [if {$isOther} {set other}] {-guess 1}]
        dict lappend how -legend {*}$legend
        try {
            my SetMaze [$runner run [mc Reading] \
                [origin::command $origin [dict merge $options $how]]]
            set problem {}
            set details {}
        } trap {MAZEGEN CANCELED} {} {
            return
        } on error {message details} {
            my SetMaze {}
            set problem [wording::ofCause $message $details]
        }
        if {$answer ne "cancel"} {
            my Show $problem [dict values [dict filter $details key -diagnostic]]
        }
    }

    # Without a maze, the problem is shown, and the line of its diagnostic is marked.
    method Show {{problem {}} {diagnostics {}}} {
        set messages [list $problem]
        if {$maze ne {}} {
            set info [$maze info]
            set messages [lindex [legend::notes $maze] 1]
            set diagnostics [dict get $info diagnostics]
            $viewport setMaze $maze
            $board show $maze $theme {} {}
        }
        $form.size configure -text [if {$maze eq {}} {mc "No maze with these meanings"} else {
            mc "The maze: %d\u00d7%d" [dict get $info width] [dict get $info height]
        }]
        $form.notes configure -style [expr {$maze eq {} ? "Error.TLabel" : "TLabel"}] \
            -text [join [lmap message [lrange $messages 0 3] {string toupper $message 0 0}] \n]
        dress $form.notes $theme
        $form.file.text tag remove named 1.0 end
        foreach found $diagnostics {
            if {[dict get $found level] eq "note" || ![dict exists $found line]} continue
            set number [dict get $found line]
            $form.file.text tag add named $number.0 "$number.0 lineend + 1 char"
        }
        $form.buttons.open state [expr {$maze eq {} && !$stale ? "disabled" : "!disabled"}]
        if {"cost" in [dict values [array get role]]} {
            pack $form.buttons.offset -side left -padx [px 8 0]
        } else {
            pack forget $form.buttons.offset
        }
    }

    method Resized {width height} {
        $viewport resize $width $height
        $board repaint
    }

    method SetMaze {newMaze} {
        if {$maze ne {}} {
            $board show {} $theme {} {}
            $maze destroy
        }
        set maze $newMaze
    }
}
