/* What someone who draws a maze wants to know: its cut-off parts, loops and dead ends. */
#ifndef MAZEGEN_DESIGN_H
#define MAZEGEN_DESIGN_H

#include "grid/maze.h"
#include "trace/overlay.h"

/* Loops and dead ends count only where the start can reach them. */
typedef struct Design {
    uint32_t unreachable, loops, dead_ends;
    uint32_t routes; /* 0, 1, or 2 for several */
} Design;

/* Gives each cell of the overlay its Trait. */
bool design_check(Job *job, const Maze *maze, Overlay *overlay, Design *design);

#endif
