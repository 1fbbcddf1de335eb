/* Reading and changing markers, blocks, walls and costs. Each method returns the value now held. */
#include <stdio.h>
#include <string.h>

#include "tcl/binding.h"

static bool fail_at(Call *call, Cell cell, const char *cause)
{
    const Place place = grid_place(&call->maze->grid, cell);
    return job_fail(&call->job, STATUS_VALUE, "cannot change cell %d,%d: %s", place.x, place.y,
                    cause);
}

static bool check_changeable(Call *call, Cell cell)
{
    return maze_may_change(call) && (!(call->maze->grid.cells[cell] & CELL_OUTSIDE) ||
                                     fail_at(call, cell, "it is outside the mask"));
}

/* $maze start ?cell? */
bool start_method(Call *call, Arguments arguments)
{
    Maze *maze = call->maze;
    if (arguments.count > 0) {
        Cell cell = NO_CELL;
        if (!maze_may_change(call) || !get_cell(call, &maze->grid, arguments.at[0], &cell) ||
            !maze_check_floor(&call->job, maze, cell, "start")) {
            return false;
        }
        if (cell != maze->start) {
            maze_changed(call->self);
        }
        maze->start = cell;
        maze->start_guessed = false;
    }
    return call_returns(call, new_cell(&maze->grid, maze->start));
}

static bool set_ends(Call *call, Arguments values)
{
    Maze *maze = call->maze;
    Array cells = {0};
    bool ok =
        maze_may_change(call) && get_cells(call, &maze->grid, values, &cells) &&
        (cells.count > 0 || job_fail(&call->job, STATUS_VALUE, "a maze needs at least one end"));
    if (ok && (cells.count != maze->ends.count ||
               memcmp(cells.items, maze->ends.items, cells.count * sizeof(Cell)) != 0)) {
        ok = maze_set_ends(&call->job, maze, cells_in(&cells), cells.count);
        if (ok) {
            maze_changed(call->self);
        }
    }
    maze->end_guessed = maze->end_guessed && !ok;
    array_free(&cells);
    return ok;
}

/* $maze end ?cell? */
bool end_method(Call *call, Arguments arguments)
{
    return (arguments.count == 0 || set_ends(call, arguments)) &&
           call_returns(call, new_cell(&call->maze->grid, cells_in(&call->maze->ends)[0]));
}

/* $maze ends ?cells? */
bool ends_method(Call *call, Arguments arguments)
{
    const Maze *maze = call->maze;
    Arguments cells = {0};
    return (arguments.count == 0 ||
            (get_list(call, arguments.at[0], &cells) && set_ends(call, cells))) &&
           call_returns(call,
                        new_cells(call, &maze->grid, cells_in(&maze->ends), maze->ends.count));
}

/* $maze block cell ?boolean? */
bool block_method(Call *call, Arguments arguments)
{
    Maze *maze = call->maze;
    Cell cell = NO_CELL;
    if (!get_cell(call, &maze->grid, arguments.at[0], &cell)) {
        return false;
    }
    const bool was_block = !grid_is_floor(&maze->grid, cell);
    bool block = was_block;
    if (arguments.count > 1 &&
        (!get_boolean(call, arguments.at[1], &block) || !maze_may_change(call))) {
        return false;
    }
    if (block != was_block) {
        if (!check_changeable(call, cell)) {
            return false;
        }
        if (cell == maze->start || maze_is_end(maze, cell)) {
            return fail_at(call, cell,
                           cell == maze->start ? "the start cannot be a block"
                                               : "an end cannot be a block");
        }
        maze->grid.cells[cell] ^= CELL_BLOCK;
        maze_changed(call->self);
    }
    return call_returns(call, Tcl_NewBooleanObj(block));
}

/* $maze wall cell direction ?boolean? */
bool wall_method(Call *call, Arguments arguments)
{
    const Grid *grid = &call->maze->grid;
    Cell cell = NO_CELL;
    Side side;
    if (!get_cell(call, grid, arguments.at[0], &cell) ||
        !get_side(call, grid, cell, arguments.at[1], &side)) {
        return false;
    }
    const bool was_wall = !(grid->cells[cell] & BIT(side));
    bool wall = was_wall;
    if (arguments.count > 2 &&
        (!get_boolean(call, arguments.at[2], &wall) || !maze_may_change(call))) {
        return false;
    }
    if (wall != was_wall) {
        if (!check_changeable(call, cell)) {
            return false;
        }
        if (grid->cells[grid_step(grid, cell, side, false)] & CELL_OUTSIDE) {
            return fail_at(call, cell, "the border is always closed");
        }
        grid_set_open(grid, cell, side, !wall, false);
        maze_changed(call->self);
    }
    return call_returns(call, Tcl_NewBooleanObj(wall));
}

/* $maze cost cell ?cost? */
bool cost_method(Call *call, Arguments arguments)
{
    Maze *maze = call->maze;
    Cell cell = NO_CELL;
    if (!get_cell(call, &maze->grid, arguments.at[0], &cell)) {
        return false;
    }
    int64_t cost = maze_cost(maze, cell);
    if (arguments.count > 1 && (!get_bounded(call, arguments.at[1], "cost", 1, MAX_COST, &cost) ||
                                !check_changeable(call, cell))) {
        return false;
    }
    if (cost != maze_cost(maze, cell)) {
        if (!maze_set_cost(&call->job, maze, cell, (unsigned)cost)) {
            return false;
        }
        maze_changed(call->self);
    }
    return call_returns(call, Tcl_NewWideIntObj(cost));
}

/* mazegen::internal cleared maze: a copy without blocks and thin walls */
bool cleared_command(Call *call, Arguments arguments)
{
    Maze *copy = get_self(call, arguments.at[0]) ? maze_copy(&call->job, call->maze) : NULL;
    if (!copy) {
        return false;
    }
    uint8_t *cells = copy->grid.cells;
    const uint32_t size = copy->grid.size;
    for (Cell cell = 0; cell < size; cell++) {
        cells[cell] &= CELL_OUTSIDE;
    }
    copy->id[0] = '\0';
    copy->has_seed = false;
    notes_free(&copy->notes);
    if (!grid_open_all(&call->job, &copy->grid)) {
        maze_free(copy);
        return false;
    }
    return maze_returned(call, copy);
}

/* mazegen::internal setid maze id: gives a maze its id back when its edits are undone */
bool setid_command(Call *call, Arguments arguments)
{
    MazeHandle *handle = NULL;
    if (!get_maze(call, arguments.at[0], &handle)) {
        return false;
    }
    snprintf(handle->maze->id, sizeof handle->maze->id, "%s", Tcl_GetString(arguments.at[1]));
    return true;
}
