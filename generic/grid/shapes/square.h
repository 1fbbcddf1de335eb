/* The geometry of squares, which a weave shares. */
#ifndef MAZEGEN_SQUARE_H
#define MAZEGEN_SQUARE_H

#include "grid/shapes/rows.h"

Point square_center(const Grid *grid, Place place);
unsigned square_outline(const Grid *grid, Place place, Edge edges[MAX_SIDES]);
Place square_place_at(const Grid *grid, Point point);
Range square_rows_in(const Grid *grid, Box box);
Range square_columns_in(const Grid *grid, int32_t y, Box box);

#endif
