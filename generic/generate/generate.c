/* The stages of making a maze: mask, stamp, generator, joining, braiding, markers. */
#include <inttypes.h>
#include <string.h>

#include "generate/carver.h"
#include "generate/outlines/cutout.h"
#include "generate/terrain.h"

static bool refuse_generator(Job *job, const Recipe *recipe)
{
    size_t count = 0;
    for (const Generator *each = GENERATORS; each->name; each++) {
        count += generator_fits(each, recipe->shape);
    }
    char fitting[MESSAGE_SIZE / 2] = "";
    size_t index = 0;
    for (const Generator *each = GENERATORS; each->name; each++) {
        if (generator_fits(each, recipe->shape)) {
            text_list_choice(fitting, sizeof fitting, each->name, index++, count);
        }
    }
    return job_fail(job, "generator-misfit", recipe->generator->name, recipe->shape->name, fitting);
}

static bool check_planner(Job *job, const Recipe *recipe)
{
    const char *name = recipe_maker(recipe)->name;
    if (recipe->grade && recipe->is_unicursal) {
        return job_fail(job, "unicursal-with-grade");
    }
    if (recipe->generator != &GENERATORS[0] || recipe->mix != USUAL_MIX) {
        return job_fail(job, "planner-with-algorithm", name);
    }
    return (recipe->braid == 0 && recipe->loops == 0) || job_fail(job, "planner-with-loops", name);
}

static bool check_connectable(Job *job, const Recipe *recipe)
{
    const Shape *shape = recipe->shape;
    const char *fault =
        shape->why_unconnected ? shape->why_unconnected(recipe->width, recipe->height) : NULL;
    return !fault || job_fail(job, fault);
}

static bool check_recipe(Job *job, const Recipe *recipe)
{
    const Shape *shape = recipe->shape;
    if (recipe->terrain) {
        return recipe->scatter ? job_fail(job, "terrain-with-scatter")
                               : check_connectable(job, recipe);
    }
    if (!recipe->generator) {
        return true;
    }
    if (!check_figures(job, recipe)) {
        return false;
    }
    if (recipe_maker(recipe)->traits & PLANS_ROUTE && !check_planner(job, recipe)) {
        return false;
    }
    if (!generator_fits(recipe->generator, shape)) {
        return refuse_generator(job, recipe);
    }
    if (recipe->bias != BIAS_NONE && !shape_has(shape, SHAPE_TAKES_BIAS)) {
        char fitting[MESSAGE_SIZE / 2];
        shapes_list(fitting, sizeof fitting, SHAPE_TAKES_BIAS);
        return job_fail(job, "bias-misfit", fitting, shape->name);
    }
    if (recipe->mix != USUAL_MIX && !(recipe->generator->traits & TAKES_MIX)) {
        return job_fail(job, "mix-misfit", recipe->generator->name);
    }
    return check_connectable(job, recipe);
}

static void fill_choices(Choices *choices, const Shape *shape, unsigned favoured)
{
    for (unsigned sides = 1; sides < BIT(MIN(shape->side_count, SIDES_IN_BYTE)); sides++) {
        const unsigned total = weight_of(sides, favoured);
        unsigned weight = 0;
        for (unsigned rest = sides; rest; rest &= rest - 1) {
            const Side side = lowest_bit(rest);
            const unsigned first = weight * CHOICE_SLOTS / total;
            weight += favoured & BIT(side) ? FAVOURED_WEIGHT : 1;
            memset(&choices->sides[sides][first], (int)side, weight * CHOICE_SLOTS / total - first);
        }
    }
}

static Carver make_carver(Job *job, const Recipe *recipe, const Maze *maze, Choices *choices)
{
    static const unsigned across_quarters[] = {
        [BIAS_NONE] = 2, [BIAS_VERTICAL] = 1, [BIAS_HORIZONTAL] = 3};
    const Grid *grid = &maze->grid;
    const unsigned favoured[] = {
        [BIAS_VERTICAL] = grid->shape->earlier_sides | grid->shape->later_sides,
        [BIAS_HORIZONTAL] = BIT(grid->shape->backward) | BIT(grid->shape->forward),
    };
    /* A tunnel is seldom on offer, so it is favoured. */
    const bool digs = recipe_maker(recipe)->traits & DIGS_TUNNELS && grid_has_tunnels(grid);
    const unsigned liked = favoured[recipe->bias] | (digs ? grid->shape->links : 0);
    fill_choices(choices, grid->shape, liked);
    return (Carver){
        .job = job,
        .grid = *grid,
        .recipe = recipe,
        .random = random_seeded(recipe->seed, STREAM_CARVE),
        .choices = choices,
        .favoured = liked,
        .digs = digs,
        .across_quarters = across_quarters[recipe->bias],
        .floor_count = recipe_cuts_out(recipe) || recipe->stamp[0] ? grid_floor_count(grid)
                                                                   : grid_cell_count(grid),
    };
}

void show_opening(Trace *trace, Cell cell, Side side, bool is_afterwards)
{
    const Cell beyond = grid_step(&trace->cursor.maze->grid, cell, side, false);
    if (trace->recording.pseudocode->has_sets && !is_afterwards) {
        trace_join_sets(trace, cell, beyond);
    }
    trace_set_open(trace, cell, side, true);
    trace_set_action(trace, (Action){is_afterwards ? ACT_AFTERWARDS : ACT_TAKE, cell, beyond, 0});
}

static Trace *begin_trace(Job *job, const Recipe *recipe, const Maze *maze)
{
    Trace *trace = trace_begin(job, maze);
    if (trace) {
        trace->recording.builds = true;
        trace->recording.algorithm = recipe_maker(recipe)->name;
        trace_set_pseudocode(trace, recipe_maker(recipe)->pseudocode, NO_CELL);
    }
    return trace;
}

/* For a generator that starts open: every wall between two floor cells. */
static bool open_floor(Job *job, Grid *grid, bool has_solids)
{
    if (!grid_open_all(job, grid)) {
        return false;
    }
    for (Cell cell = 0; has_solids && cell < grid->size; cell++) {
        for (unsigned sides = grid_is_floor(grid, cell) ? 0 : grid_open_sides(grid, cell, false);
             sides; sides &= sides - 1) {
            grid_set_open(grid, cell, lowest_bit(sides), false, false);
        }
    }
    return true;
}

static bool run_maker(const Carver *carver, const Generator *maker)
{
    if (!carver->grid.shape->links || carver->digs) {
        return maker->run(carver);
    }
    if (maker->traits & PLANS_ROUTE) {
        return plan_with_links(carver, maker->run);
    }
    /* With none planned, no byte of a generator's own is taken for a link. */
    uint8_t *none = memory_take(carver->job, carver->grid.size, 1);
    Carver unlinked = *carver;
    unlinked.grid.planned = none;
    const bool ok = none && (grid_levels(&carver->grid) ? carve_levels(&unlinked, maker->run)
                                                        : maker->run(&unlinked));
    memory_free(none);
    return ok;
}

static bool carve_maze(Job *job, const Recipe *recipe, Maze *maze, Cell ends[2], Trace **trace)
{
    const unsigned traits = recipe_maker(recipe)->traits;
    Choices choices;
    Carver carver = make_carver(job, recipe, maze, &choices);
    carver.ends = ends;
    carver.diagnostics = &maze->diagnostics;
    const bool needs_links = maze->grid.shape->links && !carver.digs && !(traits & PLANS_ROUTE);
    carver.has_solids = carver.floor_count < grid_cell_count(&maze->grid);
    const bool needs_joining = carver.has_solids && traits & IGNORES_SOLIDS;
    if (traits & STARTS_OPEN && !open_floor(job, &maze->grid, carver.has_solids)) {
        return false;
    }
    if (trace) {
        carver.trace = *trace = begin_trace(job, recipe, maze);
        if (!*trace || (recipe->wants_detail && !trace_add_detail(*trace))) {
            return false;
        }
    }
    const bool plain = grid_is_square(&maze->grid) && !trace;
    carver.plain = plain && !needs_joining;
    job_phase(job, 0, needs_joining || needs_links ? 0.3 : CARVED_SHARE);
    if (carver.floor_count > 1 && !run_maker(&carver, recipe_maker(recipe))) {
        return false;
    }
    carver.plain = plain;
    carver.is_afterwards = true;
    carver.random = random_seeded(recipe->seed, STREAM_JOIN);
    job_phase(job, 0.3, needs_links ? 0.6 : CARVED_SHARE);
    if (needs_joining && !carve_kruskal(&carver)) {
        return false;
    }
    job_phase(job, 0.6, CARVED_SHARE);
    if (needs_links && !apply_links(&carver)) {
        return false;
    }
    job_phase(job, CARVED_SHARE, 1);
    const bool ok = apply_braid(&carver);
    if (trace && !(*trace)->has_news) {
        set_action(&carver, ACT_ARRIVE, NO_CELL, NO_CELL, false);
    }
    show_walker(&carver, NO_CELL, MARK_NONE, false);
    return ok;
}

static Cell given_on_plan(const Grid *plan, const mg_marker *marker)
{
    return marker->placing == MG_AT_CELL
               ? grid_cell_checked(plan, marker->cell.x, marker->cell.y % plan->height)
               : NO_CELL;
}

/* The cell of a spot that was given as one, else NO_CELL. */
static bool find_given(Job *job, const Maze *maze, const mg_marker *marker, const char *role,
                       Cell *cell)
{
    if (marker->placing != MG_AT_CELL) {
        return true;
    }
    *cell = grid_cell_checked(&maze->grid, marker->cell.x, marker->cell.y);
    if (*cell == NO_CELL) {
        return job_fail(job, "marker-outside", role, marker->cell.x, marker->cell.y,
                        maze->grid.width, maze->grid.height);
    }
    return maze_check_floor(job, maze, *cell, role);
}

/* The trace began before the markers and the id were known. */
static bool complete_trace(Job *job, Trace *trace, const Maze *maze)
{
    Maze *snapshot = trace->cursor.maze;
    snapshot->start = maze->start;
    memcpy(snapshot->id, maze->id, sizeof maze->id);
    return maze_add_end(job, snapshot, cells_in(&maze->ends)[0]) && trace_finish(trace);
}

static bool fill(Job *job, const Recipe *recipe, Maze *maze, const Chain *chain, Trace **trace)
{
    Cell markers[2] = {NO_CELL, NO_CELL};
    /* One level is shaped, and the others are copies of it. */
    const Cell kept[] = {given_on_plan(&maze->grid, &recipe->start),
                         given_on_plan(&maze->grid, &recipe->end)};
    if ((recipe->stamp[0] && !apply_stamp(job, maze, recipe, kept)) ||
        (recipe->grade && !plan_markers(job, recipe, &maze->grid, chain, markers)) ||
        !maze_stack(job, maze, recipe->floors)) {
        return false;
    }
    markers[1] = markers[1] != NO_CELL ? levels_top(&maze->grid, markers[1]) : NO_CELL;
    if (!find_given(job, maze, &recipe->start, "start", &markers[0]) ||
        !find_given(job, maze, &recipe->end, "end", &markers[1])) {
        return false;
    }
    if (recipe->terrain) {
        return maze_open(job, maze) && apply_terrain(job, maze, recipe);
    }
    if (!recipe->generator) {
        return maze_open(job, maze) && place_markers(job, recipe, maze, chain, markers) &&
               apply_scatter(job, maze, recipe);
    }
    return carve_maze(job, recipe, maze, markers, trace) &&
           place_markers(job, recipe, maze, chain, markers) &&
           (!trace || complete_trace(job, *trace, maze));
}

static bool build(Job *job, const Recipe *recipe, Maze *maze, Trace **trace)
{
    Chain chain = {0};
    maze->has_seed = true;
    maze->seed = recipe->seed;
    if (!recipe->mask && !recipe->reveal) {
        recipe_to_id(recipe, &maze->grid, maze->id);
    }
    job_phase(job, 0, 0);
    const bool ok = (!recipe_cuts_out(recipe) || cut_out(job, maze, recipe, &chain)) &&
                    fill(job, recipe, maze, &chain, trace);
    memory_free(chain.pieces);
    return ok;
}

/* Records no steps. A trace, if one is wanted, shows only the finished maze. */
static Maze *generate_unwatched(Job *job, const Recipe *recipe, Trace **trace)
{
    Maze *maze = maze_create(job, recipe->shape, recipe->width, recipe->height);
    bool ok = maze && build(job, recipe, maze, NULL);
    if (ok && trace) {
        *trace = begin_trace(job, recipe, maze);
        ok = *trace != NULL;
        if (ok) {
            (*trace)->recording.overflowed = true;
            trace_finish(*trace);
        }
    }
    if (!ok) {
        maze_free(maze);
        return NULL;
    }
    return maze;
}

Maze *generate(Job *job, const Recipe *recipe, Trace **trace)
{
    if (!check_recipe(job, recipe)) {
        return NULL;
    }
    if (!trace) {
        return generate_unwatched(job, recipe, NULL);
    }
    Trace *recorded = NULL;
    Maze *maze = maze_create(job, recipe->shape, recipe->width, recipe->height);
    if (maze && build(job, recipe, maze, &recorded)) {
        *trace = recorded;
        return maze;
    }
    const bool overflowed =
        recorded && recorded->recording.overflowed && job->status == STATUS_LIMIT;
    trace_free(recorded);
    maze_free(maze);
    if (overflowed) {
        job->status = STATUS_OK;
    }
    return overflowed ? generate_unwatched(job, recipe, trace) : NULL;
}
