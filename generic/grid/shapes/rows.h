/* A layout that shapes share: rows at one stride, with padding between them. */
#ifndef MAZEGEN_ROWS_H
#define MAZEGEN_ROWS_H

#include "grid/grid.h"

/* The moves are those of a square, with its diagonals. The stride must exceed the width. */
void rows_lay_out(Grid *grid, uint32_t stride);
Cell rows_start(const Grid *grid, int32_t y);

#endif
