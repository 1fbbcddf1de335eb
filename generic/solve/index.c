/* Filling in an index as searches come to need it. */
#include "solve/index.h"

void index_clear(Index *index)
{
    memory_free(index->stops.words);
    *index = (Index){0};
}

bool index_has_walls(Index *index, const Grid *grid)
{
    if (index->walls == WALLS_UNKNOWN) {
        index->walls = grid_has_walls(grid) ? WALLS_SOME : WALLS_NONE;
    }
    return index->walls == WALLS_SOME;
}

const Stops *index_stops(Job *job, Index *index, const Grid *grid)
{
    if (!index->stops.words) {
        Stops stops = {0};
        if (!stops_build(job, grid, &stops)) {
            return NULL;
        }
        memory_free(index->stops.words); /* a progress script may have built them meanwhile */
        index->stops = stops;
    }
    return &index->stops;
}

bool index_complete(Job *job, Index *index, const Maze *maze, const Query *query, size_t count)
{
    return index_has_walls(index, &maze->grid) || !grid_is_square(&maze->grid) ||
           index_stops(job, index, &maze->grid);
}
