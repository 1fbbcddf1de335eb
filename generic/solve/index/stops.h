/*
 * Where a straight run over a grid of blocks must stop, as a bit a cell for each of the four
 * directions: at a block, or beside the end of one, where a turn may be needed. One word looks 64
 * cells ahead.
 */
#ifndef MAZEGEN_STOPS_H
#define MAZEGEN_STOPS_H

#include "grid/grid.h"

typedef struct Stops {
    uint64_t *words;         /* owned; NULL until built */
    const uint64_t *maps[4]; /* by direction; a line is a row for west and east, else a column */
    uint32_t corner_count;
    size_t line_words[2]; /* of a row and of a column */
} Stops;

/* With `at_corners` a run stops at each outer corner of a block, whichever way it passes. */
bool stops_build(Job *job, const Grid *grid, bool at_corners, Stops *stops);

/* Whether a run eastward stops at a place. */
static inline bool stops_at(const Stops *stops, Place place)
{
    const size_t bit = (size_t)place.x + 1;
    return stops->maps[EAST][(size_t)place.y * stops->line_words[0] + bit / 64] >> bit % 64 & 1U;
}

/* How many steps lead to the next stop. Bit 0 of a line is the padding before its first cell. */
SPECIALIZED int32_t stops_ahead(const Stops *stops, Place from, Side direction)
{
    const bool upright = direction >= NORTH;
    const uint64_t *line =
        stops->maps[direction] + (size_t)(upright ? from.x : from.y) * stops->line_words[upright];
    const uint32_t here = (uint32_t)(upright ? from.y : from.x) + 1;
    size_t word = here / 64;
    if (direction == EAST || direction == SOUTH) {
        uint64_t bits = line[word] & (UINT64_MAX - 1) << here % 64;
        while (!bits) {
            bits = line[++word];
        }
        return (int32_t)(word * 64 + lowest_bit(bits) - here);
    }
    uint64_t bits = line[word] & ~(UINT64_MAX << here % 64);
    while (!bits) {
        bits = line[--word];
    }
    return (int32_t)(here - word * 64 - highest_bit(bits));
}

#endif
