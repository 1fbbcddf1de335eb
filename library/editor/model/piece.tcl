# An area that is lifted from a maze or pasted on it. It remembers what lies under it and what
# hangs over the edge, so that moving it again loses neither.

oo::class create mazegen::internal::Piece {
    variable under source area middle how

    # Takes both mazes over. `way` is that of `area put`.
    constructor {underMaze sourceMaze sourceArea way} {
        namespace path [list {*}[namespace path] ::mazegen::internal]
        set under $underMaze
        set source $sourceMaze
        set area $sourceArea
        set how $way
        set middle [area middle $source $area]
    }

    destructor {
        $under destroy
        $source destroy
    }

    method middle {motion} { motion::point $motion $middle }

    # The area that it would cover, and how many cells would miss the board.
    method land {motion} { area land $under $source $area $motion }

    # A new maze with the piece laid down. Takes -progress.
    method put {motion args} { area put $under $source $area $motion $how {*}$args }
}
