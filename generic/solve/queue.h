/* The priority queue of the best-first solvers. A cell may be in it twice; the later entry is
 * stale. */
#ifndef MAZEGEN_QUEUE_H
#define MAZEGEN_QUEUE_H

#include "core/grid.h"

typedef struct Entry {
    uint64_t priority;
    uint32_t tie; /* of two equal priorities, the lower goes first */
    Cell cell;
} Entry;

static inline bool entry_precedes(Entry one, Entry other)
{
    return one.priority < other.priority + (one.tie < other.tie);
}

/* The queue is an Array of Entry, kept as a binary heap. */
static inline void queue_sift_up(Entry *entries, size_t hole, Entry entry)
{
    while (hole > 0 && entry_precedes(entry, entries[(hole - 1) / 2])) {
        entries[hole] = entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    entries[hole] = entry;
}

/* A failure stays in the job. */
static inline void queue_push(Job *job, Array *queue, Entry entry)
{
    if (array_extend(job, queue, 1, sizeof entry)) {
        queue_sift_up(queue->items, queue->count - 1, entry);
    }
}

/* The hole sinks to the bottom first, which needs no branch that depends on the entries. */
static inline Entry queue_pop(Array *queue)
{
    Entry *entries = queue->items;
    const Entry first = entries[0];
    const size_t count = --queue->count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += entry_precedes(entries[child + 1], entries[child]);
        entries[hole] = entries[child];
        hole = child;
    }
    if (hole < count) {
        queue_sift_up(entries, hole, entries[count]);
    }
    return first;
}

#endif
