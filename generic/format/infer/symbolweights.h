/* What people usually mean by a character or a word in a grid. */
#ifndef MAZEGEN_SYMBOLWEIGHTS_H
#define MAZEGEN_SYMBOLWEIGHTS_H

#include "format/infer/legend.h"

/* Its meaning in the legend that the manual gives, or MEANS_UNKNOWN. */
Meaning usual_meaning(Text name);

/* Positive for what is mostly a wall and negative for floor; 6 or more is as good as certain. */
int wall_weight(Text name);

/* How usual it is as the start or as an end: 0 for never, and else higher for more. */
unsigned marker_weight(Text name, Meaning marker);

/* Whether these two are a start and an end that go together, like A and B. */
bool is_usual_pair(Text start, Text end);

bool is_known_symbol(Text name);

/* One of the characters from U+2500 on that draw lines and corners. */
bool is_box_character(Text name);

#endif
