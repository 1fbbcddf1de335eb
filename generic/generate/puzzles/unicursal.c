/*
 * A labyrinth: one corridor through every cell. No quick way always finds one, so there are several
 * attempts. Few masks have one at all, and they may lose some cells of their rim.
 */
#include <string.h>

#include "generate/puzzles/corridor.h"

const Pseudocode UNICURSAL_PSEUDOCODE = {
    .lines =
        {
            "labyrinth:",
            "each end wants one opening, and each other cell two",
            "open walls at random between cells that want more",
            "for each cell that is left short, shift openings along a chain",
            "while a closed loop lies apart from the corridor:",
            "    where it runs beside another part, splice the two",
            "    if it does so nowhere, bend it",
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_TAKE] = {2,
                          "%1$s and %2$s both wanted an opening, so opened the wall between them."},
            [ACT_OTHER] = {3, "Shifted openings along a chain, to give %1$s one more."},
            [ACT_RETREAT] = {5, "Spliced the parts that ran side by side at %1$s and %2$s."},
            [ACT_WANDER] = {6, "Bent a loop at %1$s towards %2$s."},
            [ACT_ARRIVE] = {6, "The maze is complete."},
        },
};

enum { ATTEMPTED_CELLS = 1 << 16, FEWEST_ATTEMPTS = 6, MOST_ATTEMPTS = 200, MOST_TRIMMED_PART = 5 };

/* Where the cells can be coloured like a chessboard, a corridor takes the two colours by turns. */
typedef struct Survey {
    bool has_colors;
    uint32_t surplus; /* of one colour over the other */
    Cell of_surplus;  /* any cell of that colour */
    Array tips;       /* of cells with one neighbour, where a corridor can only end */
} Survey;

static bool survey_field(Carver *carver, EmptyGrid *empty, Survey *survey)
{
    if (!empty_grid_measure(carver->job, empty, choose_cell(carver))) {
        return false;
    }
    const Grid *grid = &empty->grid;
    uint32_t counts[2] = {0, 0};
    survey->has_colors = true;
    for (uint32_t i = 0; i < empty->flood.count && job_pace(carver->job, i, 0, 1); i++) {
        const Cell cell = empty->flood.order[i];
        const unsigned exits = grid_exits(grid, cell, false);
        counts[empty->moves[cell] % 2]++;
        if (count_bits((uint8_t)exits) == 1) {
            cells_append(carver->job, &survey->tips, cell);
        }
        for (unsigned rest = exits; rest; rest &= rest - 1) {
            const Cell next = grid_step(grid, cell, lowest_bit(rest), false);
            survey->has_colors = survey->has_colors && empty->moves[next] != empty->moves[cell];
        }
    }
    survey->surplus =
        survey->has_colors ? MAX(counts[0], counts[1]) - MIN(counts[0], counts[1]) : 0;
    survey->of_surplus = empty->flood.order[counts[1] > counts[0]];
    empty->anchor = survey->has_colors ? survey->of_surplus : NO_CELL;
    empty->parity = survey->surplus == 0;
    return carver->job->status == STATUS_OK;
}

/* Narrow grids and triangles have a corridor between few pairs: corners, or cells close together.
 */
static Cell suggest_end(Carver *carver, const EmptyGrid *empty, uint32_t attempt, size_t which)
{
    const Grid *grid = &empty->grid;
    const Cell *rim = cells_in(&empty->rim);
    const Cell low_left = grid_cell(grid, 0, grid->height - 1);
    const Cell pairs[FEWEST_ATTEMPTS][2] = {
        {NO_CELL, NO_CELL}, {NO_CELL, NO_CELL}, {rim[0], rim[empty->rim.count - 1]},
        {rim[0], low_left}, {rim[0], NO_CELL},  {NO_CELL, low_left}};
    return attempt < MOST_ATTEMPTS / 4
               ? pairs[attempt % FEWEST_ATTEMPTS][which]
               : rim[random_below(&carver->random, (uint32_t)empty->rim.count)];
}

/* An end that the recipe leaves free goes to a tip, or to the middle of rings, or to the rim. */
static bool choose_ends(Corridor *corridor, EmptyGrid *empty, const Survey *survey,
                        uint32_t attempt)
{
    Carver *carver = &corridor->carver;
    Cell *ends = corridor->ends;
    const mg_placing placings[] = {carver->recipe->start.placing, carver->recipe->end.placing};
    memcpy(ends, carver->ends, sizeof corridor->ends);
    const uint32_t tips = (uint32_t)survey->tips.count;
    /* In a mask a tip may be of the wrong colour, and better left out. */
    for (uint32_t n = 0; n < MIN(tips, 2) && (!carver->has_solids || attempt % 2 == 0); n++) {
        const Cell tip = random_deal(&carver->random, survey->tips.items, n, tips);
        for (size_t i = 0; i < 2 && ends[0] != tip && ends[1] != tip; i++) {
            ends[i] = ends[i] == NO_CELL && placings[i] != MG_AT_CENTER ? tip : ends[i];
        }
    }
    if (shape_has(empty->grid.shape, SHAPE_RINGS) && placings[1] == MG_AT_USUAL &&
        ends[1] == NO_CELL && placings[0] != MG_AT_CENTER &&
        ends[0] != central_marker(&empty->grid, 1)) {
        ends[1] = central_marker(&empty->grid, 1);
    }
    for (size_t i = 0; !carver->has_solids && i < 2; i++) {
        const Cell cell = suggest_end(carver, empty, attempt, i);
        if (ends[i] == NO_CELL && placings[i] == MG_AT_USUAL && cell != ends[!i]) {
            ends[i] = cell;
        }
    }
    uint32_t reach;
    return empty_grid_choose_ends(carver, empty, ends, &reach);
}

static bool attempt(Corridor *corridor, const EmptyGrid *empty, bool *is_done)
{
    const Grid *grid = &corridor->carver.grid;
    memset(grid->cells, 0, grid_bytes(grid));
    for (Cell cell = 0; cell < grid->size; cell++) {
        grid->cells[cell] = empty->grid.cells[cell] & CELL_SOLID;
    }
    corridor->trimmed = 0;
    job_next_phase(corridor->carver.job, 0.6, CARVED_SHARE);
    return corridor_open_twice(corridor, is_done) &&
           (!*is_done || corridor_splice(corridor, is_done));
}

static bool refuse(const Carver *carver, const Survey *survey)
{
    const Recipe *recipe = carver->recipe;
    const bool is_placed =
        recipe->start.placing != MG_AT_USUAL || recipe->end.placing != MG_AT_USUAL;
    if (carver->has_solids) {
        return job_fail(carver->job, is_placed ? "corridor-misses-with-ends" : "corridor-misses");
    }
    if (grid_levels(&carver->grid)) {
        const Grid *plan = grid_plan(&carver->grid);
        return job_fail(carver->job, MIN(plan->width, plan->height) < 6
                                         ? "no-corridor-on-small-floors"
                                     : is_placed ? "no-corridor-on-floors-with-ends"
                                                 : "no-corridor-on-floors");
    }
    if (is_placed && survey->has_colors && survey->surplus < 2) {
        return job_fail(carver->job,
                        survey->surplus ? "no-corridor-unless-even" : "no-corridor-unless-odd");
    }
    return job_fail(carver->job, is_placed ? "no-corridor-with-ends" : "no-corridor",
                    recipe->shape->name);
}

/* Says which cells were trimmed, and takes them out of the trace before it has shown anything. */
static bool note_trimmed(const Carver *carver, const EmptyGrid *empty)
{
    Places places = {0};
    for (Cell cell = 0; cell < carver->grid.size; cell++) {
        if (grid_is_floor(&empty->grid, cell) && !grid_is_floor(&carver->grid, cell)) {
            places_add(&places, grid_place(&carver->grid, cell));
            if (carver->trace) {
                carver->trace->cursor.maze->grid.cells[cell] = CELL_OUTSIDE;
            }
        }
    }
    return places.count == 0 || diagnose_cells(carver->job, carver->diagnostics, &places,
                                               "corridor-trimmed", places.count);
}

/* Through a name, the way leads from left to right. */
static bool reads_backward(const Carver *carver, const Cell ends[2])
{
    const Recipe *recipe = carver->recipe;
    return carver->has_solids && !grid_levels(&carver->grid) &&
           !shape_has(carver->grid.shape, SHAPE_RINGS) && recipe->start.placing == MG_AT_USUAL &&
           recipe->end.placing == MG_AT_USUAL &&
           grid_place(&carver->grid, ends[0]).x > grid_place(&carver->grid, ends[1]).x;
}

static bool run(const Carver *carver, Corridor *corridor, EmptyGrid *empty, Survey *survey)
{
    if (!survey_field(&corridor->carver, empty, survey)) {
        return false;
    }
    const uint32_t unavoidable = MAX(survey->surplus, 1) - 1;
    const uint32_t attempts =
        CLAMP(ATTEMPTED_CELLS / carver->floor_count, FEWEST_ATTEMPTS, MOST_ATTEMPTS);
    Corridor best = {0};
    bool is_done = false;
    corridor->most_trimmed = carver->has_solids ? carver->floor_count / MOST_TRIMMED_PART : 0;
    for (uint32_t i = 0; i < attempts && corridor->most_trimmed >= unavoidable; i++) {
        if (!choose_ends(corridor, empty, survey, i)) {
            return false;
        }
        const Corridor before = *corridor;
        if (!attempt(corridor, empty, &is_done)) {
            return false;
        }
        if (is_done) {
            best = before;
            memcpy(carver->grid.cells, corridor->carver.grid.cells, grid_bytes(&carver->grid));
            if (corridor->trimmed <= carver->floor_count / 1024) {
                break;
            }
            corridor->most_trimmed = corridor->trimmed - 1;
        }
    }
    if (best.ends[0] == NO_CELL) {
        return refuse(carver, survey);
    }
    const bool is_turned = reads_backward(carver, best.ends);
    carver->ends[0] = best.ends[is_turned];
    carver->ends[1] = best.ends[!is_turned];
    best.carver.trace = carver->trace;
    return note_trimmed(carver, empty) && (!carver->trace || attempt(&best, empty, &is_done));
}

bool carve_unicursal(const Carver *carver)
{
    Job *job = carver->job;
    const size_t size = carver->grid.size;
    EmptyGrid empty = {0};
    Survey survey = {0};
    Corridor corridor = {.carver = *carver,
                         .came_by = memory_take(job, size, 2),
                         .links = memory_take(job, size, 2 * sizeof(uint32_t)),
                         .sets = memory_take(job, size, sizeof(int32_t))};
    uint8_t *cells = corridor.carver.grid.cells =
        memory_copy_paced(job, carver->grid.cells, grid_bytes(&carver->grid));
    corridor.carver.trace = NULL;
    job_phase(job, 0, 0.05);
    const bool ok = cells && corridor.came_by && corridor.links && corridor.sets &&
                    empty_grid_open(carver, &empty) && run(carver, &corridor, &empty, &survey);
    array_free(&survey.tips);
    empty_grid_close(&empty);
    memory_free(cells);
    memory_free(corridor.came_by);
    memory_free(corridor.links);
    memory_free(corridor.sets);
    return ok;
}
