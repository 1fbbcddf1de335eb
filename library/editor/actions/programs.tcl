# The user's own solver: choosing it, running it for the session, and again when its files change.

oo::class create mazegen::internal::Programs {
    superclass mazegen::internal::Part mazegen::internal::Publisher
    variable binary compiled watched lastCommand

    # Publishes "ran TITLE ANSWER".
    method Setup {} {
        set binary {}
        set compiled {}
        set watched {}
    }

    destructor {
        if {$binary ne {}} {
            file delete $binary
        }
    }

    method command {} {
        if {[string trim [options get program]] eq {}} {
            panel open code
            throw {MAZEGEN VALUE} [mc "Choose a program first, or write a starter"]
        }
        options get program
    }

    method watch {} { my show [list [list program [my command]]] }

    method show {racers} {
        session search $racers
        playback play
    }

    method race {} {
        my command
        if {"program" ni [lmap lane [options::lanes] {options get racer$lane}]} {
            # Otherwise a race that is on show would follow the option, and run it twice.
            session reset
            options set racer1 program
        }
        searcher race
    }

    method choose {} {
        set path [dialogs fileToOpen "Choose a program"]
        if {$path ne {}} {
            my Adopt $path
        }
    }

    method writeStarter {extension} {
        set path [dialogs fileToSave "Write a starter" -initialfile solver$extension \
            -defaultextension $extension]
        if {$path eq {}} return
        if {[string tolower [file extension $path]] ne $extension} {
            throw {MAZEGEN VALUE} [mc "The starter's name must end in %s" $extension]
        }
        set text [program::starter $extension]
        if {![dialogs reporting {mazegen::internal::output save $path $text}]} return
        # The starter is of use without a file manager too.
        catch {disk::showFolder [file dirname $path]}
        my Adopt $path
    }

    # A command that is still being typed may have an open quote, and then names no files.
    method inputs {} {
        try {my FilesOf [program::words [options get program]]} trap {MAZEGEN VALUE} {} {}
    }

    method openFolder {} {
        set files [my FilesOf [program::words [my command]]]
        disk::showFolder [expr {[llength $files] > 0 ? [file dirname [my Main $files]] : [pwd]}]
    }

    # The racer, with its trace and its answer. A program that fails has them too.
    method run {command} {
        set self [self]
        set words [program::words $command]
        set seconds [program::seconds [options get timeout]]
        set files [my FilesOf $words]
        set title [file tail [expr {[llength $files] > 0 ? [my Main $files] : [lindex $words 0]}]]
        set lastCommand $command
        set watched [my Stamps $files]
        timers later watchProgram 400 [list my Check $watched]
        set maze [document maze]
        lassign [my Solve $maze $words $title $seconds] trace answer
        if {![info object isa object $self] || $maze ne [document maze]} {
            $trace destroy
            throw {MAZEGEN CANCELED} canceled
        }
        my Publish ran $title $answer
        dict create program $command title $title trace $trace answer $answer
    }

    method Adopt {path} {
        options set program [program::quoted [file normalize $path]] tab code panel 1
        my watch
    }

    method Solve {maze words title seconds} {
        set moves [session moves]
        try {
            lassign [my Compile $words] words built
            if {[dict get $built ending] eq {}} {
                lassign [progress run [mc "Running %s" $title] [list program::solve $maze $words \
                    {*}$moves -timeout $seconds]] trace answer
                return [list $trace [dict replace $answer \
                    errors [concat [dict get $built errors] [dict get $answer errors]]]]
            }
            set problem [expr {[dict get $built ending] eq "crashed" ?
                [diagnostic new program-not-compiled] : [lindex [dict get $built diagnostics] 0]}]
        } trap POSIX {message details} {
            set problem [diagnostic new program-not-started \
                cause [wording::ofError $message $details]]
            set built {ending unstarted messages {} errors {}}
        }
        set trace [$maze record {*}$moves]
        list $trace [dict merge $built [program::abandoned $trace $problem]]
    }

    # Returns the words that run it, and the compiler's outcome. An unchanged source is not redone.
    method Compile {words} {
        set self [self]
        if {[lindex [program::plan $words {}] 0] eq {}} {
            return [list [lindex [program::plan $words {}] 1] {ending {} errors {}}]
        }
        if {$binary eq {}} {
            close [file tempfile binary mazegen-solver[if {[isWindows]} {string cat .exe}]]
        }
        lassign [program::plan $words $binary] compiler words
        set key [list $compiler $watched]
        if {![dict exists $compiled $key]} {
            set compiled {}
            set built [progress run [mc Compiling] [list program::compile $compiler]]
            if {![info object isa object $self] || [dict get $built ending] eq "stopped"} {
                throw {MAZEGEN CANCELED} canceled
            }
            if {[dict get $built ending] ne {}} {
                return [list $words $built]
            }
            dict set compiled $key $built
        }
        list $words [dict get $compiled $key]
    }

    method FilesOf {words} {
        lmap word $words {
            if {![file isfile [literalPath $word]]} continue
            file normalize [literalPath $word]
        }
    }

    # The script, and not its interpreter.
    method Main {files} {
        lindex [concat [lsearch -all -inline -regexp $files {\.[A-Za-z]+$}] $files] 0
    }

    # A large file is a binary, which takes too long to read so often.
    method Stamps {files} {
        concat {*}[lmap path $files {
            list $path [if {![catch {file stat $path facts}]} {
                expr {$facts(size) > 1 << 20 ? "$facts(size) $facts(mtime)" :
                    [disk::fingerprint $path]}
            }]
        }]
    }

    # A change counts once it has stayed for a moment, since editors save in several steps.
    method Check {before} {
        set now [my Stamps [dict keys $watched]]
        timers later watchProgram 400 [list my Check $now]
        if {$now eq $watched || $now ne $before || {} in [dict values $now] ||
            [progress isBusy] || [toolbox isDrawing] || [grab current [window path]] ne {}} return
        set watched $now
        if {![options get rerun]} return
        if {1 in [lmap racer [session racers] {racer::isProgram $racer}]} {
            actions run programs show [session racers]
        } elseif {[options get panel] && [options get tab] eq "code"} {
            actions run programs show [list [list program $lastCommand]]
        }
    }
}
