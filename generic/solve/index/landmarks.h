/*
 * For mazes with costs: what it costs to go between every cell and a few landmarks round the rim.
 * No route from one cell to another is cheaper than the difference between their costs from a
 * landmark, or to one. That gives A* a heuristic that knows the terrain.
 */
#ifndef MAZEGEN_LANDMARKS_H
#define MAZEGEN_LANDMARKS_H

#include "solve/solve.h"

enum { LANDMARK_COUNT = 16, MOST_LANDMARKED_CELLS = 1 << 22 };

/* The cost from each even landmark, and minus the cost to each odd one; never rounded up. */
typedef struct LandmarkCosts {
    int16_t of[LANDMARK_COUNT];
} LandmarkCosts;

typedef struct Landmarks {
    uint64_t unit;         /* of a landmark's cost, in the fixed point of searches */
    uint8_t *moves;        /* a plane: those that lead out of each cell */
    LandmarkCosts *bounds; /* a plane */
} Landmarks;

/* They hold only for searches with these diagonals. */
Landmarks *landmarks_build(Job *job, const Maze *maze, Diagonals diagonal);
void landmarks_free(Landmarks *landmarks);

/* Sixteen bits each, so that the compiler compares eight at once. */
static inline uint64_t landmarks_estimate(const Landmarks *landmarks, Cell cell,
                                          const LandmarkCosts *end)
{
    const LandmarkCosts *here = &landmarks->bounds[cell];
    int16_t most = 0;
#pragma GCC unroll 1
    for (size_t i = 0; i < LANDMARK_COUNT; i++) {
        const int16_t rise = (int16_t)(end->of[i] - here->of[i]);
        most = (int16_t)MAX(most, rise);
    }
    return (uint64_t)most * landmarks->unit;
}

#endif
