/* Methods about movement and geometry. */
#include "grid/probe.h"
#include "tcl/binding.h"

/* $maze cells */
bool cells_method(Call *call, Arguments arguments)
{
    mg_cells cells;
    return check_list_fits(call, grid_floor_count(&call->maze->grid)) &&
           mg_floor_cells(&call->context, call->self->maze, &cells) == MG_OK &&
           cells_returned(call, &call->maze->grid, &cells);
}

/* $maze neighbors cell ?-diagonal boolean? ?-cutcorners boolean? */
bool neighbors_method(Call *call, Arguments arguments)
{
    const Grid *grid = &call->maze->grid;
    Place cell;
    bool diagonal;
    bool cuts_corners;
    if (!get_place(call, grid, arguments.at[0], &cell) ||
        !get_move_options(call, arguments, 1, &diagonal, &cuts_corners) ||
        (diagonal && !grid_check_diagonals(&call->context.job, grid))) {
        return false;
    }
    Place neighbors[MG_MAX_NEIGHBORS];
    const size_t count = mg_neighbors(call->self->maze, cell, diagonal, cuts_corners, neighbors);
    Tcl_Obj *list = Tcl_NewObj();
    for (size_t i = 0; i < count; i++) {
        list_add(list, new_place(neighbors[i]));
    }
    return call_returns(call, list);
}

/* $maze directions cell */
bool directions_method(Call *call, Arguments arguments)
{
    const Grid *grid = &call->maze->grid;
    Cell cell = NO_CELL;
    return get_cell(call, grid, arguments.at[0], &cell) &&
           call_returns(call, new_side_names(grid, cell, links_directions(grid, cell)));
}

/* $maze move cell direction */
bool move_method(Call *call, Arguments arguments)
{
    const char *direction = Tcl_GetString(arguments.at[1]);
    Place cell;
    return get_place(call, &call->maze->grid, arguments.at[0], &cell) &&
           check_direction(call, cell, direction) &&
           place_returned(call, mg_move(call->self->maze, cell, direction));
}

/* $maze outline cell */
bool outline_method(Call *call, Arguments arguments)
{
    const Grid *grid = &call->maze->grid;
    Cell cell = NO_CELL;
    Point corners[MAX_POLYGON];
    return get_cell(call, grid, arguments.at[0], &cell) &&
           call_returns(call,
                        new_points(corners, grid_polygon(grid, grid_place(grid, cell), corners)));
}

/* $maze center cell */
bool center_method(Call *call, Arguments arguments)
{
    Place cell;
    if (!get_place(call, &call->maze->grid, arguments.at[0], &cell)) {
        return false;
    }
    const Point center = mg_center(call->self->maze, cell);
    return call_returns(call, new_points(&center, 1));
}

/* $maze extent */
bool extent_method(Call *call, Arguments arguments)
{
    return call_returns(call, new_points(&call->maze->grid.extent, 1));
}

/* $maze cellat x y */
bool cellat_method(Call *call, Arguments arguments)
{
    Point point = {0, 0};
    return get_point(call, arguments.at, &point) &&
           place_returned(call, mg_cell_at(call->self->maze, point));
}

/* $maze sideat x y */
bool sideat_method(Call *call, Arguments arguments)
{
    const Grid *grid = &call->maze->grid;
    Point point = {0, 0};
    if (!get_point(call, arguments.at, &point)) {
        return false;
    }
    const NearSide near = probe_side(grid, point);
    if (near.cell == NO_CELL) {
        return true;
    }
    Tcl_Obj *result = Tcl_NewObj();
    dict_add(result, "cell", new_cell(grid, near.cell));
    dict_add(result, "direction", new_text(grid_side_name(grid, near.cell, near.side)));
    dict_add(result, "distance", Tcl_NewDoubleObj(near.distance));
    dict_add(result, "line", new_points(near.line, COUNT_OF(near.line)));
    return call_returns(call, result);
}
