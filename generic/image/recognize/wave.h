/* The places that a fill has yet to visit. Only its rim is held, where a stack grows with its area.
 */
#ifndef MAZEGEN_WAVE_H
#define MAZEGEN_WAVE_H

#include "grid/maze.h"

/* All zeros is an empty one. */
typedef struct Wave {
    Array now, next; /* of Cell */
} Wave;

static inline bool wave_add(Job *job, Wave *wave, Cell place)
{
    return cells_append(job, &wave->next, place);
}

static inline bool wave_take(Wave *wave, Cell *place)
{
    if (wave->now.count == 0) {
        *wave = (Wave){wave->next, wave->now};
    }
    if (wave->now.count == 0) {
        return false;
    }
    *place = cells_in(&wave->now)[--wave->now.count];
    return true;
}

static inline void wave_free(Wave *wave)
{
    array_free(&wave->now);
    array_free(&wave->next);
}

#endif
