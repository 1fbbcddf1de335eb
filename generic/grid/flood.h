/* Flood fill: which cells can be reached, and in how many moves. */
#ifndef MAZEGEN_FLOOD_H
#define MAZEGEN_FLOOD_H

#include "grid/grid.h"

/* Cells stay wet from one spread to the next, so each further one finds another component. */
typedef struct Flood {
    const Grid *grid;
    uint8_t *reached; /* owned, a plane */
    Cell *order;      /* owned; the wet cells, nearest first */
    uint32_t count;   /* of `order` */
    uint32_t spread;  /* how many of those have passed the water on */
    uint32_t depth;   /* moves to the last cell of the latest spread */
    uint32_t most;    /* if not 0, a spread gives up soon after wetting more cells than this */
    Cell goal;        /* if set, a spread stops one move short of it, having wetted it */
    uint32_t *moves;  /* not owned; if set, a plane that receives each wet cell's distance */
} Flood;

/* Call flood_close whatever this returns. */
bool flood_open(Job *job, Flood *flood, const Grid *grid);
void flood_close(Flood *flood);

/* Makes a floor cell a source of the next spread. */
void flood_add(Flood *flood, Cell cell);
bool flood_run(Job *job, Flood *flood);
void flood_reset(Flood *flood);

static inline bool flood_from(Job *job, Flood *flood, Cell cell)
{
    flood_add(flood, cell);
    return flood_run(job, flood);
}

/* The fewest between two floor cells; -1 if there is no way, or on failure. */
int64_t flood_count_moves(Job *job, const Grid *grid, Cell from, Cell to);

/* Where the largest component lies in a flood's `order`, and how many there are in all. */
typedef struct Components {
    uint32_t count;
    uint32_t largest_first, largest_size;
} Components;

/* Floods every floor cell that is still dry. */
bool flood_components(Job *job, Flood *flood, Components *components);

/*
 * Sets whichever of the two is NO_CELL to the cell farthest from the other. If both are, they get
 * two far cells of the largest component: in a maze without loops, the ends of its longest route.
 */
bool flood_find_far_pair(Job *job, const Grid *grid, Cell *start, Cell *end);

#endif
