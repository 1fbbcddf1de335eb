/* The planes of an overlay, and gradients. */
#include "trace/overlay.h"

#include "grid/flood.h"

const char *const MARK_NAMES[] = {"none", "frontier", "visited", "current", "trail", "route", NULL};

bool overlay_add_plane(Job *job, Overlay *overlay, const Grid *grid, Plane plane)
{
    if (plane == PLANE_MARK) {
        overlay->marks = overlay->marks ? overlay->marks : memory_take(job, grid->size, 1);
        return overlay->marks != NULL;
    }
    uint32_t **words = &overlay->words[plane];
    *words = *words ? *words : memory_take(job, grid->size, sizeof **words);
    return *words != NULL;
}

void overlay_free(Overlay *overlay)
{
    memory_free(overlay->marks);
    for (Plane plane = 0; plane < PLANE_COUNT; plane++) {
        memory_free(overlay->words[plane]);
    }
    *overlay = (Overlay){0};
}

bool overlay_measure(Job *job, Overlay *overlay, const Grid *grid, const Cell *sources,
                     size_t count)
{
    Flood flood;
    if (flood_open(job, &flood, grid) && overlay_add_plane(job, overlay, grid, PLANE_DISTANCE)) {
        flood.moves = overlay->words[PLANE_DISTANCE];
        for (size_t i = 0; i < count; i++) {
            flood_add(&flood, sources[i]);
        }
        flood_run(job, &flood);
        for (uint32_t i = 0; i < flood.count && job_pace(job, i, 1, 1); i++) {
            flood.moves[flood.order[i]] |= WORD_WHOLE;
        }
        overlay->farthest = flood.depth;
    }
    flood_close(&flood);
    return job->status == STATUS_OK;
}

enum { RING = UINT8_MAX + 1 };

/* Returns whether the cell is new. */
static bool enlist(uint32_t *totals, Cell *next, Cell lists[RING], Cell cell, uint32_t total)
{
    if (totals[cell] != 0) {
        return false;
    }
    totals[cell] = total;
    next[cell] = lists[total % RING];
    lists[total % RING] = cell;
    return true;
}

/* A cost belongs to a cell and not to a side, so the first way to reach a cell is its cheapest.
 * Cells wait in a ring of lists, one for each total that is still to come. */
bool overlay_measure_costs(Job *job, Overlay *overlay, const Maze *maze, const Cell *sources,
                           size_t count)
{
    const Grid *grid = &maze->grid;
    Cell *next = overlay_add_plane(job, overlay, grid, PLANE_G)
                     ? memory_take(job, grid->size, sizeof *next)
                     : NULL;
    if (!next) {
        return false;
    }
    uint32_t *totals = overlay->words[PLANE_G];
    Cell lists[RING] = {NO_CELL};
    size_t reached = 0;
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        reached += enlist(totals, next, lists, sources[i], maze_cost(maze, sources[i]));
    }
    for (uint32_t total = 1; taken < reached && job->status == STATUS_OK; total++) {
        if (total > UINT32_MAX - RING) {
            job_fail(job, "routes-too-costly");
        }
        for (Cell cell = lists[total % RING]; cell != NO_CELL && job_pace(job, taken++, 1, 1);
             cell = next[cell]) {
            for (unsigned exits = grid_exits(grid, cell, false); exits; exits &= exits - 1) {
                const Cell beyond = grid_step(grid, cell, lowest_bit(exits), false);
                reached += enlist(totals, next, lists, beyond, total + maze_cost(maze, beyond));
            }
        }
        lists[total % RING] = NO_CELL;
    }
    memory_free(next);
    return job->status == STATUS_OK;
}
