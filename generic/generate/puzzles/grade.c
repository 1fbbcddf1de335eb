/*
 * Graded puzzles. A grade and a size give a target. Drafts are made for it and measured, and the
 * nearest is carved. A small maze gets many drafts; a large one needs few, as its chances even out.
 */
#include "generate/puzzles/draft.h"

const Pseudocode GRADED_PSEUDOCODE = {
    .lines =
        {
            "graded puzzle:",
            "make some drafts as follows, and keep the one that measures best",
            "take a shortest way from the start to the end",
            "while it is too short for the grade, add a detour",
            "open the walls along the route",
            "open as many wrong turnings as the grade asks for",
            "let them grow until they fill the maze",
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_OTHER] = {2, "This is a shortest way from %1$s to %2$s."},
            [ACT_WANDER] = {3, "A detour now leaves the route at %1$s, and comes back at %2$s."},
            [ACT_ROUTE] = {4, "Opened the route from %1$s to %2$s."},
            [ACT_RETREAT] = {5, "A wrong turning leads off the route, from %1$s to %2$s."},
            [ACT_TAKE] = {6, "A wrong turning grows from %1$s to %2$s."},
            [ACT_ARRIVE] = {6, "The maze is complete."},
        },
};

/* All in thousandths. */
typedef struct Grade {
    uint32_t detours;    /* of the cells that a direct route would leave */
    uint32_t turnings;   /* for each cell of the route */
    uint32_t temptation; /* of the wrong turnings */
} Grade;

static const Grade GRADES[MAX_GRADE] = {
    {15, 90, 100},   {32, 96, 200},   {54, 102, 300},  {80, 108, 400},  {108, 114, 500},
    {138, 120, 600}, {170, 127, 700}, {205, 135, 800}, {240, 145, 880}, {280, 158, 950},
};

static const Texture TEXTURES[] = {
    {248, STEER_STRAIGHT, 0},  {244, STEER_STRAIGHT, 150}, {208, STEER_STRAIGHT, 30},
    {244, STEER_TURNING, 170}, {240, STEER_ALONG, 130},    {240, STEER_ACROSS, 130},
};

enum {
    FIRST_LONG_GRADE = 8,  /* from which the route covers a fifth of the cells */
    SMALLEST_TWISTED = 6,  /* the width and height from which two directions never do */
    DRAFTED_CELLS = 24000, /* in all the drafts of one maze */
    MOST_DRAFTS = 48,
    NEAR_ENOUGH = 60, /* thousandths of the difficulty */
    MOST_STRICT_ROUNDS = 3,
    SEARCHED_CELLS = 1 << 20, /* likewise, while none keeps the promises */
};

static Target target_for(uint32_t number, uint32_t cells, uint32_t reach)
{
    const Grade *grade = &GRADES[number - 1];
    const uint64_t spare = cells - (reach + 1);
    const uint64_t length =
        (reach + 1) * (uint64_t)FIXED_ONE + spare * FIXED_ONE * grade->detours / 1000;
    const uint64_t rest = (uint64_t)cells * FIXED_ONE - length;
    /* The constant part sets the grades of a tiny maze apart. */
    const uint64_t turnings =
        length * grade->turnings / 1000 + number * (number + 15) * FIXED_ONE / 50;
    const uint64_t depth = rest * FIXED_ONE / turnings;
    return (Target){
        .length = (uint32_t)((length + FIXED_ONE / 2) / FIXED_ONE),
        .least_length = number >= FIRST_LONG_GRADE ? (cells + 4) / 5 + 1 : 0,
        .turns_away = (number + 1) / 2,
        .depth = (uint32_t)MAX(depth / FIXED_ONE, 1),
        .temptation = grade->temptation * CERTAIN / 1000,
        .difficulty =
            turnings * (fixed_log2(FIXED_ONE + depth * 3 / 4) - fixed_log2(FIXED_ONE)) / FIXED_ONE,
    };
}

/* In thousandths of `whole`. */
static uint64_t gap(uint64_t one, uint64_t other, uint64_t whole)
{
    return (MAX(one, other) - MIN(one, other)) * 1000 / MAX(whole, 1);
}

static uint64_t error(const Draft *draft)
{
    const Target *target = &draft->target;
    const Measures *measures = &draft->measures;
    const uint64_t temptation = (uint64_t)measures->tempting * CERTAIN / MAX(measures->turnings, 1);
    return 32 * gap(measures->difficulty, target->difficulty, target->difficulty) +
           8 * gap(draft->route.count, target->length, target->length) +
           2 * gap(temptation, target->temptation, CERTAIN) +
           gap(MIN(measures->turns_away, target->turns_away), target->turns_away,
               target->turns_away);
}

static bool must_twist(const Grid *grid)
{
    return MIN(grid->width, grid_plan(grid)->height) >= SMALLEST_TWISTED;
}

static bool meets_minimums(const Draft *draft)
{
    return draft->route.count >= draft->target.least_length &&
           (draft->measures.directions > 2 || !must_twist(&draft->claims));
}

static bool refuse(const Draft *draft)
{
    const bool is_short = draft->route.count < draft->target.least_length;
    return job_fail(draft->carver.job,
                    is_short ? "no-room-for-long-route" : "no-room-for-winding-route");
}

static bool choose_target(Draft *draft)
{
    Carver *carver = &draft->carver;
    Target *target = &draft->target;
    Cell ends[] = {carver->ends[0], carver->ends[1]};
    uint32_t reach = 0;
    if (!empty_grid_choose_ends(carver, &draft->empty, ends, &reach)) {
        return false;
    }
    *target = target_for(carver->recipe->grade, carver->floor_count, reach);
    target->start = ends[0];
    target->end = ends[1];
    return empty_grid_measure(carver->job, &draft->empty, target->end);
}

/* Enough to make a draft again. */
typedef struct BestDraft {
    Target target;
    Random before_route, before_turnings;
    Array route;
    uint64_t error, difficulty;
} BestDraft;

static bool try_drafts(Draft *draft, uint32_t drafts, BestDraft *best)
{
    for (uint32_t i = 0; i < drafts; i++) {
        const Random before_route = draft->carver.random;
        if (!draft_plan_route(draft)) {
            return false;
        }
        const Random before_turnings = draft->carver.random;
        if (!meets_minimums(draft)) {
            continue;
        }
        if (drafts > 1 && !draft_add_turnings(draft)) {
            return false;
        }
        if (best->route.count == 0 || error(draft) < best->error) {
            const Array spare = best->route;
            *best = (BestDraft){draft->target, before_route, before_turnings,
                                draft->route,  error(draft), draft->measures.difficulty};
            draft->route = spare;
        }
    }
    return true;
}

static bool carve_route(Draft *draft)
{
    const Carver *carver = &draft->carver;
    const Cell *route = cells_in(&draft->route);
    for (size_t i = 1; i < draft->route.count && job_pace(carver->job, i, 0, 1); i++) {
        carve(carver, route[i - 1], grid_move_between(&carver->grid, route[i - 1], route[i]),
              false);
        set_action(carver, ACT_ROUTE, route[i - 1], route[i], false);
        show_walker(carver, route[i], MARK_TRAIL, false);
    }
    show_walker(carver, NO_CELL, MARK_TRAIL, false);
    return carver->job->status == STATUS_OK;
}

static bool carve_best(Draft *draft, BestDraft *best, Trace *trace)
{
    Carver *carver = &draft->carver;
    if (best->target.end != draft->target.end &&
        !empty_grid_measure(carver->job, &draft->empty, best->target.end)) {
        return false;
    }
    draft->target = best->target;
    carver->ends[0] = draft->target.start;
    carver->ends[1] = draft->target.end;
    array_free(&draft->route);
    draft->route = best->route;
    best->route = (Array){0};
    if (trace) { /* which is to show the detours too */
        carver->trace = trace;
        carver->plain = false;
        carver->random = best->before_route;
        if (!draft_plan_route(draft)) {
            return false;
        }
    }
    carver->random = best->before_turnings;
    draft->is_final = true;
    job_next_phase(carver->job, 1, CARVED_SHARE);
    if (!carve_route(draft) || !draft_add_turnings(draft)) {
        return false;
    }
    for (size_t i = 0; trace && i < draft->route.count; i++) {
        show_mark(carver, cells_in(&draft->route)[i], MARK_NONE, false);
    }
    set_action(carver, ACT_ARRIVE, NO_CELL, NO_CELL, false);
    return true;
}

static bool run(Draft *draft, BestDraft *best, Trace *trace)
{
    Carver *carver = &draft->carver;
    const uint32_t drafts = CLAMP(DRAFTED_CELLS / carver->floor_count, 1, MOST_DRAFTS);
    const uint32_t rounds = CLAMP(SEARCHED_CELLS / carver->floor_count / drafts, 3, 16);
    draft->texture = TEXTURES[random_below(&carver->random, COUNT_OF(TEXTURES))];
    draft->texture.strength = carver->favoured ? 0 : draft->texture.strength;
    job_phase(carver->job, 0, 0.05);
    /* Some ends allow no puzzle of the grade, so each round has its own. */
    for (uint32_t i = 0; i < rounds; i++) {
        if (!choose_target(draft) || !try_drafts(draft, drafts, best)) {
            return false;
        }
        const uint64_t wanted = best->target.difficulty;
        if (best->route.count > 0 && (drafts == 1 || i + 1 >= MOST_STRICT_ROUNDS ||
                                      gap(best->difficulty, wanted, wanted) <= NEAR_ENOUGH)) {
            break;
        }
    }
    return best->route.count > 0 ? carve_best(draft, best, trace) : refuse(draft);
}

bool carve_graded(const Carver *carver)
{
    Job *job = carver->job;
    const uint32_t size = carver->grid.size;
    Draft draft = {.carver = *carver, .claims = carver->grid};
    BestDraft best = {0};
    draft.carver.trace = NULL;
    draft.carver.plain = grid_is_square(&carver->grid);
    draft.claims.cells = memory_take(job, size, 1);
    draft.roots = memory_take(job, size, sizeof *draft.roots);
    draft.depths = memory_take(job, size, sizeof *draft.depths);
    draft.tips = memory_take(job, size, sizeof *draft.tips);
    const bool ok = draft.claims.cells && draft.roots && draft.depths && draft.tips &&
                    empty_grid_open(carver, &draft.empty) && run(&draft, &best, carver->trace);
    empty_grid_close(&draft.empty);
    memory_free(draft.claims.cells);
    memory_free(draft.roots);
    memory_free(draft.depths);
    memory_free(draft.tips);
    array_free(&draft.route);
    array_free(&best.route);
    return ok;
}
