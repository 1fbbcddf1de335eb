/* The floor of a maze that is yet to be made, with no wall on it: for those who plan a route. */
#ifndef MAZEGEN_CLEARING_H
#define MAZEGEN_CLEARING_H

#include "generate/carver.h"
#include "grid/flood.h"

typedef struct Clearing {
    Grid grid; /* owns its cells */
    Flood flood;
    uint32_t *moves; /* owned; from the cell that was last measured from */
    Cell anchor;     /* if set, the ends lie an even or odd number of moves apart, and from it: */
    unsigned parity; /* 0 or 1 */
    Array rim;       /* of Cell: where an end would get an opening */
} Clearing;

/* Call clearing_close whatever this returns. The clearing must not move. */
bool clearing_open(const Carver *carver, Clearing *clearing);
void clearing_close(Clearing *clearing);

bool clearing_measure(Job *job, Clearing *clearing, Cell from);

/*
 * Fills in each end that is NO_CELL, as the recipe places it or else on the rim, far from the
 * other. `reach` receives the most moves that such a choice could have put between them.
 */
bool clearing_choose_ends(Carver *carver, Clearing *clearing, Cell ends[2], uint32_t *reach);

#endif
