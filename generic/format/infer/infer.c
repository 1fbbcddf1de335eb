/*
 * Inferring a legend. Markers and costs are told by their counts. Then each common symbol is tried
 * as the wall, and gets points for custom, for a closed border and for floor that hangs together.
 */
#include "format/infer/infer.h"

#include <stdlib.h>
#include <string.h>

#include "format/infer/evidence.h"
#include "format/infer/marks.h"
#include "format/infer/suspects.h"
#include "format/infer/symbolweights.h"

/* Points, on the scale of wall_custom. */
#define FOR_BORDER 7.0
#define FOR_CONNECTION 6.0
#define FOR_ROUTE 3.0
#define FOR_STATED_ENDS 8.0
#define ENOUGH 1.5 /* a lead that decides, if custom agrees */
#define CLEAR 4.0  /* one that decides without that */

enum { NONE = MAX_NAMES, MOST_TRIED = 3, FEWEST_FOR_DOUBT = 16, FEWEST_FOR_BORDER = 48 };

static bool is_open(const Sheet *sheet, unsigned symbol)
{
    return sheet->symbols[symbol].count > 0 && sheet->symbols[symbol].meaning == MEANS_UNKNOWN;
}

static bool has_meaning(const Sheet *sheet, Meaning meaning)
{
    bool found = false;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        found = found || (sheet->symbols[i].count > 0 && sheet->symbols[i].meaning == meaning);
    }
    return found;
}

static unsigned symbol_named(const Sheet *sheet, const char *text)
{
    Name name = {{0}};
    memcpy(name.text, text, strlen(text));
    const unsigned symbol = alphabet_find(&sheet->alphabet, &name);
    return symbol < MAX_NAMES && is_open(sheet, symbol) ? symbol : NONE;
}

/* Lists the commonest of the symbols without a meaning, and returns how many such there are. */
static unsigned rank_open(const Sheet *sheet, unsigned top[MOST_TRIED])
{
    unsigned count = 0;
    for (size_t i = 0; i < MOST_TRIED; i++) {
        top[i] = NONE;
    }
    for (unsigned symbol = 0; symbol < sheet->alphabet.count; symbol++) {
        count += is_open(sheet, symbol);
        unsigned moving = is_open(sheet, symbol) ? symbol : NONE;
        for (size_t i = 0; i < MOST_TRIED && moving != NONE; i++) {
            if (top[i] == NONE || sheet->symbols[moving].count > sheet->symbols[top[i]].count) {
                const unsigned displaced = top[i];
                top[i] = moving;
                moving = displaced;
            }
        }
    }
    return count;
}

static bool apply_given(Sheet *sheet)
{
    const Legend *given = sheet->given;
    /* A marker lies on the floor, so it may be named as both. */
    static const Meaning by_strength[] = {MEANS_COST, MEANS_FLOOR, MEANS_WALL, MEANS_END,
                                          MEANS_START};
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        for (size_t j = 0; j < COUNT_OF(by_strength); j++) {
            const Meaning before = sheet->symbols[i].meaning;
            if (!legend_gives(given, by_strength[j], sheet_name(sheet, i),
                              sheet->cut ? &sheet->alphabet : NULL)) {
                continue;
            }
            if (before == MEANS_WALL || before == MEANS_END ||
                (before == MEANS_FLOOR && by_strength[j] == MEANS_WALL)) {
                return job_fail(sheet->job, "legend-conflict", sheet_name(sheet, i),
                                MEANING_NAMES[before], MEANING_NAMES[by_strength[j]]);
            }
            sheet->symbols[i].meaning = by_strength[j];
        }
    }
    return !given->of[MEANS_WALL][0] || has_meaning(sheet, MEANS_WALL) ||
           diagnose(sheet->job, &sheet->diagnostics, "legend-without-walls");
}

static bool is_cost(Text name)
{
    uint64_t value;
    return text_take_unsigned(&name, &value) && name.length == 0 && value <= MAX_COST;
}

/* Also one that is too high for a cost, or not whole: that is an error, and never plain floor. */
static bool is_number(Text name)
{
    return is_digit(name.bytes[0]);
}

/* Several different numbers are costs, unless they are a few marks among 0 and one other. */
static bool has_costs(const Sheet *sheet)
{
    unsigned top[MOST_TRIED];
    const unsigned open = rank_open(sheet, top);
    uint64_t cells = 0;
    unsigned higher = 0;
    unsigned common_higher = 0;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        const Text name = sheet_name(sheet, i);
        const bool is_higher =
            is_open(sheet, i) && is_number(name) && usual_meaning(name) == MEANS_UNKNOWN;
        cells += is_open(sheet, i) ? sheet->symbols[i].count : 0;
        higher += is_higher;
        common_higher += is_higher && sheet->symbols[i].count > 1;
    }
    const bool has_markers = symbol_named(sheet, "S") != NONE || has_meaning(sheet, MEANS_START);
    if (open < 3 || higher == 0 || (common_higher == 0 && higher <= 2 && !has_markers)) {
        return false;
    }
    const unsigned zero = symbol_named(sheet, "0");
    const bool is_two_valued =
        (top[0] == zero || top[1] == zero) && is_number(sheet_name(sheet, top[top[0] == zero])) &&
        10 * ((uint64_t)sheet->symbols[top[0]].count + sheet->symbols[top[1]].count) >= 7 * cells;
    const bool has_digit_wall =
        is_number(sheet_name(sheet, top[0])) != is_number(sheet_name(sheet, top[1])) &&
        higher == 1 && sheet->symbols[top[2]].count == 1;
    return !is_two_valued && !has_digit_wall;
}

static void settle_rest(Sheet *sheet, bool (*qualifies)(Text name), Meaning meaning)
{
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        if (is_open(sheet, i) && (!qualifies || qualifies(sheet_name(sheet, i)))) {
            sheet->symbols[i].meaning = meaning;
        }
    }
}

static bool is_wall_by_custom(Text name)
{
    return wall_custom(name) >= 2;
}

static bool is_line(Text name)
{
    return name.length == 1 && strchr("+-|", name.bytes[0]);
}

/* One way to give the remaining symbols a meaning. */
typedef struct Candidate {
    unsigned wall;         /* the main one, or NONE */
    bool with_other_walls; /* those that are walls by custom */
    bool walls_in_ends, joins_ends;
    double points, border, share;
} Candidate;

static void adopt(Sheet *sheet, const Candidate *candidate)
{
    unsigned top[MOST_TRIED];
    if (candidate->wall != NONE) {
        const Text name = sheet_name(sheet, candidate->wall);
        if (is_line(name) && symbol_named(sheet, "-") != NONE && symbol_named(sheet, "|") != NONE) {
            settle_rest(sheet, is_line, MEANS_WALL);
        }
        if (is_box_character(name)) {
            settle_rest(sheet, is_box_character, MEANS_WALL);
        }
        sheet->symbols[candidate->wall].meaning = MEANS_WALL;
    }
    if (rank_open(sheet, top) > 0 && has_meaning(sheet, MEANS_WALL) &&
        !has_meaning(sheet, MEANS_FLOOR) && !has_meaning(sheet, MEANS_COST)) {
        const bool second_is_likelier = top[1] != NONE &&
                                        wall_custom(sheet_name(sheet, top[0])) > 0 &&
                                        wall_custom(sheet_name(sheet, top[1])) < 0;
        sheet->symbols[top[second_is_likelier]].meaning = MEANS_FLOOR;
    }
    if (candidate->with_other_walls) {
        settle_rest(sheet, is_wall_by_custom, MEANS_WALL);
    }
    settle_rest(sheet, NULL, MEANS_FLOOR);
}

/* Whether the start and end that the file states lie on walls, in either order of the axes. */
static bool walls_in_stated_ends(const Sheet *sheet)
{
    const size_t height = sheet->rows.count;
    for (size_t swap = 0; swap < 2; swap++) {
        bool all_floor = true;
        for (size_t i = 0; i < 2; i++) {
            const Pair *pair = &sheet->facts.cells[i];
            const uint64_t x = (uint64_t)pair->numbers[swap];
            const uint64_t y = (uint64_t)pair->numbers[!swap];
            all_floor =
                all_floor &&
                (!pair->line ||
                 (x < sheet->width && y < height &&
                  sheet->symbols[sheet->tiles[y * sheet->width + x]].meaning != MEANS_WALL));
        }
        if (all_floor) {
            return false;
        }
    }
    return true;
}

static bool weigh(Sheet *sheet, Candidate *candidate, bool thoroughly)
{
    Symbol before[MAX_NAMES];
    memcpy(before, sheet->symbols, sizeof before);
    adopt(sheet, candidate);
    Reach reach = {0, false};
    const bool ok = !thoroughly || evidence_of_reach(sheet, &reach);
    candidate->border = evidence_of_border(sheet);
    candidate->share = reach.share;
    candidate->joins_ends = reach.joins_ends;
    candidate->walls_in_ends = walls_in_stated_ends(sheet);
    candidate->points =
        (candidate->wall == NONE ? 0 : wall_custom(sheet_name(sheet, candidate->wall))) +
        FOR_BORDER * candidate->border * reach.share + FOR_CONNECTION * reach.share +
        FOR_ROUTE * reach.joins_ends - FOR_STATED_ENDS * candidate->walls_in_ends;
    memcpy(sheet->symbols, before, sizeof before);
    return ok;
}

/* Another wall by custom, like X beside #, is a drawn route if it would cut the floor up. */
static bool weigh_other_walls(Sheet *sheet, Candidate *candidate, bool has_rivals)
{
    unsigned others = 0;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        others +=
            is_open(sheet, i) && i != candidate->wall && is_wall_by_custom(sheet_name(sheet, i));
    }
    Candidate without = {.wall = candidate->wall};
    candidate->with_other_walls = true;
    if (!weigh(sheet, candidate, has_rivals || others > 0) ||
        (others > 0 && !weigh(sheet, &without, true))) {
        return false;
    }
    if (others > 0 && without.points > candidate->points + 1) {
        *candidate = without;
    }
    return true;
}

static bool has_words(const Sheet *sheet)
{
    bool found = false;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        found = found || (sheet->cut && sheet_name(sheet, i).length > 1);
    }
    return found;
}

void sheet_write_legend(const Sheet *sheet, Legend *legend)
{
    *legend = (Legend){0};
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        const Meaning meaning = sheet->symbols[i].meaning;
        if (sheet->symbols[i].count > 0 && meaning != MEANS_COST) {
            legend_add(legend, meaning, sheet_name(sheet, i), has_words(sheet));
        }
    }
    if (has_meaning(sheet, MEANS_COST)) {
        const char *costs = sheet->given->of[MEANS_COST];
        legend_add(legend, MEANS_COST, text_of(costs[0] ? costs : "0123456789"), false);
    }
}

static void write_candidate(Sheet *sheet, const Candidate *candidate, Legend *legend)
{
    Symbol before[MAX_NAMES];
    memcpy(before, sheet->symbols, sizeof before);
    adopt(sheet, candidate);
    sheet_write_legend(sheet, legend);
    memcpy(sheet->symbols, before, sizeof before);
}

static size_t list_candidates(const Sheet *sheet, Candidate candidates[MOST_TRIED + 1])
{
    unsigned top[MOST_TRIED];
    const unsigned open = rank_open(sheet, top);
    const bool has_floor = has_meaning(sheet, MEANS_FLOOR) || has_meaning(sheet, MEANS_COST);
    const unsigned star = symbol_named(sheet, "*");
    size_t count = 0;
    int likeliest = -6;
    for (size_t i = 0; i < MIN(open, MOST_TRIED) && !has_meaning(sheet, MEANS_WALL); i++) {
        const Text name = sheet_name(sheet, top[i]);
        const int custom = wall_custom(name);
        const bool is_common =
            i < 2 || custom >= 2 || 4 * sheet->symbols[top[i]].count > sheet->symbols[top[1]].count;
        const bool is_same_wall =
            count > 0 &&
            ((is_box_character(name) && is_box_character(sheet_name(sheet, candidates[0].wall))) ||
             (is_line(name) && is_line(sheet_name(sheet, candidates[0].wall)) &&
              symbol_named(sheet, "-") != NONE && symbol_named(sheet, "|") != NONE));
        if (custom > -6 && is_common && !is_same_wall && (open > 1 || has_floor || custom >= 2) &&
            !(top[i] == star && evidence_of_route(sheet, star, false))) {
            candidates[count++] = (Candidate){.wall = top[i]};
            likeliest = MAX(likeliest, custom);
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

static bool is_binary(const Sheet *sheet, const Candidate *first, const Candidate *second)
{
    const unsigned zero = symbol_named(sheet, "0");
    const unsigned one = symbol_named(sheet, "1");
    return zero != NONE && one != NONE &&
           ((first->wall == zero && second->wall == one) ||
            (first->wall == one && second->wall == zero));
}

/* The best leaves scraps of floor, between the ends or among far more walls, and this does not. */
static bool has_better_floor(const Sheet *sheet, const Candidate *second, const Candidate *best)
{
    const bool is_mostly_wall = best->wall != NONE && 3 * (size_t)sheet->symbols[best->wall].count >
                                                          2 * sheet->width * sheet->rows.count;
    return best->border < 0.9 &&
           (is_mostly_wall ? second->share > best->share
                           : second->joins_ends && !best->joins_ends &&
                                 second->share > MAX(best->share + 0.25, 0.8));
}

/* 1 is the wall by the manual, and only a whole maze in 0 or the ends overturn that for certain. */
static void favour_one(Sheet *sheet, Candidate pair[2], Verdict *verdict)
{
    const bool zero_leads = pair[0].wall == symbol_named(sheet, "0");
    const Candidate zero = pair[!zero_leads];
    const Candidate one = pair[zero_leads];
    const double lead = zero.points - one.points;
    const bool is_marked = has_meaning(sheet, MEANS_START) && has_meaning(sheet, MEANS_END);
    uint32_t on_border[MAX_NAMES];
    count_on_border(sheet, on_border);
    /* A ring of floor round an obstacle looks like a border, but it has no doors. */
    const bool is_whole_maze =
        zero.border > 0.9 && lead > CLEAR &&
        (is_marked ? zero.joins_ends && !one.joins_ends
                   : on_border[one.wall] > 0 && zero.share > one.share + 0.1);
    const bool is_overturned =
        is_whole_maze || (lead > 0 && one.walls_in_ends && !zero.walls_in_ends);
    const size_t cells = sheet->width * sheet->rows.count;
    const bool is_large =
        cells >= (zero.border > 0 && !is_marked ? FEWEST_FOR_BORDER : FEWEST_FOR_DOUBT);
    const bool is_close = (lead > -0.5 || has_better_floor(sheet, &zero, &one)) &&
                          (is_large || (is_marked && zero.border > 0)) &&
                          !(zero.walls_in_ends && !one.walls_in_ends);
    const bool takes_zero =
        is_overturned || (is_close && (lead > CLEAR || (is_marked && zero.border > 0.9)));
    pair[0] = takes_zero ? zero : one;
    if (is_close && !is_overturned) {
        write_candidate(sheet, takes_zero ? &one : &zero, &verdict->rival);
        verdict->doubt = "doubt-walls";
    }
}

/* Symbols that close the border and stand nowhere else are walls, whatever the others are. */
static bool take_frame(Sheet *sheet)
{
    uint32_t on_border[MAX_NAMES];
    const uint32_t border = count_on_border(sheet, on_border);
    const bool has_floor = symbol_named(sheet, " ") != NONE || symbol_named(sheet, ".") != NONE;
    bool is_frame[MAX_NAMES];
    uint32_t covered = 0;
    unsigned kinds_within = 0;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        const Text name = sheet_name(sheet, i);
        const Meaning usual = usual_meaning(name);
        const bool is_common =
            is_open(sheet, i) && (sheet->symbols[i].count > 1 || is_box_character(name));
        is_frame[i] = is_common && on_border[i] == sheet->symbols[i].count &&
                      wall_custom(name) > -3 &&
                      (usual == MEANS_UNKNOWN || (usual == MEANS_FLOOR && has_floor));
        covered += is_frame[i] ? on_border[i] : 0;
        kinds_within += is_common && !is_frame[i] && (usual != MEANS_UNKNOWN || !is_number(name));
    }
    if (covered + 2 < border || covered == 0 || kinds_within < 2 ||
        has_meaning(sheet, MEANS_WALL)) {
        return false;
    }
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        sheet->symbols[i].meaning = is_frame[i] ? MEANS_WALL : sheet->symbols[i].meaning;
    }
    return true;
}

static bool is_integer(Text name)
{
    int64_t value;
    return text_take_integer(&name, &value) && name.length == 0;
}

/*
 * Tiled exports a layer as the numbers of its tiles, with -1 for none. Costs round walls of -1 look
 * the same, so they give way only to a legend, or where the tiles enclose one large floor.
 */
static bool take_tile_layer(Sheet *sheet, Verdict *verdict)
{
    const unsigned empty = alphabet_find(&sheet->alphabet, &(Name){"-1"});
    if (empty == MAX_NAMES || has_meaning(sheet, MEANS_WALL) || has_meaning(sheet, MEANS_COST)) {
        return true;
    }
    unsigned top[MOST_TRIED];
    const bool is_given = sheet->symbols[empty].meaning == MEANS_FLOOR;
    bool fits = rank_open(sheet, top) > 0 && (is_given || top[0] == empty);
    bool all_costs = true;
    bool all_plain = is_given; /* none looks like a marker, or has a usual meaning */
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        if (is_open(sheet, i) && i != empty) {
            fits = fits && is_integer(sheet_name(sheet, i));
            all_costs = all_costs && is_cost(sheet_name(sheet, i));
            all_plain = all_plain && sheet->symbols[i].count > 1 &&
                        usual_meaning(sheet_name(sheet, i)) == MEANS_UNKNOWN;
        }
    }
    if (!fits || (all_costs && !all_plain && !has_costs(sheet))) {
        return true;
    }
    Symbol before[MAX_NAMES];
    memcpy(before, sheet->symbols, sizeof before);
    sheet->symbols[empty].meaning = MEANS_FLOOR;
    settle_rest(sheet, NULL, MEANS_WALL);
    if (is_given) {
        return true;
    }
    Reach reach = {0, false};
    const bool ok = evidence_of_reach(sheet, &reach);
    if (all_costs && (evidence_of_border(sheet) == 0 || reach.share < 0.9)) {
        memcpy(sheet->symbols, before, sizeof before);
        sheet->symbols[empty].meaning = MEANS_WALL;
        if (evidence_of_border(sheet) < 0.9) {
            legend_add(&verdict->rival, MEANS_FLOOR, text_of("-1"), true);
            verdict->doubt = "doubt-costs";
        }
    }
    return ok;
}

static bool is_plausible(const Sheet *sheet, const Candidate *second, const Candidate *best)
{
    const size_t cells = sheet->width * sheet->rows.count;
    const int custom = best->wall == NONE ? 0 : wall_custom(sheet_name(sheet, best->wall));
    const bool custom_agrees =
        custom >= 0 && (second->wall == NONE || wall_custom(sheet_name(sheet, second->wall)) < 0);
    const bool is_close = best->points - second->points < (custom_agrees ? ENOUGH : CLEAR);
    const bool has_two_floors = best->wall == NONE && !has_meaning(sheet, MEANS_COST) &&
                                symbol_named(sheet, " ") == NONE &&
                                8 * (size_t)sheet->symbols[second->wall].count > cells;
    const bool is_only_maze = second->border > 0.9 && second->share > 0.95 && best->border == 0 &&
                              custom < 10 && cells >= FEWEST_FOR_BORDER;
    /* Walls in one line from the start to the end are the way itself, in a field of walls. */
    return is_close || has_two_floors ||
           (best->wall != NONE && best->border == 0 && sheet->symbols[best->wall].count > 4 &&
            evidence_of_route(sheet, best->wall, false)) ||
           is_only_maze || has_better_floor(sheet, second, best);
}

static bool choose_walls(Sheet *sheet, bool is_framed, Verdict *verdict)
{
    Candidate candidates[MOST_TRIED + 1];
    is_framed = is_framed && symbol_named(sheet, "0") != NONE && symbol_named(sheet, "1") != NONE;
    size_t count = is_framed ? 2 : list_candidates(sheet, candidates);
    if (is_framed) {
        candidates[0] = (Candidate){.wall = symbol_named(sheet, "0")};
        candidates[1] = (Candidate){.wall = symbol_named(sheet, "1")};
    }
    for (size_t i = 0; i < count; i++) {
        if (!weigh_other_walls(sheet, &candidates[i], count > 1)) {
            return false;
        }
        /* Without walls all hangs together, which says nothing. */
        candidates[i].points -= candidates[i].wall == NONE ? 2 : 0;
    }
    qsort(candidates, count, sizeof *candidates, by_points);
    /* One that takes the best wall along is no rival: whether more are walls is asked later. */
    Legend legends[2];
    while (count > 1) {
        write_candidate(sheet, &candidates[0], &legends[0]);
        write_candidate(sheet, &candidates[1], &legends[1]);
        if (memcmp(&legends[0], &legends[1], sizeof *legends) != 0 &&
            (candidates[0].wall == NONE || is_framed ||
             !legend_gives(&legends[1], MEANS_WALL, sheet_name(sheet, candidates[0].wall),
                           sheet->cut ? &sheet->alphabet : NULL))) {
            break;
        }
        memmove(candidates + 1, candidates + 2, (--count - 1) * sizeof *candidates);
    }

    if (count > 1 && is_binary(sheet, &candidates[0], &candidates[1])) {
        favour_one(sheet, candidates, verdict);
    } else if (count > 1 && is_plausible(sheet, &candidates[1], &candidates[0])) {
        write_candidate(sheet, &candidates[1], &verdict->rival);
        verdict->doubt = "doubt-walls";
    }
    adopt(sheet, &candidates[0]);
    return true;
}

/* The manual's legend needs no weighing, unless a wall of 1 is in doubt or the border is of "*". */
static bool takes_usual_legend(Sheet *sheet)
{
    Symbol before[MAX_NAMES];
    memcpy(before, sheet->symbols, sizeof before);
    bool all = !has_meaning(sheet, MEANS_WALL) && !has_meaning(sheet, MEANS_FLOOR);
    const bool has_hash = symbol_named(sheet, "#") != NONE;
    const bool has_zero = symbol_named(sheet, "0") != NONE;
    const unsigned star = symbol_named(sheet, "*");
    const bool has_marker[] = {has_meaning(sheet, MEANS_START), has_meaning(sheet, MEANS_END)};
    unsigned floors = 0;
    for (unsigned i = 0; all && i < sheet->alphabet.count; i++) {
        if (is_open(sheet, i)) {
            const Meaning meaning = usual_meaning(sheet_name(sheet, i));
            all = meaning != MEANS_UNKNOWN &&
                  (meaning < MEANS_START || !has_marker[meaning - MEANS_START]);
            sheet->symbols[i].meaning = meaning;
            floors += meaning == MEANS_FLOOR;
        }
    }
    if (all && has_meaning(sheet, MEANS_WALL)) {
        all = has_hash || !has_zero || evidence_of_border(sheet) > 0.9;
        if (all && star != NONE && floors > 1) {
            sheet->symbols[star].meaning = MEANS_WALL;
            const double border = evidence_of_border(sheet);
            sheet->symbols[star].meaning = MEANS_FLOOR;
            all = border < 1 || evidence_of_border(sheet) > 0;
        }
    } else {
        all = all && (floors <= 1 || (floors == 2 && star != NONE && !has_zero &&
                                      evidence_of_route(sheet, star, false)));
    }
    if (!all) {
        memcpy(sheet->symbols, before, sizeof before);
    }
    return all;
}

/* Of the symbols that `given`, which may be NULL, has no meaning for. */
static bool means_the_usual(const Sheet *sheet, const Symbol *given)
{
    bool all = true;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        all =
            all && (sheet->symbols[i].count == 0 || (given && given[i].meaning != MEANS_UNKNOWN) ||
                    sheet->symbols[i].meaning == usual_meaning(sheet_name(sheet, i)));
    }
    return all;
}

/* Takes the markers, the costs if the numbers are such, and then the walls. */
static bool infer_meanings(Sheet *sheet, bool is_framed, bool is_costly, Verdict *verdict)
{
    const unsigned other_end = marks_choose(&sheet->alphabet, sheet->symbols, !is_costly);
    if (is_costly) {
        settle_rest(sheet, is_number, MEANS_COST);
    }
    const bool ok = choose_walls(sheet, is_framed, verdict);
    if (ok && other_end != NONE && !verdict->doubt && !sheet->given_ends->has_cells &&
        sheet->symbols[other_end].meaning == MEANS_FLOOR) {
        Symbol before[MAX_NAMES];
        memcpy(before, sheet->symbols, sizeof before);
        for (unsigned i = 0; i < sheet->alphabet.count; i++) {
            sheet->symbols[i].meaning = i == other_end                   ? MEANS_END
                                        : before[i].meaning == MEANS_END ? MEANS_FLOOR
                                                                         : before[i].meaning;
        }
        sheet_write_legend(sheet, &verdict->rival);
        verdict->doubt = "doubt-markers";
        memcpy(sheet->symbols, before, sizeof before);
    }
    return ok;
}

/* Whether all that is not a lone marker is a number, and none is 0, which would be floor. */
static bool has_only_positive_numbers(const Sheet *sheet)
{
    unsigned numbers = 0;
    bool all = !has_meaning(sheet, MEANS_WALL) && !has_meaning(sheet, MEANS_FLOOR) &&
               symbol_named(sheet, "0") == NONE;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        const Text name = sheet_name(sheet, i);
        numbers += is_open(sheet, i) && is_number(name);
        all = all && (!is_open(sheet, i) || is_number(name) ||
                      (sheet->symbols[i].count == 1 && wall_custom(name) < 6 && !is_integer(name)));
    }
    return all && numbers > 1;
}

/* Such numbers are costs. But if two of them fill the grid, they may be its walls and its floor. */
static bool infer_from_numbers(Sheet *sheet, Verdict *verdict)
{
    unsigned top[MOST_TRIED];
    rank_open(sheet, top);
    const uint64_t cells = sheet->width * sheet->rows.count;
    const uint64_t second = sheet->symbols[top[1]].count;
    if (second < 2 || 5 * (sheet->symbols[top[0]].count + second) < 4 * cells ||
        (top[2] != NONE && sheet->symbols[top[2]].count > 1) ||
        !is_cost(sheet_name(sheet, top[0])) || !is_cost(sheet_name(sheet, top[1]))) {
        return infer_meanings(sheet, false, true, verdict);
    }
    Symbol before[MAX_NAMES];
    memcpy(before, sheet->symbols, sizeof before);
    bool ok = infer_meanings(sheet, false, false, verdict);
    const bool is_walled = cells >= FEWEST_FOR_BORDER && evidence_of_border(sheet) > 0.9;
    if (is_walled) {
        verdict->rival = (Legend){.of[MEANS_COST] = "0123456789"};
    } else {
        sheet_write_legend(sheet, &verdict->rival);
        memcpy(sheet->symbols, before, sizeof before);
        ok = ok && infer_meanings(sheet, false, true, &(Verdict){0});
    }
    verdict->doubt = "doubt-costs";
    return ok;
}

/* A cost of 0 may be the lowest of all, or a wall if nothing else is one. */
static void doubt_zero_cost(const Sheet *sheet, Verdict *verdict)
{
    const unsigned zero = alphabet_find(&sheet->alphabet, &(Name){"0"});
    if (verdict->doubt || zero == NONE || sheet->symbols[zero].meaning != MEANS_COST ||
        sheet->given->of[MEANS_COST][0]) {
        return;
    }
    verdict->rival = verdict->legend;
    verdict->doubt = "doubt-zero";
    if (has_meaning(sheet, MEANS_WALL)) {
        memcpy(verdict->rival.of[MEANS_COST], "value+1", sizeof "value+1");
    } else {
        legend_add(&verdict->rival, MEANS_WALL, text_of("0"), false);
    }
}

bool sheet_infer(Sheet *sheet, Verdict *verdict)
{
    if (!apply_given(sheet)) {
        return false;
    }
    Symbol as_given[MAX_NAMES];
    memcpy(as_given, sheet->symbols, sizeof as_given);
    bool ok = take_tile_layer(sheet, verdict);
    const bool is_framed = take_frame(sheet);
    if (ok && (is_framed || !takes_usual_legend(sheet))) {
        const bool is_costly = has_meaning(sheet, MEANS_COST);
        ok = !is_costly && has_only_positive_numbers(sheet)
                 ? infer_from_numbers(sheet, verdict)
                 : infer_meanings(sheet, is_framed, is_costly || has_costs(sheet), verdict);
    }
    ok = ok && suspects_take_inner_walls(sheet);
    sheet_write_legend(sheet, &verdict->legend);
    doubt_zero_cost(sheet, verdict);
    verdict->is_usual = means_the_usual(sheet, as_given);
    verdict->has_words = has_words(sheet);
    sheet->is_bare = sheet->is_bare && means_the_usual(sheet, NULL);
    return ok;
}
