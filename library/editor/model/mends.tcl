# What the user has mended in the reading of a picture, as options of `mazegen read`, with undo.
# Needs no display.

oo::class create mazegen::internal::Mends {
    variable present done undone

    constructor {how} {
        set present $how
        set done {}
        set undone {}
    }

    method options {} { return $present }
    method has {option} { dict exists $present $option }
    method canUndo {} { expr {[llength $done] > 0 || [my has -walls]} }
    method canRedo {} { expr {[llength $undone] > 0} }
    method isEmpty {} { expr {$present eq [my Unmended]} }

    method get {option {otherwise {}}} {
        expr {[my has $option] ? [dict get $present $option] : $otherwise}
    }

    method change {args} { my Become [dict merge $present $args] }
    method addWall {line} { my change -walls [list {*}[my get -walls] $line] }
    method clear {} { my Become [my Unmended] }

    # A crop would hide what the corners are dragged to take in.
    method frame {corners} {
        my Become [dict replace [dict remove $present -crop] -corners $corners]
    }

    # Past the first step it goes on to the walls that were painted on an earlier visit.
    method undo {} {
        if {![my canUndo]} return
        lappend undone $present
        if {[llength $done] > 0} {
            set present [lindex $done end]
            set done [lrange $done 0 end-1]
        } elseif {[llength [my get -walls]] > 1} {
            dict set present -walls [lrange [my get -walls] 0 end-1]
        } else {
            dict unset present -walls
        }
    }

    # Goes back or forth to earlier options, such as those of the last reading that was finished.
    method revert {options} {
        set way [expr {$options in $done ? "undo" : "redo"}]
        while {$present ne $options && $options in [concat $done $undone]} {
            my $way
        }
        my Become $options
    }

    method redo {} {
        if {![my canRedo]} return
        lappend done $present
        set present [lindex $undone end]
        set undone [lrange $undone 0 end-1]
    }

    method Unmended {} {
        dict remove $present -crop -corners -frompixel -topixel -threshold -walls
    }

    method Become {options} {
        if {$options ne $present} {
            lappend done $present
            set present $options
            set undone {}
        }
    }
}
