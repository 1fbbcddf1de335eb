# The dialog that shows a picture with the maze as it is read, and lets the user correct that.

oo::class create mazegen::internal::PictureDialog {
    variable top form side theme path maze problem readWith solvedWith answer hasChanged
    variable tool nextEnd threshold isReadingHidden route doubts pending lastSolved

    # `how` holds options of `mazegen read`. Takes the backdrop over.
    constructor {parent themeName origin how backdrop} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        set top $parent.picture
        set theme $themeName
        set path [dict get $origin path]
        set readWith $how
        set maze {}
        set answer {}
        set tool ends
        set nextEnd start
        set threshold 50
        set isReadingHidden 0
        set pending {}
        Corrections create corrections $how
        toplevel $top -class MazegenPicture
        wm withdraw $top
        wm title $top [mc "Check the reading"]
        if {[winfo viewable [winfo toplevel $parent]]} {
            wm transient $top [winfo toplevel $parent]
        }
        my Build $backdrop
    }

    destructor {
        after cancel $pending
        my SetMaze {}
    }

    # Takes over the maze as first read, or is told why there is none. Returns the maze that the
    # user accepts, the options that read it and the doubts left, or ends in MAZEGEN CANCELED.
    method run {first firstProblem} {
        my SetMaze $first
        set problem $firstProblem
        set solvedWith unsolved
        set lastSolved unsolved
        my ShowReading
        my Appear
        while {$answer ne "cancel" && !([my IsCurrent] && $answer eq "open" && $maze ne {})} {
            if {[my IsCurrent]} {
                set answer {}
                set lastSolved $solvedWith
                my ShowReading
                vwait [my varname hasChanged]
            } else {
                my Follow [corrections options]
            }
        }
        set last $answer
        # Tk is gone if the whole application was destroyed meanwhile.
        catch {tk::RestoreFocusGrab $top $form.view}
        if {$last eq "cancel"} {
            throw {MAZEGEN CANCELED} [mc Cancelled]
        }
        set accepted [list $maze [corrections options] $doubts]
        set maze {}
        return $accepted
    }

    method Appear {} {
        update idletasks
        foreach {option screen taken} {-width screenwidth 360 -height screenheight 210} {
            $form.view configure $option [expr {max([px 200],
                min([$form.view cget $option], [winfo $screen $top] - [px $taken]))}]
        }
        tk::PlaceWindow $top widget [winfo parent $top]
        wm minsize $top {*}[px 620 460]
        tk::SetFocusGrab $top $form.view
    }

    method Build {backdrop} {
        set form [ttk::frame $top.form -padding [px 20 16]]
        pack $form -fill both -expand 1
        ttk::label $form.heading -style Heading.TLabel -width 1 \
            -text [mc "Is this the maze in %s?" [file tail $path]]
        PictureView create picture $form.view $backdrop $theme
        my BuildSide [set side [ttk::frame $form.side]]
        ttk::label $form.keys -style Muted.TLabel -width 1 \
            -text [mc "The wheel zooms. Arrow keys move a cursor: Space clicks there, and 1 to 4\
                put a corner there."]
        my BuildButtons [ttk::frame $form.buttons]
        grid $form.heading - -sticky we -pady [px 0 10]
        grid $form.view $side -sticky news
        grid $side -padx [px 18 0]
        grid $form.keys - -sticky we -pady [px 6 10]
        grid $form.buttons - -sticky we
        grid columnconfigure $form 0 -weight 1
        grid rowconfigure $form 1 -weight 1
        ProgressRunner create runner $form.keys.progress
        dress $top $theme
        picture subscribe clicked {my Clicked}
        picture subscribe placed {my Placed}
        picture subscribe cornersMoved {my CornersMoved}
        picture subscribe painted {my Correct addWall}
        my Bind
    }

    method BuildSide {frame} {
        set wrapped [list -wraplength [px 250]]
        grid columnconfigure $frame {0 1} -minsize [px 125] -uniform half
        foreach {name label} [list ends [mc "Ends, corners"] wall [mc "Paint a wall"]] {
            ttk::radiobutton $frame.$name -style Tab.Toolbutton -text $label -value $name \
                -variable [my varname tool] -takefocus 1 -command [namespace code {my UseTool}]
        }
        grid $frame.ends $frame.wall -sticky we
        grid $frame.ends -padx [px 0 4]
        grid [ttk::label $frame.hint -style Muted.TLabel -anchor nw {*}$wrapped] - -sticky news \
            -pady [px 8 0]
        grid rowconfigure $frame 1 -minsize [expr {4 * [font metrics TkDefaultFont -linespace] +
            [px 12]}]
        grid [ttk::label $frame.title -text [mc Threshold]] \
            [ttk::label $frame.level -style Muted.TLabel] -sticky w
        grid $frame.level -sticky e
        grid [ttk::scale $frame.threshold -from 1 -to 99 -variable [my varname threshold] \
            -takefocus 1 -command [namespace code {my SliderMoved}]] - -sticky we -pady [px 5 3]
        bind $frame.threshold <ButtonPress-1> {ttk::scale::Jump %W %x %y; break}
        grid [ttk::label $frame.more -style Muted.TLabel -text [mc "More walls"]] \
            [ttk::label $frame.fewer -style Muted.TLabel -text [mc "Fewer walls"]] -sticky w
        grid $frame.fewer -sticky e
        grid [ttk::checkbutton $frame.hide -text [mc "Hide the reading"] \
            -variable [my varname isReadingHidden] -command [namespace code {my ShowCorrections}]] - -sticky w \
            -pady [px 10 0]
        grid [ttk::frame $frame.rule -style Rule.TFrame -height [px 1]] - -sticky we -pady [px 12]
        grid [ttk::label $frame.verdict -style Verdict.TLabel {*}$wrapped] - -sticky w
        grid [ttk::label $frame.grain -style Muted.TLabel {*}$wrapped] - -sticky w -pady [px 4 8]
        grid [ttk::label $frame.doubts -style Error.TLabel -anchor nw {*}$wrapped] - -sticky news
        grid rowconfigure $frame 9 -weight 1
        grid propagate $frame 0
        $frame configure -width [px 254]
    }

    method BuildButtons {frame} {
        foreach name {undo redo clear} label [list [mc "Undo last"] [mc Redo] [mc "Start over"]] {
            pack [ttk::button $frame.$name -text $label \
                -command [namespace code [list my UndoOrRedo $name]]] -side left -fill y -padx [px 0 8]
        }
        ttk::button $frame.open -style Accent.TButton -text [mc Open] -width -8 \
            -command [namespace code {my Answer open}]
        ttk::button $frame.cancel -text [mc Cancel] -width -8 \
            -command [namespace code {my Answer cancel}]
        pack $frame.cancel $frame.open -side right -fill y -padx [px 8 0]
    }

    method Bind {} {
        foreach {key script} {
            Escape {my Escaped}  Return {my Entered %W}  KP_Enter {my Entered %W}
            Control-z {my UndoOrRedo [expr {%s & 1 ? "redo" : "undo"}]}  Control-y {my UndoOrRedo redo}
            plus {picture zoom 1.5}  equal {picture zoom 1.5}  minus {picture zoom 0.667}
            0 {picture fit}  w {$side.[expr {$tool eq "wall" ? "ends" : "wall"}] invoke}
            h {$side.hide invoke}
        } {
            foreach event [input::keyEvents $key] {
                bind $top $event [namespace code "variable side; variable tool; $script"]
            }
        }
        wm protocol $top WM_DELETE_WINDOW [namespace code {my Answer cancel}]
        bind $form <Destroy> [namespace code {my Answer cancel; runner destroy}]
    }

    method Entered {widget} {
        [expr {[winfo class $widget] eq "TButton" ? $widget : "$form.buttons.open"}] invoke
    }

    # Escape gives up the least that it can: a drag, the correction that is being read, or else all.
    method Escaped {} {
        if {[picture dropGesture]} return
        if {![runner isBusy] || $lastSolved in [list unsolved [corrections options]]} {
            return [my Answer cancel]
        }
        set answer {}
        my UndoOrRedo revert
    }

    method Answer {word} {
        if {[set answer $word] eq "cancel"} {
            after cancel $pending
            runner cancel
        } else {
            my ApplySlider
        }
        set hasChanged 1
    }

    method UseTool {} {
        picture useTool $tool
        my ShowCorrections
    }

    method Clicked {point} {
        my Placed $nextEnd $point
        set nextEnd [expr {$nextEnd eq "start" ? "end" : "start"}]
        my ShowCorrections
    }

    # The other end is pinned where it is shown, or the reader would choose it anew. If the point is
    # on it, the two change places.
    method Placed {marker point} {
        set other [expr {$marker eq "start" ? "end" : "start"}]
        set ends [list [my OptionOf $marker] $point]
        if {[picture place $other] ne {}} {
            set isOnOther [expr {[picture isOn $other $point] && [picture place $marker] ne {}}]
            lappend ends [my OptionOf $other] \
                [picture place [expr {$isOnOther ? $marker : $other}]]
        }
        my Correct change {*}$ends
    }

    method CornersMoved {points} { my Correct setCorners [lmap at $points {expr {round($at)}}] }
    method OptionOf {marker} { dict get {start -frompixel end -topixel} $marker }

    # The picture is read when the slider rests, so that a whole drag is mostly one step of undo.
    method SliderMoved {value} {
        $side.level configure -text [expr {round($value)}]
        after cancel $pending
        set pending [after 150 [namespace code {my ApplySlider}]]
    }

    method ApplySlider {} {
        if {$pending ne {}} {
            after cancel $pending
            set pending {}
            my Correct change -threshold [expr {round($threshold)}]
        }
    }

    method UndoOrRedo {way} {
        my ApplySlider
        set before [corrections get -frompixel]
        my Correct $way {*}[if {$way eq "revert"} {list $lastSolved}]
        if {$way eq "clear" || [corrections get -frompixel] ne $before} {
            set nextEnd start
        }
        my ShowCorrections
    }

    # Work that is under way gives way to the new correction.
    method Correct {args} {
        set before [corrections options]
        corrections {*}$args
        if {[corrections options] ne $before} {
            runner cancel
            my ShowCorrections
            set hasChanged 1
        }
    }

    method IsCurrent {} { expr {$solvedWith eq [corrections options]} }

    # Brings the maze and its route up to these options, unless it is interrupted.
    method Follow {options} {
        try {
            if {$options eq $readWith && $solvedWith eq "unsolved"} {
                my Solve
            } elseif {![my MoveEnds $options]} {
                my Read $options
                my Solve
            }
        } trap {MAZEGEN CANCELED} {} {
            return
        } on error {message details} {
            set problem [wording::ofCause $message $details]
            my SetMaze {}
            set readWith $options
        }
        set solvedWith $options
    }

    method Read {options} {
        my SetMaze [runner run [mc Reading] [list mazegen read $path {*}$options]]
        set readWith $options
        set solvedWith unsolved
    }

    # Returns whether that was enough. The reader weighs faint walls, and what is a mark, by the
    # route between the ends, so only a sure lattice or blocks can do without it.
    method MoveEnds {options} {
        if {$maze eq {} || [my HasDoubtfulWalls] || [my Fact grain] eq "pixels" ||
            [dict remove $options -frompixel -topixel] ne
            [dict remove $readWith -frompixel -topixel]} {
            return 0
        }
        foreach option {-frompixel -topixel} {
            if {[dict exists $readWith $option] && ![dict exists $options $option]} {
                return 0
            }
        }
        set readWith $options
        set solvedWith unsolved
        foreach marker {start end} {
            if {[dict exists $options [my OptionOf $marker]]} {
                set pixel [dict get $options [my OptionOf $marker]]
                $maze $marker [$maze cellatpixel {*}$pixel -nearest 1]
            }
        }
        my Solve
        expr {$route ne {}}
    }

    method Solve {} {
        if {$maze eq {}} return
        set found [runner run [mc Searching] [list $maze solve]]
        set route [if {[dict get $found found]} {concat {*}[dict get $found pixels]}]
        set doubts [if {[dict exists $found diagnostics]} {
            wording::ofWarnings [dict get $found diagnostics]
        }]
    }

    method Fact {key} { dict get [$maze info] picture $key }

    method HasDoubtfulWalls {} {
        foreach found [dict get [$maze info] diagnostics] {
            if {[dict get $found level] eq "warning" &&
                ![string match ends-* [dict get $found code]]} {
                return 1
            }
        }
        return 0
    }

    # What follows at once from the user's corrections, before they are read.
    method ShowCorrections {} {
        picture show walls [corrections get -walls] isReadingHidden $isReadingHidden route [if {[my IsCurrent]} {set route}]
        $side.verdict configure -text [my Verdict]
        foreach {key option} {corners -corners start -frompixel end -topixel} {
            if {[corrections has $option] && ($maze eq {} || ![my IsCurrent] || $key eq "corners")} {
                picture show $key [corrections get $option]
            }
        }
        if {$pending eq {}} {
            set threshold [corrections get -threshold [expr {$maze ne {} && [my Fact threshold] > 0 ?
                [my Fact threshold] : 50}]]
            $side.level configure -text [corrections get -threshold [mc automatic]]
        }
        $side.hint configure -text [if {$tool eq "wall"} {
            mc "Drag along a wall that was missed, or across a gap that should be shut."
        } elseif {$nextEnd eq "end"} {
            mc "Now click the end."
        } else {
            mc "Click the start, and then the end. Drag the four corners to those of the maze."
        }]
        foreach name {undo redo clear open} isPossible [list [corrections canUndo] [corrections canRedo] \
            [expr {![corrections isEmpty]}] [expr {$maze ne {} || ![my IsCurrent]}]] {
            $form.buttons.$name state [expr {$isPossible ? "!disabled" : "disabled"}]
        }
    }

    method ShowReading {} {
        if {$maze eq {}} {
            lassign [lmap length [picture size] {list [expr {$length / 10}] \
                [expr {$length * 9 / 10}]}] across down
            picture show start {} end {} corners [concat {*}[lmap x {0 1 1 0} y {0 0 1 1} {
                list [lindex $across $x] [lindex $down $y]
            }]]
            set words [list [mc "Drag the corners to the maze, or move the threshold."] \
                [list $problem]]
        } else {
            picture show start [$maze pixel [$maze start]] end [$maze pixel [$maze end]] \
                corners [my Fact corners] corridor [my Fact corridor]
            set words [list [my Grain] $doubts]
        }
        lassign $words grain messages
        $side.grain configure -text $grain
        $side.doubts configure -text [join [lmap message $messages {
            string toupper $message 0 0
        }] \n\n]
        my ShowCorrections
    }

    method Verdict {} {
        if {![my IsCurrent]} {
            return [mc Reading]\u2026
        } elseif {$maze eq {}} {
            return [mc "No maze"]
        }
        expr {$route eq {} ? [mc "No route joins the ends"] : [mc "A route joins the ends"]}
    }

    method Grain {} {
        set info [$maze info]
        if {[my Fact grain] eq "pixels"} {
            return [mc "It is no grid of squares, so each pixel is a cell. Walls are blue."]
        }
        mc "A grid of %d\u00d7%d squares. Walls are blue." [dict get $info width] \
            [dict get $info height]
    }

    method SetMaze {newMaze} {
        if {$maze ne {}} {
            $maze destroy
        }
        set maze $newMaze
        picture setMaze $maze
        set route {}
        set doubts {}
    }
}
