/* Figures that describe a maze. docs/algorithms.md defines them. */
#ifndef MAZEGEN_STATS_H
#define MAZEGEN_STATS_H

#include "grid/maze.h"

typedef mg_stats Stats;

bool stats_measure(Job *job, const Maze *maze, Stats *stats);

#endif
