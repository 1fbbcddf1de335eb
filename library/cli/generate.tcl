# mazegen generate and mazegen convert.

proc mazegen::cli::parseSize {text} {
    if {![regexp {^([0-9]{1,40})(?:[xX*\u00d7]([0-9]{1,40}))?$} $text -> width height]} {
        fail "bad size \"$text\": must be WxH, like 31x21"
    }
    list [decimal $width] [decimal [expr {$height eq {} ? $width : $height}]]
}

proc mazegen::cli::refuseWith {options name others} {
    foreach other $others {
        if {[dict exists $options $name] && [dict exists $options $other]} {
            fail "--$name cannot be combined with --$other"
        }
    }
}

# The Tcl command that makes the maze, all but its seed.
proc mazegen::cli::MakingCommand {options size} {
    set shaping [list algorithm {*}[lmap {name value help} $::mazegen::cli::shaping {
        string range $name 2 end
    }]]
    refuseWith $options id [list {*}$shaping shape floors seed scatter terrain count]
    refuseWith $options scatter $shaping
    refuseWith $options terrain [list {*}$shaping scatter]
    if {[dict exists $options legend] && [dict filter $options key mask reveal] eq {}} {
        fail "--legend is for reading a mask, so it needs --mask FILE"
    }
    if {[dict exists $options id] == ($size ne {})} {
        fail "generate needs either a size, like 31x21, or --id"
    }
    if {[dict exists $options id]} {
        return [list mazegen fromid [dict get $options id]]
    }
    lassign [parseSize $size] width height
    if {[dict filter $options key scatter terrain] ne {}} {
        return [list mazegen create $width $height \
            {*}[passOn $options scatter terrain shape floors]]
    }
    set rows [expr {$height * [countOption $options floors 1 16]}]
    foreach marker {start end} {
        if {[optionOr $options $marker center] ni {center farthest border}} {
            dict set options $marker [cellOption $options $marker $rows]
        }
    }
    dict for {name path} [dict filter $options key mask reveal] {
        set mask [readMaze $path [dict filter $options key guess legend] -silhouette 1]
        warnOf [dict get [$mask info] diagnostics] $path
        dict set options $name $mask
    }
    list mazegen generate $width $height \
        {*}[dict map {name value} [passOn $options shape floors {*}$shaping] {
            set name -[string map {- {}} $name]
            set value
        }]
}

proc mazegen::cli::WriteAsAsked {maze options args} {
    if {[dict filter $options key blocks corridor] ne {}} {
        set blocks [$maze toblocks {*}[passOn $options corridor]]
        writeMaze $blocks $options
        $blocks destroy
    } else {
        writeMaze $maze $options {*}$args
    }
    $maze destroy
}

proc mazegen::cli::generateCommand {options {size {}}} {
    set count [countOption $options count 1 1000000]
    if {[dict exists $options count] && [optionOr $options output -] eq "-"} {
        fail "--count writes numbered files, so it needs -o FILE"
    }
    set masks [dict values [dict filter $options key mask reveal]]
    checkOutputs $options -inputs [lmap mask $masks {inputPath $mask}]
    set command [MakingCommand $options $size]
    set paths [outputPaths $options]
    set records [animatesConstruction $options]
    set seed [passOn $options seed]
    for {set number 1} {$number <= $count} {incr number} {
        set recording [if {$number == 1} {Recording $options}]
        if {$records && $recording eq {}} {
            set recording [recordingInto trace $options]
        }
        set maze [{*}$command {*}$seed {*}$recording {*}[progress Generating]]
        set info [$maze info]
        if {$number == 1} {
            set shown [if {[dict exists $options gui]} {$maze copy}]
            warnOf [dict get $info diagnostics]
            if {[optionOr $options seed {}] eq {} && ![dict exists $options id]} {
                tell "seed [dict get $info seed][regsub {.+} [dict get $info id] {, id &}]"
            }
        }
        if {[dict exists $options count]} {
            dict set options output [lindex $paths $number-1]
        }
        if {$shown eq {} || [dict filter $options key output format] ne {}} {
            WriteAsAsked $maze $options \
                {*}[if {$records} {wholeTrace [set [dict get $recording -trace]]}]
        }
        if {[info exists trace]} {
            $trace destroy
        }
        set seed [list -seed [expr {([dict get $info seed] + 1) % 2 ** 64}]]
    }
    if {$shown ne {}} {
        PlayConstruction $shown {} $options
    }
    return 0
}

proc mazegen::cli::convertCommand {options in out} {
    dict set options output $out
    checkOutputs $options
    WriteAsAsked [readMazeWithWarnings $in $options] $options
    return 0
}
