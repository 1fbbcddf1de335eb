/* What is written in the cells of a drawing, and what the gaps in its border are. */
#ifndef MAZEGEN_DRAWINGMARKERS_H
#define MAZEGEN_DRAWINGMARKERS_H

#include "format/text/linedrawing.h"

/* Insides that stand for an arrow in the border. */
enum { ENTRANCE = 1, EXIT };

static inline bool is_marker_letter(char letter)
{
    const char small = lower_case(letter);
    return small == 's' || small == 'e' || small == 'g';
}

/* The sides of a cell that are gaps in the border. */
unsigned drawing_gaps_of(const LineDrawing *drawing, size_t index);

/* Like a reader, it may fail the job and still return its maze. */
Maze *drawing_to_maze(LineDrawing *drawing);

#endif
