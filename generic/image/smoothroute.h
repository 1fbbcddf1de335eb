/*
 * A shortest route over pixels hugs the walls. This lets it go slack, as an elastic band that the
 * walls repel. It never passes through one, so it remains the route that the search found.
 */
#ifndef MAZEGEN_SMOOTHROUTE_H
#define MAZEGEN_SMOOTHROUTE_H

#include "grid/grid.h"

/* Fills `line` with Points on a grid of squares, whose corridors are about that many cells wide. */
bool band_along(Job *job, const Grid *grid, const Cell *route, size_t count, double corridor,
                Array *line);

#endif
