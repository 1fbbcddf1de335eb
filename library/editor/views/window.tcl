# The editor's window: it makes the parts and lays them out.

# Each part's name, which is also that of its file, and its class. A part may use those above it
# while it is set up, and any of them later.
set mazegen::internal::parts {
    projector Projector
    timers Timers
    icons Icons
    actions Actions
    dialogs Dialogs
    reader Reader
    files Files
    exporter Exporter
    exportdialog ExportDialog
    bookdialog BookDialog
    toolbox Toolbox
    editing Editing
    maker Maker
    programs Programs
    searcher Searcher
    scenes Scenes
    scenedialog SceneDialog
    menus Menus
    keys Keys
    traversal Traversal
    help Help
    stage Stage
    toolbar Toolbar
    tooltips Tooltips
    toolstrip ToolStrip
    banner Banner
    timeline Timeline
    caption Caption
    player Player
    gamebar GameBar
    queries Queries
    minimap Minimap
    colorkey ColorKey
    statusbar StatusBar
    panel Panel
    routelines RouteLines
    stopmarks StopMarks
    racetable RaceTable
    inspector Inspector
    pointer Pointer
    quiz Quiz
    narrator Narrator
    rulers Rulers
    selector Selector
    clips Clips
    resizer Resizer
    resizedialog ResizeDialog
    cellcursor CellCursor
    widget Widget
}

oo::class create mazegen::internal::Window {
    variable path onQuit made

    # Takes over an empty frame and the maze. Only an editor that is a program of its own has a
    # command to quit with.
    constructor {frame maze {remembered {}} {quitCommand {}}} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        interp alias {} [self namespace]::window {} [self]
        set path $frame
        set onQuit $quitCommand
        set made {}
        my Add document Document $maze
        my Add options Options $remembered
        my Add playback Playback
        my Add viewport Viewport [px 20]
        ttk::frame $path.controls
        ttk::frame $path.foot
        my Add progress ProgressRunner $path.foot.progress
        my Add session Session [my document] [my playback] [my options] [my progress]
        dict for {name class} $::mazegen::internal::parts {
            my Add $name $class [self]
        }
        my LayOut
        options subscribe theme {my Dress}
        options subscribe panel {my MakeRoom panel inspect}
        options subscribe inspect {my MakeRoom inspect panel}
        session subscribe changed {my ShowSides}
        scenes subscribe changed {my ShowSides}
        session reset
    }

    destructor {
        foreach name [lreverse $made] {
            $name destroy
        }
    }

    method self {} { self }
    method path {} { return $path }
    method canQuit {} { expr {$onQuit ne {}} }

    method quit {} {
        if {[my canQuit] && [files mayDiscard]} {
            {*}$onQuit
        }
    }

    # Gives new widgets the theme and the keys.
    method adopt {widget} {
        dress $widget [options get theme]
        keys attach $widget
        traversal order $widget
    }

    # The width and height at which all that is open still fits round a small board.
    method smallestSize {} {
        set width [px 300]
        set height [px [expr {[options get inspect] ? 560 : 420}]]
        foreach {option pane} {panel panel inspect inspector} {
            incr width [expr {[options get $option] ? [winfo reqwidth $path.$pane] : 0}]
        }
        if {[session mode] eq "race"} {
            incr height [px 120]
        }
        list [expr {max($width, [px 640])}] $height
    }

    # The height at which the Make tab, once it is opened, need not scroll.
    method usualHeight {} {
        set height [panel lengthOf make]
        foreach row {bar key controls foot} {
            incr height [winfo reqheight $path.$row]
        }
        expr {max($height, [winfo reqheight $path])}
    }

    # From outside, `$window NAME` returns a part, and `$window NAME METHOD ...` calls it.
    method Add {name class args} {
        $class create $name {*}$args
        lappend made $name
        oo::objdefine [self] forward $name my Reach $name
    }

    method Reach {name args} {
        if {[llength $args] == 0} {
            return [namespace which $name]
        }
        tailcall $name {*}$args
    }

    method LayOut {} {
        grid $path.bar - - -sticky we
        grid $path.tools $path.inspector $path.panel -sticky news
        grid $path.banner ^ ^ -sticky news
        grid $path.stage ^ ^ -sticky news
        grid $path.narrator ^ ^ -sticky news
        grid $path.table - - -sticky we
        grid $path.key - - -sticky we
        grid $path.controls - - -sticky we
        grid $path.foot - - -sticky we
        grid columnconfigure $path 0 -weight 1
        grid rowconfigure $path 3 -weight 1
        # The Tab key follows the stacking order.
        foreach name {bar tools banner stage inspector panel table controls foot} {
            raise $path.$name
        }
        my adopt $path
    }

    # In a narrow window the two side panes would crush the board, so one closes the other.
    method MakeRoom {opened other} {
        if {[options get $opened] && [options get $other] && [winfo width $path] < [px 1080]} {
            options set $other 0
        }
        my ShowSides
    }

    method ShowSides {} {
        grid [expr {[options get inspect] ? "configure" : "remove"}] $path.inspector $path.narrator
        grid [expr {[options get panel] ? "configure" : "remove"}] $path.panel $path.tools
        grid [expr {[session mode] eq "race" ? "configure" : "remove"}] $path.table
        grid [expr {[scenes plan] ne {} ? "configure" : "remove"}] $path.banner
    }

    method Dress {} { dress $path [options get theme] }
}
