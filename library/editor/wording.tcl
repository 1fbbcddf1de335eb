# The engine words its messages for programs and the command line, and names their options. These
# are the same messages for someone who sees only the window.

namespace eval mazegen::internal::wording {
    namespace path ::mazegen::internal

    # A pattern, and the words for what it matches. They find its groups in $1, $2 and so on.
    variable table {
        {bad (\w+) "(.*)": must be an integer from (\d+) to (\d+)}
        {mc "%s must be a whole number from %s to %s, not \"%s\"" [Field $1] $3 $4 $2}
        {bad (\w+) "(.*)": must be a number from (\S+) to (\S+)$}
        {mc "%s must be a number from %s to %s, not \"%s\"" [Field $1] $3 $4 $2}
        {expected integer but got "(.*)"}
        {mc "\"%s\" is not a whole number" $1}
        {bad stamp ".*": it may have (\d+) characters}
        {mc "A stamp may have %s characters" $1}
        {bad stamp ".*": it may hold digits, the letters A to Z and spaces}
        {mc "A stamp may hold digits, the letters A to Z and spaces"}
        {bad text ".*": it may have (\d+) characters}
        {mc "A name may have %s characters" $1}
        {bad text ".*": character (\d+) has no letterform.*}
        {mc "Character %s of the name cannot be drawn. Use Latin letters, digits and spaces." $1}
        {only (\d+%) of the picture is on the route, and (\d+%) of the route in the picture.*}
        {mc "The route paints %s of the picture, and %s of it lies inside. Try more cells." $1 $2}
        {the route passes through (\d+) of the (\d+) pieces.*}
        {mc "The route passes through %s of the %s pieces." $1 $2}
        {jps needs a square grid of blocks, .*}
        {mc "%s needs a square grid of blocks. Try %s." [Solver jps] [Solver astar]}
        {([a-z-]+) cannot make a \w+ maze: use .*}
        {mc "%s cannot make a maze of this shape" [catalog::title generator $1]}
        {cannot tell the walls from the floor: give .*}
        {mc "It is not clear which characters are walls and which are floor"}
        {a cost of 0 is taken as 1; --legend cost=value\+1 raises all costs alike}
        {mc "A cost of 0 is taken as 1"}
        {the arrows are left out: the trace was recorded without -detail}
        {mc "The arrows are left out, since this search did not record them"}
        {^.*so (?:they|the ends) are guessed: .*|^the file names no .*--to-pixel$}
        {mc "The ends are guessed. If they are wrong, click the start and then the end."}
        {the border has (\d+) openings: the first and the last are used.*}
        {mc "The border has %s openings, and the first and the last are used." $1}
        {a faint line is taken for a wall, .*}
        {mc "A faint line is taken for a wall. If it is none, slide towards fewer walls."}
        {the route runs through a faint line.*}
        {mc "The route crosses a faint line or a narrow gap. If that is a wall, paint it."}
        {the walls are faint or broken, .*}
        {mc "The walls are faint or broken. Check the route, and paint any wall that it crosses."}
        {the ends are not joined: .*}
        {mc "If the ends should be joined, click them again or slide towards fewer walls."}
        {the maze has no clear border, .*}
        {mc "The maze has no clear border, so the route may leave it. Drag the corners to it."}
        {the walls nearly keep to a square lattice, .*}
        {mc "The walls nearly fit a grid of squares. Drag the corners to those of the maze."}
        {the picture shows (?:no walls|stripes, and no maze).*|every cell is a block}
        {mc "No maze is found in the picture."}
    }

    proc plain {message} {
        variable table
        foreach {pattern words} $table {
            if {[regexp -indices -- $pattern $message place]} {
                regexp -- $pattern $message -> 1 2 3 4
                return [string replace $message {*}$place [try $words]]
            }
        }
        return $message
    }

    proc Solver {name} { catalog::title solver $name }

    # The label of the field that an option comes from.
    proc Field {option} {
        switch -- $option {
            weight { mc Weight }
            cost { mc "Mud cost" }
            default { string totitle $option }
        }
    }
}
