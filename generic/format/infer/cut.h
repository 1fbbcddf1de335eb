/* Cutting a line into cells. */
#ifndef MAZEGEN_CUT_H
#define MAZEGEN_CUT_H

#include "format/infer/alphabet.h"
#include "format/infer/page.h"

/* The character between cells. A space stands for any run of blanks. */
typedef char Cut;
enum { CUT_CHARACTERS = 0, CUT_BLANKS = ' ' };

/* The cut that explains most of these lines. */
Cut cut_choose(const Line *lines, size_t count);

/* Takes the next cell from a line. False at its end. */
bool cut_take(Cut cut, Text *line, Name *name);

/* Where the cells of a line lie. */
typedef struct Span {
    size_t first, end; /* of those that are not blank; both 0 if none is */
    size_t all;        /* with the blank ones after them */
} Span;

/* The bytes from cell to cell if each is one byte and they are evenly spaced, or else 0. */
size_t cut_stride(Cut cut, Text line);

Span cut_span(Cut cut, Text line);

#endif
