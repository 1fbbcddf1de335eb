/* Every cell opens either back along its row or up to the row before. */
#include "generate/carver.h"

const Pseudocode BINARY_TREE_PSEUDOCODE = {
    .lines =
        {
            "binary tree:",
            "for each cell, row by row:",
            "    toss a coin, and open it upward or back along the row",
            "    at an edge, open the only one of the two that there is",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_TAKE] = {2, "The coin opens %1$s towards %2$s."},
            [ACT_OTHER] = {3, "%1$s is at an edge, and can open only towards %2$s."},
            [ACT_ARRIVE] = {4, "The maze is complete."},
            [ACT_AFTERWARDS] = {4, NULL},
        },
};

SPECIALIZED bool run(Carver carver, bool plain)
{
    const Grid layout = carver.grid;
    const Side back = plain ? WEST : layout.shape->backward;
    for (int32_t y = 0; y < layout.height; y++) {
        const Cell first = grid_cell(&layout, 0, y);
        const Cell end = first + (Cell)grid_row_length(&layout, y);
        if (y > 0) {
            carve_if_floor(&carver, first, choose_way_up(&carver, first, plain), ACT_OTHER, plain);
        }
        for (Cell cell = first + 1; cell < end; cell++) {
            const Side up = y > 0 ? choose_way_up(&carver, cell, plain) : back;
            const Side sides[] = {up, back}; /* an index is faster than a random branch */
            carve_if_floor(&carver, cell, sides[goes_across(&carver)], y > 0 ? ACT_TAKE : ACT_OTHER,
                           plain);
        }
        if (!job_pace_rows(carver.job, y, layout.height, layout.width)) {
            return false;
        }
    }
    return true;
}

bool carve_binary_tree(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
