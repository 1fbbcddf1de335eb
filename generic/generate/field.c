/* Distances across the open floor, and the choice of two ends on it. */
#include "generate/field.h"

#include "generate/cutout.h"

bool field_open(const Carver *carver, Field *field)
{
    Job *job = carver->job;
    Grid *grid = &field->grid;
    *field = (Field){.grid = carver->grid};
    grid->cells = memory_copy_paced(job, carver->grid.cells, grid_bytes(grid));
    field->moves = memory_take(job, grid->size, sizeof *field->moves);
    bool ok = grid->cells && field->moves && grid_open_all(job, grid) &&
              flood_open(job, &field->flood, grid);
    field->flood.moves = field->moves;
    uint8_t *rim = ok ? find_rim(job, grid) : NULL;
    ok = rim != NULL;
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        ok = (!rim[cell] || cells_append(job, &field->rim, cell)) && job_pace(job, cell, 0, 1);
    }
    memory_free(rim);
    return ok;
}

void field_close(Field *field)
{
    memory_free(field->grid.cells);
    memory_free(field->moves);
    flood_close(&field->flood);
    array_free(&field->rim);
}

bool field_measure(Job *job, Field *field, Cell from)
{
    flood_drain(&field->flood);
    return flood_from(job, &field->flood, from);
}

static bool is_in_step(const Field *field, Cell cell)
{
    return field->anchor == NO_CELL || field->moves[cell] % 2 == field->parity;
}

static Cell find_farthest(const Field *field)
{
    uint32_t i = field->flood.count - 1;
    while (i > 1 && !is_in_step(field, field->flood.order[i])) {
        i--;
    }
    return field->flood.order[i];
}

static int32_t storey_of(const Grid *grid, Cell cell)
{
    return grid_storeys(grid) ? storey_of_row(grid, grid_place(grid, cell).y) : 0;
}

/* Any cell of a storey's rim that is at least three quarters as far away as the farthest. */
static Cell choose_far_rim(Carver *carver, const Field *field, int32_t storey, uint32_t *reach)
{
    Cell chosen = find_farthest(field);
    *reach = 0;
    for (uint32_t pass = 0, seen = 0; pass < 2; pass++) {
        for (size_t i = 0; i < field->rim.count; i++) {
            const Cell cell = cells_in(&field->rim)[i];
            const uint32_t moves = field->moves[cell];
            if (moves == 0 || !is_in_step(field, cell) || storey_of(&field->grid, cell) != storey) {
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

bool field_choose_ends(Carver *carver, Field *field, Cell ends[2], uint32_t *reach)
{
    const Placing placings[] = {carver->recipe->start.placing, carver->recipe->end.placing};
    for (size_t i = 0; i < 2; i++) {
        ends[i] = placings[i] == PLACING_CENTER ? central_marker(&field->grid, i) : ends[i];
    }
    if (ends[0] != NO_CELL && ends[1] != NO_CELL) {
        const bool ok = field_measure(carver->job, field, ends[0]);
        *reach = field->moves[ends[1]];
        return ok && (ends[0] != ends[1] || job_fail(carver->job, STATUS_VALUE,
                                                     "the start and the end must be two cells"));
    }
    Cell from = ends[0] != NO_CELL ? ends[0] : ends[1];
    from = from != NO_CELL ? from : field->anchor;
    from = from != NO_CELL ? from : choose_cell(carver);
    for (size_t i = 0; i < 2; i++) {
        if (ends[i] != NO_CELL) {
            continue;
        }
        if (!field_measure(carver->job, field, from)) {
            return false;
        }
        if (placings[i] == PLACING_FARTHEST) {
            *reach = field->flood.depth;
            from = ends[i] = find_farthest(field);
        } else {
            const int32_t top = grid_storey_count(&field->grid) - 1;
            const bool goes_up = ends[!i] != NO_CELL && 2 * storey_of(&field->grid, from) <= top;
            from = ends[i] = choose_far_rim(carver, field, goes_up ? top : 0, reach);
        }
    }
    return true;
}
