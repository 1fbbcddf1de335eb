/*
 * Inferring a legend. Markers and costs are told by their counts. Then each common symbol is tried
 * as the wall, and gets points for its weight, for a closed border and for floor that hangs
 * together.
 */
#include "format/infer/infer.h"

#include <stdlib.h>
#include <string.h>

#include "format/infer/evidence.h"
#include "format/infer/symbolweights.h"

/* Points, on the scale of wall_weight. */
#define FOR_BORDER 7.0
#define FOR_CONNECTION 6.0
#define FOR_ROUTE 3.0
#define FOR_STATED_ENDS 8.0
#define ENOUGH 1.5 /* a lead that decides, if the weights agree */
#define CLEAR 4.0  /* one that decides without that */

enum { NONE = MAX_NAMES, MOST_TRIED = 3, FEWEST_FOR_DOUBT = 16, FEWEST_FOR_BORDER = 48 };

static bool is_undecided(const SymbolMatrix *matrix, unsigned symbol)
{
    return matrix->symbols[symbol].count > 0 && matrix->symbols[symbol].meaning == MEANS_UNKNOWN;
}

static bool has_meaning(const SymbolMatrix *matrix, Meaning meaning)
{
    bool found = false;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        found = found || (matrix->symbols[i].count > 0 && matrix->symbols[i].meaning == meaning);
    }
    return found;
}

static unsigned symbol_named(const SymbolMatrix *matrix, char letter)
{
    const unsigned symbol = alphabet_find(&matrix->alphabet, &(Name){{letter}});
    return symbol < MAX_NAMES && is_undecided(matrix, symbol) ? symbol : NONE;
}

/* Lists the commonest of the symbols without a meaning, and returns how many such there are. */
static unsigned rank_undecided(const SymbolMatrix *matrix, unsigned top[MOST_TRIED])
{
    unsigned count = 0;
    for (size_t i = 0; i < MOST_TRIED; i++) {
        top[i] = NONE;
    }
    for (unsigned symbol = 0; symbol < matrix->alphabet.count; symbol++) {
        count += is_undecided(matrix, symbol);
        unsigned moving = is_undecided(matrix, symbol) ? symbol : NONE;
        for (size_t i = 0; i < MOST_TRIED && moving != NONE; i++) {
            if (top[i] == NONE || matrix->symbols[moving].count > matrix->symbols[top[i]].count) {
                const unsigned displaced = top[i];
                top[i] = moving;
                moving = displaced;
            }
        }
    }
    return count;
}

static bool apply_given(SymbolMatrix *matrix)
{
    const Legend *given = matrix->given;
    /* A marker lies on the floor, so it may be named as both. */
    static const Meaning by_strength[] = {MEANS_COST, MEANS_FLOOR, MEANS_WALL, MEANS_END,
                                          MEANS_START};
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        for (size_t j = 0; j < COUNT_OF(by_strength); j++) {
            const Meaning before = matrix->symbols[i].meaning;
            if (!legend_gives(given, by_strength[j], matrix_name(matrix, i),
                              matrix->split ? &matrix->alphabet : NULL)) {
                continue;
            }
            if (before == MEANS_WALL || before == MEANS_END ||
                (before == MEANS_FLOOR && by_strength[j] == MEANS_WALL)) {
                return job_fail(matrix->job, "legend-conflict", matrix_name(matrix, i),
                                MEANING_NAMES[before], MEANING_NAMES[by_strength[j]]);
            }
            matrix->symbols[i].meaning = by_strength[j];
        }
    }
    return !given->of[MEANS_WALL][0] || has_meaning(matrix, MEANS_WALL) ||
           diagnose(matrix->job, &matrix->diagnostics, "legend-without-walls");
}

static bool is_cost(Text name)
{
    return name_value(name) <= MAX_COST;
}

/* Also one that is too high for a cost, or not whole: that is an error, and never plain floor. */
static bool is_number(Text name)
{
    return is_digit(name.bytes[0]);
}

/* Several different numbers are costs, unless they are a few marks among 0 and one other. */
static bool has_costs(const SymbolMatrix *matrix)
{
    unsigned top[MOST_TRIED];
    const unsigned undecided = rank_undecided(matrix, top);
    uint64_t cells = 0;
    unsigned higher = 0;
    unsigned common_higher = 0;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        const Text name = matrix_name(matrix, i);
        const bool is_higher =
            is_undecided(matrix, i) && is_number(name) && usual_meaning(name) == MEANS_UNKNOWN;
        cells += is_undecided(matrix, i) ? matrix->symbols[i].count : 0;
        higher += is_higher;
        common_higher += is_higher && matrix->symbols[i].count > 1;
    }
    const bool has_markers = symbol_named(matrix, 'S') != NONE || has_meaning(matrix, MEANS_START);
    if (undecided < 3 || higher == 0 || (common_higher == 0 && higher <= 2 && !has_markers)) {
        return false;
    }
    const unsigned zero = symbol_named(matrix, '0');
    const bool is_two_valued =
        (top[0] == zero || top[1] == zero) && is_number(matrix_name(matrix, top[top[0] == zero])) &&
        10 * ((uint64_t)matrix->symbols[top[0]].count + matrix->symbols[top[1]].count) >= 7 * cells;
    const bool has_digit_wall =
        is_number(matrix_name(matrix, top[0])) != is_number(matrix_name(matrix, top[1])) &&
        higher == 1 && matrix->symbols[top[2]].count == 1;
    return !is_two_valued && !has_digit_wall;
}

static void assign_rest(SymbolMatrix *matrix, bool (*qualifies)(Text name), Meaning meaning)
{
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        if (is_undecided(matrix, i) && (!qualifies || qualifies(matrix_name(matrix, i)))) {
            matrix->symbols[i].meaning = meaning;
        }
    }
}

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

static bool has_words(const SymbolMatrix *matrix)
{
    bool found = false;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        found = found || (matrix->split && matrix_name(matrix, i).length > 1);
    }
    return found;
}

void matrix_write_legend(const SymbolMatrix *matrix, Legend *legend)
{
    *legend = (Legend){0};
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        const Meaning meaning = matrix->symbols[i].meaning;
        if (matrix->symbols[i].count > 0 && meaning != MEANS_COST) {
            legend_add(legend, meaning, matrix_name(matrix, i), has_words(matrix));
        }
    }
    if (has_meaning(matrix, MEANS_COST)) {
        const char *costs = matrix->given->of[MEANS_COST];
        legend_add(legend, MEANS_COST, text_of(costs[0] ? costs : "0123456789"), false);
    }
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

/* Symbols that close the border and stand nowhere else are walls, whatever the others are. */
static bool take_frame(SymbolMatrix *matrix)
{
    uint32_t on_border[MAX_NAMES];
    const uint32_t border = count_on_border(matrix, on_border);
    const bool has_floor = symbol_named(matrix, ' ') != NONE || symbol_named(matrix, '.') != NONE;
    bool is_frame[MAX_NAMES];
    uint32_t covered = 0;
    unsigned symbols_within = 0;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        const Text name = matrix_name(matrix, i);
        const Meaning usual = usual_meaning(name);
        const bool is_common =
            is_undecided(matrix, i) && (matrix->symbols[i].count > 1 || is_box_character(name));
        is_frame[i] = is_common && on_border[i] == matrix->symbols[i].count &&
                      wall_weight(name) > -3 &&
                      (usual == MEANS_UNKNOWN || (usual == MEANS_FLOOR && has_floor));
        covered += is_frame[i] ? on_border[i] : 0;
        symbols_within += is_common && !is_frame[i] && (usual != MEANS_UNKNOWN || !is_number(name));
    }
    if (covered + 2 < border || covered == 0 || symbols_within < 2 ||
        has_meaning(matrix, MEANS_WALL)) {
        return false;
    }
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        matrix->symbols[i].meaning = is_frame[i] ? MEANS_WALL : matrix->symbols[i].meaning;
    }
    return true;
}

static bool is_integer(Text name)
{
    int64_t value;
    return text_to_integer(name, &value);
}

/*
 * Tiled exports a layer as the numbers of its tiles, with -1 for none. Costs round walls of -1 look
 * the same, so they give way only to a legend, or where the tiles enclose one large floor.
 */
static bool take_tile_layer(SymbolMatrix *matrix, Inference *inference)
{
    const unsigned empty = alphabet_find(&matrix->alphabet, &(Name){"-1"});
    if (empty == MAX_NAMES || has_meaning(matrix, MEANS_WALL) || has_meaning(matrix, MEANS_COST)) {
        return true;
    }
    unsigned top[MOST_TRIED];
    const bool is_given = matrix->symbols[empty].meaning == MEANS_FLOOR;
    bool fits = rank_undecided(matrix, top) > 0 && (is_given || top[0] == empty);
    bool all_costs = true;
    bool all_plain = is_given; /* none looks like a marker, or has a usual meaning */
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        if (is_undecided(matrix, i) && i != empty) {
            fits = fits && is_integer(matrix_name(matrix, i));
            all_costs = all_costs && is_cost(matrix_name(matrix, i));
            all_plain = all_plain && matrix->symbols[i].count > 1 &&
                        usual_meaning(matrix_name(matrix, i)) == MEANS_UNKNOWN;
        }
    }
    if (!fits || (all_costs && !all_plain && !has_costs(matrix))) {
        return true;
    }
    Symbol before[MAX_NAMES];
    memcpy(before, matrix->symbols, sizeof before);
    matrix->symbols[empty].meaning = MEANS_FLOOR;
    assign_rest(matrix, NULL, MEANS_WALL);
    if (is_given) {
        return true;
    }
    Reach reach = {0, false};
    const bool ok = evidence_of_reach(matrix, &reach);
    if (all_costs && (evidence_of_border(matrix) == 0 || reach.share < 0.9)) {
        memcpy(matrix->symbols, before, sizeof before);
        matrix->symbols[empty].meaning = MEANS_WALL;
        if (evidence_of_border(matrix) < 0.9) {
            legend_add(&inference->rival, MEANS_FLOOR, text_of("-1"), true);
            inference->doubt = "doubt-costs";
        }
    }
    return ok;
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

static bool choose_walls(SymbolMatrix *matrix, bool is_framed, Inference *inference)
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

/* The manual's legend needs no scoring, unless a wall of 1 is in doubt or the border is of "*". */
static bool takes_usual_legend(SymbolMatrix *matrix)
{
    Symbol before[MAX_NAMES];
    memcpy(before, matrix->symbols, sizeof before);
    bool all = !has_meaning(matrix, MEANS_WALL) && !has_meaning(matrix, MEANS_FLOOR);
    const bool has_hash = symbol_named(matrix, '#') != NONE;
    const bool has_zero = symbol_named(matrix, '0') != NONE;
    const unsigned star = symbol_named(matrix, '*');
    const bool has_marker[] = {has_meaning(matrix, MEANS_START), has_meaning(matrix, MEANS_END)};
    unsigned floors = 0;
    for (unsigned i = 0; all && i < matrix->alphabet.count; i++) {
        if (is_undecided(matrix, i)) {
            const Meaning meaning = usual_meaning(matrix_name(matrix, i));
            all = meaning != MEANS_UNKNOWN &&
                  (meaning < MEANS_START || !has_marker[meaning - MEANS_START]);
            matrix->symbols[i].meaning = meaning;
            floors += meaning == MEANS_FLOOR;
        }
    }
    if (all && has_meaning(matrix, MEANS_WALL)) {
        all = has_hash || !has_zero || evidence_of_border(matrix) > 0.9;
        if (all && star != NONE && floors > 1) {
            matrix->symbols[star].meaning = MEANS_WALL;
            const double border = evidence_of_border(matrix);
            matrix->symbols[star].meaning = MEANS_FLOOR;
            all = border < 1 || evidence_of_border(matrix) > 0;
        }
    } else {
        all = all && (floors <= 1 || (floors == 2 && star != NONE && !has_zero &&
                                      evidence_of_route(matrix, star, false)));
    }
    if (!all) {
        memcpy(matrix->symbols, before, sizeof before);
    }
    return all;
}

/* Of the symbols that `given`, which may be NULL, has no meaning for. */
static bool means_the_usual(const SymbolMatrix *matrix, const Symbol *given)
{
    bool all = true;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        all =
            all && (matrix->symbols[i].count == 0 || (given && given[i].meaning != MEANS_UNKNOWN) ||
                    matrix->symbols[i].meaning == usual_meaning(matrix_name(matrix, i)));
    }
    return all;
}

/* Takes the markers, the costs if the numbers are such, and then the walls. */
static bool infer_meanings(SymbolMatrix *matrix, bool is_framed, bool is_costly,
                           Inference *inference)
{
    unsigned rival[2];
    const bool has_rival = choose_markers(&matrix->alphabet, matrix->symbols, !is_costly, rival);
    if (is_costly) {
        assign_rest(matrix, is_number, MEANS_COST);
    }
    const bool ok = choose_walls(matrix, is_framed, inference);
    if (ok && has_rival && !inference->doubt && !matrix->given_ends->has_cells &&
        matrix->symbols[rival[1]].meaning != MEANS_WALL) {
        SymbolMatrix other = *matrix;
        for (unsigned i = 0; i < other.alphabet.count; i++) {
            Meaning *meaning = &other.symbols[i].meaning;
            *meaning = i == rival[0]           ? MEANS_START
                       : i == rival[1]         ? MEANS_END
                       : *meaning == MEANS_END ? MEANS_FLOOR
                                               : *meaning;
        }
        matrix_write_legend(&other, &inference->rival);
        inference->doubt = "doubt-markers";
    }
    return ok;
}

/* Whether all that is not a lone marker is a number, and none is 0, which would be floor. */
static bool has_only_positive_numbers(const SymbolMatrix *matrix)
{
    unsigned numbers = 0;
    bool all = !has_meaning(matrix, MEANS_WALL) && !has_meaning(matrix, MEANS_FLOOR) &&
               symbol_named(matrix, '0') == NONE;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        const Text name = matrix_name(matrix, i);
        numbers += is_undecided(matrix, i) && is_number(name);
        all =
            all && (!is_undecided(matrix, i) || is_number(name) ||
                    (matrix->symbols[i].count == 1 && wall_weight(name) < 6 && !is_integer(name)));
    }
    return all && numbers > 1;
}

/* Such numbers are costs. But if two of them fill the grid, they may be its walls and its floor. */
static bool infer_from_numbers(SymbolMatrix *matrix, Inference *inference)
{
    unsigned top[MOST_TRIED];
    rank_undecided(matrix, top);
    const uint64_t cells = matrix->width * matrix->rows.count;
    const uint64_t second = matrix->symbols[top[1]].count;
    if (second < 2 || 5 * (matrix->symbols[top[0]].count + second) < 4 * cells ||
        (top[2] != NONE && matrix->symbols[top[2]].count > 1) ||
        !is_cost(matrix_name(matrix, top[0])) || !is_cost(matrix_name(matrix, top[1]))) {
        return infer_meanings(matrix, false, true, inference);
    }
    Symbol before[MAX_NAMES];
    memcpy(before, matrix->symbols, sizeof before);
    bool ok = infer_meanings(matrix, false, false, inference);
    const bool is_walled = cells >= FEWEST_FOR_BORDER && evidence_of_border(matrix) > 0.9;
    if (is_walled) {
        matrix_write_legend(matrix, &inference->rival);
        memset(inference->rival.of, 0,
               MEANS_START * sizeof *inference->rival.of); /* keeps the markers */
        legend_add(&inference->rival, MEANS_COST, text_of("0123456789"), false);
    } else {
        matrix_write_legend(matrix, &inference->rival);
        memcpy(matrix->symbols, before, sizeof before);
        ok = ok && infer_meanings(matrix, false, true, &(Inference){0});
    }
    inference->doubt = "doubt-costs";
    return ok;
}

/* A cost of 0 may be the lowest of all, or a wall if nothing else is one. */
static void doubt_zero_cost(const SymbolMatrix *matrix, Inference *inference)
{
    const unsigned zero = alphabet_find(&matrix->alphabet, &(Name){"0"});
    if (inference->doubt || zero == NONE || matrix->symbols[zero].meaning != MEANS_COST ||
        matrix->given->of[MEANS_COST][0]) {
        return;
    }
    inference->rival = inference->legend;
    inference->doubt = "doubt-zero";
    if (has_meaning(matrix, MEANS_WALL)) {
        memcpy(inference->rival.of[MEANS_COST], "value+1", sizeof "value+1");
    } else {
        legend_add(&inference->rival, MEANS_WALL, text_of("0"), false);
    }
}

/* Among costs that are all alike, a number that occurs once may be the marker that is missing. */
static bool doubt_lone_cost(const SymbolMatrix *matrix, const Symbol *given, Inference *inference)
{
    unsigned counts[2] = {0, 0}; /* of the costs that occur once, and more often */
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        counts[matrix->symbols[i].count > 1] += matrix->symbols[i].meaning == MEANS_COST;
    }
    const unsigned missing = !has_meaning(matrix, MEANS_START) + !has_meaning(matrix, MEANS_END);
    if (inference->doubt || matrix->given->of[MEANS_COST][0] || matrix->given_ends->has_cells ||
        counts[1] != 1 || missing == 0 || counts[0] != missing) {
        return true;
    }
    SymbolMatrix other = *matrix;
    memcpy(other.symbols, given, sizeof other.symbols);
    const bool ok = infer_meanings(&other, false, false, &(Inference){0});
    matrix_write_legend(&other, &inference->rival);
    inference->doubt = "doubt-costs";
    return ok;
}

bool matrix_infer(SymbolMatrix *matrix, Inference *inference)
{
    if (!apply_given(matrix)) {
        return false;
    }
    Symbol as_given[MAX_NAMES];
    memcpy(as_given, matrix->symbols, sizeof as_given);
    bool ok = take_tile_layer(matrix, inference);
    const bool is_framed = take_frame(matrix);
    if (ok && (is_framed || !takes_usual_legend(matrix))) {
        const bool is_costly = has_meaning(matrix, MEANS_COST);
        ok = !is_costly && has_only_positive_numbers(matrix)
                 ? infer_from_numbers(matrix, inference)
                 : infer_meanings(matrix, is_framed, is_costly || has_costs(matrix), inference);
    }
    ok = ok && infer_inner_walls(matrix) && doubt_lone_cost(matrix, as_given, inference);
    matrix_write_legend(matrix, &inference->legend);
    doubt_zero_cost(matrix, inference);
    inference->is_usual = means_the_usual(matrix, as_given);
    inference->has_words = has_words(matrix);
    matrix->is_bare = matrix->is_bare && means_the_usual(matrix, NULL);
    return ok;
}
