/* Classifying the lines of a file, by what the lines have in common. */
#ifndef MAZEGEN_CLASSIFY_H
#define MAZEGEN_CLASSIFY_H

#include "format/infer/legend.h"
#include "format/infer/split.h"

typedef enum LineType {
    LINE_BLANK,
    LINE_COMMENT,
    LINE_ROW,
    LINE_MISFIT,  /* made like a row, but of another width */
    LINE_NUMBERS, /* a size or a cell, perhaps */
    LINE_WORDS,   /* a title, a rule or anything else that cannot be a row */
    LINE_DOUBTFUL /* like that, but just as wide as a row */
} LineType;

/* What the rows of a file look like. */
typedef struct RowPattern {
    const Legend *legend; /* the user's */
    Split split;
    size_t width;        /* the most usual; 0 if no line could be a row */
    bool blank_is_floor; /* then rows may have been trimmed, and may differ in width */
    bool is_usual;       /* the rows are in the legend that the manual gives */
    bool is_numeric;     /* they hold many different digits */
    Alphabet alphabet;
    uint8_t lines_with[MAX_NAMES]; /* how many of the lines looked at hold each name */
} RowPattern;

void pattern_learn(RowPattern *pattern, const TextFile *file, const Legend *legend);
LineType classify_line(const RowPattern *pattern, Text line, Span span);

/*
 * Lists as floor the cells of a line that no other row has and that the legend does not name.
 * Returns how many of its other cells are no usual markers, and so suggest that it is a row.
 */
size_t list_unknown_cells(const RowPattern *pattern, Text line, Legend *unknown);

/* Whether a line numbers the columns, like 0,1,2,3 or A,B,C,D. */
bool is_column_header(Split split, Text line);
bool is_next_index(const Name *before, const Name *name);

#endif
