/* Union-find. A plane holds each cell's parent, or for a root its set's size, negated. */
#ifndef MAZEGEN_SETS_H
#define MAZEGEN_SETS_H

#include "generate/carver.h"

static inline Cell find_root(int32_t *sets, Cell cell)
{
    while (sets[cell] >= 0) {
        const int32_t parent = sets[cell];
        const int32_t above = sets[parent] >= 0 ? sets[parent] : parent;
        sets[cell] = above;
        cell = (Cell)above;
    }
    return cell;
}

static inline bool unite(int32_t *sets, Cell one, Cell other)
{
    one = find_root(sets, one);
    other = find_root(sets, other);
    if (one == other) {
        return false;
    }
    const Cell larger = sets[one] <= sets[other] ? one : other;
    const Cell smaller = one ^ other ^ larger;
    sets[larger] += sets[smaller];
    sets[smaller] = (int32_t)larger;
    return true;
}

/* Makes a set of each part of the maze so far. */
SPECIALIZED bool unite_passages(const Carver *carver, int32_t *sets, bool plain)
{
    const Grid *grid = &carver->grid;
    for (Cell cell = 0; cell < grid->size; cell++) {
        sets[cell] = -1;
        for (unsigned sides = grid_open_sides(grid, cell, plain); sides; sides &= sides - 1) {
            const Cell other = grid_step(grid, cell, lowest_bit(sides), plain);
            if (other < cell) {
                unite(sets, cell, other);
            }
        }
        if (!job_pace(carver->job, cell, 0, 1)) {
            return false;
        }
    }
    return true;
}

#endif
