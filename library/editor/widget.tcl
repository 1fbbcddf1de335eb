# The editor as a Tk widget: its command, its options, its event and its end.

namespace eval mazegen::internal::widget {
    namespace path ::mazegen::internal

    proc create {path arguments} {
        lassign [sortOptions $arguments] own frameOptions
        ttk::frame $path {*}[dict merge {-class MazegenEditor} $frameOptions]
        set given [dict get [dict merge [list -maze [option get $path maze Maze]] $own] -maze]
        try {
            set maze [mazeFor $given]
        } on error {message details} {
            destroy $path
            return -options $details $message
        }
        [Editor new $path $maze {} 0] widget setGiven $given
    }

    # No option of a frame begins with -m, so that much is enough.
    proc isMazeOption {name} {
        expr {[string length $name] > 1 && [string first $name -maze] == 0}
    }

    # Returns a dict of the editor's own options, and a list of the frame's.
    proc sortOptions {arguments} {
        if {[llength $arguments] % 2} {
            throw {TK VALUE_MISSING} "value for \"[lindex $arguments end]\" missing"
        }
        set own {}
        set frameOptions {}
        foreach {name value} $arguments {
            if {[isMazeOption $name]} {
                dict set own -maze $value
            } else {
                lappend frameOptions $name $value
            }
        }
        list $own $frameOptions
    }

    # A new maze to edit, for a value of -maze.
    proc mazeFor {given} {
        if {$given eq {}} {
            return [mazegen create 12 12]
        }
        # This refuses what is not a maze, which must not be run as a command.
        reading notes $given
        $given copy
    }
}

oo::class create mazegen::internal::Widget {
    superclass mazegen::internal::Part mazegen::internal::Publisher
    variable path command given

    # Publishes "destroyed". The frame's own command becomes `hull`, and ours takes its name.
    method Setup {} {
        set path [window path]
        set command ::$path
        set given {}
        rename $command [self namespace]::hull
        interp alias {} $command {} [self] call
        trace add command $command {rename delete} [namespace code {my Renamed}]
        # A tag of its own, since the program may bind <Destroy> on the widget.
        bindtags $path [linsert [bindtags $path] 1 [window tag Owner]]
        bind [window tag Owner] <Destroy> [namespace code {my Publish destroyed}]
        my FollowTtkTheme [ttk::style theme use]
        document subscribe {edited replaced} {my Changed}
    }

    destructor {
        if {$command ne {}} {
            trace remove command $command {rename delete} [namespace code {my Renamed}]
            rename $command {}
        }
    }

    # Styles belong to one ttk theme. Defining them also sends the event.
    method FollowTtkTheme {known} {
        if {$known ne [ttk::style theme use]} {
            applyTheme $path [options get theme]
        }
        bind [window tag Owner] <<ThemeChanged>> \
            [namespace code [list my FollowTtkTheme [ttk::style theme use]]]
    }

    method setGiven {maze} { set given $maze }

    method call {args} {
        if {[llength $args] == 0} {
            my WrongArguments "option ?arg ...?"
        }
        set args [lassign $args word]
        set name [tcl::prefix match -error [list -errorcode [list TCL LOOKUP INDEX option $word]] \
            {cget configure identify instate maze state} $word]
        switch -- $name {
            cget { my Cget $args }
            configure { my Configure $args }
            maze { my Maze $args }
            default { tailcall hull $name {*}$args }
        }
    }

    method Maze {arguments} {
        if {[llength $arguments] != 0} {
            my WrongArguments maze
        }
        [document maze] copy
    }

    method Cget {arguments} {
        if {[llength $arguments] != 1} {
            my WrongArguments "cget option"
        }
        if {[widget::isMazeOption [lindex $arguments 0]]} {
            return $given
        }
        hull cget {*}$arguments
    }

    # After an error every option is as it was.
    method Configure {arguments} {
        set description [list -maze maze Maze {} $given]
        if {[llength $arguments] == 0} {
            return [list $description {*}[hull configure]]
        }
        if {[llength $arguments] == 1} {
            if {[widget::isMazeOption [lindex $arguments 0]]} {
                return $description
            }
            return [hull configure {*}$arguments]
        }
        lassign [widget::sortOptions $arguments] own frameOptions
        if {![dict exists $own -maze]} {
            return [hull configure {*}$frameOptions]
        }
        set maze [widget::mazeFor [dict get $own -maze]]
        try {
            hull configure {*}$frameOptions
        } on error {message details} {
            $maze destroy
            return -options $details $message
        }
        set given [dict get $own -maze]
        progress cancel
        stroke end
        document load $maze {}
        return
    }

    method WrongArguments {usage} {
        throw {TCL WRONGARGS} "wrong # args: should be \"$path $usage\""
    }

    method Changed {args} {
        timers soon announce [list event generate $path <<MazeChanged>>]
    }

    method Renamed {old new operation} {
        set command $new
        if {$operation eq "delete"} {
            destroy $path
        }
    }
}
