/* What lies under a point. */
#ifndef MAZEGEN_PROBE_H
#define MAZEGEN_PROBE_H

#include "grid/grid.h"

typedef struct NearSide {
    Cell cell; /* NO_CELL if there is none */
    Side side;
    double distance; /* to its middle, in lengths of the side */
    Point line[3];   /* its ends, with its middle between them */
} NearSide;

/* Of the inner sides of the cell under a point, the one whose middle is nearest. */
NearSide probe_side(const Grid *grid, Point point);

#endif
