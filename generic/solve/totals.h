/* The least cost between some cells and each other one, counting both ends: to score a game. */
#ifndef MAZEGEN_TOTALS_H
#define MAZEGEN_TOTALS_H

#include "trace/overlay.h"

/* The plane of g receives them as plain whole numbers, which overlay_word reads. */
bool measure_totals(Job *job, Overlay *overlay, const Maze *maze, const Cell *sources,
                    size_t count);

#endif
