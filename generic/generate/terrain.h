/* Maps for games: floor that is dug out of blocks, all in one piece and with no thin walls. */
#ifndef MAZEGEN_TERRAIN_H
#define MAZEGEN_TERRAIN_H

#include "base/random.h"
#include "generate/generate.h"

/* A grid with every side open, which is all blocks at first. */
typedef struct Quarry {
    Job *job;
    const Grid *grid;
    Random random;
    int32_t border; /* how many cells at the edge stay blocks: 1, or 0 where there is no room */
} Quarry;

typedef struct Terrain {
    const char *name;
    bool (*dig)(Quarry *quarry); /* may leave pieces, which tunnels then join */
    bool has_wide_tunnels;
} Terrain;

extern const Terrain TERRAINS[]; /* the first stands for none; ends with a NULL name */

bool dig_caves(Quarry *quarry);
bool dig_rooms(Quarry *quarry);

/* The columns of a row that lie within the border; perhaps none. */
Range quarry_columns(const Quarry *quarry, int32_t y);

/* Takes an open grid, and gives it its markers too. */
bool apply_terrain(Job *job, Maze *maze, const Recipe *recipe);

#endif
