/* Distances across the open floor, and the choice of two ends on it. */
#include "generate/puzzles/clearing.h"

#include "generate/outlines/cutout.h"

bool clearing_open(const Carver *carver, Clearing *clearing)
{
    Job *job = carver->job;
    Grid *grid = &clearing->grid;
    *clearing = (Clearing){.grid = carver->grid};
    grid->cells = memory_copy_paced(job, carver->grid.cells, grid_bytes(grid));
    clearing->moves = memory_take(job, grid->size, sizeof *clearing->moves);
    bool ok = grid->cells && clearing->moves && grid_open_all(job, grid) &&
              flood_open(job, &clearing->flood, grid);
    clearing->flood.moves = clearing->moves;
    uint8_t *rim = ok ? find_rim(job, grid) : NULL;
    ok = rim != NULL;
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        ok = (!rim[cell] || cells_append(job, &clearing->rim, cell)) && job_pace(job, cell, 0, 1);
    }
    memory_free(rim);
    return ok;
}

void clearing_close(Clearing *clearing)
{
    memory_free(clearing->grid.cells);
    memory_free(clearing->moves);
    flood_close(&clearing->flood);
    array_free(&clearing->rim);
}

bool clearing_measure(Job *job, Clearing *clearing, Cell from)
{
    flood_drain(&clearing->flood);
    return flood_from(job, &clearing->flood, from);
}

static bool is_in_step(const Clearing *clearing, Cell cell)
{
    return clearing->anchor == NO_CELL || clearing->moves[cell] % 2 == clearing->parity;
}

static Cell find_farthest(const Clearing *clearing)
{
    uint32_t i = clearing->flood.count - 1;
    while (i > 1 && !is_in_step(clearing, clearing->flood.order[i])) {
        i--;
    }
    return clearing->flood.order[i];
}

static int32_t storey_of(const Grid *grid, Cell cell)
{
    return grid_storeys(grid) ? storey_of_row(grid, grid_place(grid, cell).y) : 0;
}

/* Any cell of a storey's rim that is at least three quarters as far away as the farthest. */
static Cell choose_far_rim(Carver *carver, const Clearing *clearing, int32_t storey,
                           uint32_t *reach)
{
    Cell chosen = find_farthest(clearing);
    *reach = 0;
    for (uint32_t pass = 0, seen = 0; pass < 2; pass++) {
        for (size_t i = 0; i < clearing->rim.count; i++) {
            const Cell cell = cells_in(&clearing->rim)[i];
            const uint32_t moves = clearing->moves[cell];
            if (moves == 0 || !is_in_step(clearing, cell) ||
                storey_of(&clearing->grid, cell) != storey) {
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

bool clearing_choose_ends(Carver *carver, Clearing *clearing, Cell ends[2], uint32_t *reach)
{
    const mg_placing placings[] = {carver->recipe->start.placing, carver->recipe->end.placing};
    for (size_t i = 0; i < 2; i++) {
        ends[i] = placings[i] == MG_AT_CENTER ? central_marker(&clearing->grid, i) : ends[i];
    }
    if (ends[0] != NO_CELL && ends[1] != NO_CELL) {
        const bool ok = clearing_measure(carver->job, clearing, ends[0]);
        *reach = clearing->moves[ends[1]];
        return ok && (ends[0] != ends[1] || job_fail(carver->job, "start-is-end"));
    }
    Cell from = ends[0] != NO_CELL ? ends[0] : ends[1];
    from = from != NO_CELL ? from : clearing->anchor;
    from = from != NO_CELL ? from : choose_cell(carver);
    for (size_t i = 0; i < 2; i++) {
        if (ends[i] != NO_CELL) {
            continue;
        }
        if (!clearing_measure(carver->job, clearing, from)) {
            return false;
        }
        if (placings[i] == MG_AT_FARTHEST) {
            *reach = clearing->flood.depth;
            from = ends[i] = find_farthest(clearing);
        } else {
            const int32_t top = grid_storey_count(&clearing->grid) - 1;
            const bool goes_up = ends[!i] != NO_CELL && 2 * storey_of(&clearing->grid, from) <= top;
            from = ends[i] = choose_far_rim(carver, clearing, goes_up ? top : 0, reach);
        }
    }
    return true;
}
