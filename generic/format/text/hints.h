/* Guessing which slip in a student's program made a faulty A-Maze-ing file. */
#ifndef MAZEGEN_HINTS_H
#define MAZEGEN_HINTS_H

#include "format/text/claims.h"

/* What the file says, before any of it is believed. */
typedef struct Homework {
    const uint8_t *digits; /* in row order */
    int32_t width, height;
    Place entry, exit;
    Text route; /* empty if there is none */
} Homework;

/* Each adds a hint only if the faults vanish when the file is read that way. */
void hint_at_walls(Job *job, const Homework *work, Diagnostics *diagnostics);
void hint_at_route(Job *job, const Homework *work, Diagnostics *diagnostics);

#endif
