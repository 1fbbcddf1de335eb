/* Prim's algorithm in its frontier-cell form: a random cell beside the maze joins it. */
#include "generate/carver.h"

const Pseudocode PRIM_PSEUDOCODE = {
    .container = IN_LIST,
    .lines =
        {
            "Prim's algorithm:",
            "join two random cells, and list their neighbours",
            "while the list has cells:",
            "    take a random one, and open a wall from it to the maze",
            "    list its fresh neighbours",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_OTHER] = {1, "Began by joining %1$s and %2$s, and listed their neighbours."},
            [ACT_TAKE] = {3, "Took %1$s from the list by chance, and joined it to %2$s."},
            [ACT_ARRIVE] = {5, "The maze is complete."},
            [ACT_AFTERWARDS] = {5, NULL},
        },
};

SPECIALIZED uint32_t extend_frontier(const Carver *carver, Cell cell, Cell *frontier,
                                     uint32_t count, bool plain)
{
    const Grid *grid = &carver->grid;
    const unsigned sides = grid_sides(grid, cell, plain);
#pragma GCC unroll 8
    for (Side side = 0; side < MAX_SIDES; side++) {
        if (sides & BIT(side)) {
            const Cell next = grid_step(grid, cell, side, plain);
            const bool fresh = grid->cells[next] == 0;
            frontier[count] = next;
            count += fresh;
            grid->cells[next] |= (uint8_t)(fresh * CELL_MARKED);
            if (fresh) {
                show_listed(carver, next, true, plain);
            }
        }
    }
    return count;
}

SPECIALIZED bool run(Carver carver, bool plain)
{
    Cell *frontier = memory_resize(carver.job, NULL, carver.floor_count, sizeof *frontier);
    if (!frontier) {
        return false;
    }
    /* A cell counts as built by its open sides, so the maze begins with two. */
    const Cell root = choose_cell(&carver);
    const Cell second =
        carve(&carver, root, choose_side(&carver, fresh_sides(&carver, root, plain)), plain);
    uint32_t count = extend_frontier(&carver, root, frontier, 0, plain);
    count = extend_frontier(&carver, second, frontier, count, plain);
    set_action(&carver, ACT_OTHER, root, second, plain);
    bool ok = true;
    for (uint32_t turn = 0, joined = 2; ok && count > 0; turn++) {
        show_walker(&carver, NO_CELL, MARK_NONE, plain);
        ok = job_pace(carver.job, turn, joined, carver.floor_count);
        const uint32_t index = random_below(&carver.random, count);
        const Cell cell = frontier[index];
        const unsigned built = built_sides(&carver, cell, plain);
        /* Most cells have only one way in, so a bias must act on which cell is taken. */
        if (carver.favoured && !(built & carver.favoured) && random_bits(&carver.random, 3) != 0) {
            continue;
        }
        frontier[index] = frontier[--count];
        carver.grid.cells[cell] = 0;
        carve(&carver, cell, choose_side(&carver, built), plain);
        show_listed(&carver, cell, false, plain);
        count = extend_frontier(&carver, cell, frontier, count, plain);
        joined++;
    }
    memory_free(frontier);
    return ok;
}

bool carve_prim(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
