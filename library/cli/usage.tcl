# What each command takes. Parsing and --help both come from this table.
#
# An option is its name, its value (none for a switch, or "@" and a command that lists the choices)
# and its help. A value like ?FILE? may be left out, and is followed by what then stands for it.

namespace eval mazegen::cli {
    variable output {
        {-o --output} FILE {write to FILE; - is standard output}
        --format {@mazegen formats -writable} {the format to write, if not the extension's}
    }
    variable picture {
        --theme {@mazegen themes} {the colours of a picture}
        --colors ROLE=COLOR,... {single colours, like wall=navy,route=#f80}
        --cell-size PIXELS {the width of a cell}
        --width PIXELS {the width of the whole picture, instead}
        --wall-width PIXELS {the thickness of the walls}
        --margin PIXELS {the space round the maze}
        --gradient {@list none start end both} {tint the cells by their distance}
        --transparent {} {leave the background clear}
        --no-openings {} {keep the border closed at the start and the end}
        --no-markers {} {leave out the marks of the start and the end}
        --title TEXT {a heading above the picture}
        --show WHAT,... {any of numbers, arrows, current, coordinates, legend and grid}
        --size LENGTH {the width on paper, like 180mm; also cm, in and pt}
        --paper {@list a4 letter} {the pages of a worksheet, handout or poster}
        --words NAME=TEXT {replace name, date, start or finish on a handout; may be repeated}
    }
    variable animation {
        --frames N {write up to N numbered pictures of the steps; in a GIF, 300 by default}
        --seconds SECONDS {how long a GIF plays; up to 12 by default}
    }
    variable input {
        --input-format {@mazegen formats -readable} {the format to read, if not the content's}
        --legend ROLE=CHARACTERS {what the characters of a grid stand for: wall, floor, start,\
            end or cost; of a Tiled map, the numbers of tiles; may be repeated}
        --axes {@list xy yx} {the order of the start's and end's numbers, where a text gives them}
        --guess {} {where a file can be read in two ways, take the likeliest, with a warning}
        --layer TEXT {the name of the layer of a Tiled map that holds its walls}
        --objects TEXT {the name or class of the objects of a Tiled map that are its walls}
        --crop X,Y,W,H {the part of a picture that holds the maze, in pixels}
        --corners X,Y,... {the maze's four corners in a picture, clockwise from the top left}
        --from-pixel X,Y {the start in a picture: the floor that is nearest to this pixel}
        --to-pixel X,Y {the end in a picture, likewise}
        --threshold PERCENT {how dark a wall must be, where most walls are 100; lower finds more}
        --wall X,Y,X,Y {paint a wall that a picture lacks; may be repeated}
        --stage {@list light walls straight ends} {draw on what a stage of reading a picture saw}
    }
    variable origin {
        --origin {@list top-left bottom-left} {where 0,0 is, for the cells given and printed}
    }
    # These go to the Tcl command under the same names.
    variable shaping {
        --grade N {a puzzle from 1, the easiest, to 10, with its ends on the rim}
        --unicursal {} {a labyrinth: one corridor through every cell}
        --bias {@list none vertical horizontal} {the direction that corridors prefer}
        --braid SHARE {remove this share of the dead ends, from 0 to 1}
        --loops N {open walls until there are at least N loops}
        --mix SHARE {how often growing-tree takes its newest cell}
        --stamp TEXT {digits and letters as blocks in the centre}
        --stamp-font {@list stencil 5x7} {the stamp's letters; 5x7 is the more legible}
        --outline {@mazegen outlines} {fill an outline}
        --text TEXT {fill the letters of a name, joined by bridges}
        --hidden {} {let the route paint the outline or the text instead}
        --mask FILE {fill the dark, opaque or outlined shape of a picture, or the floor of a maze}
        --join {} {join the pieces of the mask by bridges, in reading order}
        --reveal FILE {let the route paint such a shape}
        --fit {@list stretch keep} {whether the mask or that shape keeps its proportions}
        --start X,Y {the start: a cell, center, farthest or border}
        --end X,Y {the end: a cell, center, farthest or border}
    }

    variable commands [dict create generate [list \
        operands ?WxH? \
        summary {make a maze} \
        example {mazegen generate 31x21 --algorithm wilson --seed 7 -o maze.maze} \
        options [concat {
            --algorithm {@mazegen generators} {the generator}
            --shape {@mazegen shapes} {the shape of the cells}
            --floors N {this many floors of that size, joined by stairs}
            --seed SEED {a number or any text; without it, one is drawn and reported}
        } $shaping {
            --legend ROLE=CHARACTERS {what the characters of the mask stand for; may be repeated}
            --guess {} {where the mask can be read in two ways, take the likeliest}
            --scatter SHARE {no maze, but an open grid with this share of blocks}
            --terrain {@list caves rooms} {no maze, but a map for a game, all in one piece}
            --id ID {make the maze that this id stands for}
            --blocks {} {turn the walls into blocks}
            --corridor N {the same, with corridors N cells wide}
            --route {} {include the route}
            --count N {write N numbered files, from consecutive seeds}
            --gui {} {play the construction in the editor}
        } $output $picture $animation $origin]
    ] solve [list \
        operands FILE \
        summary {find a route, or run a Moving AI scenario} \
        example {mazegen solve arena.map --from 1,7 --to 47,46 --diagonal} \
        options [concat {
            --algorithm {@mazegen solvers} {the solver}
            --from X,Y {start here}
            --to X,Y {end here}
            --via X,Y {pass through this cell; may be repeated, in order}
            --avoid X,Y {treat this cell as a block; may be repeated}
            --nearest {} {without a route, go as near as possible; --from and --to may be blocks}
            --diagonal {} {allow diagonal moves}
            --cutcorners {} {with --diagonal, one open way round a corner is enough}
            --anyangle {} {also find waypoints in sight of each other, which a picture shows}
            --heuristic {@mazegen heuristics} {for astar and greedy}
            --weight NUMBER {multiplies the heuristic}
            --race SOLVER,... {two to four side by side, each perhaps with its heuristic and\
                weight, like bfs,astar:euclidean:3}
            --json {} {print the result as JSON}
            --program COMMAND {run and judge a solver of your own, in any language}
            --timeout SECONDS {how long the program may take; 10 by default}
            --scenario FILE {run every query of this scenario, with diagonal moves}
            --jobs N {the number of threads for a scenario; by default one a core}
        } $output $picture $animation $input $origin]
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
            --corridor N {the same, with corridors N cells wide}
            --route {} {include the route}
        } [lrange $output 3 end] $picture $input]
    ] book [list \
        operands {} \
        summary {print a book of puzzles with their solutions} \
        example {mazegen book -o puzzles.pdf --count 60 --grade 3-9 --trim 6x9in --cover} \
        options {
            {-o --output} FILE {the PDF to write}
            --count N {the number of puzzles to make; 20 by default}
            --per-page N {puzzles on a page, from 1 to 12; 2 by default}
            --grade A-B {one grade or a rising range; 1-10 by default, and 1-3 are for children}
            --difficulty {@list graded easy medium hard} {the grades 1-10, 1-3, 4-7 or 8-10}
            --shape SHAPE,... {shapes to take by turns, or all; also outline, text, hidden, floors\
                and unicursal, or mixed for some of each}
            --outline NAME,... {outlines to fill by turns, or all}
            --text TEXT,... {names to fill by turns}
            --hidden {} {let the route paint the outline or the text instead}
            --floors N {floors that are joined by stairs}
            --unicursal {} {labyrinths, with one corridor and no grade}
            --include FILE {mix in a maze of your own; may be repeated}
            --guess {} {where such a file can be read in two ways, take the likeliest}
            --seed SEED {the same seed gives the same book}
            --title TEXT {printed on every page}
            --author TEXT {printed on the title page and the cover}
            --font TEXT {the name of an installed family}
            --words NAME=TEXT {replace a word, like puzzle=Labyrinth; may be repeated}
            --no-ids {} {leave out each puzzle's id}
            --no-title-page {} {begin with the first puzzle}
            --paper {@list a4 letter} {the size of loose pages}
            --trim WxH {the size of a bound book's pages instead, like 6x9in or 148x210mm}
            --bleed {?LENGTH? 0.125in} {extra paper beyond the three cuts; 0.125in if no length\
                follows}
            --bleed-inside {} {on the spine's side too}
            --gutter LENGTH {extra margin on the spine's side; by default it suits the thickness}
            --cover {?FILE? 1} {also write a cover with its spine, by default to NAME-cover.pdf}
            --spine LENGTH {the spine's width, if the paper is not the usual white}
            --color #RRGGBB {the colour of the cover}
            --json {} {print the result as JSON}
        }
    ] run [list \
        operands CONFIG \
        summary {make, write and show the maze of an A-Maze-ing config} \
        example {mazegen run config.txt --no-view} \
        options {
            --no-view {} {only write the output file}
            --gui {} {play the construction in the editor}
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
        options $input
    ]]
}
