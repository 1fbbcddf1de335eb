/* A random walk that opens the wall by which it first enters each cell. */
#include "generate/algorithms/walk.h"

const Pseudocode ALDOUS_BRODER_PSEUDOCODE = {
    .lines =
        {
            "Aldous-Broder:",
            "stand on a random cell",
            "until every cell is in the maze:",
            "    step to a random neighbour",
            "    if that is fresh, open the wall to it",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_OTHER] = {1, "Began at %1$s."},
            [ACT_WANDER] = {3, "Walked to %1$s, which is in the maze already."},
            [ACT_TAKE] = {4, "Walked from %1$s to %2$s, which is fresh, and opened the wall."},
            [ACT_ARRIVE] = {5, "The maze is complete."},
            [ACT_AFTERWARDS] = {5, NULL},
        },
};

SPECIALIZED bool run(Carver carver, const Walks *walks, bool plain)
{
    const Grid *grid = &carver.grid;
    Cell cell = choose_cell(&carver);
    uint32_t joined = 1;
    set_action(&carver, ACT_OTHER, cell, NO_CELL, plain);
    show_walker(&carver, cell, MARK_NONE, plain);
    for (uint64_t turn = 0;; turn++) {
        const Side side = choose_heading(&carver, cell, plain);
        const Cell next = grid_step(grid, cell, side, plain);
        set_action(&carver, ACT_WANDER, next, cell, plain);
        /* One test lets nearly every step through: only 0 and the solids fall outside it. */
        if (RARELY((uint8_t)(grid->cells[next] - 1) >= CELL_OPEN)) {
            if (!grid_is_floor(grid, next)) {
                continue; /* staying put keeps every maze equally likely */
            }
            carve(&carver, cell, side, plain);
            if (++joined == carver.floor_count) {
                return true;
            }
        }
        cell = next;
        show_walker(&carver, cell, MARK_NONE, plain);
        if (!walks_pace(walks, turn, joined)) {
            return false;
        }
    }
}

bool carve_aldous_broder(const Carver *carver)
{
    const Walks walks = walks_begin(carver, true);
    return carver->plain ? run(*carver, &walks, true) : run(*carver, &walks, false);
}
