/*
 * Lengthening a route. When branches fill the floor, each wall between two of them offers a detour:
 * out along one and back along the other. A round takes many detours at once, and multiplies the
 * length, so that few rounds are needed at any size.
 */
#include <string.h>

#include "generate/puzzles/draft.h"

enum { MOST_ROUNDS = 48, MOST_IDLE_ROUNDS = 4, WIDE_SWEEP = 64 };

/* Of the detours that leave the route at one cell, the one that gains most. */
typedef struct Detour {
    Cell out, back; /* the two cells where its branches meet */
    uint32_t gain;
    bool is_taken;
    uint64_t total; /* the most that detours from here on can be worth together */
} Detour;

/* A detour that comes back near where it left is a hairpin, with no room for a wrong turning. */
typedef struct DetourLimits {
    uint32_t gain;
    uint32_t stretch; /* its length over that of the stretch which it replaces */
} DetourLimits;

static void measure_route(Draft *draft)
{
    const Grid *grid = &draft->claims;
    const Cell *route = cells_in(&draft->route);
    unsigned directions = 0;
    bool was_leaving = false;
    draft->measures = (Measures){0};
    for (size_t i = 1; i < draft->route.count; i++) {
        const Side side = grid_move_between(grid, route[i - 1], route[i]);
        const bool is_leaving = draft->empty.moves[route[i]] > draft->empty.moves[route[i - 1]];
        directions |= BIT(grid_heading(grid, route[i - 1], side));
        draft->measures.turns_away += is_leaving && !was_leaving;
        was_leaving = is_leaving;
    }
    draft->measures.directions = count_bits((uint8_t)directions);
}

static bool go_straight(Draft *draft, Cell start)
{
    const Grid *grid = &draft->empty.grid;
    Job *job = draft->carver.job;
    Side side = MAX_SIDES;
    Cell cell = start;
    draft->route.count = 0;
    while (cells_append(job, &draft->route, cell) && job_pace(job, draft->route.count, 0, 1)) {
        show_mark(&draft->carver, cell, MARK_TRAIL, false);
        const unsigned sides = draft_sides_towards_end(draft, cell, grid_exits(grid, cell, false));
        if (!sides) {
            set_action(&draft->carver, ACT_OTHER, start, cell, false);
            show_walker(&draft->carver, NO_CELL, MARK_NONE, false);
            return true;
        }
        side = draft_steer(draft, sides, side);
        cell = grid_step(grid, cell, side, false);
    }
    return false;
}

SPECIALIZED bool find_detours(const Draft *draft, DetourLimits limits, Detour *detours, bool square)
{
    const Grid *grid = &draft->empty.grid;
    for (Cell out = 0; out < grid->size; out++) {
        const uint32_t from = draft->roots[out];
        for (unsigned sides = grid_is_floor(grid, out) ? grid_exits(grid, out, square) : 0; sides;
             sides &= sides - 1) {
            const Cell back = grid_step(grid, out, lowest_bit(sides), square);
            if (draft->roots[back] <= from) {
                continue;
            }
            const uint32_t span = draft->roots[back] - from;
            const uint32_t length = draft->depths[out] + draft->depths[back] + 1;
            if (length > span + detours[from].gain && length - span <= limits.gain &&
                length <= (uint64_t)span * limits.stretch) {
                detours[from] = (Detour){out, back, length - span, false, 0};
            }
        }
        if (!job_pace(draft->carver.job, out, 1, 1)) {
            return false;
        }
    }
    return true;
}

/* One wide sweep makes a better puzzle than several wiggles of the same length. */
static uint64_t worth(uint32_t gain)
{
    return (uint64_t)gain * MIN(gain, WIDE_SWEEP);
}

/* Finds the best set of detours that do not overlap, and takes a random part that gains enough. */
static void choose_detours(Draft *draft, Detour *detours, uint32_t wanted)
{
    const uint32_t length = (uint32_t)draft->route.count;
    for (uint32_t i = length; i-- > 0;) {
        const uint64_t rest =
            detours[i].gain ? detours[draft->roots[detours[i].back] + 1].total : 0;
        detours[i].total = MAX(detours[i + 1].total, worth(detours[i].gain) + rest);
    }
    uint32_t *best = draft->tips;
    uint32_t count = 0;
    for (uint32_t i = 0; i < length; i++) {
        if (detours[i].total > detours[i + 1].total) {
            best[count++] = i;
            i = draft->roots[detours[i].back];
        }
    }
    for (uint32_t i = 0, gained = 0; i < count && gained < wanted; i++) {
        Detour *detour = &detours[random_deal(&draft->carver.random, best, i, count)];
        detour->is_taken = gained == 0 || gained + detour->gain <= wanted + 1;
        gained += detour->is_taken ? detour->gain : 0;
    }
}

/* Writes the cells from `cell` down to its root, every `stride` from `slot` on. */
static void follow_branch(const Draft *draft, Cell cell, Cell *slot, ptrdiff_t stride)
{
    for (; draft->claims.cells[cell] != ON_ROUTE; slot += stride) {
        *slot = cell;
        show_mark(&draft->carver, cell, MARK_TRAIL, false);
        cell = grid_step(&draft->claims, cell, draft->claims.cells[cell] - 1U, false);
    }
}

static bool take_detours(Draft *draft, const Detour *detours)
{
    const Carver *carver = &draft->carver;
    const Cell *old = cells_in(&draft->route);
    Cell *route = draft->tips;
    uint32_t count = 0;
    for (uint32_t i = 0; i < draft->route.count; i++) {
        route[count++] = old[i];
        const Detour *detour = &detours[i];
        if (detour->is_taken) {
            const uint32_t to = draft->roots[detour->back];
            count += draft->depths[detour->out];
            follow_branch(draft, detour->out, route + count - 1, -1);
            follow_branch(draft, detour->back, route + count, 1);
            count += draft->depths[detour->back];
            set_action(carver, ACT_WANDER, old[i], old[to], false);
            while (i + 1 < to) {
                show_mark(carver, old[++i], MARK_NONE, false);
            }
            show_walker(carver, NO_CELL, MARK_NONE, false);
        }
    }
    draft->route.count = 0;
    Cell *room = array_extend(carver->job, &draft->route, count, sizeof *room);
    return room && memcpy(room, route, count * sizeof *room);
}

static bool lengthen(Draft *draft, uint32_t wanted, DetourLimits limits)
{
    const uint32_t length = (uint32_t)draft->route.count;
    Detour *detours = memory_take(draft->carver.job, length + 1, sizeof *detours);
    bool ok = detours != NULL;
    if (ok) {
        job_next_phase(draft->carver.job, 0.15, CARVED_SHARE);
        draft_clear_branches(draft);
        memcpy(draft->tips, draft->route.items, length * sizeof(Cell));
        draft->tips_end = length;
        ok = draft_grow(draft) &&
             (draft->carver.plain ? find_detours(draft, limits, detours, true)
                                  : find_detours(draft, limits, detours, false));
    }
    if (ok) {
        choose_detours(draft, detours, wanted);
        ok = take_detours(draft, detours);
    }
    memory_free(detours);
    return ok;
}

bool draft_plan_route(Draft *draft)
{
    const Target *target = &draft->target;
    const uint32_t enough = MAX(target->length - target->length / 64, target->least_length);
    bool ok = go_straight(draft, target->start);
    for (uint32_t round = 0, idle = 0; ok; round++) {
        const uint32_t length = (uint32_t)draft->route.count;
        measure_route(draft);
        const bool is_sound = length >= target->least_length && measures_twist(&draft->measures);
        if ((is_sound && length >= enough) || round == MOST_ROUNDS || idle == MOST_IDLE_ROUNDS) {
            break;
        }
        const uint32_t wanted = MAX(target->length, length + 1) - length;
        DetourLimits limits = {MAX(wanted / 2, MIN(wanted + 1, 8)), 4 + idle * 4 + wanted / length};
        if (idle > 1 && !is_sound) {
            limits = (DetourLimits){UINT32_MAX, UINT32_MAX};
        }
        ok = lengthen(draft, wanted, limits);
        idle += draft->route.count <= length + wanted / 32;
    }
    return ok;
}
