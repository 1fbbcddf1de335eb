/* The lines of an A-Maze-ing file, with all that reading forgives and `check --config` does not. */
#ifndef MAZEGEN_PROOFREAD_H
#define MAZEGEN_PROOFREAD_H

#include "format/format.h"

typedef struct Proofreader {
    Lines *lines;
    Departure *departures;                /* not owned; MAX_DEPARTURES of them */
    uint64_t empty_count, empty_lines[2]; /* not yet allowed or noted, and the first two of them */
} Proofreader;

/* The next line that is not empty, trimmed. At the end, `line` is left empty. */
bool proof_next_line(Proofreader *proof, Text *line);

void proof_check_mark(Proofreader *proof);

/* Notes that the line last given departs from the format. */
void proof_note(Proofreader *proof, const char *code);

/* Of the empty lines since the last call, none or one was in its place. */
void proof_allow_empty_lines(Proofreader *proof, unsigned most);

#endif
