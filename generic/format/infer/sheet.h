/*
 * A grid of characters or words becomes a maze in three steps: find.c finds the rows among the
 * lines of a file, sheet.c numbers their cells, and infer.c decides what each number stands for.
 */
#ifndef MAZEGEN_SHEET_H
#define MAZEGEN_SHEET_H

#include "format/infer/cut.h"
#include "format/infer/facts.h"
#include "format/infer/legend.h"

/* One of the different things that cells hold. */
typedef struct Symbol {
    uint32_t count;
    Meaning meaning;
} Symbol;

typedef struct Sheet {
    Job *job;
    const Legend *given; /* the user's */
    const GivenEnds *given_ends;
    Cut cut;
    Array rows;    /* of Line */
    size_t indent; /* cells before the first of each row */
    size_t width;  /* shorter rows end in blanks */
    bool is_bare;  /* in the usual legend, with nothing stated beside the rows */
    Facts facts;
    Diagnostics diagnostics;

    uint8_t *tiles; /* owned: each cell's number in the alphabet, a row after another */
    Alphabet alphabet;
    Symbol symbols[MAX_NAMES];
} Sheet;

static inline const Line *sheet_row(const Sheet *sheet, size_t y)
{
    return (const Line *)sheet->rows.items + y;
}

static inline Text sheet_name(const Sheet *sheet, unsigned symbol)
{
    return text_of(sheet->alphabet.names[symbol].text);
}

bool sheet_add_row(Sheet *sheet, Line row);

/* Fills in `tiles` and the symbols' counts from the rows. */
bool sheet_number_cells(Sheet *sheet);

/* Makes the cells of a grid of the sheet's size blocks or open floor, by the symbols' meanings. */
bool sheet_lay_blocks(const Sheet *sheet, Grid *grid);

/* Calls `visit` for each cell of the border once, clockwise from the top left. */
void sheet_walk_border(const Sheet *sheet, void (*visit)(void *context, Place place),
                       void *context);

void sheet_free(Sheet *sheet);

#endif
