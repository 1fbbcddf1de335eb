# Reading a command's arguments, and printing help.

proc mazegen::cli::fail {message} {
    throw {MAZEGEN USAGE} $message
}

proc mazegen::cli::Choices {value} {
    if {[string index $value 0] eq "@"} {
        try [string range $value 1 end]
    }
}

# A format whose library this build lacks. The engine will say which.
proc mazegen::cli::IsLeftOut {option format} {
    expr {[string match *-format $option] && $format ni [mazegen formats] &&
        ![catch {mazegen describe format $format}]}
}

# The C locale names no encoding, and Tcl then hands over an argument's bytes. That suits the name
# of a file, but text is UTF-8.
proc mazegen::cli::TypedText {word} {
    if {[Environment LC_ALL LC_CTYPE LANG] ni {{} C POSIX} || $::tcl_platform(platform) ne "unix"} {
        return $word
    }
    mazegen::internal::textfile decode [encoding convertto [encoding system] $word]
}

# Returns the operands, and a dict of the options by their long names without the dashes.
proc mazegen::cli::parseArguments {command words} {
    variable commands
    set known {--help {help {}} -h {help {}}}
    foreach {names value help} [dict get $commands $command options] {
        foreach name $names {
            dict set known $name [list [string range [lindex $names end] 2 end] $value]
        }
    }
    set operands {}
    set options {}
    while {[llength $words] > 0} {
        set words [lassign $words word]
        if {$word eq "--"} {
            lappend operands {*}$words
            break
        }
        if {![regexp {^(--[^=]+|-[^0-9=-][^=]*)(=?)(.*)$} $word -> name equals given]} {
            lappend operands $word
            continue
        }
        if {![dict exists $known $name]} {
            fail "$command has no option $name[didYouMean $name [dict keys $known]]"
        }
        lassign [dict get $known $name] key value
        if {$value eq {}} {
            if {$equals ne {} && ![string is boolean -strict $given]} {
                fail "$name takes no value"
            }
            if {$equals eq {} || $given} {
                dict set options $key 1
            }
            continue
        }
        if {$equals eq {} && [string index $value 0] eq "?" &&
            ([llength $words] == 0 || [string match -* [lindex $words 0]])} {
            set given [lindex $value 1]
        } elseif {$equals eq {}} {
            if {[llength $words] == 0} {
                fail "$name needs a value"
            }
            set words [lassign $words given]
        }
        if {$value in {SEED TEXT TEXT,... ROLE=CHARACTERS NAME=TEXT}} {
            set given [TypedText $given]
        }
        set choices [Choices $value]
        if {[string tolower $given] in $choices || [IsLeftOut $name [string tolower $given]]} {
            set given [string tolower $given]
        } elseif {[llength $choices] > 0} {
            fail "bad $name \"$given\"[didYouMean [config::generatorNamed $given] $choices]: must\
                be one of\
                [join $choices {, }]"
        }
        if {$value in {ROLE=CHARACTERS NAME=TEXT}} {
            if {![regexp {^([a-zA-Z]+)=(.*)$} $given -> role characters]} {
                fail "bad $name \"$given\": must be $value, like\
                    [expr {$value eq "NAME=TEXT" ? "start=Go" : "wall=%"}]"
            }
            dict lappend options $key [string tolower $role] $characters
        } elseif {$value eq "X,Y,X,Y" || $key in {include via avoid}} {
            dict lappend options $key $given
        } else {
            dict set options $key $given
        }
    }
    list $operands $options
}

proc mazegen::cli::synopsis {command} {
    variable commands
    string trim [regsub -all {\?(\S+)\?} "mazegen $command [dict get $commands $command operands]" \
        {[\1]}]
}

proc mazegen::cli::checkOperands {command operands} {
    variable commands
    set wanted [dict get $commands $command operands]
    if {[llength $operands] > [llength $wanted] ||
        [llength $operands] < [llength [lsearch -all -not $wanted {[?]*}]]} {
        fail "usage: [synopsis $command] \[options\]; see mazegen $command --help"
    }
}

proc mazegen::cli::Wrapped {text indent} {
    string trimright [regsub -all {(.{1,50})(?: |$)} $text "\\1\n[string repeat { } $indent]"]
}

proc mazegen::cli::help {{command {}}} {
    variable commands
    if {$command eq {}} {
        set text "mazegen makes, solves, checks and draws mazes.\n\n"
        append text [format "  %-27s%s\n" mazegen "open the editor on a 12x12 grid"]
        dict for {name usage} $commands {
            append text [format "  %-27s%s\n" [synopsis $name] [dict get $usage summary]]
        }
        append text [format "  %-27s%s\n" {mazegen SCENE} {play a teacher's scene in the editor}]
        return "$text[format "  %-27s%s" {mazegen CONFIG} {the same as run}]\n
Example: [dict get $commands generate example]
See mazegen COMMAND --help for the options, and mazegen --version for the version.
Exit status: 0 done; 1 no route, or a check or scenario failed; 2 bad usage or input."
    }
    set usage [dict get $commands $command]
    set text "Usage: [synopsis $command] \[options\]\n"
    append text "[string toupper [dict get $usage summary] 0 0].\n\n"
    foreach {names value help} [concat [dict get $usage options] \
        {{-h --help} {} {show this help}}] {
        if {[llength [set choices [Choices $value]]] > 0} {
            append help ": [join $choices {, }]"
            set value NAME
        }
        regsub {^\?(\w+)\?.*} $value {[\1]} value
        append text [format "  %-25s%s\n" "[join $names {, }] $value" [Wrapped $help 27]]
    }
    return "$text\nExample: [dict get $usage example]"
}

# The given options among `names`, as options of a Tcl command.
proc mazegen::cli::passOn {options args} {
    concat {*}[lmap {name value} [dict filter $options key {*}$args] {list -$name $value}]
}

proc mazegen::cli::optionOr {options name default} {
    dict get [dict merge [list $name $default] $options] $name
}

proc mazegen::cli::countOption {options name default most} {
    set count [decimal [optionOr $options $name $default]]
    if {[dict exists $options $name] && ($count eq {} || $count < 1 || $count > $most)} {
        fail "bad --$name \"[dict get $options $name]\": must be a number from 1 to $most"
    }
    return $count
}

# Converts a cell between our coordinates and the user's; it works in both directions.
proc mazegen::cli::oriented {options height cell} {
    if {[optionOr $options origin top-left] eq "top-left"} {
        return $cell
    }
    lreplace $cell 1 1 [expr {$height - 1 - [lindex $cell 1]}]
}

proc mazegen::cli::cellOption {options name height} {
    set cell [cellFromText [dict get $options $name]]
    if {$cell eq {}} {
        fail "bad --$name \"[dict get $options $name]\": must be X,Y"
    }
    if {[lindex $cell 1] < 0 || [lindex $cell 1] >= $height} {
        fail "bad --$name: cell [join $cell ,] is outside the maze, which has $height rows"
    }
    oriented $options $height $cell
}
