/* Splitting a line into cells. */
#ifndef MAZEGEN_SPLIT_H
#define MAZEGEN_SPLIT_H

#include "format/infer/alphabet.h"
#include "format/infer/textfile.h"

/* The character between cells. A space stands for any run of blanks. */
typedef char Split;
enum { SPLIT_CHARACTERS = 0, SPLIT_BLANKS = ' ' };

/* The split that explains most of these lines. */
Split split_choose(const Line *lines, size_t count);

/* Takes the next cell from a line. False at its end. */
bool split_next(Split split, Text *line, Name *name);

/* Where the cells of a line lie. */
typedef struct Span {
    size_t first, end; /* of those that are not blank; both 0 if none is */
    size_t all;        /* with the blank ones after them */
} Span;

/* The bytes from cell to cell if each is one byte and they are evenly spaced, or else 0. */
size_t split_stride(Split split, Text line);

Span split_span(Split split, Text line);

#endif
