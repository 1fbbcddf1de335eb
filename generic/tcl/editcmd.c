/* Reading and changing markers, blocks, walls and costs. A method for one cell returns its value.
 */
#include <stdio.h>

#include "tcl/binding.h"

static bool get_own_place(Call *call, Tcl_Obj *value, Place *place)
{
    return get_place(call, &call->maze->grid, value, place);
}

/* $maze start ?cell? */
bool start_method(Call *call, Arguments arguments)
{
    mg_maze *maze = call->self->maze;
    Place cell;
    return (arguments.count == 0 ||
            (maze_may_change(call) && get_own_place(call, arguments.at[0], &cell) &&
             mg_set_start(&call->context, maze, cell) == MG_OK)) &&
           place_returned(call, mg_start(maze));
}

/* $maze end ?cell? */
bool end_method(Call *call, Arguments arguments)
{
    mg_maze *maze = call->self->maze;
    Place cell;
    return (arguments.count == 0 ||
            (maze_may_change(call) && get_own_place(call, arguments.at[0], &cell) &&
             mg_set_ends(&call->context, maze, &cell, 1) == MG_OK)) &&
           place_returned(call, mg_end(maze, 0));
}

/* $maze ends ?cells? */
bool ends_method(Call *call, Arguments arguments)
{
    const Maze *maze = call->maze;
    mg_cells cells;
    return (arguments.count == 0 ||
            (maze_may_change(call) && get_places(call, &maze->grid, arguments.at[0], &cells) &&
             mg_set_ends(&call->context, call->self->maze, cells.at, cells.count) == MG_OK)) &&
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
    *displaces = false;
    return (!has_boolean || get_boolean(call, arguments.at[1], block)) &&
           get_options(call, arguments, 1 + has_boolean, names, &value) &&
           get_boolean(call, value, displaces) && maze_may_change(call);
}

/* $maze blocks cells ?boolean? ?-displace boolean? */
bool blocks_method(Call *call, Arguments arguments)
{
    mg_cells cells;
    bool block;
    bool displaces;
    return get_blocking(call, arguments, &block, &displaces) &&
           get_places(call, &call->maze->grid, arguments.at[0], &cells) &&
           mg_set_blocks(&call->context, call->self->maze, cells.at, cells.count, block,
                         displaces) == MG_OK;
}

/* $maze costs cells cost */
bool costs_method(Call *call, Arguments arguments)
{
    mg_cells cells;
    int64_t cost = 1;
    return get_bounded(call, arguments.at[1], "cost", 1, MAX_COST, &cost) &&
           maze_may_change(call) && get_places(call, &call->maze->grid, arguments.at[0], &cells) &&
           mg_set_costs(&call->context, call->self->maze, cells.at, cells.count, (int32_t)cost) ==
               MG_OK;
}

/* $maze block cell ?boolean? ?-displace boolean? */
bool block_method(Call *call, Arguments arguments)
{
    mg_maze *maze = call->self->maze;
    Place cell;
    bool block;
    bool displaces;
    return get_own_place(call, arguments.at[0], &cell) &&
           (arguments.count == 1 ||
            (get_blocking(call, arguments, &block, &displaces) &&
             (displaces ? mg_set_blocks(&call->context, maze, &cell, 1, block, true)
                        : mg_set_block(&call->context, maze, cell, block)) == MG_OK)) &&
           call_returns(call, Tcl_NewBooleanObj(!mg_is_floor(maze, cell)));
}

/* $maze wall cell direction ?boolean? */
bool wall_method(Call *call, Arguments arguments)
{
    mg_maze *maze = call->self->maze;
    const char *direction = Tcl_GetString(arguments.at[1]);
    Place cell;
    bool wall = false;
    return get_own_place(call, arguments.at[0], &cell) && check_direction(call, cell, direction) &&
           (arguments.count == 2 ||
            (get_boolean(call, arguments.at[2], &wall) && maze_may_change(call) &&
             mg_set_wall(&call->context, maze, cell, direction, wall) == MG_OK)) &&
           call_returns(call, Tcl_NewBooleanObj(mg_is_wall(maze, cell, direction)));
}

/* $maze tunnel cell ?none|horizontal|vertical? */
bool tunnel_method(Call *call, Arguments arguments)
{
    mg_maze *maze = call->self->maze;
    Place cell;
    return get_own_place(call, arguments.at[0], &cell) &&
           (arguments.count == 1 ||
            (maze_may_change(call) &&
             mg_set_tunnel(&call->context, maze, cell, Tcl_GetString(arguments.at[1])) == MG_OK)) &&
           call_returns(call, new_text(mg_tunnel(maze, cell)));
}

/* $maze cost cell ?cost? */
bool cost_method(Call *call, Arguments arguments)
{
    mg_maze *maze = call->self->maze;
    Place cell;
    int64_t cost = 1;
    return get_own_place(call, arguments.at[0], &cell) &&
           (arguments.count == 1 ||
            (get_bounded(call, arguments.at[1], "cost", 1, MAX_COST, &cost) &&
             maze_may_change(call) &&
             mg_set_cost(&call->context, maze, cell, (int32_t)cost) == MG_OK)) &&
           call_returns(call, Tcl_NewWideIntObj(mg_cost(maze, cell)));
}

/* $maze clear */
bool clear_method(Call *call, Arguments arguments)
{
    return maze_may_change(call) && mg_clear(&call->context, call->self->maze) == MG_OK;
}

/* edit setid maze id: gives a maze its id back when its edits are undone */
bool setid_command(Call *call, Arguments arguments)
{
    if (!get_self(call, arguments.at[0])) {
        return false;
    }
    snprintf(call->maze->id, sizeof call->maze->id, "%s", Tcl_GetString(arguments.at[1]));
    return true;
}
