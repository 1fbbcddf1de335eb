/* Telling what kind of line each one of a file is, by what the lines have in common. */
#ifndef MAZEGEN_KINDS_H
#define MAZEGEN_KINDS_H

#include "format/infer/cut.h"
#include "format/infer/legend.h"

typedef enum Kind {
    KIND_BLANK,
    KIND_COMMENT,
    KIND_ROW,
    KIND_MISFIT,  /* made like a row, but of another width */
    KIND_NUMBERS, /* a size or a cell, perhaps */
    KIND_WORDS,   /* a title, a rule or anything else that cannot be a row */
    KIND_DOUBTFUL /* like that, but just as wide as a row */
} Kind;

/* What the rows of a file look like. */
typedef struct Pattern {
    const Legend *legend; /* the user's */
    Cut cut;
    size_t width;        /* the most usual; 0 if no line could be a row */
    bool blank_is_floor; /* then rows may have been trimmed, and may differ in width */
    bool is_usual;       /* the rows are in the legend that the manual gives */
    bool is_numeric;     /* they hold many different digits */
    Alphabet alphabet;
    uint8_t lines_with[MAX_NAMES]; /* how many of the lines looked at hold each name */
} Pattern;

void pattern_learn(Pattern *pattern, const Page *page, const Legend *legend);
Kind pattern_judge(const Pattern *pattern, Text line, Span span);

/*
 * Lists as floor the cells of a line that no other row has and that the legend does not name.
 * Returns how many of its other cells are no usual markers, and so speak for its being a row.
 */
size_t pattern_find_strangers(const Pattern *pattern, Text line, Legend *strangers);

/* Whether a line numbers the columns, like 0,1,2,3 or A,B,C,D. */
bool is_ruler(Cut cut, Text line);
bool is_next_index(const Name *before, const Name *name);

#endif
