/* What is written in the cells of a sketch, and what the gaps in its border are. */
#ifndef MAZEGEN_SKETCHMARKS_H
#define MAZEGEN_SKETCHMARKS_H

#include "format/text/sketch.h"

/* Insides that stand for an arrow in the border. */
enum { ENTRANCE = 1, EXIT };

static inline bool is_marker_letter(char letter)
{
    const char small = lower_case(letter);
    return small == 's' || small == 'e' || small == 'g';
}

/* The sides of a cell that are gaps in the border. */
unsigned sketch_gaps_of(const Sketch *sketch, size_t index);

/* Like a reader, it may fail the job and still return its maze. */
Maze *sketch_to_maze(Sketch *sketch);

#endif
