/* The floor of a maze that is yet to be made, with no wall on it: for those who plan a route. */
#ifndef MAZEGEN_EMPTYGRID_H
#define MAZEGEN_EMPTYGRID_H

#include "generate/carver.h"
#include "grid/flood.h"

typedef struct EmptyGrid {
    Grid grid; /* owns its cells */
    Flood flood;
    uint32_t *moves; /* owned; from the cell that was last measured from */
    Cell anchor;     /* if set, the ends lie an even or odd number of moves apart, and from it: */
    unsigned parity; /* 0 or 1 */
    Array rim;       /* of Cell: where an end would get an opening */
} EmptyGrid;

/* Call empty_grid_close whatever this returns. The struct must not move. */
bool empty_grid_open(const Carver *carver, EmptyGrid *empty);
void empty_grid_close(EmptyGrid *empty);

bool empty_grid_measure(Job *job, EmptyGrid *empty, Cell from);

/*
 * Fills in each end that is NO_CELL, as the recipe places it or else on the rim, far from the
 * other. `reach` receives the most moves that such a choice could have put between them.
 */
bool empty_grid_choose_ends(Carver *carver, EmptyGrid *empty, Cell ends[2], uint32_t *reach);

#endif
