/*
 * Caves: random heights are smoothed, and the lowest ground is dug out. Unlike the rule of a
 * cellular automaton, that suits cells with any number of neighbours, and fixes the share of floor.
 */
#include "generate/terrain.h"
#include "grid/flood.h"

enum {
    HEIGHT_BITS = 16,
    LEVEL_SHIFT = 4, /* heights are counted in levels of this many bits less */
    LEVELS = 1 << (HEIGHT_BITS - LEVEL_SHIFT),
    BORDER_HEIGHT = 39000, /* above the middle, so that caves curve away from the border */
    SMOOTHINGS = 8,        /* even, so that the last one ends in the first plane */
    FLOOR_PERCENT = 57,
    SMALLEST_CAVE = 12,
};

static bool smooth(const Digger *digger, const uint16_t *heights, uint16_t *smoothed)
{
    const Grid *grid = digger->grid;
    bool ok = true;
    for (int32_t y = 0; ok && y < grid->height; y++) {
        const Range columns = digger_columns(digger, y);
        const Cell row = grid_cell(grid, 0, y);
        for (int32_t x = columns.first; x <= columns.last; x++) {
            const Adjacent around = cells_around(grid, row + (Cell)x);
            uint32_t sum = heights[row + (Cell)x];
            for (unsigned i = 0; i < around.count; i++) {
                sum += heights[around.at[i]];
            }
            smoothed[row + (Cell)x] = (uint16_t)(sum / (around.count + 1));
        }
        ok = job_pace_rows(digger->job, y, grid->height, grid->width);
    }
    return ok;
}

/* Both planes get the border's height wherever nothing may be dug. */
static bool raise_ground(Digger *digger, uint16_t *heights, uint16_t *spare)
{
    const Grid *grid = digger->grid;
    for (Cell cell = 0; cell < grid->size; cell++) {
        heights[cell] = spare[cell] = BORDER_HEIGHT;
    }
    bool ok = true;
    for (int32_t y = 0; ok && y < grid->height; y++) {
        const Range columns = digger_columns(digger, y);
        for (int32_t x = columns.first; x <= columns.last; x++) {
            heights[grid_cell(grid, x, y)] = (uint16_t)random_bits(&digger->random, HEIGHT_BITS);
        }
        ok = job_pace_rows(digger->job, y, grid->height, grid->width);
    }
    for (unsigned round = 0; ok && round < SMOOTHINGS; round++) {
        job_phase(digger->job, 0.5 * round / SMOOTHINGS, 0.5 * (round + 1) / SMOOTHINGS);
        ok = round % 2 ? smooth(digger, spare, heights) : smooth(digger, heights, spare);
    }
    return ok;
}

static void dig_lowest(const Digger *digger, const uint16_t *heights, Range rows)
{
    const Grid *grid = digger->grid;
    uint32_t counts[LEVELS] = {0};
    uint64_t total = 0;
    for (int32_t y = rows.first; y <= rows.last; y++) {
        const Range columns = digger_columns(digger, y);
        for (int32_t x = columns.first; x <= columns.last; x++, total++) {
            counts[heights[grid_cell(grid, x, y)] >> LEVEL_SHIFT]++;
        }
    }
    unsigned level = 0;
    for (uint64_t below = 0; 100 * below < FLOOR_PERCENT * total; level++) {
        below += counts[level];
    }
    for (int32_t y = rows.first; y <= rows.last; y++) {
        const Range columns = digger_columns(digger, y);
        for (int32_t x = columns.first; x <= columns.last; x++) {
            const Cell cell = grid_cell(grid, x, y);
            if ((unsigned)heights[cell] >> LEVEL_SHIFT < level) {
                grid->cells[cell] &= (uint8_t)~CELL_BLOCK;
            }
        }
    }
}

/* A pocket is not worth a tunnel, unless the whole map is hardly larger. */
static bool fill_pockets(const Digger *digger)
{
    const Grid *grid = digger->grid;
    const uint32_t smallest = MIN(SMALLEST_CAVE, grid_floor_count(grid) / 32);
    Flood flood;
    bool ok = flood_open(digger->job, &flood, grid);
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        if (grid_is_floor(grid, cell) && !flood.reached[cell]) {
            const uint32_t first = flood.count;
            ok = flood_from(digger->job, &flood, cell);
            const bool is_pocket = flood.count - first < smallest;
            for (uint32_t i = first; is_pocket && i < flood.count; i++) {
                grid->cells[flood.order[i]] |= CELL_BLOCK;
            }
        }
    }
    /* A narrow map may have nothing but pockets. */
    for (uint32_t i = ok && grid_floor_count(grid) == 0 ? 0 : flood.count; i < flood.count; i++) {
        grid->cells[flood.order[i]] &= (uint8_t)~CELL_BLOCK;
    }
    flood_close(&flood);
    return ok;
}

bool dig_caves(Digger *digger)
{
    const Grid *grid = digger->grid;
    uint16_t *heights = memory_take(digger->job, grid->size, 2 * sizeof *heights);
    const bool ok = heights && raise_ground(digger, heights, heights + grid->size);
    for (int32_t level = 0; ok && level < grid_level_count(grid); level++) {
        dig_lowest(digger, heights, level_rows(grid, level));
    }
    memory_free(heights);
    job_phase(digger->job, 0.5, 0.6);
    return ok && fill_pockets(digger);
}
