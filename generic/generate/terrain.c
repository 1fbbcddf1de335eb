/* The table of terrains, and the tunnels that join what one of them has dug. */
#include "generate/terrain.h"

#include "generate/algorithms/sets.h"
#include "grid/flood.h"

const Terrain TERRAINS[] = {
    {"none", NULL, false},
    {"caves", dig_caves, true},
    {"rooms", dig_rooms, false},
    {NULL, NULL, false},
};

enum { SMALLEST_BORDERED = 5 };

static bool may_dig(const Digger *digger, Cell cell)
{
    if (digger->grid->cells[cell] & CELL_OUTSIDE) {
        return false;
    }
    const Place place = grid_place(digger->grid, cell);
    const Range columns = digger_columns(digger, place.y);
    return place.x >= columns.first && place.x <= columns.last;
}

static void dig_back(const Digger *digger, const Flood *flood, Cell cell, bool is_wide)
{
    const Grid *grid = digger->grid;
    for (; flood->parents[cell] != cell; cell = flood->parents[cell]) {
        grid->cells[cell] &= (uint8_t)~CELL_BLOCK;
        const Adjacent around = is_wide ? cells_around(grid, cell) : (Adjacent){0};
        for (unsigned i = 0; i < around.count; i++) {
            if (may_dig(digger, around.at[i])) {
                grid->cells[around.at[i]] &= (uint8_t)~CELL_BLOCK;
            }
        }
    }
}

/* All pieces spread into the rock at once. Where two first meet is the shortest way between. */
static bool join_by_tunnels(const Digger *digger, bool are_wide)
{
    Job *job = digger->job;
    const Grid *grid = digger->grid;
    Flood flood;
    int32_t *sets = memory_take(job, grid->size, sizeof *sets);
    bool ok = flood_open_with_parents(job, &flood, grid) && sets;
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        sets[cell] = -1;
        if (!(grid->cells[cell] & CELL_OUTSIDE) && grid_links(grid, cell)) {
            grid->cells[cell] &= (uint8_t)~CELL_BLOCK;
        }
        if (grid_is_floor(grid, cell)) {
            flood_add_from(&flood, cell, cell);
        }
        ok = job_pace(job, cell, 0, 1);
    }
    for (uint32_t head = 0; ok && head < flood.count; head++) {
        const Cell cell = flood.order[head];
        for (unsigned exits = grid_exits(grid, cell, false); exits; exits &= exits - 1) {
            unite(sets, cell, grid_step(grid, cell, lowest_bit(exits), false));
        }
        ok = job_pace(job, head, 0, 1);
    }
    for (uint32_t head = 0; ok && head < flood.count; head++) {
        const Cell cell = flood.order[head];
        const Adjacent around = cells_around(grid, cell);
        for (unsigned i = 0; i < around.count; i++) {
            const Cell next = around.at[i];
            if (!flood.reached[next] && may_dig(digger, next)) {
                flood_add_from(&flood, next, cell);
                unite(sets, cell, next);
            } else if (flood.reached[next] && unite(sets, cell, next)) {
                dig_back(digger, &flood, cell, are_wide);
                dig_back(digger, &flood, next, are_wide);
            }
        }
        ok = job_pace(job, head, head, grid->size);
    }
    flood_close(&flood);
    memory_free(sets);
    return ok;
}

bool apply_terrain(Job *job, Maze *maze, const Recipe *recipe)
{
    const Grid *grid = &maze->grid;
    const Terrain *terrain = &TERRAINS[recipe->terrain];
    Digger digger = {job, grid, random_seeded(recipe->seed, STREAM_TERRAIN),
                     MIN(grid->width, grid_plan(grid)->height) >= SMALLEST_BORDERED};
    for (Cell cell = 0; cell < grid->size; cell++) {
        grid->cells[cell] |= grid_is_floor(grid, cell) ? CELL_BLOCK : 0;
    }
    job_phase(job, 0, 0.6);
    if (!terrain->dig(&digger)) {
        return false;
    }
    job_phase(job, 0.6, 0.9);
    if (!join_by_tunnels(&digger, terrain->has_wide_tunnels)) {
        return false;
    }
    job_phase(job, 0.9, 1);
    return maze_settle_markers(job, maze);
}
