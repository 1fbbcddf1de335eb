/* Placing the start and the end of a new maze. */
#include <string.h>

#include "generate/carver.h"
#include "generate/outlines/cutout.h"
#include "grid/flood.h"

/* In a maze without loops two rounds settle a far pair. */
enum { MOST_ROUNDS = 4 };

typedef struct RimSearch {
    const Grid *grid;
    const uint8_t *is_real; /* a plane, with 0 for padding */
} RimSearch;

static bool leaves_outside(const void *context, Cell from, Cell to)
{
    const RimSearch *search = context;
    return search->grid->cells[from] & CELL_OUTSIDE && search->is_real[to];
}

uint8_t *find_rim(Job *job, const Grid *grid)
{
    Flood flood;
    uint8_t *rim = memory_take(job, grid->size, 1); /* until the end, the plane of real cells */
    bool ok = flood_open(job, &flood, grid) && rim;
    for (int32_t y = 0; ok && y < grid->height; y++) {
        memset(rim + grid_cell(grid, 0, y), 1, (size_t)grid_row_length(grid, y));
        ok = job_pace_rows(job, y, grid->height, grid->width);
    }
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        const Adjacent around = rim[cell] ? cells_around(grid, cell) : (Adjacent){0};
        for (unsigned i = 0; i < around.count; i++) {
            if (!rim[around.at[i]]) {
                flood_add(&flood, cell);
            }
        }
        ok = job_pace(job, cell, 0, 1);
    }
    ok = ok && flood_run_where(job, &flood, leaves_outside, &(RimSearch){grid, rim});
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        rim[cell] = flood.reached[cell] && grid_is_floor(grid, cell);
        ok = job_pace(job, cell, 0, 1);
    }
    flood_close(&flood);
    if (!ok) {
        memory_free(rim);
    }
    return ok ? rim : NULL;
}

typedef struct Marking {
    Job *job;
    const Grid *grid;
    Canvas canvas; /* of one level */
    const Chain *chain;
    const uint8_t *rim;
    Flood flood;
} Marking;

static Exact center_of(const Marking *marking, Cell cell)
{
    const Grid *grid = marking->grid;
    return canvas_center(&marking->canvas, place_on_plan(grid, grid_place(grid, cell)));
}

/* Lists the cells that may hold the start (0) or the end (1): the rim of its piece, if it has one.
 */
static bool list_candidates(const Marking *marking, size_t marker, Array *candidates)
{
    const Chain *chain = marking->chain;
    const Grid *grid = marking->grid;
    const uint16_t piece = marker == 0 ? chain->first : chain->last;
    const Cell first = marker == 0 ? 0 : levels_top(grid, 0); /* of its level */
    bool ok = true;
    for (int pass = 0; pass < 2 && candidates->count == 0; pass++) {
        for (Cell cell = first; ok && cell < first + grid_plan(grid)->size; cell++) {
            if ((pass == 0 ? marking->rim[cell] : grid_is_floor(grid, cell)) &&
                (!chain->pieces || chain->pieces[cell - first] == piece)) {
                ok = cells_append(marking->job, candidates, cell);
            }
            ok = ok && job_pace(marking->job, cell, 0, 1);
        }
    }
    return ok;
}

/* Pieces are read from the left, so there the left is far for the start, and the right for the end.
 */
static int64_t distance_for(const Marking *marking, size_t marker, Cell cell, Cell other)
{
    const Exact at = center_of(marking, cell);
    if (marking->chain->pieces) {
        return marker == 0 ? -at.x : at.x;
    }
    return whole_root(exact_squared(at, center_of(marking, other)));
}

/* Drops all but the farthest fifth of the way across the page. */
static void keep_distant(const Marking *marking, size_t marker, Array *candidates, Cell other)
{
    Cell *cells = candidates->items;
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;
    for (size_t i = 0; i < candidates->count; i++) {
        const int64_t distance = distance_for(marking, marker, cells[i], other);
        least = MIN(least, distance);
        most = MAX(most, distance);
    }
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        cells[kept] = cells[i];
        kept += 5 * distance_for(marking, marker, cells[i], other) >= least + 4 * most;
    }
    candidates->count = kept;
}

/* Of the cells that are set in `allowed`, or of all, the one with the longest route to `other`. */
static bool find_farthest(Marking *marking, Cell other, const uint8_t *allowed, Cell *farthest)
{
    Flood *flood = &marking->flood;
    flood_reset(flood);
    if (!flood_from(marking->job, flood, other)) {
        return false;
    }
    uint32_t last = flood->count - 1;
    while (last > 0 && allowed && !allowed[flood->order[last]]) {
        last--;
    }
    *farthest = flood->order[last];
    return true;
}

/* A figure's marker is far from the other both on the page and along the route. */
static bool find_across(Marking *marking, size_t marker, Cell cells[2])
{
    Array candidates = {0};
    uint8_t *allowed = memory_take(marking->job, marking->grid->size, 1);
    bool ok = allowed && list_candidates(marking, marker, &candidates);
    if (ok) {
        keep_distant(marking, marker, &candidates, cells[!marker]);
    }
    for (size_t i = 0; ok && i < candidates.count; i++) {
        allowed[cells_in(&candidates)[i]] = 1;
    }
    ok = ok && find_farthest(marking, cells[!marker], allowed, &cells[marker]);
    array_free(&candidates);
    memory_free(allowed);
    return ok;
}

/* Moves each marker that is not yet set away from the other, by turns. */
static bool move_apart(Marking *marking, const mg_placing placings[2], Cell cells[2])
{
    const bool is_free[] = {cells[0] == NO_CELL, cells[1] == NO_CELL};
    const bool both = is_free[0] && is_free[1];
    if (both) {
        cells[1] = grid_find_floor(marking->grid, marking->grid->size - 1, -1);
    }
    bool ok = true;
    for (size_t turn = 0; ok && turn < (both ? 2 * MOST_ROUNDS : 2); turn++) {
        const size_t marker = turn % 2;
        const uint8_t *allowed = placings[marker] == MG_AT_BORDER ? marking->rim : NULL;
        ok = !is_free[marker] ||
             (placings[marker] == MG_AT_USUAL
                  ? find_across(marking, marker, cells)
                  : find_farthest(marking, cells[!marker], allowed, &cells[marker]));
    }
    const bool may_swap =
        placings[0] == placings[1] && (!marking->chain->pieces || placings[0] != MG_AT_USUAL);
    if (both && may_swap && cells[0] > cells[1]) {
        cells_reverse(&(Array){cells, 2, 0});
    }
    return ok;
}

static bool place_on_rim(Job *job, const Grid *grid, const Chain *chain,
                         const mg_placing placings[2], Cell cells[2])
{
    uint8_t *rim = find_rim(job, grid);
    Marking marking = {
        .job = job, .grid = grid, .canvas = canvas_of(grid_plan(grid)), .chain = chain, .rim = rim};
    const bool ok =
        rim && flood_open(job, &marking.flood, grid) && move_apart(&marking, placings, cells);
    flood_close(&marking.flood);
    memory_free(rim);
    return ok;
}

bool plan_markers(Job *job, const Recipe *recipe, const Grid *grid, const Chain *chain,
                  Cell cells[2])
{
    const mg_placing placings[] = {recipe->start.placing, recipe->end.placing};
    if (!chain->pieces) {
        return true;
    }
    Grid open = *grid;
    Cell found[] = {NO_CELL, NO_CELL};
    open.cells = memory_copy_paced(job, grid->cells, grid_bytes(grid));
    const bool ok = open.cells && grid_open_all(job, &open) &&
                    place_on_rim(job, &open, chain, (mg_placing[2]){MG_AT_USUAL}, found);
    memory_free(open.cells);
    for (size_t i = 0; i < 2; i++) {
        cells[i] = placings[i] == MG_AT_USUAL ? found[i] : cells[i];
    }
    return ok;
}

bool place_markers(Job *job, const Recipe *recipe, Maze *maze, const Chain *chain, Cell cells[2])
{
    const mg_placing placings[] = {recipe->start.placing, recipe->end.placing};
    const bool wants_border = placings[0] == MG_AT_BORDER || placings[1] == MG_AT_BORDER;
    const bool wants_farthest = placings[0] == MG_AT_FARTHEST || placings[1] == MG_AT_FARTHEST;
    const bool is_figure = recipe_cuts_out(recipe) && (!recipe->mask || recipe->join);
    bool ok = true;
    for (size_t i = 0; i < 2; i++) {
        if (placings[i] == MG_AT_CENTER) {
            cells[i] = central_marker(&maze->grid, i);
        } else if (cells[i] == NO_CELL && placings[i] == MG_AT_USUAL && wants_border &&
                   !is_figure) {
            cells[i] = i == 0 ? maze_usual_start(&maze->grid) : maze_usual_end(&maze->grid);
        }
    }
    const bool is_settled = cells[0] != NO_CELL && cells[1] != NO_CELL;
    if (!is_settled && (wants_border || (is_figure && !wants_farthest))) {
        ok = place_on_rim(job, &maze->grid, chain, placings, cells);
    } else if (wants_farthest) {
        ok = flood_find_far_pair(job, &maze->grid, &cells[0], &cells[1]);
    }
    /* A labyrinth comes with its ends, which it finds in either order. */
    if (ok && chain->pieces && !grid_levels(&maze->grid) && placings[0] == MG_AT_USUAL &&
        placings[1] == MG_AT_USUAL && chain->pieces[cells[0]] == chain->last) {
        cells_reverse(&(Array){cells, 2, 0});
    }
    maze->start = cells[0];
    return ok && (cells[1] == NO_CELL || maze_add_end(job, maze, cells[1])) &&
           maze_default_markers(job, maze);
}
