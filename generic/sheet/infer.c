/*
 * Inferring a legend. Markers and costs are told by their counts. Then each common symbol is tried
 * as the wall, and gets points for custom, for a closed border and for floor that hangs together.
 */
#include "sheet/infer.h"

#include <stdlib.h>
#include <string.h>

#include "sheet/customs.h"
#include "sheet/evidence.h"
#include "sheet/marks.h"

/* Points, on the scale of wall_custom. */
#define FOR_BORDER 7.0
#define FOR_CONNECTION 6.0
#define FOR_ROUTE 3.0
#define FOR_STATED_ENDS 8.0
#define TOO_CLOSE 1.5 /* a lead that decides nothing */
#define CLEAR 4.0     /* a lead that leaves no doubt */

enum { NONE = MAX_NAMES, MOST_TRIED = 3, FEWEST_FOR_DOUBT = 16 };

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

static bool apply_given(Sheet *sheet, const Legend *given)
{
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
            is_open(sheet, i) && is_cost(name) && usual_meaning(name) == MEANS_UNKNOWN;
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
        (top[0] == zero || top[1] == zero) && is_cost(sheet_name(sheet, top[top[0] == zero])) &&
        10 * ((uint64_t)sheet->symbols[top[0]].count + sheet->symbols[top[1]].count) >= 7 * cells;
    const bool has_digit_wall =
        !is_cost(sheet_name(sheet, top[0])) != !is_cost(sheet_name(sheet, top[1])) && higher == 1 &&
        sheet->symbols[top[2]].count == 1;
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
    bool walls_in_ends;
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

static void write_legend(const Sheet *sheet, const Legend *given, Legend *legend)
{
    *legend = (Legend){0};
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        const Meaning meaning = sheet->symbols[i].meaning;
        if (sheet->symbols[i].count > 0 && meaning != MEANS_COST) {
            legend_add(legend, meaning, sheet_name(sheet, i), has_words(sheet));
        }
    }
    if (has_meaning(sheet, MEANS_COST)) {
        const char *costs = given->of[MEANS_COST];
        legend_add(legend, MEANS_COST, text_of(costs[0] ? costs : "0123456789"), false);
    }
}

static void write_candidate(Sheet *sheet, const Candidate *candidate, const Legend *given,
                            Legend *legend)
{
    Symbol before[MAX_NAMES];
    memcpy(before, sheet->symbols, sizeof before);
    adopt(sheet, candidate);
    write_legend(sheet, given, legend);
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
            !(top[i] == star && evidence_of_route(sheet, star))) {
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

/* 1 is the wall by the manual, and only a whole maze in 0 or the stated ends overturn that. */
static void favour_one(Sheet *sheet, Candidate pair[2], const Legend *given, Verdict *verdict)
{
    const bool zero_leads = pair[0].wall == symbol_named(sheet, "0");
    const Candidate zero = pair[!zero_leads];
    const Candidate one = pair[zero_leads];
    const double lead = zero.points - one.points;
    const bool overturned = (zero.border > 0.9 && zero.share > one.share + 0.1 && lead > CLEAR) ||
                            (lead > 0 && one.walls_in_ends && !zero.walls_in_ends) ||
                            (lead > CLEAR && has_meaning(sheet, MEANS_WALL));
    pair[0] = overturned ? zero : one;
    /* A ring of floor round an obstacle looks like a border, most of all in a small grid. */
    const size_t cells = sheet->width * sheet->rows.count;
    if (overturned ||
        (lead > -0.5 && cells >= (zero.border > 0 ? 3 * FEWEST_FOR_DOUBT : FEWEST_FOR_DOUBT))) {
        write_candidate(sheet, overturned ? &one : &zero, given, &verdict->rival);
    }
}

/* A third symbol that is just the border round a grid of 0 and 1. */
static bool take_frame(Sheet *sheet)
{
    const size_t border = 2 * (sheet->width + sheet->rows.count) - 4;
    const unsigned zero = symbol_named(sheet, "0");
    const unsigned one = symbol_named(sheet, "1");
    const unsigned corner = sheet->tiles[0];
    if (zero == NONE || one == NONE || corner == zero || corner == one || !is_open(sheet, corner) ||
        has_meaning(sheet, MEANS_WALL) || sheet->symbols[corner].count > border ||
        sheet->symbols[corner].count + 2 < border ||
        MIN(sheet->symbols[zero].count, sheet->symbols[one].count) < 2) {
        return false;
    }
    sheet->symbols[corner].meaning = MEANS_WALL;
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
        legend_add(&verdict->rival, MEANS_FLOOR, text_of("-1"), true);
    } else {
        legend_add(&verdict->rival, MEANS_WALL, text_of("-1"), true);
    }
    return ok;
}

static bool choose_walls(Sheet *sheet, bool is_framed, const Legend *given, Verdict *verdict)
{
    Candidate candidates[MOST_TRIED + 1];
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
    /* Two main walls may come to the same, as each takes the other along. */
    Legend legends[2];
    while (count > 1) {
        write_candidate(sheet, &candidates[0], given, &legends[0]);
        write_candidate(sheet, &candidates[1], given, &legends[1]);
        if (memcmp(&legends[0], &legends[1], sizeof *legends) != 0) {
            break;
        }
        memmove(candidates + 1, candidates + 2, (--count - 1) * sizeof *candidates);
    }
    const double lead = count > 1 ? candidates[0].points - candidates[1].points : CLEAR;
    if (count > 1 && is_binary(sheet, &candidates[0], &candidates[1])) {
        favour_one(sheet, candidates, given, verdict);
    } else if (lead < TOO_CLOSE) {
        write_candidate(sheet, &candidates[1], given, &verdict->rival);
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
        all = all && (floors <= 1 ||
                      (floors == 2 && star != NONE && !has_zero && evidence_of_route(sheet, star)));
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

static bool report(Sheet *sheet, const Verdict *verdict)
{
    const LegendList chosen = legend_as_list(&verdict->legend);
    if (!legend_is_empty(&verdict->rival)) {
        return diagnose(sheet->job, &sheet->diagnostics, "doubt-walls", chosen.text,
                        legend_as_list(&verdict->rival).text);
    }
    return verdict->is_usual ||
           diagnose(sheet->job, &sheet->diagnostics, "legend-inferred", chosen.text);
}

bool sheet_infer(Sheet *sheet, const Legend *given, Verdict *verdict)
{
    if (!apply_given(sheet, given)) {
        return false;
    }
    Symbol as_given[MAX_NAMES];
    memcpy(as_given, sheet->symbols, sizeof as_given);

    if (!take_tile_layer(sheet, verdict)) {
        return false;
    }
    if (!takes_usual_legend(sheet)) {
        const bool is_framed = take_frame(sheet);
        const bool costly = has_meaning(sheet, MEANS_COST) || (!is_framed && has_costs(sheet));
        marks_choose(&sheet->alphabet, sheet->symbols, !costly);
        if (costly) {

            settle_rest(sheet, is_cost, MEANS_COST);
        }
        if (!choose_walls(sheet, is_framed, given, verdict)) {
            return false;
        }
    }
    write_legend(sheet, given, &verdict->legend);
    verdict->is_usual = means_the_usual(sheet, as_given);
    verdict->has_words = has_words(sheet);
    sheet->is_bare = sheet->is_bare && means_the_usual(sheet, NULL);
    return report(sheet, verdict);
}
