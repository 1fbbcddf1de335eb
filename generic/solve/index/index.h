/* What searches have learnt about one maze. Any edit of the maze must clear it. */
#ifndef MAZEGEN_INDEX_H
#define MAZEGEN_INDEX_H

#include "solve/index/corners.h"
#include "solve/index/landmarks.h"
#include "solve/index/stops.h"
#include "solve/index/trees.h"
#include "solve/solve.h"

/* All zeros is an empty index. */
struct Index {
    enum { WALLS_UNKNOWN, WALLS_NONE, WALLS_SOME } walls;
    Stops stops;
    Branch *branches; /* owned; may be NULL */
    bool tried_trees;
    Corners *corners;                            /* owned; may be NULL */
    Landmarks *landmarks[DIAGONALS_CUTTING + 1]; /* owned; by Diagonals; may be NULL */
    uint64_t cells_visited;                      /* by `auto` so far; a jump counts as several */
    bool is_shared;                              /* among threads, so that nothing may change */
};

void index_clear(Index *index);

/* Works out all that `count` queries like this one will need, after which they only read. */
bool index_complete(Job *job, Index *index, const Maze *maze, const Query *query, size_t count);

/* Builds each part for `auto` once searching has cost more than building it would have. */
bool index_catch_up(Job *job, Index *index, const Maze *maze, Diagonals diagonal);

/* Each works its answer out the first time. */
bool index_has_walls(Index *index, const Grid *grid);
const Stops *index_stops(Job *job, Index *index, const Grid *grid);

#endif
