/* A legend says what the characters of a grid stand for. */
#ifndef MAZEGEN_LEGEND_H
#define MAZEGEN_LEGEND_H

#include "format/infer/alphabet.h"

typedef enum Meaning {
    MEANS_WALL,
    MEANS_FLOOR,
    MEANS_START,
    MEANS_END,
    MEANS_COST,
    MEANS_UNKNOWN,
} Meaning;

extern const char *const MEANING_NAMES[MEANS_UNKNOWN + 1];

enum { LEGEND_SIZE = 512 };

/* For each meaning its characters, or its words with commas between. All zeros is an empty one. */
typedef struct Legend {
    char of[MEANS_UNKNOWN][LEGEND_SIZE];
} Legend;

/* False if there is no room. */
bool legend_add(Legend *legend, Meaning meaning, Text names, bool as_word);

/* Whether these names, or those that the meaning has already, are a word like "wall" or "-1". */
bool legend_has_word(const Legend *legend, Meaning meaning, Text names);

bool legend_is_empty(const Legend *legend);

/* Whether the legend gives a name that meaning. `words` are all those of a grid, if it is split. */
bool legend_gives(const Legend *legend, Meaning meaning, Text name, const Alphabet *words);

/* What is added to each cost: 1 for "value+1". */
unsigned legend_cost_offset(const Legend *legend);

/* Its roles and their names by turns, as the value of a diagnostic. Two fit into one. */
typedef struct LegendList {
    char text[VALUES_SIZE / 3];
} LegendList;

LegendList legend_as_list(const Legend *legend);

#endif
