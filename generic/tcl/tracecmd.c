/* A trace as a command. */
#include "tcl/binding.h"

static bool get_step(Call *call, Tcl_Obj *value, uint32_t *step)
{
    int64_t number = trace_length(call->trace->trace);
    const bool ok =
        text_is(text_in(value), "end") || get_bounded(call, value, "step", 0, number, &number);
    *step = (uint32_t)number;
    return ok;
}

/* $trace length */
static bool length_method(Call *call, Arguments arguments)
{
    return call_returns(call, new_count(trace_length(call->trace->trace)));
}

/* $trace seek ?step? */
static bool seek_method(Call *call, Arguments arguments)
{
    Trace *trace = call->trace->trace;
    uint32_t step = trace->position;
    if (arguments.count > 0 && !get_step(call, arguments.at[0], &step)) {
        return false;
    }
    trace_seek(trace, step);
    return call_returns(call, new_count(step));
}

static Tcl_Obj *new_value(const Grid *grid, Cell cell, Plane plane, uint32_t value)
{
    if (plane == PLANE_WALLS) {
        return new_side_names(grid, cell, grid_sides(grid, cell, false) & ~value);
    }
    if (plane == PLANE_MARK) {
        return new_text(MARK_NAMES[value & MARK_BITS]);
    }
    return trace_distance(value) < 0 ? Tcl_NewObj() : Tcl_NewDoubleObj(trace_distance(value));
}

static const char *const PLANE_NAMES[] = {"walls", "mark", "distance"};

static Tcl_Obj *new_event(const Grid *grid, const Event *event, bool backwards)
{
    const Plane plane = (Plane)event->plane;
    Tcl_Obj *items[] = {
        new_cell(grid, event->cell),
        new_text(PLANE_NAMES[plane]),
        new_value(grid, event->cell, plane, backwards ? event->after : event->before),
        new_value(grid, event->cell, plane, backwards ? event->before : event->after),
    };
    return Tcl_NewListObj(4, items);
}

/* $trace events from to */
static bool events_method(Call *call, Arguments arguments)
{
    const Trace *trace = call->trace->trace;
    uint32_t from;
    uint32_t to;
    if (!get_step(call, arguments.at[0], &from) || !get_step(call, arguments.at[1], &to)) {
        return false;
    }
    const uint32_t first = trace_events_before(trace, MIN(from, to));
    const uint32_t count = trace_events_before(trace, MAX(from, to)) - first;
    if (!check_list_fits(call, 2 * (size_t)count)) { /* an event is twice the size of a cell */
        return false;
    }
    Tcl_Obj *events = Tcl_NewObj();
    for (uint32_t i = 0; i < count; i++) {
        list_add(events,
                 new_event(&trace->maze->grid,
                           trace_event(trace, first + (from > to ? count - 1 - i : i)), from > to));
        if (!job_pace(&call->job, i, i, count)) {
            discard(events);
            return false;
        }
    }
    return call_returns(call, events);
}

/* $trace cell cell */
static bool cell_method(Call *call, Arguments arguments)
{
    const Trace *trace = call->trace->trace;
    const Grid *grid = &trace->maze->grid;
    Cell cell = NO_CELL;
    if (!get_cell(call, grid, arguments.at[0], &cell)) {
        return false;
    }
    const uint32_t values[] = {grid->cells[cell], trace->marks[cell], trace->distances[cell]};
    Tcl_Obj *state = Tcl_NewObj();
    for (Plane plane = PLANE_WALLS; plane <= PLANE_DISTANCE; plane++) {
        dict_add(state, PLANE_NAMES[plane], new_value(grid, cell, plane, values[plane]));
    }
    return call_returns(call, state);
}

/* $trace info */
static bool info_method(Call *call, Arguments arguments)
{
    const Trace *trace = call->trace->trace;
    const size_t shown = MIN(trace->marked[MARK_ROUTE], trace->route.count);
    Tcl_Obj *info = Tcl_NewObj();
    dict_add(info, "complete", Tcl_NewBooleanObj(!trace->overflowed));
    dict_add(info, "visited", new_count(trace->expanded));
    dict_add(info, "wrong", new_count(trace->wrong));
    dict_add(info, "frontier", new_count(trace->marked[MARK_FRONTIER]));
    dict_add(info, "moves", shown > 0 ? new_count(shown - 1) : Tcl_NewObj());
    dict_add(info, "cost",
             shown > 0 ? Tcl_NewDoubleObj(
                             trace_distance(trace->distances[cells_in(&trace->route)[shown - 1]]))
                       : Tcl_NewObj());
    return call_returns(call, info);
}

/* $trace maze */
static bool maze_method(Call *call, Arguments arguments)
{
    const Trace *trace = call->trace->trace;
    Maze *copy = maze_copy(&call->job, trace->maze);
    if (copy && trace->builds && trace->position < trace_length(trace)) {
        copy->id[0] = '\0';
    }
    return maze_returned(call, copy);
}

/* $trace destroy */
static bool destroy_method(Call *call, Arguments arguments)
{
    Tcl_DeleteCommandFromToken(call->interp, call->trace->base.token);
    return true;
}

static const Method METHODS[] = {
    {"cell", cell_method, "cell", 1, 1, 0},        {"destroy", destroy_method, NULL, 0, 0, 0},
    {"events", events_method, "from to", 2, 2, 0}, {"info", info_method, NULL, 0, 0, 0},
    {"length", length_method, NULL, 0, 0, 0},      {"maze", maze_method, NULL, 0, 0, 0},
    {"seek", seek_method, "?step?", 0, 1, 0},      {NULL, NULL, NULL, 0, 0, 0},
};

static int run_trace(ClientData handle, Tcl_Interp *interp, int objc, Tcl_Obj *const objv[])
{
    TraceHandle *self = handle;
    Call call = call_begin(interp, self->base.package);
    call.trace = self;
    call_hold(&call, &self->base);
    return call_dispatch(&call, METHODS, "method", objc, objv);
}

static void free_contents(Handle *handle)
{
    trace_free(((TraceHandle *)handle)->trace);
}

bool trace_returned(Call *call, Trace *trace, Tcl_Obj *variable)
{
    TraceHandle *handle = trace ? memory_take(&call->job, 1, sizeof *handle) : NULL;
    if (!handle) {
        trace_free(trace);
        return false;
    }
    handle->trace = trace;
    handle->base.free_contents = free_contents;
    Tcl_Obj *name = handle_register(call, &handle->base, "trace", run_trace);
    if (!name || !variable) {
        return call_returns(call, name);
    }
    /* A trace on the variable may do anything, so the command is looked up again by its name. */
    Tcl_IncrRefCount(name);
    const bool ok = Tcl_ObjSetVar2(call->interp, variable, NULL, name, TCL_LEAVE_ERR_MSG) != NULL;
    if (!ok) {
        Tcl_DeleteCommand(call->interp, Tcl_GetString(name));
    }
    Tcl_DecrRefCount(name);
    return ok;
}

bool get_trace(Call *call, Tcl_Obj *value, Trace **trace)
{
    if (!value) {
        return true;
    }
    Handle *handle = handle_named(call, value, run_trace, "trace");
    if (handle) {
        call_hold(call, handle);
        *trace = ((TraceHandle *)handle)->trace;
    }
    return handle != NULL;
}

bool get_overlay(Call *call, Tcl_Obj *value, Trace **trace)
{
    if (!value || text_in(value).length == 0) {
        return true;
    }
    if (!get_trace(call, value, trace)) {
        return false;
    }
    const Grid *ours = &call->maze->grid;
    const Grid *theirs = &(*trace)->maze->grid;
    return (ours->shape == theirs->shape && ours->width == theirs->width &&
            ours->height == theirs->height) ||
           job_fail(&call->job, STATUS_VALUE, "the trace is of a maze with another shape or size");
}
