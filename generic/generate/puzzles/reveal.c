/*
 * A maze whose route paints a picture. The route is a strand that fills the picture, and decoys
 * fill the rest. Both leave the same share of cells over, which become the dead ends.
 */
#include "generate/algorithms/sets.h"
#include "generate/carver.h"
#include "generate/outlines/cutout.h"
#include "generate/puzzles/strands.h"

const Pseudocode PICTURE_PSEUDOCODE = {
    .lines =
        {
            "picture maze:",
            "lead a route through the picture, and bend it until it fills it",
            "fill the rest with decoys that are made in the same way",
            "join the decoys and the cells left over to the route",
        },
    .steps =
        {
            [ACT_BEGIN] = {0, "Every wall is closed."},
            [ACT_ROUTE] = {1, "Opened the route from %1$s to %2$s."},
            [ACT_WANDER] = {2, "A decoy winds on from %1$s to %2$s."},
            [ACT_TAKE] = {3,
                          "%1$s and %2$s were in different sets, so opened the wall between them."},
            [ACT_ARRIVE] = {3, "The maze is complete."},
        },
};

/* Shares: what is promised, and how much of the picture the route keeps when it could have more. */
enum { PROMISED = 9000, KEPT = 9400 };
enum { SHORTEST_DECOY = 4 };

/* Tried in this order. A small picture cannot spare the way to the rim, and a thin one no cell. */
static const TourOptions TOURINGS[] = {
    {true, 8, 25}, {true, 2, 25}, {false, 8, 25}, {false, 1, 25}, {false, 64, 25}, {false, 8, 300},
};

static bool take_picture(Strands *strands, const Recipe *recipe)
{
    const Grid *grid = strands->grid;
    Job *job = strands->job;
    strands->picture =
        recipe->reveal ? memory_take(job, grid->size, 1) : draw_figure(job, grid, recipe);
    bool ok = strands->picture && (!recipe->reveal || draw_mask(job, grid, recipe->reveal,
                                                                recipe->fit, strands->picture));
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        strands->picture[cell] = strands->picture[cell] && grid_is_floor(grid, cell);
        strands->area[strands->picture[cell]] += grid_is_floor(grid, cell);
        ok = job_pace(job, cell, 0, 1);
    }
    return ok && (strands->area[1] > 1 || job_fail(job, "reveal-too-small", strands->area[1]));
}

static uint32_t score_of(const Strands *strands)
{
    return MIN(strands_coverage(strands), strands_purity(strands));
}

/* The same attempt gives the same route, so the best can be made again. */
static bool paint(Strands *strands, const Carver *carver, size_t attempt, Array *route)
{
    const Grid *grid = strands->grid;
    for (Cell cell = 0; cell < grid->size; cell++) {
        strands->owners[cell] = grid_is_floor(grid, cell) ? OWNER_NONE : OWNER_SOLID;
    }
    for (size_t kind = 0; kind < 2; kind++) {
        strands->owned[OWNER_NONE][kind] = strands->area[kind];
        strands->owned[OWNER_ROUTE][kind] = 0;
    }
    strands->random = random_seeded(carver->random.state + attempt, STREAM_CARVE);
    route->count = 0;
    job_next_phase(strands->job, 0.3, CARVED_SHARE);
    return tour_picture(strands, &TOURINGS[attempt], carver->recipe, carver->ends, route) &&
           strands_lay(strands, route) && strands_fill_gaps(strands, OWNER_ROUTE);
}

static bool paint_best(Strands *strands, const Carver *carver, Array *route)
{
    size_t best = 0;
    uint32_t best_score = 0;
    for (size_t attempt = 0; attempt < COUNT_OF(TOURINGS); attempt++) {
        if (!paint(strands, carver, attempt, route)) {
            return false;
        }
        if (score_of(strands) >= PROMISED) {
            return true;
        }
        best = score_of(strands) > best_score ? attempt : best;
        best_score = MAX(best_score, score_of(strands));
    }
    return paint(strands, carver, best, route);
}

/* A route that missed no cell would be a corridor without a choice. */
static bool shorten_route(Strands *strands)
{
    const uint32_t *owned = strands->owned[OWNER_ROUTE];
    const uint64_t for_purity = (uint64_t)owned[0] * PROMISED / (WHOLE - PROMISED);
    const uint64_t for_coverage = (uint64_t)strands->area[1] * PROMISED / WHOLE;
    const uint64_t last_cut = 32; /* more than that can cost */
    const uint64_t kept = MAX((uint64_t)strands->area[1] * KEPT / WHOLE,
                              MAX(for_purity + last_cut, for_coverage + last_cut / 4));
    return owned[1] <= kept || strands_shorten(strands, OWNER_ROUTE, owned[1] - (uint32_t)kept);
}

static bool lay_decoys(Strands *strands, Array *path, uint32_t *count)
{
    bool ok = true;
    for (Cell cell = 0; ok && cell < strands->grid->size; cell++) {
        if (strands->owners[cell] == OWNER_NONE && !strands->picture[cell]) {
            path->count = 0;
            strands_assign(strands, cell, OWNER_DECOY);
            ok = cells_append(strands->job, path, cell) && strands_wander(strands, path, 0);
            if (ok && path->count >= SHORTEST_DECOY) {
                ++*count;
                ok = strands_lay(strands, path);
            }
            for (size_t i = 0; path->count < SHORTEST_DECOY && i < path->count; i++) {
                strands_assign(strands, cells_in(path)[i], OWNER_NONE);
            }
        }
        ok = ok && job_pace(strands->job, cell, 0, 1);
    }
    return ok;
}

static bool touches_route(const Strands *strands, Cell cell)
{
    const Adjacent around = cells_around(strands->grid, cell);
    bool touches = false;
    for (unsigned i = 0; i < around.count; i++) {
        touches = touches || strands->owners[around.at[i]] == OWNER_ROUTE;
    }
    return touches;
}

/* A decoy that is cut beside the route gets a door there: a wrong turning, and a gap in the edge.
 */
static bool cut_decoys(Strands *strands, uint32_t *count)
{
    Array *cells = &strands->cells;
    bool ok = true;
    for (Cell cell = 0; ok && cell < strands->grid->size; cell++) {
        ok = (strands->owners[cell] != OWNER_DECOY || strands->next[cell] == NO_CELL ||
              !touches_route(strands, cell) || cells_append(strands->job, cells, cell)) &&
             job_pace(strands->job, cell, 0, 1);
    }
    *count = MIN(*count, (uint32_t)cells->count / 5);
    for (uint32_t i = 0; ok && i < *count; i++) {
        strands->next[random_deal(&strands->random, cells->items, i, (uint32_t)cells->count)] =
            NO_CELL;
    }
    cells->count = 0;
    return ok;
}

/* Each decoy and each cell left over makes about one dead end. */
static bool disguise(Strands *strands, Array *path)
{
    uint32_t decoys = 0;
    job_next_phase(strands->job, 0.8, CARVED_SHARE);
    if (!lay_decoys(strands, path, &decoys) || !strands_fill_gaps(strands, OWNER_DECOY)) {
        return false;
    }
    const uint32_t *spare = strands->owned[OWNER_NONE];
    const uint32_t wanted = (uint32_t)((uint64_t)spare[1] * strands->area[0] / strands->area[1]);
    const uint32_t lacking = wanted - MIN(wanted, spare[0] + decoys);
    uint32_t cuts = MIN(lacking, strands->area[1] / 50); /* most of which heal */
    return cut_decoys(strands, &cuts) && strands_shorten(strands, OWNER_DECOY, lacking - cuts / 4);
}

static bool open_between(const Carver *carver, int32_t *sets, Cell cell, Cell other, Act act)
{
    if (!unite(sets, cell, other)) {
        return false;
    }
    carve(carver, cell, grid_move_between(&carver->grid, cell, other), false);
    set_action(carver, act, cell, other, false);
    show_walker(carver, cell, MARK_NONE, false);
    return true;
}

static bool open_strands(const Strands *strands, const Carver *carver, int32_t *sets)
{
    Job *job = strands->job;
    uint32_t turn = 0;
    for (Cell cell = carver->ends[0]; cell != carver->ends[1] && job_pace(job, turn++, 0, 1);
         cell = strands->next[cell]) {
        open_between(carver, sets, cell, strands->next[cell], ACT_ROUTE);
    }
    for (Cell first = 0; first < carver->grid.size && job_pace(job, turn++, 0, 1); first++) {
        for (Cell cell = first;
             strands->owners[cell] == OWNER_DECOY && strands->next[cell] != NO_CELL &&
             find_root(sets, cell) != find_root(sets, strands->next[cell]) &&
             job_pace(job, turn++, 0, 1);
             cell = strands->next[cell]) {
            open_between(carver, sets, cell, strands->next[cell], ACT_WANDER);
        }
    }
    return job->status == STATUS_OK;
}

/*
 * Loose ends are joined first. Those of the picture lead out of it where they can, and about as
 * many lead in, so that its edge has gaps and both sides get the same share of junctions.
 */
typedef enum Pass { PASS_OUTWARD, PASS_INWARD, PASS_WITHIN, PASS_ANY } Pass;

/* Returns whether it opened a wall. */
static bool join_cell(Strands *strands, const Carver *carver, int32_t *sets, Cell cell, Pass pass)
{
    const Grid *grid = &carver->grid;
    const bool is_loose = count_bits(grid->cells[cell]) <= (strands->owners[cell] != OWNER_NONE);
    if (pass != PASS_ANY &&
        (!is_loose || (pass != PASS_WITHIN && strands->picture[cell] != (pass == PASS_OUTWARD)))) {
        return false;
    }
    const Adjacent around = cells_around(grid, cell);
    const uint32_t shift = random_below(&strands->random, around.count);
    bool has_opened = false;
    for (unsigned turn = 0; turn < around.count && (pass == PASS_ANY || !has_opened); turn++) {
        const Cell other = around.at[(turn + shift) % around.count];
        const bool crosses = strands->picture[other] != strands->picture[cell];
        if (grid_is_floor(grid, other) && (pass == PASS_ANY || crosses != (pass == PASS_WITHIN))) {
            has_opened = open_between(carver, sets, cell, other, ACT_TAKE) || has_opened;
        }
    }
    return has_opened;
}

static bool join_all(Strands *strands, const Carver *carver, int32_t *sets)
{
    const Grid *grid = &carver->grid;
    Cell *order = strands->flood.order;
    uint32_t doors = 2 + strands->area[1] / 300;
    for (Cell cell = 0; cell < grid->size; cell++) {
        order[cell] = cell;
    }
    for (Pass pass = PASS_OUTWARD; pass <= PASS_ANY; pass++) {
        for (uint32_t i = 0; i < grid->size && (pass != PASS_INWARD || doors > 0) &&
                             job_pace(strands->job, i, 0, 1);
             i++) {
            const Cell cell = random_deal(&strands->random, order, i, grid->size);
            if (grid_is_floor(grid, cell) && join_cell(strands, carver, sets, cell, pass)) {
                doors = pass == PASS_INWARD ? doors - 1 : doors + 1;
            }
        }
    }
    return strands->job->status == STATUS_OK;
}

static bool report(const Strands *strands, Diagnostics *diagnostics)
{
    return score_of(strands) >= PROMISED ||
           diagnose(strands->job, diagnostics, "reveal-poor", strands_coverage(strands) / 100,
                    strands_purity(strands) / 100);
}

static bool run(Strands *strands, const Carver *carver, Array *path, int32_t *sets)
{
    if (!take_picture(strands, carver->recipe) || !paint_best(strands, carver, path)) {
        return false;
    }
    carver->ends[0] = cells_in(path)[0];
    carver->ends[1] = cells_in(path)[path->count - 1];
    for (Cell cell = 0; cell < carver->grid.size; cell++) {
        sets[cell] = -1;
    }
    return shorten_route(strands) && strands_add_bends(strands, (PROMISED + KEPT) / 2) &&
           disguise(strands, path) && open_strands(strands, carver, sets) &&
           join_all(strands, carver, sets) && report(strands, carver->diagnostics);
}

bool carve_picture(const Carver *carver)
{
    Job *job = carver->job;
    const Grid *grid = &carver->grid;
    const mg_placing placings[] = {carver->recipe->start.placing, carver->recipe->end.placing};
    for (size_t i = 0; i < 2; i++) {
        if (placings[i] == MG_AT_FARTHEST) {
            return job_fail(job, "reveal-with-farthest");
        }
        carver->ends[i] = placings[i] == MG_AT_CENTER ? grid_central_floor(grid) : carver->ends[i];
    }
    if (carver->ends[0] != NO_CELL && carver->ends[0] == carver->ends[1]) {
        return job_fail(job, "start-is-end");
    }
    Strands strands = {.job = job, .grid = grid};
    Array path = {0};
    strands.owners = memory_take(job, grid->size, 1);
    strands.next = memory_take(job, grid->size, sizeof *strands.next);
    int32_t *sets = memory_take(job, grid->size, sizeof *sets);
    job_phase(job, 0, 0);
    const bool ok = flood_open_with_parents(job, &strands.flood, grid) && strands.owners &&
                    strands.next && sets && run(&strands, carver, &path, sets);
    memory_free(sets);
    memory_free(strands.picture);
    memory_free(strands.owners);
    memory_free(strands.next);
    flood_close(&strands.flood);
    array_free(&strands.cells);
    array_free(&path);
    return ok;
}
