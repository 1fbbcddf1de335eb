/* The fonts of stamps: a stencil five cells high, in which no letter encloses a cell, and 5 by 7.
 */
#ifndef MAZEGEN_FONT_H
#define MAZEGEN_FONT_H

#include "base/job.h"
#include "base/text.h"

typedef enum StampFont { FONT_STENCIL, FONT_5X7 } StampFont;

enum { MAX_STAMP = 40, WIDEST_LETTER = 5 };

typedef struct Lettering {
    int32_t width, height;
    uint8_t columns[MAX_STAMP * (WIDEST_LETTER + 1)]; /* bit y is set where there is ink */
} Lettering;

/* Checks a text, and stores it in upper case. */
bool stamp_from_text(Job *job, Text text, char stamp[MAX_STAMP + 1]);

/* Lays out such a stamp. */
Lettering font_set(const char *text, StampFont font);

static inline bool lettering_has_ink(const Lettering *lettering, int32_t x, int32_t y)
{
    return x >= 0 && x < lettering->width && y >= 0 && y < lettering->height &&
           lettering->columns[x] >> y & 1;
}

#endif
