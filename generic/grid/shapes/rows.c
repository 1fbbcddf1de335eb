/* Rows at one stride. */
#include "grid/shapes/rows.h"

void rows_lay_out(Grid *grid, uint32_t stride)
{
    const int32_t row = (int32_t)stride;
    const int32_t offsets[] = {-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1};
    const uint8_t opposites[] = {EAST,       WEST,       SOUTH,      NORTH,
                                 SOUTH_EAST, SOUTH_WEST, NORTH_EAST, NORTH_WEST};
    for (unsigned move = 0; move < MAX_MOVES; move++) {
        grid->offsets[move] = offsets[move];
        grid->opposites[move] = opposites[move];
    }
    grid->stride = stride;
    grid->size = stride * ((uint32_t)grid->height + 2) + 1;
}

Cell rows_start(const Grid *grid, int32_t y)
{
    return (uint32_t)(y + 1) * grid->stride + 1;
}
