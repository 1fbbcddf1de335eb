# One view of a maze: a canvas with a single photo, of which C paints only what has changed.

oo::class create mazegen::internal::Board {
    variable canvas viewport photo maze options pending timer

    constructor {path sharedViewport} {
        namespace path [list {*}[namespace path] ::mazegen::internal::look]
        set viewport $sharedViewport
        set canvas [canvas $path -highlightthickness 0 -borderwidth 0 -width 1 -height 1 \
            -takefocus 1]
        set photo [image create photo]
        $canvas create image 0 0 -anchor nw -image $photo
        lassign {} maze options pending timer
    }

    destructor {
        after cancel $timer
        destroy $canvas
        # Tk is gone already if the whole application is being destroyed.
        catch {image delete $photo}
    }

    method canvas {} { return $canvas }
    method photo {} { return $photo }
    method trace {} { dict get $options -trace }

    # The options are the renderer's.
    method show {newMaze newOptions} {
        set maze $newMaze
        set options $newOptions
        my repaint
    }

    method repaint {} {
        set pending all
        my Schedule
    }

    method repaintCells {cells} {
        if {[llength $cells] > 64} {
            return [my repaint]
        }
        set reach [expr {int(2 * [$viewport scale]) + 12}]
        foreach cell $cells {
            lassign [$viewport toPixels [$maze center $cell]] x y
            my Damage [list [expr {int($x) - $reach}] [expr {int($y) - $reach}] \
                [expr {2 * $reach}] [expr {2 * $reach}]]
        }
    }

    method repaintSteps {from to} {
        set trace [my trace]
        if {$trace eq {} || $pending eq "all"} return
        set steps [lmap step [list $from $to] {expr {min($step, [$trace length])}}]
        foreach area [mazegen::internal damage $trace {*}$steps [$viewport view] [$viewport size]] {
            my Damage $area
        }
    }

    # Draws a line through points given in units, or with none takes it away.
    method highlight {tag points color} {
        $canvas delete $tag
        if {[llength $points] > 0} {
            $canvas create line [$viewport toPixels $points] -fill $color -width [px 2] \
                -joinstyle round -capstyle round -tags [list $tag highlight]
        }
    }

    method Damage {area} {
        if {$pending ne "all"} {
            set pending [expr {[llength $pending] < 64 ? [linsert $pending end $area] : "all"}]
        }
        my Schedule
    }

    method Schedule {} {
        if {$timer eq {}} {
            set timer [after idle [namespace code {my Paint}]]
        }
    }

    method Paint {} {
        lassign [$viewport size] width height
        set areas $pending
        lassign {} pending timer
        if {$areas eq "all"} {
            set areas [list [list 0 0 $width $height]]
            $photo configure -width $width -height $height
        }
        foreach area $areas {
            lassign $area left top across down
            set right [expr {min($left + $across, $width)}]
            set bottom [expr {min($top + $down, $height)}]
            set left [expr {max($left, 0)}]
            set top [expr {max($top, 0)}]
            if {$left < $right && $top < $bottom} {
                set area [list $left $top [expr {$right - $left}] [expr {$bottom - $top}]]
                $photo put [mazegen::internal render $maze [$viewport view] $area {*}$options] \
                    -format ppm -to $left $top
            }
        }
    }
}
