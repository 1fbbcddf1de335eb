# The tools' icons, of nine dots by nine.

namespace eval mazegen::internal::toolicons {
    namespace path ::mazegen::internal::look

    variable roles {X text  o muted  S start  E end  M mud}
    variable pictures {
        wall {......... XXXX.XXXX XXXX.XXXX ......... XX.XXX.XX XX.XXX.XX ......... XXXX.XXXX
            XXXX.XXXX}
        start {......... ...SSS... ..SSSSS.. .SSSSSSS. .SSSSSSS. .SSSSSSS. ..SSSSS.. ...SSS...}
        end {..EEEEE.. .EE...EE. EE.....EE E..EEE..E E..EEE..E E..EEE..E EE.....EE .EE...EE.
            ..EEEEE..}
        thin {XXXXX...X X.......X X.......X X.......X X...XXXXX X...X.... X...X.... ....X....
            ....XXXXX}
        mud {......... .MM...MM. M..MMM..M ......... .MM...MM. M..MMM..M ......... .MM...MM.
            M..MMM..M}
        pan {....X.... ...XXX... ....X.... .X..X..X. XXXXXXXXX .X..X..X. ....X.... ...XXX...
            ....X....}
        line {.......XX .......XX ......X.. .....X... ....X.... ...X..... ..X...... XX.......
            XX.......}
        rectangle {......... XXXXXXXXX X.......X X.......X X.......X X.......X X.......X XXXXXXXXX}
        fill {..X...... ...X..... ..X.X.... .X...X... XXXXXXX.. .XXXXX..o ..XXX..oo ...X...oo}
        text {......... .XXXXXXX. .X..X..X. ....X.... ....X.... ....X.... ....X.... ...XXX...}
        mask {ooooooooo oo..o..oo o.......o o.......o o.......o oo.....oo ooo...ooo oooo.oooo
            ooooooooo}
        link {......XXX ......X.. ......X.. ...XXXX.. ...X..... ...X..... XXXX..... X........
            X........}
        stop {.......EE ...SSS.EE ..S...S.. .S..X..S. .S..X..S. .S..X..S. ..S...S.. oo.SSS...
            oo.......}
        select {XX.XXX.XX X.......X ......... X.......X X.......X X.......X ......... X.......X
            XX.XXX.XX}
    }

    proc exists {name} {
        variable pictures
        dict exists $pictures $name
    }

    # A painter for Icons.
    proc paint {image name theme} {
        variable roles
        variable pictures
        set colors [colors $theme]
        set dot [px 2]
        $image blank
        $image configure -width [expr {9 * $dot}] -height [expr {9 * $dot}]
        set top 0
        foreach row [dict get $pictures $name] {
            set left 0
            foreach letter [split $row {}] {
                if {$letter ne "."} {
                    $image put [dict get $colors [dict get $roles $letter]] \
                        -to $left $top [expr {$left + $dot}] [expr {$top + $dot}]
                }
                incr left $dot
            }
            incr top $dot
        }
    }
}
