/* Finding the cells that are nearest in a straight line. */
#ifndef MAZEGEN_NEAREST_H
#define MAZEGEN_NEAREST_H

#include "grid/maze.h"

/* Fills an empty array with the floor cells nearest to a cell, if any but `except` is left. */
bool nearest_floor(Job *job, const Grid *grid, Cell cell, Cell except, Array *cells);

/* Adds a cell to those at the `least` distance so far, or in their place if it is nearer. */
static inline bool keep_if_nearest(Job *job, Array *cells, Cell cell, double distance,
                                   double *least)
{
    const double rounding = 1e-9;
    if (distance < *least - rounding) {
        *least = distance;
        cells->count = 0;
    }
    return distance > *least + rounding || cells_append(job, cells, cell);
}

#endif
