/* Building the maps of stops, a word at a time. */
#include "solve/stops.h"

/* A bit for each floor cell, in lines with one of padding before and after them. */
typedef struct Floor {
    uint64_t *words;
    size_t line_words, line_count;
} Floor;

static bool mark_floor(Job *job, const Grid *grid, const Floor *rows, const Floor *columns)
{
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *cells = grid_row(grid, y);
        uint64_t *row = rows->words + (size_t)(y + 1) * rows->line_words;
        uint64_t *column = columns->words + (size_t)(y + 1) / 64;
        for (size_t bit = 1; bit <= (size_t)grid->width; bit++) {
            const uint64_t is_floor = !(cells[bit - 1] & CELL_SOLID);
            row[bit / 64] |= is_floor << bit % 64;
            column[bit * columns->line_words] |= is_floor << (y + 1) % 64;
        }
        if (!job_pace_rows(job, y, INT32_MAX, grid->width)) {
            return false;
        }
    }
    return true;
}

static void find_stops(const Floor *floor, uint64_t *backward, uint64_t *forward)
{
    const size_t words = floor->line_words;
    for (size_t line = 0; line < floor->line_count; line++) {
        const uint64_t *here = floor->words + (line + 1) * words;
        const uint64_t *besides[] = {here - words, here + words};
        for (size_t i = 0; i < words; i++, backward++, forward++) {
            *backward = *forward = ~here[i];
            for (size_t k = 0; k < 2; k++) {
                const uint64_t *beside = besides[k];
                *forward |= beside[i] & ~(beside[i] << 1 | (i > 0 ? beside[i - 1] >> 63 : 0));
                *backward |=
                    beside[i] & ~(beside[i] >> 1 | (i + 1 < words ? beside[i + 1] << 63 : 0));
            }
        }
    }
}

bool stops_build(Job *job, const Grid *grid, Stops *stops)
{
    Floor floors[] = {
        {NULL, (size_t)(grid->width + 1) / 64 + 1, (size_t)grid->height},
        {NULL, (size_t)(grid->height + 1) / 64 + 1, (size_t)grid->width},
    };
    size_t total = 0;
    for (size_t i = 0; i < 2; i++) {
        floors[i].words =
            memory_take(job, (floors[i].line_count + 2) * floors[i].line_words, sizeof(uint64_t));
        total += 2 * floors[i].line_count * floors[i].line_words;
    }
    const bool marked =
        floors[0].words && floors[1].words && mark_floor(job, grid, &floors[0], &floors[1]);
    stops->words = marked ? memory_take(job, total, sizeof(uint64_t)) : NULL;
    uint64_t *map = stops->words;
    for (size_t i = 0; i < 2; i++) {
        if (map) {
            const size_t size = floors[i].line_count * floors[i].line_words;
            find_stops(&floors[i], map, map + size);
            stops->maps[2 * i] = map;
            stops->maps[2 * i + 1] = map + size;
            stops->line_words[i] = floors[i].line_words;
            map += 2 * size;
        }
        memory_free(floors[i].words);
    }
    return stops->words != NULL;
}
