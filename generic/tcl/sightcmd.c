/* Commands that look along straight lines. */
#include "sight/sight.h"
#include "tcl/binding.h"

/* $maze sight from to */
bool sight_method(Call *call, Arguments arguments)
{
    const Grid *grid = &call->maze->grid;
    Cell from = NO_CELL;
    Cell to = NO_CELL;
    return sight_check_shape(&call->job, grid) && get_cell(call, grid, arguments.at[0], &from) &&
           get_cell(call, grid, arguments.at[1], &to) &&
           call_returns(call, Tcl_NewBooleanObj(sight_between(grid, from, to)));
}

/* $maze visible cell ?-radius distance? */
bool visible_method(Call *call, Arguments arguments)
{
    static const char *const names[] = {"-radius", NULL};
    const Grid *grid = &call->maze->grid;
    Tcl_Obj *value = NULL;
    Cell eye = NO_CELL;
    double radius = INFINITY;
    Array cells = {0};
    const bool ok = sight_check_shape(&call->job, grid) &&
                    get_cell(call, grid, arguments.at[0], &eye) &&
                    get_options(call, arguments, 1, names, &value) &&
                    get_number(call, value, "radius", 0, INFINITY, &radius) &&
                    sight_list(&call->job, grid, eye, radius, &cells) &&
                    call_returns(call, new_cells(call, grid, cells_in(&cells), cells.count));
    array_free(&cells);
    return ok;
}
