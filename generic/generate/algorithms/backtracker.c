/* Depth-first search. Its stack holds a byte a move: the way back. */
#include "generate/carver.h"

const Pseudocode BACKTRACKER_PSEUDOCODE = {
    .container = IN_STACK,
    .lines =
        {
            "backtracker:",
            "put a random cell on the stack",
            "while the stack has cells:",
            "    if the top cell has a fresh neighbour:",
            "        open the wall to one, and put it on the stack",
            "    else take the top cell off",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_OTHER] = {1, "Began at %1$s."},
            [ACT_TAKE] = {4, "Opened the wall from %1$s to %2$s, which goes on the stack."},
            [ACT_RETREAT] = {5, "%2$s has no fresh neighbour, so went back to %1$s."},
            [ACT_ARRIVE] = {6, "The maze is complete."},
            [ACT_AFTERWARDS] = {6, NULL},
        },
};

SPECIALIZED bool run(Carver carver, bool plain)
{
    const Grid *grid = &carver.grid;
    uint8_t *way_back = memory_resize(carver.job, NULL, carver.floor_count, 1);
    bool ok = way_back != NULL;
    Cell cell = choose_cell(&carver);
    set_action(&carver, ACT_OTHER, cell, NO_CELL, plain);
    show_stacked(&carver, cell, true, plain);
    show_walker(&carver, cell, MARK_NONE, plain);
    for (uint32_t depth = 0, turn = 0; ok; turn++) {
        const unsigned fresh = fresh_sides(&carver, cell, plain);
        if (fresh) {
            const Side side = choose_side(&carver, fresh);
            way_back[depth++] = (uint8_t)grid_opposite(grid, cell, side, plain);
            cell = carve(&carver, cell, side, plain);
            show_stacked(&carver, cell, true, plain);
        } else if (depth > 0) {
            const Cell back = grid_step(grid, cell, way_back[--depth], plain);
            set_action(&carver, ACT_RETREAT, back, cell, plain);
            show_stacked(&carver, cell, false, plain);
            cell = back;
        } else {
            show_stacked(&carver, cell, false, plain);
            break;
        }
        show_walker(&carver, cell, fresh ? MARK_TRAIL : MARK_NONE, plain);
        ok = job_pace(carver.job, turn, turn, 2 * (uint64_t)carver.floor_count);
    }
    memory_free(way_back);
    return ok;
}

bool carve_backtracker(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
