/* Choosing markers by their weights, and else because they occur once. */
#include "format/infer/evidence.h"

#include "format/infer/symbolweights.h"

typedef struct Marks {
    const Alphabet *alphabet;
    Symbol *symbols;
    bool digits_may_mark;
} Marks;

static Text name_of(const Marks *marks, unsigned symbol)
{
    return text_of(marks->alphabet->names[symbol].text);
}

static bool stands_alone(const Marks *marks, unsigned symbol)
{
    return marks->symbols[symbol].count == 1 && marks->symbols[symbol].meaning == MEANS_UNKNOWN &&
           (marks->digits_may_mark || !is_digit(name_of(marks, symbol).bytes[0]));
}

/* The first symbol with a meaning, or MAX_NAMES. */
static unsigned meant(const Marks *marks, Meaning meaning)
{
    unsigned symbol = 0;
    while (symbol < marks->alphabet->count && marks->symbols[symbol].meaning != meaning) {
        symbol++;
    }
    return symbol < marks->alphabet->count ? symbol : MAX_NAMES;
}

/* In a tiny grid the only wall or the only floor may stand alone too. */
static bool may_be_marker(const Marks *marks, unsigned symbol)
{
    const int weight = wall_weight(name_of(marks, symbol));
    unsigned common = 0;
    bool has_like = weight == 0;
    for (unsigned i = 0; i < marks->alphabet->count; i++) {
        common += marks->symbols[i].count > 1;
        has_like |= marks->symbols[i].count > 1 && wall_weight(name_of(marks, i)) * weight > 0;
    }
    return has_like || common >= 2;
}

static void choose_by_weight(const Marks *marks, Meaning marker)
{
    const unsigned start = meant(marks, MEANS_START);
    const unsigned paired = 100;
    unsigned best = MAX_NAMES;
    unsigned best_rank = 0;
    for (unsigned i = 0; i < marks->alphabet->count; i++) {
        unsigned rank = stands_alone(marks, i) ? marker_weight(name_of(marks, i), marker) : 0;
        if (rank > 0 && start < MAX_NAMES &&
            is_usual_pair(name_of(marks, start), name_of(marks, i))) {
            rank += paired;
        }
        if (rank > best_rank && may_be_marker(marks, i)) {
            best = i;
            best_rank = rank;
        }
    }
    if (best < MAX_NAMES) {
        marks->symbols[best].meaning = marker;
    }
}

static uint64_t cell_count(const Marks *marks)
{
    uint64_t cells = 0;
    for (unsigned i = 0; i < marks->alphabet->count; i++) {
        cells += marks->symbols[i].count;
    }
    return cells;
}

/* Beside the usual start, each usual end is one, unless there are so many that they are floor. */
static void choose_usual_ends(const Marks *marks)
{
    const unsigned start = meant(marks, MEANS_START);
    const uint64_t cells = cell_count(marks);
    for (unsigned i = 0; i < marks->alphabet->count; i++) {
        Symbol *symbol = &marks->symbols[i];
        if ((start == MAX_NAMES || usual_meaning(name_of(marks, start)) == MEANS_START) &&
            symbol->meaning == MEANS_UNKNOWN && usual_meaning(name_of(marks, i)) == MEANS_END &&
            symbol->count > 0 && symbol->count <= MAX(cells / 16, 1)) {
            symbol->meaning = MEANS_END;
        }
    }
}

/* Failing one that stands alone, a few exits or pieces of food. A G beside a P is a ghost. */
static void choose_repeated_end(const Marks *marks)
{
    const unsigned start = meant(marks, MEANS_START);
    const bool has_ghosts = start < MAX_NAMES && name_of(marks, start).bytes[0] == 'P';
    for (const char *letter = has_ghosts ? "EF" : "EGF"; start < MAX_NAMES && *letter; letter++) {
        const unsigned symbol = alphabet_find(marks->alphabet, &(Name){{*letter}});
        if (symbol < MAX_NAMES && marks->symbols[symbol].meaning == MEANS_UNKNOWN &&
            marks->symbols[symbol].count > 0 &&
            marks->symbols[symbol].count <= MAX(cell_count(marks) / 16, 2)) {
            marks->symbols[symbol].meaning = MEANS_END;
            return;
        }
    }
}

/* Without a weight in its role for either, nothing tells the start from the end. */
static bool may_be_swapped(Text start, Text end)
{
    const int as_chosen = !!marker_weight(start, MEANS_START) + !!marker_weight(end, MEANS_END);
    const int swapped = !!marker_weight(end, MEANS_START) + !!marker_weight(start, MEANS_END);
    return usual_meaning(start) != MEANS_START && usual_meaning(end) != MEANS_END &&
           !is_usual_pair(start, end) && (swapped >= as_chosen || is_usual_pair(end, start));
}

bool choose_markers(const Alphabet *alphabet, Symbol symbols[MAX_NAMES], bool digits_may_mark,
                    unsigned rival[2])
{
    const Marks marks = {alphabet, symbols, digits_may_mark};
    const bool has_start = meant(&marks, MEANS_START) < MAX_NAMES;
    const bool has_end = meant(&marks, MEANS_END) < MAX_NAMES;
    if (meant(&marks, MEANS_START) == MAX_NAMES) {
        choose_by_weight(&marks, MEANS_START);
    }
    if (meant(&marks, MEANS_END) == MAX_NAMES) {
        choose_usual_ends(&marks);
    }
    if (meant(&marks, MEANS_END) == MAX_NAMES) {
        choose_by_weight(&marks, MEANS_END);
    }
    if (meant(&marks, MEANS_END) == MAX_NAMES) {
        choose_repeated_end(&marks);
    }
    Meaning missing[2];
    size_t missing_count = 0;
    for (Meaning marker = MEANS_START; marker <= MEANS_END; marker++) {
        if (meant(&marks, marker) == MAX_NAMES) {
            missing[missing_count++] = marker;
        }
    }
    unsigned unknown[MAX_NAMES];
    size_t count = 0;
    for (unsigned i = 0; i < alphabet->count; i++) {
        const Text name = name_of(&marks, i);
        if (stands_alone(&marks, i) && may_be_marker(&marks, i) && !is_box_character(name) &&
            name.bytes[0] != ' ') {
            unknown[count++] = i;
        }
    }
    for (size_t i = 0; i < count && count == missing_count; i++) {
        symbols[unknown[i]].meaning = missing[i];
    }
    const unsigned chosen[] = {meant(&marks, MEANS_START), meant(&marks, MEANS_END)};
    if (has_end || MAX(chosen[0], chosen[1]) == MAX_NAMES) {
        return false;
    }
    const Text start = name_of(&marks, chosen[0]);
    const Text end = name_of(&marks, chosen[1]);
    const bool is_plain =
        end.length > 1 || usual_meaning(end) == MEANS_END || is_usual_pair(start, end);
    const bool has_other_end = missing_count == 0 && count > 0 && !is_plain &&
                               wall_weight(name_of(&marks, unknown[0])) == 0;
    rival[0] = chosen[!has_other_end];
    rival[1] = has_other_end ? unknown[0] : chosen[0];
    return has_other_end || (!has_start && may_be_swapped(start, end));
}
