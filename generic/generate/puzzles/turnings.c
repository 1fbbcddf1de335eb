/*
 * The wrong turnings of a draft. The route cuts the rest of the floor into pockets. Each needs one
 * turning, and the larger ones get as many more as make up the difficulty that is aimed at.
 */
#include "generate/puzzles/draft.h"

enum { LONGEST_HEAD_START = 24 };

typedef struct Pocket {
    uint32_t size;
    uint32_t turnings; /* that it still lacks */
    bool is_reached;
} Pocket;

/* Each squaring gives one more bit of the fraction. */
uint32_t fixed_log2(uint64_t number)
{
    const unsigned whole =
        number >> 32 ? 32 + highest_bit((uint32_t)(number >> 32)) : highest_bit((uint32_t)number);
    uint64_t rest = number << (63 - whole) >> 33;
    uint32_t logarithm = whole * FIXED_ONE;
    for (uint32_t bit = FIXED_ONE / 2; bit > 0; bit /= 2) {
        rest = rest * rest >> 30;
        logarithm += rest >> 31 ? bit : 0;
        rest >>= rest >> 31;
    }
    return logarithm;
}

/* Until a cell is claimed, its root is the number of its pocket. */
static bool find_pockets(Draft *draft, Array *pockets)
{
    const Grid *claims = &draft->claims;
    Job *job = draft->carver.job;
    Cell *queue = draft->tips;
    for (Cell first = 0; first < claims->size && job_pace(job, first, 0, 1); first++) {
        if (claims->cells[first]) {
            continue;
        }
        uint32_t size = 0;
        queue[size++] = first;
        claims->cells[first] = 1;
        for (uint32_t i = 0; i < size && job_pace(job, i, 0, 1); i++) {
            draft->roots[queue[i]] = (uint32_t)pockets->count;
            for (unsigned sides = draft_free_sides(draft, queue[i], grid_is_square(claims)); sides;
                 sides &= sides - 1) {
                queue[size] = grid_step(claims, queue[i], lowest_bit(sides), false);
                claims->cells[queue[size++]] = 1;
            }
        }
        Pocket *pocket = array_extend(job, pockets, 1, sizeof *pocket);
        if (!pocket) {
            return false;
        }
        *pocket = (Pocket){size, 1, false};
    }
    draft_clear_branches(draft);
    return job->status == STATUS_OK;
}

/* Turnings that share a pocket differ in size, which makes each count as about this much less. */
static uint64_t difficulty_of(uint32_t size, uint32_t turnings)
{
    const uint64_t depth =
        (uint64_t)size * (turnings > 1 ? FIXED_ONE * 3 / 4 : FIXED_ONE) / turnings;
    return (uint64_t)turnings * (fixed_log2(FIXED_ONE + depth) - fixed_log2(FIXED_ONE));
}

/* Gives each pocket a turning for every `depth` of its cells, and foretells the difficulty. */
static uint64_t share_turnings(const Array *pockets, uint64_t depth, uint32_t jitter)
{
    uint64_t difficulty = 0;
    uint64_t carried = depth * jitter / CERTAIN;
    for (size_t i = 0; i < pockets->count; i++) {
        Pocket *pocket = (Pocket *)pockets->items + i;
        carried +=
            (uint64_t)pocket->size * FIXED_ONE > depth ? (uint64_t)pocket->size * FIXED_ONE : 0;
        pocket->turnings = (uint32_t)MAX(carried / depth, 1);
        carried %= depth;
        difficulty += difficulty_of(pocket->size, pocket->turnings);
    }
    return difficulty;
}

/* Bisects for the depth that gives the difficulty, within a factor of four of the one aimed at. */
static void plan_turnings(Draft *draft, const Array *pockets)
{
    const uint32_t jitter = random_bits(&draft->carver.random, CHANCE_BITS);
    uint64_t range[] = {(uint64_t)MAX(draft->target.depth / 4, 1) * FIXED_ONE,
                        (uint64_t)draft->target.depth * 4 * FIXED_ONE};
    for (unsigned halving = 0; halving < 8; halving++) {
        const uint64_t depth = (range[0] + range[1]) / 2;
        range[share_turnings(pockets, depth, jitter) < draft->target.difficulty] = depth;
    }
    share_turnings(pockets, range[jitter & 1], jitter);
}

static bool list_doors(Draft *draft, Array *doors)
{
    Job *job = draft->carver.job;
    bool ok = true;
    for (uint32_t i = 0; ok && i < draft->route.count && job_pace(job, i, 0, 1); i++) {
        for (unsigned sides = draft_free_sides(draft, cells_in(&draft->route)[i], false);
             ok && sides; sides &= sides - 1) {
            ok = cells_append(job, doors, i << SIDE_BITS | lowest_bit(sides));
        }
    }
    for (uint32_t i = 0; ok && i < doors->count && job_pace(job, i, 0, 1); i++) {
        random_deal(&draft->carver.random, doors->items, i, (uint32_t)doors->count);
    }
    return job->status == STATUS_OK;
}

/* A turning looks right if it leads towards the end, or straight on where the route turns off. */
static bool is_tempting(const Draft *draft, uint32_t index, Side side)
{
    const Cell *route = cells_in(&draft->route);
    return draft_sides_towards_end(draft, route[index], BIT(side)) ||
           (index > 0 && grid_move_between(&draft->claims, route[index - 1], route[index]) == side);
}

/* A head start keeps a turning from being choked by the next. It runs to the end, or from it. */
static void begin_turning(Draft *draft, Cell cell, Side side, bool tempts)
{
    const uint32_t number = draft->measures.turnings++;
    draft->measures.tempting += tempts;
    cell = draft_claim(draft, cell, side);
    draft->roots[cell] = number;
    for (uint32_t left = MIN(draft->target.depth / 2, LONGEST_HEAD_START); left > 0; left--) {
        const unsigned sides = draft_free_sides(draft, cell, false);
        if (!sides) {
            break;
        }
        const unsigned towards = draft_sides_towards_end(draft, cell, sides);
        const unsigned liked = tempts ? towards : sides & ~towards;
        side = draft_steer(draft, liked && draft_chance(draft, CERTAIN / 2) ? liked : sides, side);
        cell = draft_claim(draft, cell, side);
    }
}

/* The first pass takes the doors that tempt as wanted. Only the last opens one behind the end. */
static bool open_doors(Draft *draft, const Array *doors, const Array *pockets)
{
    enum { MATCHING, ANY, NEEDED };
    for (unsigned pass = MATCHING; pass <= NEEDED; pass++) {
        for (size_t i = 0; i < doors->count && job_pace(draft->carver.job, i, 0, 1); i++) {
            const uint32_t index = cells_in(doors)[i] >> SIDE_BITS;
            const Side side = cells_in(doors)[i] & (BIT(SIDE_BITS) - 1);
            const Cell cell = cells_in(&draft->route)[index];
            const Cell beyond = grid_step(&draft->claims, cell, side, false);
            if (draft->claims.cells[beyond]) {
                continue;
            }
            Pocket *pocket = (Pocket *)pockets->items + draft->roots[beyond];
            if (pass == NEEDED ? pocket->is_reached
                               : pocket->turnings == 0 || index + 1 == draft->route.count) {
                continue;
            }
            const Measures *so_far = &draft->measures;
            const bool tempts = is_tempting(draft, index, side);
            const bool should = (2 * (uint64_t)so_far->tempting + 1) * CERTAIN <
                                2 * (so_far->turnings + UINT64_C(1)) * draft->target.temptation;
            if (pass != MATCHING || tempts == should) {
                pocket->turnings--;
                pocket->is_reached = true;
                begin_turning(draft, cell, side, tempts);
            }
        }
    }
    return draft->carver.job->status == STATUS_OK;
}

/* As `stats` does it. */
static void measure_difficulty(Draft *draft)
{
    uint32_t *sizes = draft->tips;
    for (uint32_t i = 0; i < draft->measures.turnings; i++) {
        sizes[i] = 0;
    }
    for (Cell cell = 0; cell < draft->claims.size; cell++) {
        if (draft->claims.cells[cell] < ON_ROUTE) {
            sizes[draft->roots[cell]]++;
        }
    }
    for (uint32_t i = 0; i < draft->measures.turnings; i++) {
        draft->measures.difficulty += fixed_log2(1 + sizes[i]);
    }
}

bool draft_add_turnings(Draft *draft)
{
    Array pockets = {0};
    Array doors = {0};
    draft->measures.turnings = draft->measures.tempting = 0;
    draft_clear_branches(draft);
    bool ok = find_pockets(draft, &pockets);
    if (ok) {
        plan_turnings(draft, &pockets);
        ok = list_doors(draft, &doors) && open_doors(draft, &doors, &pockets) && draft_grow(draft);
    }
    if (ok && !draft->is_final) {
        measure_difficulty(draft);
    }
    array_free(&pockets);
    array_free(&doors);
    return ok;
}
