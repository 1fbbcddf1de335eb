/* For formats of a line a cell, in any order. */
#ifndef MAZEGEN_RECORDS_H
#define MAZEGEN_RECORDS_H

#include "format/text/cellwalls.h"

typedef struct Record {
    uint32_t x, y; /* from 0, and at most MAX_SIDE */
    uint32_t line;
    uint8_t walls; /* as in cellwalls.h */
} Record;

typedef struct RecordForm {
    const char *expected; /* the code of the error for a line that is no record */
    bool runs_upward;     /* y is 0 at the bottom */
    bool (*parse)(const void *context, Text line, Record *record);
    void (*name_cell)(uint32_t x, uint32_t y, char name[32]); /* as the file would */
    const void *context;
} RecordForm;

/* Reads the rest of the lines. */
Maze *records_read(Lines *lines, const RecordForm *form);

#endif
