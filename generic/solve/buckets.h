/*
 * A bucket queue, which never sorts: a ring of buckets, each a stack, that are emptied in order. It
 * is quicker than Queue where a near order will do. The ring is longer than any one move can raise
 * a priority.
 */
#ifndef MAZEGEN_BUCKETS_H
#define MAZEGEN_BUCKETS_H

#include "grid/grid.h"

enum {
    RING_BUCKETS = 1 << 14,
    RING_WORDS = RING_BUCKETS / 64,
    RING_REACH = RING_BUCKETS - 64, /* so that a word of `filled` never holds two laps */
};

typedef struct BucketEntry {
    uint64_t priority;
    Cell cell;
    uint32_t below; /* the next of its stack; entries are numbered from 1 */
} BucketEntry;

/* All zeros is an empty queue. */
typedef struct BucketQueue {
    uint64_t current;  /* the bucket that is being emptied */
    uint64_t furthest; /* no later bucket has entries */
    uint32_t spare;    /* the top of a stack of entries to use again */
    Array entries;
    uint64_t
        filled[RING_WORDS]; /* a bit for each bucket with entries, and perhaps the current one */
    uint32_t tops[RING_BUCKETS];
} BucketQueue;

static inline BucketEntry *buckets_entry(const BucketQueue *buckets, uint32_t number)
{
    return (BucketEntry *)buckets->entries.items + (number - 1);
}

static inline void buckets_free(BucketQueue *buckets)
{
    if (buckets) {
        array_free(&buckets->entries);
        memory_free(buckets);
    }
}

/* Empties the queue, and makes this bucket the current one. */
static inline void buckets_restart(BucketQueue *buckets, uint64_t current)
{
    for (uint64_t word = buckets->current / 64; word <= buckets->furthest / 64; word++) {
        for (uint64_t *bits = &buckets->filled[word % RING_WORDS]; *bits; *bits &= *bits - 1) {
            buckets->tops[word % RING_WORDS * 64 + lowest_bit(*bits)] = 0;
        }
    }
    buckets->current = buckets->furthest = current;
    buckets->spare = 0;
    buckets->entries.count = 0;
}

/* A bucket that is past or too far ahead stands for the nearest. A failure stays in the job. */
SPECIALIZED void buckets_push(Job *job, BucketQueue *buckets, uint64_t bucket, uint64_t priority,
                              Cell cell)
{
    if (RARELY(bucket - buckets->current >= RING_REACH)) {
        bucket = bucket < buckets->current ? buckets->current : buckets->current + RING_REACH - 1;
    }
    uint32_t number = buckets->spare;
    if (number) {
        buckets->spare = buckets_entry(buckets, number)->below;
    } else if (array_extend(job, &buckets->entries, 1, sizeof(BucketEntry))) {
        number = (uint32_t)buckets->entries.count;
    } else {
        return;
    }
    const size_t slot = bucket % RING_BUCKETS;
    *buckets_entry(buckets, number) = (BucketEntry){priority, cell, buckets->tops[slot]};
    buckets->tops[slot] = number;
    buckets->filled[slot / 64] |= UINT64_C(1) << slot % 64;
    buckets->furthest = MAX(buckets->furthest, bucket);
}

/* Takes the newest entry of the current bucket. False if it has none. */
SPECIALIZED bool buckets_pop(BucketQueue *buckets, BucketEntry *entry)
{
    uint32_t *top = &buckets->tops[buckets->current % RING_BUCKETS];
    const uint32_t number = *top;
    if (!number) {
        return false;
    }
    *entry = *buckets_entry(buckets, number);
    *top = entry->below;
    buckets_entry(buckets, number)->below = buckets->spare;
    buckets->spare = number;
    return true;
}

/* Moves on from an empty bucket to the next with entries. False if there is none. */
SPECIALIZED bool buckets_advance(BucketQueue *buckets)
{
    uint64_t word = buckets->current / 64;
    buckets->filled[word % RING_WORDS] &= ~(UINT64_C(1) << buckets->current % 64);
    if (buckets->current == buckets->furthest) {
        return false;
    }
    while (!buckets->filled[word % RING_WORDS]) {
        word++;
    }
    buckets->current = 64 * word + lowest_bit(buckets->filled[word % RING_WORDS]);
    return true;
}

#endif
