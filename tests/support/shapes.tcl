# What must hold of any shape.

source [file join $testFolder support reference.tcl]

proc corners {maze cell} {
    lmap {x y} [$maze outline $cell] {list [expr {round($x * 1000)}] [expr {round($y * 1000)}]}
}

proc area {polygon} {
    set sum 0
    foreach {x y} $polygon {u v} [concat [lrange $polygon 2 end] [lrange $polygon 0 1]] {
        set sum [expr {$sum + $x * $v - $u * $y}]
    }
    expr {$sum / 2}
}

proc checkGeometry {shape} {
    foreach {width height} {1 1 2 2 5 4 6 13} {
        test shapes-1.$shape-${width}x$height {cells that share a side are neighbours} -body {
            set maze [mazegen create $width $height -shape $shape]
            set cells [$maze cells]
            set problems {}
            set owners {}
            foreach cell $cells {
                foreach corner [corners $maze $cell] {
                    dict lappend owners $corner $cell
                }
            }
            foreach cell $cells {
                set shared {}
                foreach corner [corners $maze $cell] {
                    foreach other [dict get $owners $corner] {
                        dict incr shared $other
                    }
                }
                set touching [dict filter $shared script {other count} {
                    expr {$count > 1 && $other ne $cell}
                }]
                set moves [lmap side [$maze directions $cell] {$maze move $cell $side}]
                set moves [lsearch -all -inline -not -exact $moves {}]
                if {[lsort [dict keys $touching]] ne [lsort $moves] ||
                    $moves ne [$maze neighbors $cell] ||
                    [$maze cellat {*}[$maze center $cell]] ne $cell} {
                    lappend problems $cell
                }
            }
            set problems
        } -cleanup destroyHandles -result {}
    }

    test shapes-2.$shape {each wall closes from both sides} -body {
        set maze [mazegen create 4 7 -shape $shape]
        set problems {}
        foreach cell [$maze cells] {
            foreach side [$maze directions $cell] {
                set other [$maze move $cell $side]
                if {$other eq {}} continue
                set before [llength [$maze neighbors $other]]
                $maze wall $cell $side 1
                set after [$maze neighbors $other]
                if {$cell in $after || [llength $after] != $before - 1} {
                    lappend problems $cell $side
                }
                $maze wall $cell $side 0
            }
        }
        set problems
    } -cleanup destroyHandles -result {}

    test shapes-3.$shape {outlines run clockwise, and points just inside belong to the cell} -body {
        set maze [mazegen create 5 7 -shape $shape]
        lmap cell [$maze cells] {
            lassign [$maze center $cell] u v
            set found [lmap {x y} [$maze outline $cell] {
                $maze cellat [expr {0.9 * $x + 0.1 * $u}] [expr {0.9 * $y + 0.1 * $v}]
            }]
            if {[area [$maze outline $cell]] > 0 && [lsort -unique $found] eq [list $cell]} continue
            set cell
        }
    } -cleanup destroyHandles -result {}
}

# Returns the fitting generators.
proc generatorsFor {shape} {
    lmap generator [mazegen generators] {
        if {$shape ni [dict get [mazegen describe generator $generator] shapes]} continue
        set generator
    }
}

proc closedSides {maze cell} {
    lmap side [$maze directions $cell] {if {![$maze wall $cell $side]} continue; set side}
}

# All that shows of a maze. With `hidden`, also the walls that blocks hide.
proc contents {maze {hidden 0}} {
    list [pick [$maze info] shape width height] [$maze start] [$maze ends] \
        [lmap cell [$maze cells] {
        list $cell [$maze neighbors $cell] [$maze cost $cell] \
            [if {$hidden} {closedSides $maze $cell}]
    }]
}

proc checkGenerators {shape} {
    foreach generator [generatorsFor $shape] {
        check shapes-5.$shape-$generator {makes one tree, and its trace and its id the same} {
            set mask [mazegen parse "#.....\n......\n..#...\n......\n.....#\n"]
            set recipes [list {1 1} {2 1} {1 2} {2 2} {7 2} {24 11 -stamp 4} "9 8 -mask $mask"]
            if {[dict get [mazegen describe shape $shape] bias]} {
                lappend recipes {8 7 -bias vertical} {8 7 -bias horizontal}
            }
            set faults {}
            foreach recipe $recipes {
                lappend recipe -shape $shape -algorithm $generator -seed [llength $recipe]
                set maze [mazegen generate {*}$recipe]
                set twins [list [mazegen generate {*}$recipe -trace trace] [$maze copy]]
                $trace seek end
                lappend twins [$trace maze]
                if {"-mask" ni $recipe} {
                    lappend twins [mazegen fromid [dict get [$maze info] id]]
                }
                set files [lmap each [list $maze {*}$twins] {$each serialize mazegen}]
                if {[treeFault $maze] ne {} || [llength [lsort -unique $files]] != 1} {
                    lappend faults $recipe [treeFault $maze]
                }
            }
            set faults
        } {}
    }

    check shapes-6.$shape {braiding leaves no dead end that has a wall to open} {
        set maze [mazegen generate 9 6 -shape $shape -braid 1 -seed 1]
        set open [mazegen create 9 6 -shape $shape]
        lmap cell [$maze cells] {
            if {[llength [$maze neighbors $cell]] > 1 || [llength [$open neighbors $cell]] == 1} {
                continue
            }
            set cell
        }
    } {}

    check shapes-7.$shape {a trace tells each cell's walls, forwards and backwards} {
        set maze [mazegen generate 7 5 -shape $shape -braid 0.5 -seed 1 -trace trace]
        set faults {}
        foreach {from to} {0 end end 0} {
            foreach event [$trace events $from $to] {
                lassign $event cell plane before after
                if {$plane eq "walls"} {
                    set walls($cell) $after
                }
            }
            $trace seek $to
            foreach cell [$maze cells] {
                set closed [if {$to eq "end"} {closedSides $maze $cell} {$maze directions $cell}]
                if {$walls($cell) ne $closed || [dict get [$trace cell $cell] walls] ne $closed ||
                    [closedSides [$trace maze] $cell] ne $closed} {
                    lappend faults $to $cell
                }
            }
        }
        set faults
    } {}
}

proc checkSolvers {shape} {
    check shapes-8.$shape {solvers find true routes, and the cheapest or shortest if they promise} {
        expr {srand(5)}
        set promises {auto cost dijkstra cost astar cost bfs moves bidirectional moves}
        set faults {}
        foreach round [range 20] {
            set maze [randomGrid $shape {walls blocks costs}]
            foreach measure {cost moves} {
                set least($measure) [cheapest $maze [$maze start] [$maze ends] 0 $measure]
            }
            foreach solver [lsearch -all -inline -not [mazegen solvers] jps] {
                set result [$maze solve -algorithm $solver]
                if {![dict get $result found]} {
                    set wrong [expr {$least(cost) ne "" && $solver ne "wall-follower"}]
                } else {
                    set wrong [expr {[pathFault $maze $result [$maze start] [$maze ends] 0] ne ""}]
                    foreach measure [dict values [dict filter $promises key $solver]] {
                        incr wrong [expr {![isNear [dict get $result $measure] $least($measure)]}]
                    }
                }
                if {$wrong} {
                    lappend faults $solver $round
                }
            }
        }
        set faults
    } {}

    check shapes-9.$shape {in a tree the wall follower and a replayed search take the one route} {
        set maze [mazegen generate 12 7 -shape $shape -seed 1]
        set route [dict get [$maze solve -algorithm bfs -trace trace] path]
        $trace seek end
        set marked [lmap cell [$maze cells] {
            if {[dict get [$trace cell $cell] mark] ne "route"} continue
            set cell
        }]
        list [string equal [dict get [$maze solve -algorithm wall-follower] path] $route] \
            [string equal [lsort $marked] [lsort $route]] [dict get [$maze stats] perfect]
    } {1 1 1}
}

proc checkFiles {shape} {
    check shapes-10.$shape {.maze and JSON give back walls, blocks, costs and markers} {
        expr {srand(2)}
        lsort -unique [lmap round [range 12] {
            set maze [randomGrid $shape {walls blocks costs}]
            lmap format {mazegen json} hidden {1 0} {
                string equal [contents [mazegen parse [$maze serialize $format]] $hidden] \
                    [contents $maze $hidden]
            }
        }]
    } {{1 1}}

    check shapes-11.$shape {each wall is drawn, and is the same from both its cells} {
        set maze [mazegen create 3 3 -shape $shape]
        set drawings [list [$maze serialize svg]]
        foreach cell [$maze cells] {
            foreach side [$maze directions $cell] {
                if {[$maze move $cell $side] eq {}} continue
                $maze wall $cell $side 1
                lappend drawings [$maze serialize svg]
                $maze wall $cell $side 0
            }
        }
        expr {[llength [lsort -unique $drawings]] - 1 - [dict get [$maze stats] passages]}
    } 0

    check shapes-12.$shape {a strip of the screen is painted as in the whole, at any scale} {
        set maze [mazegen generate 30 12 -shape $shape -seed 1]
        $maze solve -algorithm bfs -trace trace
        $trace seek end
        lmap scale {1 4 17 40} {
            lassign [lmap area {{0 0 90 80} {0 47 90 33}} {
                mazegen::internal::draw render $maze [list $scale -3 -5] $area light "-trace $trace"
            }] whole strip
            set last end-[expr {3 * 90 * 33 - 1}]
            string equal [string range $whole $last end] [string range $strip $last end]
        }
    } {1 1 1 1}
}

proc checkShape {shape} {
    foreach part {Geometry Generators Solvers Files} {
        check$part $shape
    }
}
