/* A maze's costs and walls as whole buffers, with a value for each cell at y * width + x. */
#include <string.h>

#include "edit/edit.h"

static size_t map_index(const Grid *grid, Place place)
{
    return (size_t)place.y * (size_t)grid->width + (size_t)place.x;
}

void maze_to_cost_map(const Maze *maze, uint16_t *costs)
{
    const Grid *grid = &maze->grid;
    for (int32_t y = 0; y < grid->height; y++, costs += grid->width) {
        const Cell first = grid_cell(grid, 0, y);
        const Cell length = (Cell)grid_row_length(grid, y);
        for (Cell x = 0; x < (Cell)grid->width; x++) {
            const bool is_floor = x < length && grid_is_floor(grid, first + x);
            costs[x] = (uint16_t)(is_floor ? maze_cost(maze, first + x) : 0);
        }
    }
}

void maze_to_exit_map(const Maze *maze, uint8_t *exits)
{
    const Grid *grid = &maze->grid;
    for (int32_t y = 0; y < grid->height; y++, exits += grid->width) {
        const Cell first = grid_cell(grid, 0, y);
        const Cell length = (Cell)grid_row_length(grid, y);
        for (Cell x = 0; x < (Cell)grid->width; x++) {
            const bool is_floor = x < length && grid_is_floor(grid, first + x);
            exits[x] = (uint8_t)(is_floor ? grid_exits(grid, first + x, false) : 0);
        }
    }
}

/* Lists the blocks that go and those that come, and makes sure that the costs have their plane. */
static bool plan_cost_map(Job *job, Maze *maze, const uint16_t *costs, Array *opened, Array *closed)
{
    const Grid *grid = &maze->grid;
    unsigned highest = 0;
    for (int32_t y = 0; y < grid->height; y++, costs += grid->width) {
        const Cell first = grid_cell(grid, 0, y);
        for (Cell x = 0, length = (Cell)grid_row_length(grid, y); x < length; x++) {
            if (grid->cells[first + x] & CELL_OUTSIDE) {
                continue;
            }
            highest = MAX(highest, costs[x]);
            if (grid_is_floor(grid, first + x) != (costs[x] > 0) &&
                !cells_append(job, costs[x] > 0 ? opened : closed, first + x)) {
                return false;
            }
        }
    }
    if (highest > MAX_COST) {
        return job_fail(job, "bad-integer", "cost", highest, 0, MAX_COST);
    }
    if (highest > 1 && !maze->extra_costs) {
        maze->extra_costs = memory_take(job, grid->size, 1);
    }
    return job->status == STATUS_OK;
}

static void set_costs(Maze *maze, const uint16_t *costs)
{
    const Grid *grid = &maze->grid;
    maze->costly_cells = 0;
    for (int32_t y = 0; y < grid->height; y++, costs += grid->width) {
        const Cell first = grid_cell(grid, 0, y);
        for (Cell x = 0, length = (Cell)grid_row_length(grid, y); x < length; x++) {
            const uint8_t extra = (uint8_t)(grid_is_floor(grid, first + x) ? costs[x] - 1 : 0);
            maze->extra_costs[first + x] = extra;
            maze->costly_cells += extra > 0;
        }
    }
}

bool edit_cost_map(Job *job, Maze *maze, const uint16_t *costs)
{
    Array opened = {0};
    Array closed = {0};
    bool ok = plan_cost_map(job, maze, costs, &opened, &closed);
    if (ok) {
        edit_flip_blocks(maze, &opened);
        ok = edit_blocks(job, maze, &closed, true, true);
        if (!ok) {
            edit_flip_blocks(maze, &opened);
        } else if (maze->extra_costs) {
            set_costs(maze, costs);
        }
    }
    array_free(&opened);
    array_free(&closed);
    return ok && edit_note_change(maze);
}

/* The sides of a floor cell that an exit map can open or close. */
static unsigned settable_sides(const Grid *grid, Cell cell)
{
    return grid_is_floor(grid, cell)
               ? grid_sides_without(grid, cell, grid_own_sides(grid, cell), CELL_SOLID, false)
               : 0;
}

static bool is_open_in(const uint8_t *exits, const Grid *grid, Cell cell, Side side)
{
    return exits[map_index(grid, grid_place(grid, cell))] & BIT(side);
}

bool edit_exit_map(Job *job, Maze *maze, const uint8_t *exits)
{
    const Grid *grid = &maze->grid;
    for (Cell cell = 0; cell < grid->size; cell++) {
        for (unsigned rest = settable_sides(grid, cell); rest; rest &= rest - 1) {
            const Side side = lowest_bit(rest);
            const Cell next = grid_step(grid, cell, side, false);
            if (is_open_in(exits, grid, cell, side) !=
                is_open_in(exits, grid, next, grid_opposite(grid, cell, side, false))) {
                return job_fail(job, "exits-disagree", grid_place(grid, cell),
                                grid_place(grid, next));
            }
        }
    }
    for (Cell cell = 0; cell < grid->size; cell++) {
        for (unsigned rest = settable_sides(grid, cell); rest; rest &= rest - 1) {
            const Side side = lowest_bit(rest);
            edit_wall(job, maze, cell, side, !is_open_in(exits, grid, cell, side));
        }
    }
    return job->status == STATUS_OK;
}
