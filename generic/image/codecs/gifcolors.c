/*
 * Flat colours stay exact, and the shades of smooth edges share a few. The quantizer of giflib
 * shifts every colour, and not every release of it has one.
 */
#include "image/codecs/gifcolors.h"

enum { BIN_COUNT = 1 << 18 };

/* Pixels times their squared error. A colour that would mend less is not worth its bytes. */
enum { UNSEEN_ERROR = 1000 };

bool census_open(Job *job, Census *census)
{
    *census = (Census){memory_take(job, BIN_COUNT, sizeof(Bin)),
                       memory_take(job, BIN_COUNT, sizeof(uint32_t)), 0};
    return census->bins && census->filled;
}

void census_close(Census *census)
{
    memory_free(census->bins);
    memory_free(census->filled);
}

void census_clear(Census *census)
{
    while (census->filled_count > 0) {
        census->bins[census->filled[--census->filled_count]] = (Bin){0};
    }
}

void census_add(Census *census, uint32_t color)
{
    Bin *bin = census_bin(census, color);
    if (bin->count++ == 0) {
        census->filled[census->filled_count++] = (uint32_t)(bin - census->bins);
        bin->error = 1 << 20; /* more than any */
    }
    if (bin->lead == 0) {
        bin->color = color;
    }
    bin->lead = bin->color == color ? bin->lead + 1 : bin->lead - 1;
}

static uint32_t squared_distance(uint32_t one, uint32_t other)
{
    int32_t sum = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        const int32_t apart = (int32_t)(one >> shift & 0xFF) - (int32_t)(other >> shift & 0xFF);
        sum += apart * apart;
    }
    return (uint32_t)sum;
}

static const Bin *worst_served(const Census *census)
{
    const Bin *worst = NULL;
    uint64_t most = UNSEEN_ERROR;
    for (size_t i = 0; i < census->filled_count; i++) {
        const Bin *bin = &census->bins[census->filled[i]];
        if ((uint64_t)bin->count * bin->error > most) {
            most = (uint64_t)bin->count * bin->error;
            worst = bin;
        }
    }
    return worst;
}

unsigned census_choose(Census *census, uint32_t chosen[MOST_GIF_COLORS])
{
    unsigned count = 0;
    for (const Bin *worst; count < MOST_GIF_COLORS && (worst = worst_served(census)); count++) {
        chosen[count] = worst->color;
        for (size_t i = 0; i < census->filled_count; i++) {
            Bin *bin = &census->bins[census->filled[i]];
            const uint32_t error = squared_distance(bin->color, chosen[count]);
            if (error < bin->error) {
                bin->error = error;
                bin->index = (uint8_t)count;
            }
        }
    }
    return count;
}
