/* The lines of an A-Maze-ing file, with all that reading forgives and `check --config` does not. */
#ifndef MAZEGEN_STRICTLINES_H
#define MAZEGEN_STRICTLINES_H

#include "format/format.h"

typedef struct StrictLines {
    Lines *lines;
    Departure *departures;                /* not owned; MAX_DEPARTURES of them */
    uint64_t empty_count, empty_lines[2]; /* not yet allowed or noted, and the first two of them */
} StrictLines;

/* The next line that is not empty, trimmed. At the end, `line` is left empty. */
bool strict_next_line(StrictLines *strict, Text *line);

void strict_check_bom(StrictLines *strict);

/* Notes that the line last given departs from the format. */
void strict_report(StrictLines *strict, const char *code);

/* Of the empty lines since the last call, none or one was in its place. */
void strict_allow_empty_lines(StrictLines *strict, unsigned most);

#endif
