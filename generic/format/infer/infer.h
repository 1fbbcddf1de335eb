/* Deciding what the symbols of a matrix stand for. */
#ifndef MAZEGEN_INFER_H
#define MAZEGEN_INFER_H

#include "format/infer/matrix.h"

typedef struct Inference {
    Legend legend;     /* what the grid was read with */
    Legend rival;      /* another reading that is plausible, or empty */
    const char *doubt; /* the code of what they differ in; NULL without a rival */
    bool has_words;    /* the legends list words with commas between, not characters */
    bool is_usual;     /* all means what the manual or the user says */
} Inference;

/* Gives each symbol its meaning: that of the user's legend, or else one inferred. */
bool matrix_infer(SymbolMatrix *matrix, Inference *inference);

/* build.c: infers, and builds the maze. Like a reader, it may fail the job and still return one. */
Maze *matrix_to_maze(SymbolMatrix *matrix, Inference *inference);

/* The legend of the symbols' meanings as they stand. */
void matrix_write_legend(const SymbolMatrix *matrix, Legend *legend);

#endif
