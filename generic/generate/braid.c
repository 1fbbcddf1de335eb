/* Adding loops: removing dead ends, and opening further walls. */
#include "generate/carver.h"

static bool is_dead_end(const Grid *grid, Cell cell)
{
    return grid_is_floor(grid, cell) && count_bits(grid->cells[cell]) == 1;
}

static bool would_clear_3x3(const Grid *grid, Cell cell, Side side)
{
    if (!grid_is_square(grid)) {
        return false;
    }
    const Place place = grid_place(grid, cell);
    bool clears = false;
    grid_set_open(grid, cell, side, true, true);
    for (int32_t y = MAX(place.y - 1, 0); y <= MIN(place.y + 1, grid->height - 1); y++) {
        for (int32_t x = MAX(place.x - 1, 0); x <= MIN(place.x + 1, grid->width - 1); x++) {
            clears = clears || grid_is_amid_open_3x3(grid, grid_cell(grid, x, y));
        }
    }
    grid_set_open(grid, cell, side, false, true);
    return clears;
}

/* Opens a random wall of the cell, if one may be, and returns the cell beyond it or NO_CELL. */
static Cell open_a_wall(Carver *carver, Cell cell)
{
    for (unsigned walls = grid_walls(&carver->grid, cell, false); walls;) {
        const Side side = choose_side(carver, walls);
        if (!would_clear_3x3(&carver->grid, cell, side)) {
            const Cell beyond = carve(carver, cell, side, false);
            show_walker(carver, cell, MARK_NONE, false);
            return beyond;
        }
        walls &= ~BIT(side);
    }
    return NO_CELL;
}

static bool list_cells(const Carver *carver, bool (*wanted)(const Grid *, Cell), Array *cells)
{
    for (Cell cell = 0; cell < carver->grid.size; cell++) {
        if ((wanted(&carver->grid, cell) && !cells_append(carver->job, cells, cell)) ||
            !job_pace(carver->job, cell, 0, 1)) {
            return false;
        }
    }
    return true;
}

static bool remove_dead_ends(Carver carver, uint32_t *loops)
{
    Array cells = {0};
    bool ok = list_cells(&carver, is_dead_end, &cells);
    const uint32_t count = (uint32_t)cells.count;
    const uint64_t wanted = ((uint64_t)count * carver.recipe->braid + WHOLE / 2) / WHOLE;
    carver.random = random_seeded(carver.recipe->seed, STREAM_BRAID);
    for (uint32_t i = 0, removed = 0; ok && i < count && removed < wanted; i++) {
        const Cell cell = random_deal(&carver.random, cells.items, i, count);
        const Cell beyond = is_dead_end(&carver.grid, cell) ? open_a_wall(&carver, cell) : NO_CELL;
        if (beyond != NO_CELL) {
            removed += count_bits(carver.grid.cells[beyond]) == 2 ? 2 : 1;
            ++*loops;
        }
        ok = job_pace(carver.job, i, removed, wanted);
    }
    array_free(&cells);
    return ok;
}

static bool add_loops(Carver carver, uint32_t loops)
{
    Array list = {0};
    bool ok = list_cells(&carver, grid_is_floor, &list);
    Cell *cells = list.items;
    uint32_t count = (uint32_t)list.count;
    carver.random = random_seeded(carver.recipe->seed, STREAM_LOOPS);
    for (uint64_t turn = 0; ok && count > 0 && loops < carver.recipe->loops; turn++) {
        const uint32_t index = random_below(&carver.random, count);
        if (open_a_wall(&carver, cells[index]) != NO_CELL) {
            loops++;
        } else {
            cells[index] = cells[--count];
        }
        ok = job_pace(carver.job, turn, loops, carver.recipe->loops);
    }
    array_free(&list);
    return ok && (loops >= carver.recipe->loops ||
                  job_fail(carver.job, "no-room-for-loops", carver.recipe->loops, loops));
}

bool apply_braid(const Carver *carver)
{
    uint32_t loops = 0;
    return (carver->recipe->braid == 0 || remove_dead_ends(*carver, &loops)) &&
           (loops >= carver->recipe->loops || add_loops(*carver, loops));
}
