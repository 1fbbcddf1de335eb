/* What searches have learnt about one maze. Any edit of the maze must clear it. */
#ifndef MAZEGEN_INDEX_H
#define MAZEGEN_INDEX_H

#include "solve/solve.h"
#include "solve/stops.h"

/* All zeros is an empty index. */
struct Index {
    enum { WALLS_UNKNOWN, WALLS_NONE, WALLS_SOME } walls;
    Stops stops;
};

void index_clear(Index *index);

/* Works out all that `count` queries like this one will need, after which they only read. */
bool index_complete(Job *job, Index *index, const Maze *maze, const Query *query, size_t count);

/* Each works its answer out the first time. */
bool index_has_walls(Index *index, const Grid *grid);
const Stops *index_stops(Job *job, Index *index, const Grid *grid);

#endif
