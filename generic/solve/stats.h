/* Figures that describe a maze. docs/algorithms.md defines them. */
#ifndef MAZEGEN_STATS_H
#define MAZEGEN_STATS_H

#include "core/maze.h"

typedef struct Stats {
    uint32_t cells, blocks, passages, dead_ends, junctions, loops, components, open_3x3;
    bool perfect;
    uint32_t longest; /* only if perfect */
    bool has_route;   /* the rest only if so */
    uint32_t moves, turns;
    double difficulty;
} Stats;

bool stats_measure(Job *job, const Maze *maze, Stats *stats);

#endif
