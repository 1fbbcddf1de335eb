# The editor's window: it lays the parts out and carries news between them.

oo::class create mazegen::internal::Window {
    variable path document playback viewport board tools option swatches result

    constructor {widget maze} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        set path [ttk::frame $widget]
        array set option {tool wall theme light status {}}
        set result {}
        set document [Document create document $maze [namespace code {my Changed}]]
        set playback [Playback create playback [namespace code {my Moved}]]
        set viewport [Viewport create viewport [px 20]]
        set tools [Tools create tools $document]
        my Build
        dress $path $option(theme)
        rename ::$path [self namespace]::frame
        interp alias {} ::$path {} [self] command
        bind $path <Destroy> [list [self] destroy]
        my Changed replaced
    }

    destructor {
        foreach image $swatches {
            catch {image delete $image}
        }
        interp alias {} ::$path {}
    }

    method command {name args} {
        if {$name eq "maze"} {
            return [[$document maze] copy]
        }
        frame $name {*}$args
    }

    method board {} { return $board }
    method playback {} { return $playback }
    method document {} { return $document }
    method viewport {} { return $viewport }

    method findPath {} {
        set result [[$document maze] solve -algorithm bfs -path 0 -trace trace]
        $playback load [list $trace]
        my Show
        $playback play
    }

    method clearWalls {} {
        $document replace [mazegen::internal cleared [$document maze]] 1
    }

    method open {{file {}}} {
        if {$file eq {}} {
            set file [tk_getOpenFile -parent $path]
        }
        if {$file ne {}} {
            my Report {$document load [mazegen read $file] $file}
        }
    }

    method save {} {
        set file [tk_getSaveFile -parent $path -defaultextension .maze]
        if {$file ne {}} {
            my Report {
                [$document maze] write $file
                $document markSaved $file
            }
        }
    }

    method Report {script} {
        if {[catch {uplevel 1 $script} message]} {
            tk_messageBox -parent $path -icon error -message $message
        }
    }

    method Build {} {
        set bar [ttk::frame $path.bar -padding [px 12 10]]
        set foot [ttk::frame $path.foot -padding [px 14 10]]
        foreach {tool label role} {wall Wall block start Start start end End end} {
            pack [ttk::radiobutton $bar.$tool -style Toolbutton -text " [mc $label]" -value $tool \
                -variable [my varname option(tool)] -image [my Swatch $role] -compound left] \
                -side left -fill y -padx [px 0 2]
        }
        foreach {method label style side} {
            findPath {Find path} Accent.TButton left  clearWalls {Clear walls} TButton left
            save Save TButton right  open Open TButton right
        } {
            pack [ttk::button $bar.$method -style $style -text [mc $label] \
                -command [list [self] $method]] -side $side -fill y -padx [px 12 0]
        }
        pack [ttk::label $foot.status -textvariable [my varname option(status)]] -side left
        foreach {role label} {route Route explored Explored frontier Frontier} {
            pack [ttk::label $foot.$role -style Muted.TLabel -text " [mc $label]" \
                -image [my Swatch $role] -compound left] -side right -padx [px 12 0]
        }
        set board [Board create board $path.board $viewport]
        set canvas [$board canvas]
        $canvas configure -width [px 720] -height [px 520]
        pack $bar -fill x
        pack $foot -side bottom -fill x
        pack $canvas -fill both -expand 1
        bind $canvas <Configure> [namespace code {my Resized %w %h}]
        bind $canvas <ButtonPress-1> [namespace code {my Pressed %x %y}]
        bind $canvas <B1-Motion> [namespace code {my Dragged %x %y}]
        bind $canvas <ButtonRelease-1> [list $tools release]
    }

    method Swatch {role} {
        lappend swatches [image create photo]
        paintSwatch [lindex $swatches end] $role $option(theme)
        return [lindex $swatches end]
    }

    method Resized {width height} {
        $viewport resize $width $height
        $board repaint
    }

    method Pressed {x y} {
        $tools press $option(tool) [$viewport toUnits $x $y]
    }

    method Dragged {x y} {
        $tools drag [$viewport toUnits $x $y]
    }

    method Changed {kind {cells {}}} {
        if {$kind eq "settled"} return
        if {$kind eq "edited" && $result eq {}} {
            $board repaintCells $cells
        } else {
            $playback clear
            set result {}
            set option(status) [mc "Click or drag to draw walls, then press Find path."]
            $viewport setMaze [$document maze]
            my Show
        }
        event generate $path <<MazeChanged>>
    }

    method Show {} {
        $board show [$document maze] [list -theme $option(theme) -trace [$playback traces]]
    }

    method Moved {from to} {
        $board repaintSteps $from $to
        set explored [dict get [[$board trace] info] visited]
        if {![$playback isAtEnd]} {
            set option(status) [mc "Searching: %d cells explored" $explored]
        } elseif {[dict get $result found]} {
            set option(status) [mc "Route found: %d moves, %d cells explored" \
                [dict get $result moves] $explored]
        } else {
            set option(status) [mc "No route: %d cells explored" $explored]
        }
    }
}
