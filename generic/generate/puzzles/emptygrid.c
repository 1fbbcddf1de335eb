/* Distances across the open floor, and the choice of two ends on it. */
#include "generate/puzzles/emptygrid.h"

#include "generate/outlines/cutout.h"

bool empty_grid_open(const Carver *carver, EmptyGrid *empty)
{
    Job *job = carver->job;
    Grid *grid = &empty->grid;
    *empty = (EmptyGrid){.grid = carver->grid};
    grid->cells = memory_copy_paced(job, carver->grid.cells, grid_bytes(grid));
    empty->moves = memory_take(job, grid->size, sizeof *empty->moves);
    bool ok = grid->cells && empty->moves && grid_open_all(job, grid) &&
              flood_open(job, &empty->flood, grid);
    empty->flood.moves = empty->moves;
    uint8_t *rim = ok ? find_rim(job, grid) : NULL;
    ok = rim != NULL;
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        ok = (!rim[cell] || cells_append(job, &empty->rim, cell)) && job_pace(job, cell, 0, 1);
    }
    memory_free(rim);
    return ok;
}

void empty_grid_close(EmptyGrid *empty)
{
    memory_free(empty->grid.cells);
    memory_free(empty->moves);
    flood_close(&empty->flood);
    array_free(&empty->rim);
}

bool empty_grid_measure(Job *job, EmptyGrid *empty, Cell from)
{
    flood_reset(&empty->flood);
    return flood_from(job, &empty->flood, from);
}

static bool has_right_parity(const EmptyGrid *empty, Cell cell)
{
    return empty->anchor == NO_CELL || empty->moves[cell] % 2 == empty->parity;
}

static Cell find_farthest(const EmptyGrid *empty)
{
    uint32_t i = empty->flood.count - 1;
    while (i > 1 && !has_right_parity(empty, empty->flood.order[i])) {
        i--;
    }
    return empty->flood.order[i];
}

static int32_t level_of(const Grid *grid, Cell cell)
{
    return grid_levels(grid) ? level_of_row(grid, grid_place(grid, cell).y) : 0;
}

/* Any cell of a level's rim that is at least three quarters as far away as the farthest. */
static Cell choose_far_rim(Carver *carver, const EmptyGrid *empty, int32_t level, uint32_t *reach)
{
    Cell chosen = find_farthest(empty);
    *reach = 0;
    for (uint32_t pass = 0, seen = 0; pass < 2; pass++) {
        for (size_t i = 0; i < empty->rim.count; i++) {
            const Cell cell = cells_in(&empty->rim)[i];
            const uint32_t moves = empty->moves[cell];
            if (moves == 0 || !has_right_parity(empty, cell) ||
                level_of(&empty->grid, cell) != level) {
                continue;
            }
            *reach = MAX(*reach, moves);
            if (pass == 1 && moves >= *reach - *reach / 4 &&
                random_below(&carver->random, ++seen) == 0) {
                chosen = cell;
            }
        }
    }
    return chosen;
}

bool empty_grid_choose_ends(Carver *carver, EmptyGrid *empty, Cell ends[2], uint32_t *reach)
{
    const mg_placing placings[] = {carver->recipe->start.placing, carver->recipe->end.placing};
    for (size_t i = 0; i < 2; i++) {
        ends[i] = placings[i] == MG_AT_CENTER ? central_marker(&empty->grid, i) : ends[i];
    }
    if (ends[0] != NO_CELL && ends[1] != NO_CELL) {
        const bool ok = empty_grid_measure(carver->job, empty, ends[0]);
        *reach = empty->moves[ends[1]];
        return ok && (ends[0] != ends[1] || job_fail(carver->job, "start-is-end"));
    }
    Cell from = ends[0] != NO_CELL ? ends[0] : ends[1];
    from = from != NO_CELL ? from : empty->anchor;
    from = from != NO_CELL ? from : choose_cell(carver);
    for (size_t i = 0; i < 2; i++) {
        if (ends[i] != NO_CELL) {
            continue;
        }
        if (!empty_grid_measure(carver->job, empty, from)) {
            return false;
        }
        if (placings[i] == MG_AT_FARTHEST) {
            *reach = empty->flood.depth;
            from = ends[i] = find_farthest(empty);
        } else {
            const int32_t top = grid_level_count(&empty->grid) - 1;
            const bool goes_up = ends[!i] != NO_CELL && 2 * level_of(&empty->grid, from) <= top;
            from = ends[i] = choose_far_rim(carver, empty, goes_up ? top : 0, reach);
        }
    }
    return true;
}
