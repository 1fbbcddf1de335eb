/* The letters that a maze can fill: strokes of a round pen, in the notation of tracing.h. */
#ifndef MAZEGEN_GLYPHS_H
#define MAZEGEN_GLYPHS_H

#include "base/text.h"

/* In the letters' units. No two strokes that run side by side are nearer than STROKE_PITCH. */
enum { PEN_WIDTH = 4, STROKE_PITCH = 6, SMALL_LETTER_TOP = 6 };

typedef struct Glyph {
    const char *strokes; /* empty for a space */
    const char *accent;  /* round x = 0, as on a small letter; may be empty */
    bool is_accent_above;
} Glyph;

/* Takes a letter, with the combining accent after it if there is one. False if there is no such. */
bool take_glyph(Text *text, Glyph *glyph);

#endif
