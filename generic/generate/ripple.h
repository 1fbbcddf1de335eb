/* A breadth-first search that ignores walls, and whose user decides which cells it may enter. */
#ifndef MAZEGEN_RIPPLE_H
#define MAZEGEN_RIPPLE_H

#include "grid/grid.h"

typedef struct Ripple {
    Cell *from;  /* owned, a plane: whence each cell was reached; a source from itself */
    Cell *order; /* owned; the reached cells */
    uint32_t count;
} Ripple;

/* Call ripple_close whatever this returns. */
static inline bool ripple_open(Job *job, Ripple *ripple, const Grid *grid)
{
    *ripple = (Ripple){.from = memory_take(job, grid->size, sizeof(Cell)),
                       .order = memory_take(job, grid->size, sizeof(Cell))};
    return ripple->from && ripple->order;
}

static inline void ripple_close(Ripple *ripple)
{
    memory_free(ripple->from);
    memory_free(ripple->order);
}

static inline void ripple_reach(Ripple *ripple, Cell cell, Cell from)
{
    if (ripple->from[cell] == NO_CELL) {
        ripple->from[cell] = from;
        ripple->order[ripple->count++] = cell;
    }
}

/* Takes as long as the search did, however large the grid. */
static inline void ripple_clear(Ripple *ripple)
{
    while (ripple->count > 0) {
        ripple->from[ripple->order[--ripple->count]] = NO_CELL;
    }
}

/* What lies beyond each side of a real cell, padding too. */
typedef struct Around {
    unsigned count;
    Cell at[MAX_SIDES];
} Around;

static inline Around cells_around(const Grid *grid, Cell cell)
{
    Around around = {0};
    for (unsigned sides = grid_sides(grid, cell, false); sides; sides &= sides - 1) {
        around.at[around.count++] = grid_step(grid, cell, lowest_bit(sides), false);
    }
    return around;
}

#endif
