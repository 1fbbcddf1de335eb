/* Asking and setting what the symbols of a matrix mean, while that is being inferred. */
#ifndef MAZEGEN_MEANINGS_H
#define MAZEGEN_MEANINGS_H

#include "format/infer/infer.h"

enum { NONE = MAX_NAMES, MOST_TRIED = 3, FEWEST_FOR_DOUBT = 16, FEWEST_FOR_BORDER = 48 };

static inline bool is_undecided(const SymbolMatrix *matrix, unsigned symbol)
{
    return matrix->symbols[symbol].count > 0 && matrix->symbols[symbol].meaning == MEANS_UNKNOWN;
}

static inline bool has_meaning(const SymbolMatrix *matrix, Meaning meaning)
{
    bool found = false;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        found = found || (matrix->symbols[i].count > 0 && matrix->symbols[i].meaning == meaning);
    }
    return found;
}

static inline unsigned symbol_named(const SymbolMatrix *matrix, char letter)
{
    const unsigned symbol = alphabet_find(&matrix->alphabet, &(Name){{letter}});
    return symbol < MAX_NAMES && is_undecided(matrix, symbol) ? symbol : NONE;
}

/* Lists the commonest of the symbols without a meaning, and returns how many such there are. */
static inline unsigned rank_undecided(const SymbolMatrix *matrix, unsigned top[MOST_TRIED])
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

static inline void assign_rest(SymbolMatrix *matrix, bool (*qualifies)(Text name), Meaning meaning)
{
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        if (is_undecided(matrix, i) && (!qualifies || qualifies(matrix_name(matrix, i)))) {
            matrix->symbols[i].meaning = meaning;
        }
    }
}

/* choosewalls.c: decides which of the undecided symbols are walls, and which are floor. */
bool choose_walls(SymbolMatrix *matrix, bool is_framed, Inference *inference);

#endif
