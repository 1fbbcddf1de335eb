/*
 * Tunnels and stairs for a maze that was carved without them. Each link makes a loop. So the links
 * are kept first, as in Kruskal's algorithm, and then the passages in random order; one that would
 * complete a loop is closed. The maze stays perfect, and keeps its generator's texture.
 */
#include <string.h>

#include "generate/algorithms/sets.h"
#include "grid/flood.h"

enum { MOST_TRIALS = 32, TRIED_CELLS = 1 << 16 };

typedef struct Relinker {
    Carver carver;
    int32_t *sets; /* of the cells that kept passages join */
    uint8_t *kept; /* a plane of sides */
} Relinker;

/* False if it would complete a loop. */
static bool keep(const Relinker *relinker, Cell cell, Side side)
{
    const Grid *grid = &relinker->carver.grid;
    const Cell beyond = grid_step(grid, cell, side, false);
    if (!(relinker->kept[cell] & BIT(side)) && !unite(relinker->sets, cell, beyond)) {
        return false;
    }
    relinker->kept[cell] |= (uint8_t)BIT(side);
    relinker->kept[beyond] |= (uint8_t)BIT(grid_opposite(grid, cell, side, false));
    return true;
}

static void open_link(const Relinker *relinker, Cell cell, Side side, Act act)
{
    const Carver *carver = &relinker->carver;
    set_action(carver, act, cell, carve(carver, cell, side, false), false);
    show_walker(carver, NO_CELL, MARK_NONE, false);
}

/* The corridor on a bridge is kept too, so that none ends there. */
static void try_tunnel(const Relinker *relinker, Cell cell, Side side)
{
    const Grid *grid = &relinker->carver.grid;
    if (grid_sides_without(grid, cell, tunnels_from(grid, cell) & BIT(side), CELL_SOLID, false)) {
        const Cell bridge = grid_step(grid, cell, side - UNDER, true);
        const unsigned open = grid_open_sides(grid, bridge, false);
        if (keep(relinker, bridge, lowest_bit(open)) && keep(relinker, bridge, highest_bit(open)) &&
            keep(relinker, cell, side)) {
            open_link(relinker, cell, side, ACT_TUNNEL);
        }
    }
}

static bool dig_tunnels(Relinker *relinker)
{
    Carver *carver = &relinker->carver;
    for (Cell cell = 0; cell < carver->grid.size && job_pace(carver->job, cell, 0, 1); cell++) {
        for (Side side = EAST; side <= SOUTH && grid_is_floor(&carver->grid, cell); side += 2) {
            if (random_bits(&carver->random, 2) != 0) {
                try_tunnel(relinker, cell, side + UNDER);
            }
        }
    }
    return carver->job->status == STATUS_OK;
}

static bool build_stairs(Relinker *relinker)
{
    const Grid *grid = &relinker->carver.grid;
    const Side up = grid_levels(grid)->up;
    uint8_t *stairs = choose_stairs(&relinker->carver);
    for (Cell foot = 0; stairs && foot < grid->size; foot++) {
        if (!(stairs[foot] & BIT(up)) || !keep(relinker, foot, up)) {
            continue;
        }
        /* No stairs lead into a closed box. */
        for (Cell end = 0, cell = foot; end < 2; end++, cell += grid_levels(grid)->span) {
            const unsigned open = grid_open_sides(grid, cell, false) & ~grid_stairs(grid);
            if (open) {
                keep(relinker, cell, lowest_bit(open));
            }
        }
        open_link(relinker, foot, up, ACT_STAIRS);
    }
    memory_free(stairs);
    return relinker->carver.job->status == STATUS_OK;
}

static bool close_loops(Relinker *relinker)
{
    Carver *carver = &relinker->carver;
    const Grid *grid = &carver->grid;
    /* What was carved is a forest, and so has fewer passages than cells. */
    uint32_t *passages = memory_resize(carver->job, NULL, carver->floor_count, sizeof *passages);
    uint32_t count = 0;
    for (Cell cell = 0; passages && cell < grid->size && job_pace(carver->job, cell, 0, 1);
         cell++) {
        unsigned rest = grid_open_sides(grid, cell, false) & ~relinker->kept[cell];
        for (rest &= rest ? grid_own_sides(grid, cell) : 0; rest; rest &= rest - 1) {
            passages[count++] = cell << SIDE_BITS | lowest_bit(rest);
        }
    }
    for (uint32_t i = 0; i < count && job_pace(carver->job, i, i, count); i++) {
        const uint32_t passage = random_deal(&carver->random, passages, i, count);
        const Cell cell = passage >> SIDE_BITS;
        const Side side = passage % BIT(SIDE_BITS);
        if (!keep(relinker, cell, side)) {
            uncarve(carver, cell, side);
            show_walker(carver, NO_CELL, MARK_NONE, false);
        }
    }
    memory_free(passages);
    return carver->job->status == STATUS_OK;
}

/* Of several orders, the one with the longest route, which goes up and down the most. */
static bool choose_order(Relinker *relinker)
{
    Job *job = relinker->carver.job;
    const Grid *grid = &relinker->carver.grid;
    const uint32_t trials = MIN(TRIED_CELLS / relinker->carver.floor_count, MOST_TRIALS);
    Random random = relinker->carver.random;
    int64_t longest = -1;
    for (uint32_t i = 0; trials > 1 && i < trials && job->status == STATUS_OK; i++) {
        Relinker trial = {relinker->carver,
                          memory_copy(job, relinker->sets, grid->size, sizeof(int32_t)),
                          memory_copy(job, relinker->kept, grid->size, 1)};
        Grid *tried = &trial.carver.grid;
        tried->cells = memory_copy(job, grid->cells, grid_bytes(grid), 1);
        trial.carver.trace = NULL;
        trial.carver.random = random;
        if (trial.sets && trial.kept && tried->cells && close_loops(&trial)) {
            const int64_t moves =
                flood_count_moves(job, tried, maze_usual_start(grid), maze_usual_end(grid));
            relinker->carver.random = moves > longest ? random : relinker->carver.random;
            longest = MAX(longest, moves);
        }
        random = trial.carver.random;
        memory_free(trial.sets);
        memory_free(trial.kept);
        memory_free(tried->cells);
    }
    return job->status == STATUS_OK;
}

bool apply_links(const Carver *carver)
{
    const Grid *grid = &carver->grid;
    Relinker relinker = {*carver, memory_resize(carver->job, NULL, grid->size, sizeof(int32_t)),
                         memory_take(carver->job, grid->size, 1)};
    bool ok = relinker.sets && relinker.kept;
    if (ok) {
        memset(relinker.sets, -1, grid->size * sizeof(int32_t));
        relinker.carver.random = random_seeded(carver->recipe->seed, STREAM_LINKS);
        show_pause(carver);
        ok = (grid_levels(grid) ? build_stairs(&relinker) && choose_order(&relinker)
                                : dig_tunnels(&relinker)) &&
             close_loops(&relinker);
    }
    memory_free(relinker.sets);
    memory_free(relinker.kept);
    return ok;
}
