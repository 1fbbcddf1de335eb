/* Searching ever larger boxes for the nearest floor. */
#include "grid/nearest.h"

/* Appends the floor cells within a distance that are nearest to a point. */
static bool scan_for_floor(Job *job, const Grid *grid, Point point, double reach, Cell except,
                           Array *cells)
{
    const Box box = {{point.x - reach, point.y - reach}, {point.x + reach, point.y + reach}};
    const Range rows = grid->shape->rows_in(grid, box);
    uint64_t turn = 0;
    for (int32_t y = rows.first; y <= rows.last; y++) {
        const Range columns = grid->shape->columns_in(grid, y, box);
        for (int32_t x = columns.first; x <= columns.last; x++) {
            const Cell cell = grid_cell(grid, x % grid_row_length(grid, y), y); /* rings wrap */
            if (!job_pace(job, turn++, 0, 1) ||
                (grid_is_floor(grid, cell) && cell != except &&
                 !keep_if_nearest(job, cells, cell, point_distance(grid_center(grid, cell), point),
                                  &reach))) {
                return false;
            }
        }
    }
    return true;
}

bool nearest_floor(Job *job, const Grid *grid, Cell cell, Cell except, Array *cells)
{
    for (int32_t reach = 2;
         scan_for_floor(job, grid, grid_center(grid, cell), reach, except, cells); reach *= 2) {
        if (cells->count > 0 || reach > grid->extent.x + grid->extent.y) {
            return true;
        }
    }
    return false;
}
