/* Lengths on paper, which the engine holds in points. */
#ifndef MAZEGEN_LENGTH_H
#define MAZEGEN_LENGTH_H

#include "base/text.h"

#define POINTS_PER_INCH 72.0
#define POINTS_PER_MM (POINTS_PER_INCH / 25.4)
#define THINNEST_PRINTED 0.75 /* a line that every press holds */

/* Reads `count` of them, like 180mm or 6x9in. One without a unit has that of the next. */
bool lengths_from_text(Text text, size_t count, double *points);

#endif
