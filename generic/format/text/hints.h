/* Guessing which mistake in a student's program made a faulty A-Maze-ing file. */
#ifndef MAZEGEN_HINTS_H
#define MAZEGEN_HINTS_H

#include "format/text/cellwalls.h"

/* What the file says, before any of it is believed. */
typedef struct HexFile {
    const uint8_t *digits; /* in row order */
    int32_t width, height;
    Place entry, exit;
    Text route; /* empty if there is none */
} HexFile;

/* Each adds a hint only if the faults vanish when the file is read that way. */
void hint_at_walls(Job *job, const HexFile *file, Diagnostics *diagnostics);
void hint_at_route(Job *job, const HexFile *file, Diagnostics *diagnostics);

#endif
