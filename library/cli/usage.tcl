# What each command takes. Parsing and --help both come from this table.
#
# An option is its name, its value (none for a switch, or "@" and a command that lists the choices)
# and its help.

namespace eval mazegen::cli {
    variable output {
        {-o --output} FILE {write to FILE; - is standard output}
        --format {@mazegen formats -writable} {the format to write, if not the extension's}
    }
    variable input {
        --input-format {@mazegen formats -readable} {the format to read, if not the content's}
    }
    variable origin {
        --origin {@list top-left bottom-left} {where 0,0 is, for the cells given and printed}
    }

    variable commands [dict create generate [list \
        operands ?WxH? \
        summary {make a maze} \
        example {mazegen generate 31x21 --algorithm wilson --seed 7 -o maze.maze} \
        options [concat {
            --algorithm {@mazegen generators} {the generator}
            --shape {@mazegen shapes} {the shape of the cells}
            --seed SEED {a number or any text; without it, one is drawn and reported}
            --bias {@list none vertical horizontal} {the direction that corridors prefer}
            --braid SHARE {remove this share of the dead ends, from 0 to 1}
            --loops N {open walls until there are at least N loops}
            --mix SHARE {how often growing-tree takes its newest cell}
            --stamp TEXT {digits and letters as blocks in the centre}
            --mask FILE {fill the floor of this maze}
            --start X,Y {the start: a cell, center or farthest}
            --end X,Y {the end: a cell, center or farthest}
            --scatter SHARE {no maze, but an open grid with this share of blocks}
            --id ID {make the maze that this id stands for}
            --blocks {} {turn the walls into blocks}
            --route {} {include the route}
            --count N {write N numbered files, from consecutive seeds}
        } $output $origin]
    ] solve [list \
        operands FILE \
        summary {find a route, or run a Moving AI scenario} \
        example {mazegen solve arena.map --from 1,7 --to 47,46 --diagonal} \
        options [concat {
            --algorithm {@mazegen solvers} {the solver}
            --from X,Y {start here}
            --to X,Y {end here}
            --diagonal {} {allow diagonal moves}
            --heuristic {@dict get [mazegen::internal catalog] heuristics} {for astar and greedy}
            --weight NUMBER {multiplies the heuristic}
            --json {} {print the result as JSON}
            --scenario FILE {run every query of this scenario, with diagonal moves}
            --jobs N {the number of threads for a scenario; by default one a core}
        } $output $input $origin]
    ] check [list \
        operands FILE \
        summary {say what is wrong with a maze} \
        example {mazegen check maze.txt --config config.txt} \
        options [concat {
            --config CONFIG {also check every rule of A-Maze-ing against this config}
            --json {} {print the result as JSON}
        } $input $origin]
    ] convert [list \
        operands {IN OUT} \
        summary {write a maze in another format} \
        example {mazegen convert apec2018.maz apec2018.txt --format micromouse} \
        options [concat {
            --blocks {} {turn the walls into blocks}
            --route {} {include the route}
        } [lrange $output 3 end] $input]
    ] run [list \
        operands CONFIG \
        summary {make, write and show the maze of an A-Maze-ing config} \
        example {mazegen run config.txt --no-view} \
        options {
            --no-view {} {only write the output file}
            --gui {} {show the maze in the editor}
        }
    ] view [list \
        operands FILE \
        summary {show a maze in the terminal} \
        example {mazegen view maze.txt} \
        options $input
    ] edit [list \
        operands ?FILE? \
        summary {open the editor} \
        example {mazegen edit arena.map} \
        options {}
    ]]
}
