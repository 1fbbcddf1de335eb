/* Reading and changing markers, blocks, walls and costs. A method for one cell returns its value.
 */
#include <stdio.h>

#include "core/edit.h"
#include "tcl/binding.h"

/* $maze start ?cell? */
bool start_method(Call *call, Arguments arguments)
{
    Maze *maze = call->maze;
    Cell cell = NO_CELL;
    return (arguments.count == 0 ||
            (maze_may_change(call) && get_cell(call, &maze->grid, arguments.at[0], &cell) &&
             edit_start(&call->job, maze, cell))) &&
           call_returns(call, new_cell(&maze->grid, maze->start));
}

static bool set_ends(Call *call, Arguments values)
{
    Array cells = {0};
    const bool ok = maze_may_change(call) && get_cells(call, &call->maze->grid, values, &cells) &&
                    edit_ends(&call->job, call->maze, cells_in(&cells), cells.count);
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

/* What follows the cells: ?boolean? ?-displace boolean? */
static bool get_blocking(Call *call, Arguments arguments, bool *block, bool *displaces)
{
    static const char *const names[] = {"-displace", NULL};
    Tcl_Obj *value = NULL;
    const bool has_boolean = arguments.count % 2 == 0;
    *block = true;
    return (!has_boolean || get_boolean(call, arguments.at[1], block)) &&
           get_options(call, arguments, 1 + has_boolean, names, &value) &&
           get_boolean(call, value, displaces) && maze_may_change(call);
}

/* $maze blocks cells ?boolean? ?-displace boolean? */
bool blocks_method(Call *call, Arguments arguments)
{
    Arguments values = {0};
    Array cells = {0};
    bool block = true;
    bool displaces = false;
    const bool ok = get_blocking(call, arguments, &block, &displaces) &&
                    get_list(call, arguments.at[0], &values) &&
                    get_cells(call, &call->maze->grid, values, &cells) &&
                    edit_blocks(&call->job, call->maze, &cells, block, displaces);
    array_free(&cells);
    return ok;
}

/* $maze costs cells cost */
bool costs_method(Call *call, Arguments arguments)
{
    Arguments values = {0};
    Array cells = {0};
    int64_t cost = 1;
    const bool ok = get_bounded(call, arguments.at[1], "cost", 1, MAX_COST, &cost) &&
                    maze_may_change(call) && get_list(call, arguments.at[0], &values) &&
                    get_cells(call, &call->maze->grid, values, &cells) &&
                    edit_costs(&call->job, call->maze, &cells, (unsigned)cost);
    array_free(&cells);
    return ok;
}

/* $maze block cell ?boolean? ?-displace boolean? */
bool block_method(Call *call, Arguments arguments)
{
    Maze *maze = call->maze;
    Cell cell = NO_CELL;
    bool block = false;
    bool displaces = false;
    return get_cell(call, &maze->grid, arguments.at[0], &cell) &&
           (arguments.count == 1 ||
            (get_blocking(call, arguments, &block, &displaces) &&
             (displaces ? edit_blocks(&call->job, maze, &(Array){&cell, 1, 0}, block, true)
                        : edit_block(&call->job, maze, cell, block)))) &&
           call_returns(call, Tcl_NewBooleanObj(!grid_is_floor(&maze->grid, cell)));
}

/* $maze wall cell direction ?boolean? */
bool wall_method(Call *call, Arguments arguments)
{
    const Grid *grid = &call->maze->grid;
    Cell cell = NO_CELL;
    Side side = 0;
    bool wall = false;
    return get_cell(call, grid, arguments.at[0], &cell) &&
           get_side(call, grid, cell, arguments.at[1], &side) &&
           (arguments.count == 2 ||
            (get_boolean(call, arguments.at[2], &wall) && maze_may_change(call) &&
             edit_wall(&call->job, call->maze, cell, side, wall))) &&
           call_returns(call, Tcl_NewBooleanObj(!(grid_open_sides(grid, cell, false) & BIT(side))));
}

/* $maze tunnel cell ?none|horizontal|vertical? */
bool tunnel_method(Call *call, Arguments arguments)
{
    static const char *const names[] = {"none", "horizontal", "vertical", NULL};
    static const unsigned axes[] = {0, ACROSS, ALONG};
    const Grid *grid = &call->maze->grid;
    Cell cell = NO_CELL;
    int index = 0;
    if (!get_cell(call, grid, arguments.at[0], &cell) ||
        (arguments.count > 1 &&
         !(get_choice(call, arguments.at[1], names, sizeof *names, "tunnel", &index) &&
           maze_may_change(call) && edit_tunnel(&call->job, call->maze, cell, axes[index])))) {
        return false;
    }
    const unsigned axis = tunnel_under(grid, cell);
    return call_returns(call, new_text(names[(axis != 0) + (axis == ALONG)]));
}

/* $maze cost cell ?cost? */
bool cost_method(Call *call, Arguments arguments)
{
    Maze *maze = call->maze;
    Cell cell = NO_CELL;
    int64_t cost = 1;
    return get_cell(call, &maze->grid, arguments.at[0], &cell) &&
           (arguments.count == 1 ||
            (get_bounded(call, arguments.at[1], "cost", 1, MAX_COST, &cost) &&
             maze_may_change(call) && edit_cost(&call->job, maze, cell, (unsigned)cost))) &&
           call_returns(call, new_count(maze_cost(maze, cell)));
}

/* $maze clear */
bool clear_method(Call *call, Arguments arguments)
{
    if (!maze_may_change(call)) {
        return false;
    }
    edit_clear(call->maze);
    return true;
}

/* view setid maze id: gives a maze its id back when its edits are undone */
bool setid_command(Call *call, Arguments arguments)
{
    if (!get_self(call, arguments.at[0])) {
        return false;
    }
    snprintf(call->maze->id, sizeof call->maze->id, "%s", Tcl_GetString(arguments.at[1]));
    return true;
}
