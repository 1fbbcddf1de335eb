/* Breadth-first flood fill. */
#include "grid/flood.h"

#include <string.h>

bool flood_open(Job *job, Flood *flood, const Grid *grid)
{
    *flood = (Flood){.grid = grid,
                     .reached = memory_take(job, grid->size, 1),
                     .order = memory_take(job, grid->size, sizeof(Cell))};
    return flood->reached && flood->order;
}

bool flood_open_with_parents(Job *job, Flood *flood, const Grid *grid)
{
    if (flood_open(job, flood, grid)) {
        flood->parents = memory_take(job, grid->size, sizeof(Cell));
    }
    return flood->parents != NULL;
}

void flood_close(Flood *flood)
{
    memory_free(flood->reached);
    memory_free(flood->order);
    memory_free(flood->parents);
}

SPECIALIZED bool run(Job *job, Flood *flood, bool square)
{
    const Grid grid = *flood->grid;
    uint8_t *reached = flood->reached;
    Cell *order = flood->order;
    uint32_t count = flood->count;
    uint32_t level_end = count;
    flood->depth = 0;
    for (uint32_t head = flood->expanded; head < count; head++) {
        if (head == level_end) {
            if ((flood->most > 0 && count > flood->most) || reached[flood->goal]) {
                break;
            }
            flood->depth++;
            level_end = count;
        }
        const Cell cell = order[head];
        if (flood->moves) {
            flood->moves[cell] = flood->depth;
        }
        for (unsigned exits = grid_exits(&grid, cell, square); exits; exits &= exits - 1) {
            const Cell next = grid_step(&grid, cell, lowest_bit(exits), square);
            order[count] = next;
            count += !reached[next];
            reached[next] = 1;
        }
        if (!job_pace(job, head, head, grid.size)) {
            return false;
        }
    }
    flood->count = flood->expanded = count;
    return true;
}

bool flood_run(Job *job, Flood *flood)
{
    return grid_is_square(flood->grid) ? run(job, flood, true) : run(job, flood, false);
}

int64_t flood_count_moves(Job *job, const Grid *grid, Cell from, Cell to)
{
    Flood flood;
    const bool opened = flood_open(job, &flood, grid);
    flood.goal = to;
    const int64_t moves = opened && flood_from(job, &flood, from) && flood.reached[to]
                              ? (int64_t)flood.depth + (from != to)
                              : -1;
    flood_close(&flood);
    return moves;
}

void flood_reset(Flood *flood)
{
    if (flood->count > flood->grid->size / 16) {
        memset(flood->reached, 0, flood->grid->size); /* faster than that many scattered writes */
    } else {
        for (uint32_t i = 0; i < flood->count; i++) {
            flood->reached[flood->order[i]] = 0;
        }
    }
    flood->count = flood->expanded = 0;
}

bool flood_components(Job *job, Flood *flood, Components *components)
{
    *components = (Components){0};
    for (Cell cell = 0; cell < flood->grid->size; cell++) {
        if (!job_pace(job, cell, flood->count, flood->grid->size)) {
            return false;
        }
        if (flood->reached[cell] || !grid_is_floor(flood->grid, cell)) {
            continue;
        }
        const uint32_t first = flood->count;
        if (!flood_from(job, flood, cell)) {
            return false;
        }
        components->count++;
        if (flood->count - first > components->largest_size) {
            components->largest_first = first;
            components->largest_size = flood->count - first;
        }
    }
    return true;
}

static bool find_farthest(Job *job, Flood *flood, Cell from, Cell *farthest)
{
    flood_reset(flood);
    if (!flood_from(job, flood, from)) {
        return false;
    }
    *farthest = flood->order[flood->count - 1];
    return true;
}

static bool find_both(Job *job, Flood *flood, Cell *start, Cell *end)
{
    Components components;
    if (!flood_components(job, flood, &components)) {
        return false;
    }
    const Cell one = flood->order[components.largest_first + components.largest_size - 1];
    Cell other;
    if (!find_farthest(job, flood, one, &other)) {
        return false;
    }
    *start = MIN(one, other);
    *end = MAX(one, other);
    return true;
}

bool flood_find_far_pair(Job *job, const Grid *grid, Cell *start, Cell *end)
{
    if (*start != NO_CELL && *end != NO_CELL) {
        return true;
    }
    Flood flood;
    bool ok = flood_open(job, &flood, grid);
    if (*start != NO_CELL) {
        ok = ok && find_farthest(job, &flood, *start, end);
    } else if (*end != NO_CELL) {
        ok = ok && find_farthest(job, &flood, *end, start);
    } else {
        ok = ok && find_both(job, &flood, start, end);
    }
    flood_close(&flood);
    return ok;
}
