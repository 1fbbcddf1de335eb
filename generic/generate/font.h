/* A stencil font five cells high: no letter encloses a cell. */
#ifndef MAZEGEN_FONT_H
#define MAZEGEN_FONT_H

#include "generate/generate.h"

enum { FONT_HEIGHT = 5, WIDEST_LETTER = 5 };

typedef struct Lettering {
    int32_t width;
    uint8_t columns[MAX_STAMP * (WIDEST_LETTER + 1)]; /* bit y is set where there is ink */
} Lettering;

/* Takes a recipe's stamp. */
Lettering font_set(const char *text);

static inline bool lettering_has_ink(const Lettering *lettering, int32_t x, int32_t y)
{
    return x >= 0 && x < lettering->width && y >= 0 && y < FONT_HEIGHT &&
           lettering->columns[x] >> y & 1;
}

#endif
