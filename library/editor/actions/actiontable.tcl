# Every action once, with its menu, its key and what it does. Menus, keys and F1 come from here.

namespace eval mazegen::internal::actiontable {
    namespace path ::mazegen::internal

    # Each menu lists a label, a key and an action, which calls a part of the window. A menu shows
    # "options toggle" as a tick, "options set" as a radio button, and "submenu NAME" as a cascade.
    # A label of "-" is a rule.
    proc menus {} {
        return [list File {
            "New 12\u00d712 grid" Control-n {maker newGrid}
            Open\u2026 Control-o {files open}
            {Open recent} {} {submenu recent}
            "Correct the legend\u2026" Control-l {files correctLegend}
            "Correct the picture\u2026" Control-L {files correctPicture}
            - {} {}
            Save Control-s {files save}
            "Save as\u2026" Control-S {files saveAs}
            Export\u2026 Control-e {exporter export}
            "Export for a lesson\u2026" Control-E {exportdialog show}
            "Puzzle book\u2026" Control-p {bookdialog show}
            - {} {}
            Quit Control-q {window quit}
        } Edit [concat {
            Undo Control-z {editing undo}
            Redo Control-y {editing redo}
            - {} {}
        } {*}[lmap {name tool} [offeredTools] {
            list [dict get $tool label] [dict get $tool key] [list options set tool $name]
        }] {
            - {} {}
            {Clear walls} {} {editing clearWalls}
            "Resize the board\u2026" Control-K {resizedialog show}
        }] Selection {
            {Select all} Control-a {selector selectAll}
            {Select nothing} Control-d {selector drop}
            - {} {}
            Cut Control-x {clips cut}
            Copy Control-c {clips copy}
            Paste Control-v {clips paste}
            {Delete, or clear all walls} Delete {selector delete}
            - {} {}
            {Flip left to right} Control-f {selector flip x}
            {Flip top to bottom} Control-F {selector flip y}
            {Rotate clockwise} Control-j {selector rotate 1}
            {Rotate anticlockwise} Control-J {selector rotate -1}
            - {} {}
            {Generate a maze inside} Control-i {selector generate}
            {Crop the board to it} Control-k {selector crop}
        } Make {
            {New square maze} n {maker quickMaze square none}
            {New hex maze} t {maker quickMaze hex none}
            {New maze, vertical bias} v {maker quickMaze {} vertical}
            {New maze, horizontal bias} h {maker quickMaze {} horizontal}
            Generator {} {submenu generator}
            "Any shape and size\u2026" Control-m {panel open make}
            {Finish construction} o {maker finishBuilding}
            - {} {}
            {Copy id} {} {maker copyId}
            {Paste id} {} {maker pasteId}
        } Search {
            {Find path} Return {searcher findPath}
            {Breadth-first search, once} b {searcher findPath bfs}
            {Depth-first search, once} s {searcher findPath dfs}
            Solver {} {submenu solver}
            "Heuristic and weight\u2026" Control-h {panel open watch}
            {Diagonal moves} i {options toggle diagonal}
            {Straight lines at any angle} {} {options toggle anyangle}
            {Cut corners} {} {options toggle cutcorners}
            {Go as near as possible} {} {options toggle nearest}
            - {} {}
            Race c {searcher race}
            "Choose the racers\u2026" Control-r {panel open race}
            "Your own solver\u2026" Control-u {panel open code}
            {Run your solver} F6 {programs watch}
            {Play it yourself} m {player play}
            Hint question {player showHint}
            Fog {} {options toggle fog}
            {Play another like this} Control-g {player playAnother}
            {Reset search and play} r {searcher reset}
            - {} {}
            {Next query of the scenario} Next {queries step 1}
            {Previous query} Prior {queries step -1}
        } Timeline {
            {Play or pause} space {timeline control toggle}
            {Step forwards} period {timeline control step 1}
            {Step backwards} comma {timeline control step -1}
            {Back to the beginning} Home {timeline control seek 0}
            {Skip to the end} End {timeline control seek end}
            Faster bracketright {timeline changeSpeed 1}
            Slower bracketleft {timeline changeSpeed -1}
            - {} {}
            {Inspect the steps} k {inspector toggle}
            {Run to a cell} u {inspector toggleTool runto}
            {Guess the next cell} q {inspector toggleTool guess}
        } View {
            {Visited cells} p {options toggle explored}
            {Numbers in the cells} l {options toggle numbers}
            {Arrows to the parents} j {options toggle arrows}
            Coordinates y {options toggle coordinates}
            {Gradient from the start} f {options toggle fromstart}
            {Gradient from the end} g {options toggle fromend}
            {Check the design} F7 {options toggle design}
            - {} {}
            {Zoom in} Control-plus {stage zoom 1.5}
            {Zoom out} Control-minus {stage zoom 0.6667}
            {Fit to window} Control-0 {stage view fit}
            - {} {}
            {Full screen} F11 {projector toggleFullScreen}
            {Larger text} Control-greater {projector changeTextSize 1}
            {Smaller text} Control-less {projector changeTextSize -1}
            - {} {}
            {Cell cursor} F8 {cellcursor toggle}
            {Side panel} F9 {options toggle panel}
            Theme {} {submenu theme}
            {Next theme} Control-t {menus nextTheme}
        } Examples [concat {*}[lmap {path title} [examples::titles] {
            list $title {} [list scenes openExample $path]
        }] {
            - {} {}
            {Replay the scene} F5 {scenes replay}
            "Write your own scene\u2026" F2 {scenedialog show}
        }] Help {
            Keys F1 {help show}
            {About mazegen} {} {help about}
        }]
    }

    # Keys that no menu shows.
    variable otherKeys {
        Control-Z {editing redo}  Control-equal {stage zoom 1.5}
        KP_Enter {searcher findPath}  Control-w {window quit}
        Left {player arrow {w ccw} 1 0}  Right {player arrow {e cw} -1 0}
        Up {player arrow {n in} 0 1}
        Down {player arrow {s out1 out2 out3 out4 out5 out6} 0 -1}
        Shift-Up {player arrow {up n in} 0 1}
        Shift-Down {player arrow {down s out1 out2 out3 out4 out5 out6} 0 -1}
        w {player walk nw}  e {player walk ne}  d {player walk e}
        x {player walk se}  z {player walk sw}  a {player walk w}
    }

    # What F1 lists besides the menus.
    variable otherHelp {
        Playing {
            {Squares and triangles} {Arrow keys}  Hexes {W E D X Z A}
            Octagons {Arrows, W E Z X}  Stairs {Shift+Up, Down}
            {Any shape} {Click a neighbour}
        }
        {Cell cursor} {
            Move {Arrow keys}  Click Space  Drag Shift+arrows  Erase Backspace
            {Click with Shift} Shift+Space  {Drag with Shift} Ctrl+Shift+arrows
            {Aim at a side} {Ctrl+Left, Right}
        }
        Pointer {
            Erase {Right button}  {Add an end} {Shift with End}  Zoom Wheel
            Pan {Ctrl+drag, arrows}  {Cancel long work} Esc
        }
    }

    proc otherHelp {} {
        variable otherHelp
        return $otherHelp
    }

    # Every key and its action.
    proc keys {} {
        variable otherKeys
        concat $otherKeys {*}[lmap {label key action} [concat {*}[dict values [menus]]] {
            if {$key eq {}} continue
            list $key $action
        }]
    }

    # As a menu shows it.
    proc keyName {key} {
        set parts [split $key -]
        set last [lindex $parts end]
        set modifier [expr {[input::takesCommand $key] ? "Cmd" : "Ctrl"}]
        set name [string map {period . comma , bracketright \] bracketleft \[ plus + minus -
            slash / semicolon \; Return Enter question ? Next PgDn Prior PgUp greater > less <
        } $last]
        join [list {*}[if {[llength $parts] > 1} {list $modifier}] \
            {*}[if {[string match {[A-Z]} $last]} {list Shift}] [string totitle $name]] +
    }
}
