/* Commands with which a script records a search of its own. */
#include "tcl/binding.h"

/* $maze record ?-diagonal boolean? ?-cutcorners boolean? */
bool record_method(Call *call, Arguments arguments)
{
    static const char *const names[] = {"-cutcorners", "-diagonal", NULL};
    Tcl_Obj *values[2] = {NULL};
    Diagonals diagonal = DIAGONALS_NONE;
    Recorder recorder;
    return get_options(call, arguments, 0, names, values) &&
           get_diagonals(call, values[1], values[0], &diagonal) &&
           recorder_begin(&call->job, &recorder, call->maze, diagonal) &&
           recorder_returned(call, recorder);
}

/* NULL on failure. */
static Recorder *own_recorder(Call *call)
{
    Recorder *recorder = &((TraceHandle *)call->handle)->recorder;
    if (!recorder->trace) {
        job_fail(&call->job, "recording-finished");
        return NULL;
    }
    return recorder;
}

/* An empty value is as good as none, so that a script need not treat the start apart. */
static Tcl_Obj *unless_empty(Tcl_Obj *value)
{
    return value && text_in(value).length > 0 ? value : NULL;
}

/* $trace open cell ?-parent cell? ?-g number? ?-h number? */
bool open_method(Call *call, Arguments arguments)
{
    enum { G, H, PARENT, OPTION_COUNT };
    static const char *const names[] = {"-g", "-h", "-parent", NULL};
    const double largest = 1e30; /* a float holds it */
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    const Grid *grid = &own_trace(call)->cursor.maze->grid;
    Recorder *recorder = own_recorder(call);
    Cell cell = NO_CELL;
    Cell parent = NO_CELL;
    double g = -1;
    double h = -1;
    return recorder && get_cell(call, grid, arguments.at[0], &cell) &&
           get_options(call, arguments, 1, names, values) &&
           get_cell(call, grid, unless_empty(values[PARENT]), &parent) &&
           get_number(call, unless_empty(values[G]), "g", 0, largest, &g) &&
           get_number(call, unless_empty(values[H]), "h", 0, largest, &h) &&
           recorder_open(&call->job, recorder, cell, parent, g, h);
}

/* $trace visit cell */
bool visit_method(Call *call, Arguments arguments)
{
    Recorder *recorder = own_recorder(call);
    Cell cell = NO_CELL;
    return recorder &&
           get_cell(call, &own_trace(call)->cursor.maze->grid, arguments.at[0], &cell) &&
           recorder_visit(&call->job, recorder, cell);
}

/* A place outside the maze is a fault of the route, and no error. */
static bool get_route(Call *call, Tcl_Obj *value, Array *route)
{
    Arguments items = {0};
    bool ok = get_list(call, value, &items);
    for (int i = 0; ok && i < items.count; i++) {
        int64_t x = 0;
        int64_t y = 0;
        Place *place = get_pair(call, items.at[i], &x, &y)
                           ? array_extend(&call->job, route, 1, sizeof *place)
                           : NULL;
        ok = place != NULL;
        if (ok) {
            *place = (Place){(int32_t)CLAMP(x, INT32_MIN, INT32_MAX),
                             (int32_t)CLAMP(y, INT32_MIN, INT32_MAX)};
        }
    }
    return ok;
}

static Tcl_Obj *new_judgement(Call *call, const Judgement *judgement)
{
    const Grid *grid = &own_trace(call)->cursor.maze->grid;
    const Query query = {.wants_path = true};
    Tcl_Obj *result = new_answer(call, grid, &query, &judgement->answer);
    Tcl_Obj *better = result && !judgement->is_cheapest && judgement->cheapest.found
                          ? new_cells(call, grid, cells_in(&judgement->cheapest.path),
                                      judgement->cheapest.path.count)
                          : Tcl_NewObj();
    if (!result || !better) {
        discard(result);
        discard(better);
        return NULL;
    }
    dict_add(result, "valid", Tcl_NewBooleanObj(judgement->is_valid));
    dict_add(result, "cheapest", Tcl_NewBooleanObj(judgement->is_cheapest));
    dict_add(result, "problems", new_messages(&judgement->problems));
    dict_add(result, "better", better);
    dict_add(result, "diagnostics", new_diagnostics(&judgement->problems));
    return result;
}

/* $trace finish route */
bool finish_method(Call *call, Arguments arguments)
{
    Recorder *recorder = own_recorder(call);
    Array route = {0};
    Judgement judgement = {0};
    const bool ok = recorder && get_route(call, arguments.at[0], &route) &&
                    recorder_finish(&call->job, recorder, &route, &judgement) &&
                    call_returns(call, new_judgement(call, &judgement));
    judgement_free(&judgement);
    array_free(&route);
    return ok;
}

/* $trace abandon */
bool abandon_method(Call *call, Arguments arguments)
{
    Recorder *recorder = own_recorder(call);
    return recorder && recorder_abandon(&call->job, recorder);
}
