/* The floor of a maze that is yet to be made, with no wall on it: for those who plan a route. */
#ifndef MAZEGEN_FIELD_H
#define MAZEGEN_FIELD_H

#include "core/flood.h"
#include "generate/carver.h"

typedef struct Field {
    Grid grid; /* owns its cells */
    Flood flood;
    uint32_t *moves; /* owned; from the cell that was last measured from */
    Cell anchor;     /* if set, the ends lie an even or odd number of moves apart, and from it: */
    unsigned parity; /* 0 or 1 */
    Array rim;       /* of Cell: where an end would get an opening */
} Field;

/* Call field_close whatever this returns. The field must not move. */
bool field_open(const Carver *carver, Field *field);
void field_close(Field *field);

bool field_measure(Job *job, Field *field, Cell from);

/*
 * Fills in each end that is NO_CELL, as the recipe places it or else on the rim, far from the
 * other. `reach` receives the most moves that such a choice could have put between them.
 */
bool field_choose_ends(Carver *carver, Field *field, Cell ends[2], uint32_t *reach);

#endif
