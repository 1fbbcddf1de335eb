/* A field as a command. */
#include "solve/field.h"
#include "tcl/binding.h"

typedef struct FieldHandle {
    Handle base;
    Field field;
} FieldHandle;

static const Field *own_field(const Call *call)
{
    return &((const FieldHandle *)call->handle)->field;
}

static bool get_own_cell(Call *call, Arguments arguments, Cell *cell)
{
    return get_cell(call, &own_field(call)->grid, arguments.at[0], cell);
}

/* Frees the cells, which are the result if `ok`. */
static bool cells_returned(Call *call, bool ok, Array *cells)
{
    ok = ok &&
         call_returns(call, new_cells(call, &own_field(call)->grid, cells_in(cells), cells->count));
    array_free(cells);
    return ok;
}

/* $field cost cell */
static bool field_cost_method(Call *call, Arguments arguments)
{
    const Field *field = own_field(call);
    Cell cell = NO_CELL;
    return get_own_cell(call, arguments, &cell) &&
           (!field_reaches(field, cell) ||
            call_returns(call, Tcl_NewDoubleObj(field_cost(field, cell))));
}

/* $field next cell */
static bool next_method(Call *call, Arguments arguments)
{
    const Field *field = own_field(call);
    Cell cell = NO_CELL;
    if (!get_own_cell(call, arguments, &cell)) {
        return false;
    }
    const Cell next = field_next(field, cell);
    return next == NO_CELL || call_returns(call, new_cell(&field->grid, next));
}

/* $field path cell */
static bool path_method(Call *call, Arguments arguments)
{
    Cell cell = NO_CELL;
    Array path = {0};
    const bool ok = get_own_cell(call, arguments, &cell) &&
                    field_path(&call->job, own_field(call), cell, &path);
    return cells_returned(call, ok, &path);
}

/* $field cells */
static bool field_cells_method(Call *call, Arguments arguments)
{
    const Field *field = own_field(call);
    Array cells = {0};
    const bool ok = check_list_fits(call, field->reached) && field_cells(&call->job, field, &cells);
    return cells_returned(call, ok, &cells);
}

static const Method METHODS[] = {
    {"cells", field_cells_method, NULL, 0, 0, 0}, {"cost", field_cost_method, "cell", 1, 1, 0},
    {"destroy", destroy_method, NULL, 0, 0, 0},   {"next", next_method, "cell", 1, 1, 0},
    {"path", path_method, "cell", 1, 1, 0},       {NULL, NULL, NULL, 0, 0, 0},
};

static int run_field(ClientData handle, Tcl_Interp *interp, int objc, Tcl_Obj *const objv[])
{
    return handle_dispatch(handle, METHODS, interp, objc, objv);
}

static void free_contents(Handle *handle)
{
    field_free(&((FieldHandle *)handle)->field);
}

static bool field_returned(Call *call, const FieldQuery *query)
{
    FieldHandle *handle = memory_take(&call->job, 1, sizeof *handle);
    if (!handle) {
        return false;
    }
    if (!field_build(&call->job, &handle->field, call->maze, query) ||
        !call_finish_progress(call)) {
        field_free(&handle->field);
        memory_free(handle);
        return false;
    }
    handle->base.free_contents = free_contents;
    return call_returns(call, handle_register(call, &handle->base, "field", run_field));
}

/* $maze field ?cells? ?-option value ...? */
bool field_method(Call *call, Arguments arguments)
{
    enum { CUT_CORNERS, DIAGONAL, LIMIT, PROGRESS, OPTION_COUNT };
    static const char *const names[] = {"-cutcorners", "-diagonal", "-limit", "-progress", NULL};
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    const bool has_goals = arguments.count > 0 && Tcl_GetString(arguments.at[0])[0] != '-';
    FieldQuery query = {.limit = INFINITY};
    Array given = {0};
    bool ok = get_options(call, arguments, has_goals, names, values) &&
              get_diagonals(call, values[DIAGONAL], values[CUT_CORNERS], &query.diagonal) &&
              get_number(call, values[LIMIT], "limit", 0, INFINITY, &query.limit) &&
              call_use_progress(call, values[PROGRESS]) &&
              (has_goals ? get_cell_list(call, &call->maze->grid, arguments.at[0], &given)
                         : maze_settle_markers(&call->job, call->maze));
    const Array *goals = has_goals ? &given : &call->maze->ends;
    query.goals = cells_in(goals);
    query.goal_count = goals->count;
    ok = ok && field_returned(call, &query);
    array_free(&given);
    return ok;
}
