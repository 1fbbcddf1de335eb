/* Choosing the few colours of a GIF's frame. A colour is 0xRRGGBB. */
#ifndef MAZEGEN_GIFCOLORS_H
#define MAZEGEN_GIFCOLORS_H

#include "base/memory.h"

enum { MOST_GIF_COLORS = 255 }; /* one more index stands for a pixel that does not change */

/* Colours that nobody could tell apart share a bin, and its commonest stands for them. */
typedef struct Bin {
    uint32_t color;
    uint32_t count, lead; /* `lead` is of that colour over the others */
    uint32_t error;       /* the squared distance to the chosen colour with this index: */
    uint8_t index;
} Bin;

typedef struct Census {
    Bin *bins;
    uint32_t *filled; /* the numbers of the bins that hold something */
    size_t filled_count;
} Census;

/* Call census_close whatever this returns. */
bool census_open(Job *job, Census *census);
void census_close(Census *census);
void census_clear(Census *census);

static inline Bin *census_bin(const Census *census, uint32_t color)
{
    return &census->bins[(color >> 6 & 0x3F000) | (color >> 4 & 0xFC0) | (color >> 2 & 0x3F)];
}

void census_add(Census *census, uint32_t color);

/* Gives each bin its index, and returns how many colours were chosen. */
unsigned census_choose(Census *census, uint32_t chosen[MOST_GIF_COLORS]);

#endif
