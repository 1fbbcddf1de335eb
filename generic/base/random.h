/*
 * Seeded random numbers: SplitMix64, with unbiased bounded draws. Every maze depends on each line
 * here, so none may change.
 */
#ifndef MAZEGEN_RANDOM_H
#define MAZEGEN_RANDOM_H

#include "base/compiler.h"
#include "base/text.h"

typedef struct Random {
    uint64_t state;
    uint64_t pool; /* bits left over from the last word */
    unsigned pooled;
} Random;

static inline uint64_t random_scramble(uint64_t word)
{
    word = (word ^ word >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    word = (word ^ word >> 27) * UINT64_C(0x94D049BB133111EB);
    return word ^ word >> 31;
}

/* Each stage of the work takes its own stream, so that none disturbs the next. */
static inline Random random_seeded(uint64_t seed, unsigned stream)
{
    return (Random){.state = random_scramble(random_scramble(seed) + stream + 1)};
}

static inline uint64_t random_word(Random *random)
{
    return random_scramble(random->state += UINT64_C(0x9E3779B97F4A7C15));
}

/* Up to 32 bits. Many small draws share one word. */
SPECIALIZED uint32_t random_bits(Random *random, unsigned count)
{
    if (random->pooled < count) {
        random->pool = random_word(random);
        random->pooled = 64;
    }
    const uint32_t bits = (uint32_t)(random->pool & ((UINT64_C(1) << count) - 1));
    random->pool >>= count;
    random->pooled -= count;
    return bits;
}

/* From 0 to bound - 1. Scales 32 bits, and draws again where they would favour a value. */
SPECIALIZED uint32_t random_below(Random *random, uint32_t bound)
{
    uint64_t scaled = (random_word(random) >> 32) * bound;
    if (RARELY((uint32_t)scaled < bound)) {
        while ((uint32_t)scaled < (0U - bound) % bound) {
            scaled = (random_word(random) >> 32) * bound;
        }
    }
    return (uint32_t)(scaled >> 32);
}

/* Moves a random one of the items from `index` on to `index`, and returns it: a step of a shuffle.
 */
SPECIALIZED uint32_t random_deal(Random *random, uint32_t *items, uint32_t index, uint32_t end)
{
    const uint32_t chosen = index + random_below(random, end - index);
    const uint32_t item = items[chosen];
    items[chosen] = items[index];
    items[index] = item;
    return item;
}

/* A decimal number below 2^64 is its own seed. Any other text is hashed. */
uint64_t seed_from_text(Text text);

/* One that differs from call to call, and is short enough to read out and type in. */
uint64_t random_seed(void);

#endif
