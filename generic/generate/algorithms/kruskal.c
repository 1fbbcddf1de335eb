/*
 * Kruskal's algorithm: walls are opened lightest first unless that would close a loop. A weight is
 * a random byte; walls are sorted by it in one pass, and shuffled among those of equal weight,
 * which stays in the cache where one shuffle of them all would not.
 */
#include "generate/algorithms/sets.h"

const Pseudocode KRUSKAL_PSEUDOCODE = {
    .has_sets = true,
    .lines =
        {
            "Kruskal's algorithm:",
            "let each cell be a set of its own",
            "for each wall, in random order:",
            "    if the cells on its two sides are in different sets:",
            "        open it, and join the two sets",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed, and each cell is a set of its own."},
            [ACT_TAKE] = {4,
                          "%1$s and %2$s were in different sets, so opened the wall between them."},
            [ACT_ARRIVE] = {5, "The maze is complete."},
            [ACT_AFTERWARDS] = {5, NULL},
        },
};

enum { WEIGHTS = 256, LOOK_AHEAD = 16 };

/* Counts the walls of each weight in `slots` or, given `walls`, puts each at its weight's slot. */
SPECIALIZED bool weigh_walls(Carver carver, uint32_t slots[WEIGHTS], uint32_t *walls, bool plain)
{
    const Grid *grid = &carver.grid;
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (!job_pace(carver.job, cell, 0, 1)) {
            return false;
        }
        if (!grid_is_floor(grid, cell)) {
            continue;
        }
        const unsigned own = plain ? BIT(EAST) | BIT(SOUTH) : grid_own_sides(grid, cell);
        for (unsigned sides = grid_walls(grid, cell, plain) & own; sides; sides &= sides - 1) {
            const Side side = lowest_bit(sides);
            /* The walls that a bias favours weigh a third as much. */
            const uint32_t weight =
                random_bits(&carver.random, 8) / (carver.favoured & BIT(side) ? 3 : 1);
            const uint32_t slot = slots[weight]++;
            if (walls) {
                walls[slot] = cell << SIDE_BITS | side;
            }
        }
    }
    return true;
}

SPECIALIZED bool open_walls(Carver carver, uint32_t *walls, const uint32_t ends[WEIGHTS],
                            int32_t *sets, bool plain)
{
    const Grid *grid = &carver.grid;
    carver.random = random_seeded(random_word(&carver.random), STREAM_CARVE);
    for (uint32_t weight = 0, first = 0; weight < WEIGHTS; first = ends[weight++]) {
        const uint32_t end = ends[weight];
        for (uint32_t i = first; i < end; i++) {
            random_deal(&carver.random, walls, i, end);
        }
        for (uint32_t i = first; i < end; i++) {
            const Cell soon = walls[MIN(i + LOOK_AHEAD, end - 1)] >> SIDE_BITS;
            PREFETCH(sets + soon);
            PREFETCH(sets + soon + grid->stride);
            PREFETCH(grid->cells + soon);
            PREFETCH(grid->cells + soon + grid->stride);
            const Cell cell = walls[i] >> SIDE_BITS;
            const Side side = walls[i] & (BIT(SIDE_BITS) - 1);
            if (unite(sets, cell, grid_step(grid, cell, side, plain))) {
                carve(&carver, cell, side, plain);
                show_walker(&carver, cell, MARK_NONE, plain);
            }
            if (!job_pace(carver.job, i, i, ends[WEIGHTS - 1])) {
                return false;
            }
        }
    }
    return true;
}

SPECIALIZED bool run(Carver carver, bool plain)
{
    uint32_t slots[WEIGHTS] = {0};
    if (!weigh_walls(carver, slots, NULL, plain)) {
        return false;
    }
    uint32_t count = 0;
    for (size_t weight = 0; weight < WEIGHTS; weight++) {
        count += slots[weight];
        slots[weight] = count - slots[weight];
    }
    uint32_t *walls = memory_take(carver.job, count, sizeof *walls);
    int32_t *sets = memory_take(carver.job, carver.grid.size, sizeof *sets);
    const bool ok = walls && sets && weigh_walls(carver, slots, walls, plain) &&
                    unite_passages(&carver, sets, plain) &&
                    open_walls(carver, walls, slots, sets, plain);
    memory_free(walls);
    memory_free(sets);
    return ok;
}

bool carve_kruskal(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
