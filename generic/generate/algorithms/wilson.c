/*
 * Loop-erased random walks from each fresh cell to the maze. A cell on a walk holds the side by
 * which it was last left, so overwriting that erases a loop at no cost.
 */
#include "generate/algorithms/walk.h"

const Pseudocode WILSON_PSEUDOCODE = {
    .container = IN_WALK,
    .lines =
        {
            "Wilson's algorithm:",
            "let a random cell be the maze",
            "for each cell that is not in the maze:",
            "    begin a walk there",
            "    step to a random neighbour until the walk meets the maze",
            "        if it meets itself, erase the loop",
            "    open the walls along the walk",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_OTHER] = {3, "Began a walk at %1$s."},
            [ACT_WANDER] = {4, "Walked from %2$s to %1$s."},
            [ACT_RETREAT] = {5, "The walk met itself at %1$s, so the loop is erased."},
            [ACT_ADD] = {4, "The walk met the maze at %1$s."},
            [ACT_TAKE] = {6, "Opened the wall from %1$s to %2$s, along the walk."},
            [ACT_ARRIVE] = {7, "The maze is complete."},
            [ACT_AFTERWARDS] = {7, NULL},
        },
};

static inline bool is_free(uint8_t byte)
{
    return byte == 0 || byte >= CELL_MARKED;
}

static inline Side way_out(const Grid *grid, Cell cell)
{
    return grid->cells[cell] & CELL_OPEN;
}

static void show_step(const Carver *carver, Cell from, Cell to)
{
    const Grid *grid = &carver->grid;
    const bool closes_loop = trace_mark_of(carver->trace, to) == MARK_TRAIL;
    for (Cell cell = to; closes_loop && cell != from;
         cell = grid_step(grid, cell, way_out(grid, cell), false)) {
        trace_mark(carver->trace, cell, MARK_NONE);
        show_stacked(carver, grid_step(grid, cell, way_out(grid, cell), false), false, false);
    }
    if (!closes_loop) {
        show_stacked(carver, to, true, false);
    }
    set_action(carver, closes_loop ? ACT_RETREAT : ACT_WANDER, to, from, false);
    show_walker(carver, to, closes_loop ? MARK_NONE : MARK_TRAIL, false);
}

/* Returns the cell of the maze that the walk ran into, or NO_CELL if the job must stop. */
SPECIALIZED Cell walk(Carver *carver, const Walks *walks, Cell cell, Cell root, uint64_t *turn,
                      uint32_t joined, bool plain)
{
    const Grid *grid = &carver->grid;
    set_action(carver, ACT_OTHER, cell, NO_CELL, plain);
    show_stacked(carver, cell, true, plain);
    show_walker(carver, cell, MARK_NONE, plain);
    while (walks_pace(walks, (*turn)++, joined)) {
        const Side side = choose_heading(carver, cell, plain);
        const Cell next = grid_step(grid, cell, side, plain);
        const uint8_t byte = grid->cells[next];
        grid->cells[cell] = (uint8_t)(CELL_MARKED | side);
        if (RARELY(!is_free(byte) || next == root)) {
            if (byte & CELL_SOLID) {
                continue; /* staying put keeps every maze equally likely */
            }
            return next;
        }
        if (is_traced(carver, plain)) {
            show_step(carver, cell, next);
        }
        cell = next;
    }
    return NO_CELL;
}

SPECIALIZED bool run(Carver carver, const Walks *walks, bool plain)
{
    const Grid *grid = &carver.grid;
    const Cell root = choose_cell(&carver);
    uint64_t turn = 0;
    uint32_t joined = 1;
    show_mark(&carver, root, MARK_FRONTIER, plain);
    for (Cell start = 0; joined < carver.floor_count; start++) {
        if (!is_free(grid->cells[start]) || start == root) {
            continue;
        }
        const Cell end = walk(&carver, walks, start, root, &turn, joined, plain);
        if (end == NO_CELL) {
            return false;
        }
        set_action(&carver, ACT_ADD, end, NO_CELL, plain);
        show_walker(&carver, NO_CELL, MARK_TRAIL, plain);
        show_mark(&carver, root, MARK_NONE, plain);
        Side side = way_out(grid, start);
        grid->cells[start] = 0;
        for (Cell cell = start; cell != end; joined++) {
            const Cell next = grid_step(grid, cell, side, plain);
            const Side onward = way_out(grid, next);
            grid->cells[next] = next == end ? grid->cells[next] : 0;
            carve(&carver, cell, side, plain);
            show_mark(&carver, cell, MARK_NONE, plain);
            show_stacked(&carver, cell, false, plain);
            show_walker(&carver, NO_CELL, MARK_NONE, plain);
            cell = next;
            side = onward;
        }
    }
    return true;
}

bool carve_wilson(const Carver *carver)
{
    const Walks walks = walks_begin(carver, false);
    return carver->plain ? run(*carver, &walks, true) : run(*carver, &walks, false);
}
