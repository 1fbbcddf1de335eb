/*
 * A queue that never sorts. Entries wait on a wheel of buckets, each a stack, and the buckets take
 * their turns in order. The wheel is longer than any one move can raise a priority.
 */
#ifndef MAZEGEN_WHEEL_H
#define MAZEGEN_WHEEL_H

#include "grid/grid.h"

enum {
    WHEEL_BUCKETS = 1 << 14,
    WHEEL_WORDS = WHEEL_BUCKETS / 64,
    WHEEL_REACH = WHEEL_BUCKETS - 64, /* so that a word of `filled` never holds two laps */
};

typedef struct WheelEntry {
    uint64_t priority;
    Cell cell;
    uint32_t below; /* the next of its stack; entries are numbered from 1 */
} WheelEntry;

/* All zeros is an empty wheel. */
typedef struct Wheel {
    uint64_t turn;     /* the bucket that is being emptied */
    uint64_t furthest; /* no later bucket has entries */
    uint32_t spare;    /* the top of a stack of entries to use again */
    Array entries;
    uint64_t filled[WHEEL_WORDS]; /* a bit for each bucket with entries, and perhaps this turn's */
    uint32_t tops[WHEEL_BUCKETS];
} Wheel;

static inline WheelEntry *wheel_entry(const Wheel *wheel, uint32_t number)
{
    return (WheelEntry *)wheel->entries.items + (number - 1);
}

static inline void wheel_free(Wheel *wheel)
{
    if (wheel) {
        array_free(&wheel->entries);
        memory_free(wheel);
    }
}

/* Empties the wheel, and gives this bucket the turn. */
static inline void wheel_restart(Wheel *wheel, uint64_t turn)
{
    for (uint64_t word = wheel->turn / 64; word <= wheel->furthest / 64; word++) {
        for (uint64_t *bits = &wheel->filled[word % WHEEL_WORDS]; *bits; *bits &= *bits - 1) {
            wheel->tops[word % WHEEL_WORDS * 64 + lowest_bit(*bits)] = 0;
        }
    }
    wheel->turn = wheel->furthest = turn;
    wheel->spare = 0;
    wheel->entries.count = 0;
}

/* A bucket that is past or too far ahead stands for the nearest. A failure stays in the job. */
SPECIALIZED void wheel_push(Job *job, Wheel *wheel, uint64_t bucket, uint64_t priority, Cell cell)
{
    if (RARELY(bucket - wheel->turn >= WHEEL_REACH)) {
        bucket = bucket < wheel->turn ? wheel->turn : wheel->turn + WHEEL_REACH - 1;
    }
    uint32_t number = wheel->spare;
    if (number) {
        wheel->spare = wheel_entry(wheel, number)->below;
    } else if (array_extend(job, &wheel->entries, 1, sizeof(WheelEntry))) {
        number = (uint32_t)wheel->entries.count;
    } else {
        return;
    }
    const size_t slot = bucket % WHEEL_BUCKETS;
    *wheel_entry(wheel, number) = (WheelEntry){priority, cell, wheel->tops[slot]};
    wheel->tops[slot] = number;
    wheel->filled[slot / 64] |= UINT64_C(1) << slot % 64;
    wheel->furthest = MAX(wheel->furthest, bucket);
}

/* Takes the newest entry of the bucket whose turn it is. False if it has none. */
SPECIALIZED bool wheel_pop(Wheel *wheel, WheelEntry *entry)
{
    uint32_t *top = &wheel->tops[wheel->turn % WHEEL_BUCKETS];
    const uint32_t number = *top;
    if (!number) {
        return false;
    }
    *entry = *wheel_entry(wheel, number);
    *top = entry->below;
    wheel_entry(wheel, number)->below = wheel->spare;
    wheel->spare = number;
    return true;
}

/* Passes the turn from an empty bucket to the next with entries. False if there is none. */
SPECIALIZED bool wheel_advance(Wheel *wheel)
{
    uint64_t word = wheel->turn / 64;
    wheel->filled[word % WHEEL_WORDS] &= ~(UINT64_C(1) << wheel->turn % 64);
    if (wheel->turn == wheel->furthest) {
        return false;
    }
    while (!wheel->filled[word % WHEEL_WORDS]) {
        word++;
    }
    wheel->turn = 64 * word + lowest_bit(wheel->filled[word % WHEEL_WORDS]);
    return true;
}

#endif
