/* Depth-first search. Its stack holds a byte a move: the way back. */
#include "generate/carver.h"

SPECIALIZED bool run(Carver carver, bool plain)
{
    const Grid *grid = &carver.grid;
    uint8_t *way_back = memory_resize(carver.job, NULL, carver.floor_count, 1);
    bool ok = way_back != NULL;
    Cell cell = choose_cell(&carver);
    show_walker(&carver, cell, MARK_NONE, plain);
    for (uint32_t depth = 0, turn = 0; ok; turn++) {
        const unsigned fresh = fresh_sides(&carver, cell, plain);
        if (fresh) {
            const Side side = choose_side(&carver, fresh);
            way_back[depth++] = (uint8_t)grid_opposite(grid, cell, side, plain);
            cell = carve(&carver, cell, side, plain);
        } else if (depth > 0) {
            cell = grid_step(grid, cell, way_back[--depth], plain);
        } else {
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
