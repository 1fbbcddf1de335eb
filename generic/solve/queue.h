/*
 * The priority queue of the best-first solvers. A cell may be in it twice; the later entry is
 * stale.
 *
 * Priorities mostly rise a little at a time. So entries lie unsorted in a ring of narrow buckets,
 * and only the current bucket is put into a heap, which stays tiny. What lies beyond
 * the ring is kept in a second heap. The order is exact, whatever the priorities.
 */
#ifndef MAZEGEN_QUEUE_H
#define MAZEGEN_QUEUE_H

#include "grid/grid.h"

typedef struct Entry {
    uint64_t priority;
    uint32_t tie; /* of two equal priorities, the lower goes first */
    Cell cell;
} Entry;

enum { BUCKETS = 256, BUCKET_BITS = 18, BUCKET_WORDS = BUCKETS / 64 };

/* All zeros is an empty queue. Its arrays hold entries. */
typedef struct Queue {
    uint64_t current; /* priorities up to this bucket's are in `near` */
    Array near, far;
    uint64_t filled[BUCKET_WORDS];
    Array buckets[BUCKETS];
} Queue;

void queue_clear(Queue *queue);
void queue_free(Queue *queue);

/*
 * Fills `near` from the next bucket, leaving out cells whose byte of `state` has the `stale` bit.
 * False if the queue is empty, or on failure.
 */
bool queue_advance(Job *job, Queue *queue, const uint8_t *state, uint8_t stale);

static inline bool entry_precedes(Entry one, Entry other)
{
    return one.priority < other.priority + (one.tie < other.tie);
}

static inline void heap_sift_up(Entry *entries, size_t hole, Entry entry)
{
    while (hole > 0 && entry_precedes(entry, entries[(hole - 1) / 2])) {
        entries[hole] = entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    entries[hole] = entry;
}

static inline void heap_push(Job *job, Array *heap, Entry entry)
{
    if (array_extend(job, heap, 1, sizeof entry)) {
        heap_sift_up(heap->items, heap->count - 1, entry);
    }
}

/* The hole sinks to the bottom first, which needs no branch that depends on the entries. */
static inline Entry heap_pop(Array *heap)
{
    Entry *entries = heap->items;
    const Entry first = entries[0];
    const size_t count = --heap->count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += entry_precedes(entries[child + 1], entries[child]);
        entries[hole] = entries[child];
        hole = child;
    }
    if (hole < count) {
        heap_sift_up(entries, hole, entries[count]);
    }
    return first;
}

/* A failure stays in the job. */
SPECIALIZED void queue_push(Job *job, Queue *queue, Entry entry)
{
    const uint64_t bucket = entry.priority >> BUCKET_BITS;
    if (bucket - queue->current - 1 >= BUCKETS - 1) {
        heap_push(job, bucket <= queue->current ? &queue->near : &queue->far, entry);
        return;
    }
    Entry *slot = array_extend(job, &queue->buckets[bucket % BUCKETS], 1, sizeof entry);
    if (slot) {
        *slot = entry;
        queue->filled[bucket / 64 % BUCKET_WORDS] |= UINT64_C(1) << bucket % 64;
    }
}

#endif
