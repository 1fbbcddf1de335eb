/* Maps for games: floor that is dug out of blocks, all in one piece and with no thin walls. */
#ifndef MAZEGEN_TERRAIN_H
#define MAZEGEN_TERRAIN_H

#include "base/random.h"
#include "generate/generate.h"

/* A grid with every side open, which is all blocks at first. */
typedef struct Digger {
    Job *job;
    const Grid *grid;
    Random random;
    int32_t border; /* how many cells at the edge stay blocks: 1, or 0 where there is no room */
} Digger;

typedef struct Terrain {
    const char *name;
    bool (*dig)(Digger *digger); /* may leave pieces, which tunnels then join */
    bool has_wide_tunnels;
} Terrain;

extern const Terrain TERRAINS[]; /* the first stands for none; ends with a NULL name */

bool dig_caves(Digger *digger);
bool dig_rooms(Digger *digger);

/* The columns of a row that lie within the border; perhaps none. */
static inline Range digger_columns(const Digger *digger, int32_t y)
{
    const Grid *grid = digger->grid;
    const int32_t row = place_on_plan(grid, (Place){0, y}).y;
    const int32_t before = shape_has(grid->shape, SHAPE_RINGS) ? 0 : digger->border;
    if (row < before || row >= grid_plan(grid)->height - digger->border) {
        return (Range){0, -1};
    }
    return (Range){before, grid_row_length(grid, y) - 1 - before};
}

/* Takes an open grid, and gives it its markers too. */
bool apply_terrain(Job *job, Maze *maze, const Recipe *recipe);

#endif
