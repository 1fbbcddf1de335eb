/* The distance of every cell from some cells, to be shown as a tint. */
#ifndef MAZEGEN_GRADIENT_H
#define MAZEGEN_GRADIENT_H

#include "core/trace.h"

/* An overlay without steps, whose distance plane holds the moves from the nearest source. */
Trace *gradient_measure(Job *job, const Maze *maze, const Cell *sources, size_t count);

#endif
