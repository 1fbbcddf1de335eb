/* Deciding what the symbols of a sheet stand for. */
#ifndef MAZEGEN_INFER_H
#define MAZEGEN_INFER_H

#include "format/infer/sheet.h"

typedef struct Verdict {
    Legend legend;     /* what the grid was read with */
    Legend rival;      /* another reading that is plausible, or empty */
    const char *doubt; /* the code of what they differ in; NULL without a rival */
    bool has_words;    /* the legends list words with commas between, not characters */
    bool is_usual;     /* all means what the manual or the user says */
} Verdict;

/* Gives each symbol its meaning: that of the user's legend, or else one inferred. */
bool sheet_infer(Sheet *sheet, Verdict *verdict);

/* The legend of the symbols' meanings as they stand. */
void sheet_write_legend(const Sheet *sheet, Legend *legend);

#endif
