# The controls of the playback.

oo::class create mazegen::internal::Timeline {
    variable window frame playback step symbols

    constructor {owner path sharedPlayback} {
        namespace path [list {*}[namespace path] ::mazegen::internal ::mazegen::internal::look]
        lassign [list $owner $sharedPlayback 0] window playback step
        set frame [ttk::frame $path]
        foreach {name symbol command} {
            first |< {seek 0}  back <| {step -1}  play > toggle  forward |> {step 1}
            last >| {seek end}
        } {
            pack [ttk::button $frame.$name -style Icon.TButton -text $name -compound image \
                -image [$window icon paintSymbol $symbol] \
                -command [list ::mazegen::internal::act $window control {*}$command]] -side left \
                -padx [px 0 2]
        }
        set symbols [list [$frame.play cget -image] [$window icon paintSymbol "| |"]]
        set speeds [concat {*}[lmap speed [options::speeds] {
            list $speed [expr {$speed eq "auto" ? [mc "Auto speed"] : [mc "%s a second" $speed]}]
        }]]
        pack [choiceBox $frame.speed [$window optionArray](speed) $speeds 12] -side right
        pack [ttk::scale $frame.slider -variable [my varname step] -takefocus 0] \
            -side left -fill x -expand 1 -padx [px 10]
        foreach event {<ButtonPress-1> <B1-Motion>} {
            bind $frame.slider $event "[namespace code {my Scrub %x %y}]; break"
        }
    }

    method refresh {} {
        $frame.slider configure -to [expr {max(1, [$playback length])}]
        set step [$playback position]
        $frame.play configure -image [lindex $symbols [$playback isPlaying]]
    }

    method Scrub {x y} {
        act $window control seek [expr {round([$frame.slider get $x $y])}]
    }
}
