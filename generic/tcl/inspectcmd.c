/* What the editor's inspector asks of a trace. None of it costs by the frontier's length. */
#include "tcl/binding.h"
#include "trace/findstep.h"
#include "trace/inspect.h"

static bool get_trace_and_cell(Call *call, Arguments arguments, Trace **trace, Cell *cell)
{
    return get_trace(call, arguments.at[0], trace) && *trace &&
           get_cell(call, &(*trace)->cursor.maze->grid, arguments.at[1], cell);
}

static Tcl_Obj *new_amount(double number)
{
    return number < 0 ? Tcl_NewObj() : Tcl_NewDoubleObj(number);
}

static Tcl_Obj *new_rows(const Trace *trace, const Cell *cells, size_t count)
{
    const Overlay *overlay = &trace->cursor.overlay;
    const Examined examined = inspect_examined(trace);
    Tcl_Obj *rows = Tcl_NewObj();
    for (size_t i = 0; i < count; i++) {
        const char *news = "";
        for (size_t look = 0; look < examined.count; look++) {
            if (examined.cells[look] == cells[i] && examined.findings[look] <= FOUND_BETTER) {
                news = FINDING_NAMES[examined.findings[look]];
            }
        }
        Tcl_Obj *items[] = {new_cell(&trace->cursor.maze->grid, cells[i]), new_text(news),
                            new_amount(overlay_number(overlay, PLANE_G, cells[i])),
                            new_amount(overlay_number(overlay, PLANE_H, cells[i])),
                            new_amount(inspect_sum(trace, cells[i]))};
        list_add(rows, Tcl_NewListObj(COUNT_OF(items), items));
    }
    return rows;
}

/*
 * inspect waiting trace first count: that part of the frontier. A row is a cell, whether the last
 * step `added` or `improved` it, and its g, h and f.
 */
bool waiting_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    int64_t first = 0;
    int64_t count = 0;
    Array cells = {0};
    const bool ok =
        get_trace(call, arguments.at[0], &trace) && trace &&
        get_bounded(call, arguments.at[1], "first", 0, INT32_MAX, &first) &&
        get_bounded(call, arguments.at[2], "count", 0, 1000, &count) &&
        inspect_frontier(&call->context.job, trace, (uint32_t)first, (size_t)count, &cells) &&
        call_returns(call, new_rows(trace, cells_in(&cells), cells.count));
    array_free(&cells);
    return ok;
}

/* inspect rank trace cell: how many cells wait ahead of it, or nothing if it does not wait */
bool rank_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    Cell cell = NO_CELL;
    if (!get_trace_and_cell(call, arguments, &trace, &cell)) {
        return false;
    }
    const uint32_t insertion = overlay_word(&trace->cursor.overlay, PLANE_INSERTION, cell);
    return call_returns(call, insertion
                                  ? new_count(frontier_rank(&trace->cursor.frontier, insertion))
                                  : Tcl_NewObj());
}

/* inspect joined trace cell: the step that gave a waiting cell its place */
bool joined_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    Cell cell = NO_CELL;
    return get_trace_and_cell(call, arguments, &trace, &cell) &&
           call_returns(call, new_count(step_of_insertion(trace, cell)));
}

/* inspect choice trace: the next step that picks a cell, and that cell; or nothing */
bool choice_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    if (!get_trace(call, arguments.at[0], &trace) || !trace) {
        return false;
    }
    const uint32_t step = step_of_next_choice(trace);
    Tcl_Obj *choice = Tcl_NewObj();
    if (step > 0) {
        list_add(choice, new_count(step));
        list_add(choice,
                 new_cell(&trace->cursor.maze->grid, inspect_action(&trace->recording, step).cell));
    }
    return call_returns(call, choice);
}

/* inspect moment trace cell: the step that gets to it, or 0, and whether that step picks it */
bool moment_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    Cell cell = NO_CELL;
    bool is_picked = false;
    if (!get_trace_and_cell(call, arguments, &trace, &cell)) {
        return false;
    }
    const uint32_t step = step_of_cell(trace, cell, &is_picked);
    Tcl_Obj *items[] = {new_count(step), Tcl_NewBooleanObj(is_picked)};
    return call_returns(call, Tcl_NewListObj(COUNT_OF(items), items));
}

/* inspect wayback trace cell {left top right bottom} grain: a line along its parents, in units */
bool wayback_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    Cell cell = NO_CELL;
    double edges[4] = {0};
    double grain = 0;
    Array points = {0};
    const bool ok =
        get_trace_and_cell(call, arguments, &trace, &cell) &&
        get_numbers(call, arguments.at[2], 4, -1e12, 1e12, edges) &&
        get_number(call, arguments.at[3], "grain", 1e-6, 1e12, &grain) &&
        parent_chain_points(&call->context.job, trace, cell,
                            (Box){{edges[0], edges[1]}, {edges[2], edges[3]}}, grain, &points) &&
        call_returns(call, new_points(points.items, (unsigned)points.count));
    array_free(&points);
    return ok;
}
