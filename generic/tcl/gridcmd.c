/* Methods about movement and geometry. */
#include "core/probe.h"
#include "tcl/binding.h"

/* $maze cells */
bool cells_method(Call *call, Arguments arguments)
{
    const Grid *grid = &call->maze->grid;
    Array cells = {0};
    bool ok = check_list_fits(call, grid_floor_count(grid));
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        ok = (!grid_is_floor(grid, cell) || cells_append(&call->job, &cells, cell)) &&
             job_pace(&call->job, cell, 0, 1);
    }
    ok = ok && call_returns(call, new_cells(call, grid, cells_in(&cells), cells.count));
    array_free(&cells);
    return ok;
}

static unsigned moves_of(const Grid *grid, Cell cell, Diagonals diagonal)
{
    return grid_is_floor(grid, cell) ? grid_moves(grid, cell, diagonal, false) : 0;
}

/* $maze neighbors cell ?-diagonal boolean? ?-cutcorners boolean? */
bool neighbors_method(Call *call, Arguments arguments)
{
    static const char *const names[] = {"-cutcorners", "-diagonal", NULL};
    Tcl_Obj *values[2] = {NULL};
    const Grid *grid = &call->maze->grid;
    Cell cell = NO_CELL;
    Diagonals diagonal = DIAGONALS_NONE;
    if (!get_cell(call, grid, arguments.at[0], &cell) ||
        !get_options(call, arguments, 1, names, values) ||
        !get_diagonals(call, values[1], values[0], &diagonal) ||
        (diagonal && !grid_check_diagonals(&call->job, grid))) {
        return false;
    }
    unsigned moves = moves_of(grid, cell, diagonal);
    Tcl_Obj *neighbors = Tcl_NewObj();
    for (; moves; moves &= moves - 1) {
        list_add(neighbors, new_cell(grid, grid_step(grid, cell, lowest_bit(moves), false)));
    }
    return call_returns(call, neighbors);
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
    const Grid *grid = &call->maze->grid;
    Cell cell = NO_CELL;
    Side side;
    if (!get_cell(call, grid, arguments.at[0], &cell) ||
        !get_side(call, grid, cell, arguments.at[1], &side)) {
        return false;
    }
    return !(moves_of(grid, cell, DIAGONALS_NONE) & BIT(side)) ||
           call_returns(call, new_cell(grid, grid_step(grid, cell, side, false)));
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
    const Grid *grid = &call->maze->grid;
    Cell cell = NO_CELL;
    if (!get_cell(call, grid, arguments.at[0], &cell)) {
        return false;
    }
    const Point center = grid_center(grid, cell);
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
    const Grid *grid = &call->maze->grid;
    Point point = {0, 0};
    if (!get_point(call, arguments.at, &point)) {
        return false;
    }
    const Place place = grid->shape->place_at(grid, point);
    return grid->cells[grid_cell_checked(grid, place.x, place.y)] & CELL_OUTSIDE ||
           call_returns(call, new_place(place));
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
