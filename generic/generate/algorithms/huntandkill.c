/* Walks until it is boxed in, then hunts in row order for a fresh cell beside the maze. */
#include <string.h>

#include "generate/carver.h"

const Pseudocode HUNT_AND_KILL_PSEUDOCODE = {
    .lines =
        {
            "hunt and kill:",
            "stand on the first cell",
            "until every cell is in the maze:",
            "    if it has a fresh neighbour, open the wall to one, and go there",
            "    else hunt row by row for a fresh cell beside the maze, and join it",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_TAKE] = {3, "Opened the wall from %1$s to %2$s, and went there."},
            [ACT_OTHER] = {4,
                           "Stuck, so hunted for a fresh cell, found %1$s, and joined it to %2$s."},
            [ACT_ARRIVE] = {5, "The maze is complete."},
            [ACT_AFTERWARDS] = {5, NULL},
        },
};

static Cell next_fresh(const uint8_t *cells, Cell from, uint32_t size)
{
    const uint8_t *found = memchr(cells + from, 0, size - from);
    return found ? (Cell)(found - cells) : size;
}

/* Where the cells begin that a walk through `lowest` and later cells can have come to touch. */
static Cell row_before(Grid grid, Cell lowest)
{
    return grid_cell(&grid, 0, MAX(grid_place(&grid, lowest).y - 1, 0));
}

SPECIALIZED bool run(Carver carver, bool plain)
{
    const Grid *grid = &carver.grid;
    Cell cell = next_fresh(grid->cells, 0, grid->size);
    Cell first_fresh = cell;
    Cell lowest = cell; /* of this walk */
    for (uint32_t joined = 1; joined < carver.floor_count; joined++) {
        const unsigned fresh = fresh_sides(&carver, cell, plain);
        if (fresh) {
            cell = carve(&carver, cell, choose_side(&carver, fresh), plain);
            lowest = MIN(lowest, cell);
        } else {
            /* The hunt resumes: only a mask or a stamp can make it pass the first fresh cell. */
            cell = first_fresh = next_fresh(grid->cells, first_fresh, grid->size);
            if (!built_sides(&carver, cell, plain)) {
                cell = next_fresh(grid->cells, MAX(cell, row_before(*grid, lowest)), grid->size);
                while (!built_sides(&carver, cell, plain)) {
                    cell = next_fresh(grid->cells, cell + 1, grid->size);
                }
            }
            const Side side = choose_side(&carver, built_sides(&carver, cell, plain));
            set_action(&carver, ACT_OTHER, cell, carve(&carver, cell, side, plain), plain);
            lowest = cell;
        }
        show_walker(&carver, cell, MARK_NONE, plain);
        if (!job_pace(carver.job, joined, joined, carver.floor_count)) {
            return false;
        }
    }
    return true;
}

bool carve_hunt_and_kill(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
