# mazegen solve.

proc mazegen::cli::solveCommand {options path} {
    if {[dict exists $options scenario]} {
        refuseWith $options scenario [concat {output format origin program timeout race} \
            [flagNames solve algorithm heuristic weight diagonal]]
        return [runScenario [readMazeWithWarnings $path $options] $options]
    }
    if {[dict exists $options jobs]} {
        fail "--jobs is for --scenario"
    }
    if {[dict exists $options cutcorners] && ![dict exists $options diagonal]} {
        fail "--cutcorners is for --diagonal"
    }
    set solver [programOptions $options]
    set json [dict exists $options json]
    set toOutput [expr {[getOr $options output {}] eq "-" ||
        ([dict exists $options format] && ![dict exists $options output])}]
    if {$json && $toOutput} {
        fail "--json and the maze cannot both go to standard output"
    }
    checkOutputs $options -inputs [if {$solver ne {}} {programFiles [lindex $solver 0]}] \
        -channel stdout
    set maze [readMaze $path $options]
    set info [$maze info]
    set height [dict get $info height]
    foreach {name marker} {from start to end} {
        if {[dict exists $options $name]} {
            refuseWith $options $name $name-pixel
            try {
                set cell [parseCell $options $name [dict get $options $name] $height]
                if {![dict exists $options nearest] || ![$maze block $cell]} {
                    $maze $marker $cell
                }
            } trap {MAZEGEN VALUE} {message details} {
                fail "bad --$name [dict get $options $name]: [Misplaced $message $details][join \
                    [list {} {*}[noteLines [dict get $info diagnostics]]] {. }]"
            }
        }
    }
    set told [dict get [$maze info] diagnostics]
    warnOf $told $path
    if {[dict exists $options race]} {
        return [runRace $maze $solver $options $toOutput]
    }
    set draws [expr {[dict exists $options output] || $toOutput || (!$json &&
        [fitsCharacters $maze] && max([dict get $info width], $height) <= 200)}]
    if {$solver ne {}} {
        lassign [solveByProgram $maze $solver $options] trace result
    } else {
        set result [$maze solve {*}[solveOptions $maze $options] \
            {*}[if {[showsSearch $options]} {recordingInto trace $options}] \
            -path [expr {$json || $draws || [dict exists $options nearest]}] {*}[progress Solving]]
    }
    if {$solver eq {}} {
        warnOf [untoldDiagnostics $result $maze] $path
    }
    if {$draws} {
        # With any option of style, the maze is drawn afresh and not on its original picture.
        set styled [dict filter $options key theme cell-size wall-width margin gradient transparent]
        set shown [list -path [dict get $result path] -original [expr {$styled eq {}}]]
        set isPicture [expr {[OutputFormat $options] in [PictureFormats]}]
        if {($solver ne {} && ![dict get $result found]) ||
            ($isPicture && [showsSearch $options])} {
            set shown [wholeTrace $trace]
        }
        if {[dict exists $result waypoints] && [OutputFormat $options] ne {}} {
            lappend shown -waypoints [dict get $result waypoints]
        }
        writeMaze $maze $options {*}$shown
    }
    if {$json} {
        print [ResultAsJson $result $options $maze]
    } else {
        foreach line [expr {$solver ne {} ? [verdictInWords $result $options $maze] :
                [list [ResultInWords $result $options $maze]]}] {
            [expr {$toOutput ? "tell" : "print"}] $line
        }
        if {!$toOutput} {
            lmap line [noteLines $told] {print $line}
        }
    }
    expr {![dict get $result found]}
}

# The engine's own sentence would name the cell, and from another origin than the user's.
proc mazegen::cli::Misplaced {message details} {
    set found [dict get $details -diagnostic]
    switch -- [dict get $found code] {
        cell-outside {
            return "it is outside the [dict get $found width]x[dict get $found height] maze"
        }
        outside-mask { return "it is outside the mask" }
        on-block { return "it is on a block" }
        on-block-as-read {
            return "it is on a block, as the file was read with \"[dict get $found walls]\" for its\
                walls: if that is wrong, give --legend"
        }
    }
    errorInWords $message $details
}

# --from and --to have moved the maze's markers, unless they are blocks, which can hold none.
proc mazegen::cli::solveOptions {maze options} {
    dict filter [passOn $options solve [dict get [$maze info] height]] script {option value} {
        expr {$option ni {-from -to} || [$maze block $value]}
    }
}

# A result repeats the reading's doubts, for those who see only the result.
proc mazegen::cli::untoldDiagnostics {result maze} {
    set told [dict get [$maze info] diagnostics]
    lmap found [getOr $result diagnostics {}] {
        if {$found in $told} continue
        set found
    }
}

proc mazegen::cli::ResultAsJson {result options maze} {
    set height [dict get [$maze info] height]
    if {[dict exists $result warning]} {
        dict set result warning \
            [join [lmap found [dict get $result diagnostics] {inWords $found}] {; }]
    }
    dict set result diagnostics \
        [concat [dict get [$maze info] diagnostics] [untoldDiagnostics $result $maze]]
    jsonObject [dict map {key value} $result {
        switch -- $key {
            found - valid - cheapest { jsonBoolean $value }
            reason - warning - ending { jsonString $value }
            diagnostics { jsonDiagnostics $value }
            problems - messages - errors { jsonArray [lmap line $value {jsonString $line}] }
            nearest { if {$value ne {}} {jsonArray [oriented $options $height $value]} }
            pixels { if {$value ne {}} {jsonArray [lmap pixel $value {jsonArray $pixel}]} }
            path - better - waypoints {
                if {[llength $value] > 0} {
                    jsonArray [lmap cell $value {jsonArray [oriented $options $height $cell]}]
                }
            }
            default { set value }
        }
    }]
}

# To that many digits, or more if it takes more to show two decimals.
proc mazegen::cli::Amount {number digits} {
    format %.*g [expr {max($digits, [string length [expr {entier($number)}]] + 2)}] $number
}

proc mazegen::cli::ResultInWords {result options maze} {
    dict with result {}
    set height [dict get [$maze info] height]
    set effort "[counted $visited cell] visited, $wrong of them wrong"
    set lines [if {[getOr $result length {}] ne {}} {
        format " In straight lines: %s, length %s." \
            [counted [llength $waypoints] waypoint] [Amount $length 6]
    }]
    if {!$found && [dict exists $options nearest]} {
        return "No route: $reason. The way to the nearest cell,\
            [join [oriented $options $height $nearest] ,], has [counted $moves move], cost\
            [Amount $cost 10] ($effort).$lines"
    } elseif {!$found} {
        return "No route: $reason. The nearest cell is\
            [join [oriented $options $height $nearest] ,]\
            ($effort)."
    }
    set from [expr {[getOr $result path {}] ne {} ? [lindex $path 0] : [$maze start]}]
    return "Route from [join [oriented $options $height $from] ,]: [counted $moves move],\
        cost [Amount $cost 10] ($effort).$lines"
}
