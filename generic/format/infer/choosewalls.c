/*
 * Telling the walls from the floor. Each common symbol is tried as the wall, and gets points for
 * its weight, for a closed border and for floor that hangs together.
 */
#include <stdlib.h>
#include <string.h>

#include "format/infer/evidence.h"
#include "format/infer/meanings.h"
#include "format/infer/symbolweights.h"

/* Points, on the scale of wall_weight. */
#define FOR_BORDER 7.0
#define FOR_CONNECTION 6.0
#define FOR_ROUTE 3.0
#define FOR_STATED_ENDS 8.0
#define ENOUGH 1.5 /* a lead that decides, if the weights agree */
#define CLEAR 4.0  /* one that decides without that */

static bool is_usually_wall(Text name)
{
    return wall_weight(name) >= 2;
}

static bool is_line(Text name)
{
    return name.length == 1 && strchr("+-|", name.bytes[0]);
}

/* One way to give the remaining symbols a meaning. */
typedef struct Candidate {
    unsigned wall;         /* the main one, or NONE */
    bool with_other_walls; /* those that are usually walls */
    bool walls_in_ends, joins_ends;
    double points, border, share;
} Candidate;

static void apply_candidate(SymbolMatrix *matrix, const Candidate *candidate)
{
    unsigned top[MOST_TRIED];
    if (candidate->wall != NONE) {
        const Text name = matrix_name(matrix, candidate->wall);
        if (is_line(name) && symbol_named(matrix, '-') != NONE &&
            symbol_named(matrix, '|') != NONE) {
            assign_rest(matrix, is_line, MEANS_WALL);
        }
        if (is_box_character(name)) {
            assign_rest(matrix, is_box_character, MEANS_WALL);
        }
        matrix->symbols[candidate->wall].meaning = MEANS_WALL;
    }
    if (rank_undecided(matrix, top) > 0 && has_meaning(matrix, MEANS_WALL) &&
        !has_meaning(matrix, MEANS_FLOOR) && !has_meaning(matrix, MEANS_COST)) {
        const bool second_is_likelier = top[1] != NONE &&
                                        wall_weight(matrix_name(matrix, top[0])) > 0 &&
                                        wall_weight(matrix_name(matrix, top[1])) < 0;
        matrix->symbols[top[second_is_likelier]].meaning = MEANS_FLOOR;
    }
    if (candidate->with_other_walls) {
        assign_rest(matrix, is_usually_wall, MEANS_WALL);
    }
    assign_rest(matrix, NULL, MEANS_FLOOR);
}

/* Whether the start and end that the file states lie on walls, in either order of the axes. */
static bool walls_in_stated_ends(const SymbolMatrix *matrix)
{
    const size_t height = matrix->rows.count;
    for (size_t swap = 0; swap < 2; swap++) {
        bool all_floor = true;
        for (size_t i = 0; i < 2; i++) {
            const Pair *pair = &matrix->metadata.cells[i];
            const uint64_t x = (uint64_t)pair->numbers[swap];
            const uint64_t y = (uint64_t)pair->numbers[!swap];
            all_floor =
                all_floor &&
                (!pair->line ||
                 (x < matrix->width && y < height &&
                  matrix->symbols[matrix->tiles[y * matrix->width + x]].meaning != MEANS_WALL));
        }
        if (all_floor) {
            return false;
        }
    }
    return true;
}

static bool score_candidate(const SymbolMatrix *matrix, Candidate *candidate, bool thoroughly)
{
    SymbolMatrix trial = *matrix;
    apply_candidate(&trial, candidate);
    Reach reach = {0, false};
    const bool ok = !thoroughly || evidence_of_reach(&trial, &reach);
    candidate->border = evidence_of_border(&trial);
    candidate->share = reach.share;
    candidate->joins_ends = reach.joins_ends;
    candidate->walls_in_ends = walls_in_stated_ends(&trial);
    candidate->points =
        (candidate->wall == NONE ? 0 : wall_weight(matrix_name(matrix, candidate->wall))) +
        FOR_BORDER * candidate->border * reach.share + FOR_CONNECTION * reach.share +
        FOR_ROUTE * reach.joins_ends - FOR_STATED_ENDS * candidate->walls_in_ends;
    return ok;
}

/* Another usual wall, like X beside #, is a drawn route if it would cut the floor up. */
static bool score_other_walls(SymbolMatrix *matrix, Candidate *candidate, bool has_rivals)
{
    unsigned others = 0;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        others += is_undecided(matrix, i) && i != candidate->wall &&
                  is_usually_wall(matrix_name(matrix, i));
    }
    Candidate without = {.wall = candidate->wall};
    candidate->with_other_walls = true;
    if (!score_candidate(matrix, candidate, has_rivals || others > 0) ||
        (others > 0 && !score_candidate(matrix, &without, true))) {
        return false;
    }
    if (others > 0 && without.points > candidate->points + 1) {
        *candidate = without;
    }
    return true;
}

static void write_candidate(const SymbolMatrix *matrix, const Candidate *candidate, Legend *legend)
{
    SymbolMatrix trial = *matrix;
    apply_candidate(&trial, candidate);
    matrix_write_legend(&trial, legend);
}

static size_t list_candidates(const SymbolMatrix *matrix, Candidate candidates[MOST_TRIED + 1])
{
    unsigned top[MOST_TRIED];
    const unsigned undecided = rank_undecided(matrix, top);
    const bool has_floor = has_meaning(matrix, MEANS_FLOOR) || has_meaning(matrix, MEANS_COST);
    const unsigned star = symbol_named(matrix, '*');
    size_t count = 0;
    int likeliest = -6;
    for (size_t i = 0; i < MIN(undecided, MOST_TRIED) && !has_meaning(matrix, MEANS_WALL); i++) {
        const Text name = matrix_name(matrix, top[i]);
        const int weight = wall_weight(name);
        const bool is_common = i < 2 || weight >= 2 ||
                               4 * matrix->symbols[top[i]].count > matrix->symbols[top[1]].count;
        const bool is_same_wall =
            count > 0 && ((is_box_character(name) &&
                           is_box_character(matrix_name(matrix, candidates[0].wall))) ||
                          (is_line(name) && is_line(matrix_name(matrix, candidates[0].wall)) &&
                           symbol_named(matrix, '-') != NONE && symbol_named(matrix, '|') != NONE));
        if (weight > -6 && is_common && !is_same_wall &&
            (undecided > 1 || has_floor || weight >= 2) &&
            !(top[i] == star && evidence_of_route(matrix, star, false))) {
            candidates[count++] = (Candidate){.wall = top[i]};
            likeliest = MAX(likeliest, weight);
        }
    }
    if (count == 0 || likeliest <= -4) {
        candidates[count++] = (Candidate){.wall = NONE};
    }
    return count;
}

static int by_points(const void *one, const void *other)
{
    const double difference = ((const Candidate *)other)->points - ((const Candidate *)one)->points;
    const unsigned walls[] = {((const Candidate *)one)->wall, ((const Candidate *)other)->wall};
    return difference != 0 ? (difference > 0) - (difference < 0) : (int)walls[0] - (int)walls[1];
}

static bool is_binary(const SymbolMatrix *matrix, const Candidate *first, const Candidate *second)
{
    const unsigned zero = symbol_named(matrix, '0');
    const unsigned one = symbol_named(matrix, '1');
    return zero != NONE && one != NONE &&
           ((first->wall == zero && second->wall == one) ||
            (first->wall == one && second->wall == zero));
}

/* The best leaves scraps of floor, between the ends or among far more walls, and this does not. */
static bool has_better_floor(const SymbolMatrix *matrix, const Candidate *second,
                             const Candidate *best)
{
    const bool is_mostly_wall =
        best->wall != NONE &&
        3 * (size_t)matrix->symbols[best->wall].count > 2 * matrix->width * matrix->rows.count;
    return best->border < 0.9 &&
           (is_mostly_wall ? second->share > best->share
                           : second->joins_ends && !best->joins_ends &&
                                 second->share > MAX(best->share + 0.25, 0.8));
}

/* 1 is the wall by the manual, and only a whole maze in 0 or the ends overturn that for certain. */
static void choose_zero_or_one(SymbolMatrix *matrix, Candidate pair[2], Inference *inference)
{
    const bool zero_leads = pair[0].wall == symbol_named(matrix, '0');
    const Candidate zero = pair[!zero_leads];
    const Candidate one = pair[zero_leads];
    const double lead = zero.points - one.points;
    const bool is_marked = has_meaning(matrix, MEANS_START) && has_meaning(matrix, MEANS_END);
    uint32_t on_border[MAX_NAMES];
    count_on_border(matrix, on_border);
    /* A ring of floor round an obstacle looks like a border, but it has no doors. */
    const bool is_whole_maze =
        zero.border > 0.9 && lead > CLEAR &&
        (is_marked ? zero.joins_ends && !one.joins_ends
                   : on_border[one.wall] > 0 && zero.share > one.share + 0.1);
    const bool is_overturned =
        is_whole_maze || (lead > 0 && one.walls_in_ends && !zero.walls_in_ends);
    const size_t cells = matrix->width * matrix->rows.count;
    const bool is_large =
        cells >= (zero.border > 0 && !is_marked ? FEWEST_FOR_BORDER : FEWEST_FOR_DOUBT);
    const bool is_close = (lead > -0.5 || has_better_floor(matrix, &zero, &one)) &&
                          (is_large || (is_marked && zero.border > 0)) &&
                          !(zero.walls_in_ends && !one.walls_in_ends);
    const bool takes_zero =
        is_overturned || (is_close && (lead > CLEAR || (is_marked && zero.border > 0.9)));
    pair[0] = takes_zero ? zero : one;
    if (is_close && !is_overturned) {
        write_candidate(matrix, takes_zero ? &one : &zero, &inference->rival);
        inference->doubt = "doubt-walls";
    }
}

static bool is_plausible(const SymbolMatrix *matrix, const Candidate *second, const Candidate *best)
{
    const size_t cells = matrix->width * matrix->rows.count;
    const int weight = best->wall == NONE ? 0 : wall_weight(matrix_name(matrix, best->wall));
    const bool weights_agree =
        weight >= 0 && (second->wall == NONE || wall_weight(matrix_name(matrix, second->wall)) < 0);
    const bool is_close = best->points - second->points < (weights_agree ? ENOUGH : CLEAR);
    /* On a blank floor, an unknown symbol is checked against the route later, but a dot is not. */
    const bool has_two_floors =
        best->wall == NONE && !has_meaning(matrix, MEANS_COST) &&
        (symbol_named(matrix, ' ') == NONE ? 8 * (size_t)matrix->symbols[second->wall].count > cells
                                           : wall_weight(matrix_name(matrix, second->wall)) <= -3);
    const bool is_only_maze = second->border > 0.9 && second->share > 0.95 && best->border == 0 &&
                              weight < 10 && cells >= FEWEST_FOR_BORDER;
    /* Walls in one line from the start to the end are the way itself, in a field of walls. */
    return is_close || has_two_floors ||
           (best->wall != NONE && best->border == 0 && matrix->symbols[best->wall].count > 4 &&
            evidence_of_route(matrix, best->wall, false)) ||
           is_only_maze || has_better_floor(matrix, second, best);
}

bool choose_walls(SymbolMatrix *matrix, bool is_framed, Inference *inference)
{
    Candidate candidates[MOST_TRIED + 1];
    is_framed = is_framed && symbol_named(matrix, '0') != NONE && symbol_named(matrix, '1') != NONE;
    size_t count = is_framed ? 2 : list_candidates(matrix, candidates);
    if (is_framed) {
        candidates[0] = (Candidate){.wall = symbol_named(matrix, '0')};
        candidates[1] = (Candidate){.wall = symbol_named(matrix, '1')};
    }
    for (size_t i = 0; i < count; i++) {
        if (!score_other_walls(matrix, &candidates[i], count > 1)) {
            return false;
        }
        /* Without walls all hangs together, which says nothing. */
        candidates[i].points -= candidates[i].wall == NONE ? 2 : 0;
    }
    qsort(candidates, count, sizeof *candidates, by_points);
    /* One that takes the best wall along is no rival: whether more are walls is asked later. */
    Legend legends[2];
    while (count > 1) {
        write_candidate(matrix, &candidates[0], &legends[0]);
        write_candidate(matrix, &candidates[1], &legends[1]);
        if (memcmp(&legends[0], &legends[1], sizeof *legends) != 0 &&
            (candidates[0].wall == NONE || is_framed ||
             !legend_gives(&legends[1], MEANS_WALL, matrix_name(matrix, candidates[0].wall),
                           matrix->split ? &matrix->alphabet : NULL))) {
            break;
        }
        memmove(candidates + 1, candidates + 2, (--count - 1) * sizeof *candidates);
    }

    if (count > 1 && is_binary(matrix, &candidates[0], &candidates[1])) {
        choose_zero_or_one(matrix, candidates, inference);
    } else if (count > 1 && is_plausible(matrix, &candidates[1], &candidates[0])) {
        write_candidate(matrix, &candidates[1], &inference->rival);
        inference->doubt = "doubt-walls";
    }
    apply_candidate(matrix, &candidates[0]);
    return true;
}
