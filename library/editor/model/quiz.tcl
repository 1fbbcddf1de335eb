# "Guess the next cell": the search waits for a click, and the score is kept.

oo::class create mazegen::internal::Quiz {
    superclass mazegen::internal::Part
    variable trace right asked streak furthest outcome answeredAt

    method Setup {} {
        set trace {}
        set outcome {}
    }

    method isOn {} { expr {$trace ne {}} }
    method isOver {} { expr {[inspect choice $trace] eq {}} }
    method score {} { list $right $asked $streak }

    # The verdict and the reason of the last guess, while its step is shown.
    method outcome {} {
        if {$outcome ne {} && [playback position] == $answeredAt} {
            return $outcome
        }
    }

    method guess {cell} {
        if {![my isOn] || [my isOver]} return
        lassign [inspect choice $trace] step taken
        playback seek [expr {$step - 1}]
        set outcome [guess::judge $trace [document maze] $cell $taken]
        set answeredAt $step
        # Going back to a step whose answer was shown earns nothing.
        if {$step > $furthest} {
            set furthest $step
            set isRight [expr {[lindex $outcome 0] ne "wrong"}]
            incr asked
            incr right $isRight
            set streak [expr {$isRight ? $streak + 1 : 0}]
        }
        playback seek $step
    }

    # Another trace is another quiz, and none ends it.
    method follow {wanted} {
        if {$wanted eq $trace} return
        set trace $wanted
        set outcome {}
        foreach count {right asked streak furthest} {
            set $count 0
        }
        if {[my isOn]} {
            # Later, since a new search starts to play once it is shown.
            timers soon quiz {my Begin}
        }
    }

    # Taking the start is no question.
    method Begin {} {
        if {![my isOn]} return
        playback seek [expr {[my isOver] ? 0 : [playback position]}]
        if {[playback position] == 0 && [lindex [inspect choice $trace] 1] eq
            [[document maze] start]} {
            playback seek [lindex [inspect choice $trace] 0]
        }
    }
}
