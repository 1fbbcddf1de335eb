/*
 * The progress of a random walk. It may go a billion steps without joining a cell, and nobody knows
 * how many are left, so each step counts too: for less, the longer the walk has been.
 */
#ifndef MAZEGEN_WALK_H
#define MAZEGEN_WALK_H

#include "generate/carver.h"

typedef struct Walks {
    Job *job;
    uint32_t cells;
    double usual_steps;
    bool is_one_walk;
} Walks;

/* One walk has to stumble on each cell. Many walks each begin on a new one. */
Walks walks_begin(const Carver *carver, bool is_one_walk);

/* False means stop. It is no inline function, which would take registers from the walk. */
bool walks_tick(const Walks *walks, uint64_t steps, uint32_t joined);

static inline bool walks_pace(const Walks *walks, uint64_t steps, uint32_t joined)
{
    return !RARELY(steps % TICK_INTERVAL == TICK_INTERVAL - 1) || walks_tick(walks, steps, joined);
}

#endif
