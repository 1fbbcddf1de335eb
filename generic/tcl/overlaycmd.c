/* Overlays and probes for the editor: gradients, a player's marks, and what lies under a point. */
#include "draw/gradient.h"
#include "tcl/binding.h"

/* mazegen::internal gradient maze start|ends|none ?-progress script?: a trace without steps */
bool gradient_command(Call *call, Arguments arguments)
{
    enum { START, ENDS, NONE };
    static const char *const sources[] = {"start", "ends", "none", NULL};
    static const char *const names[] = {"-progress", NULL};
    Tcl_Obj *progress = NULL;
    int source = NONE;
    if (!get_self(call, arguments.at[0]) ||
        !get_choice(call, arguments.at[1], sources, sizeof *sources, "source", &source) ||
        !get_options(call, arguments, 2, names, &progress) || !call_use_progress(call, progress)) {
        return false;
    }
    const Maze *maze = call->maze;
    const size_t counts[] = {[START] = 1, [ENDS] = maze->ends.count, [NONE] = 0};
    return trace_returned(call,
                          gradient_measure(&call->job, maze,
                                           source == START ? &maze->start : cells_in(&maze->ends),
                                           counts[source]),
                          NULL);
}

static bool get_blank_trace(Call *call, Tcl_Obj *value, Trace **trace)
{
    return get_trace(call, value, trace) &&
           (((*trace)->events.count == 0 && !(*trace)->on_route) ||
            job_fail(&call->job, STATUS_VALUE, "the trace has steps already"));
}

/* mazegen::internal mark trace cell mark */
bool mark_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    Cell cell = NO_CELL;
    int mark = MARK_NONE;
    if (!get_blank_trace(call, arguments.at[0], &trace) ||
        !get_cell(call, &trace->maze->grid, arguments.at[1], &cell) ||
        !get_choice(call, arguments.at[2], MARK_NAMES, sizeof *MARK_NAMES, "mark", &mark)) {
        return false;
    }
    trace_overwrite_mark(trace, cell, (Mark)mark);
    return true;
}

/* mazegen::internal addroute trace: gives a trace without steps those of a shortest route */
bool addroute_command(Call *call, Arguments arguments)
{
    Trace *trace = NULL;
    Answer answer = {0};
    bool ok = get_blank_trace(call, arguments.at[0], &trace) &&
              solve_plainly(&call->job, trace->maze, &answer);
    if (ok) {
        trace->recorder = &call->job;
        trace_route(trace, &answer.path);
        ok = trace_finish(trace);
    }
    answer_free(&answer);
    return ok;
}

/* mazegen::internal estimate maze cell diagonal heuristic weight: A*'s h; "" is the usual heuristic
 */
bool estimate_command(Call *call, Arguments arguments)
{
    Query query = {0};
    Cell cell = NO_CELL;
    int heuristic = HEURISTIC_USUAL;
    Tcl_Obj *name = text_in(arguments.at[3]).length > 0 ? arguments.at[3] : NULL;
    if (!get_self(call, arguments.at[0]) ||
        !get_cell(call, &call->maze->grid, arguments.at[1], &cell) ||
        !get_boolean(call, arguments.at[2], &query.diagonal) ||
        !get_choice(call, name, HEURISTIC_NAMES, sizeof *HEURISTIC_NAMES, "heuristic",
                    &heuristic) ||
        !get_number(call, arguments.at[4], "weight", 0, MAX_WEIGHT, &query.weight)) {
        return false;
    }
    query.heuristic = (Heuristic)heuristic;
    query.ends = cells_in(&call->maze->ends);
    query.end_count = call->maze->ends.count;
    return call_returns(call, Tcl_NewDoubleObj(query_estimate(&call->maze->grid, &query, cell)));
}

/* mazegen::internal sideat maze x y: the inner side whose middle is nearest, with that distance in
 * lengths of the side, and its ends */
bool sideat_command(Call *call, Arguments arguments)
{
    Point point = {0, 0};
    if (!get_self(call, arguments.at[0]) || !get_point(call, arguments.at + 1, &point)) {
        return false;
    }
    const Grid *grid = &call->maze->grid;
    const Place place = grid->shape->place_at(grid, point);
    const Cell cell = grid_cell_checked(grid, place.x, place.y);
    Edge edges[MAX_SIDES];
    const unsigned count =
        grid->cells[cell] & CELL_OUTSIDE ? 0 : grid->shape->outline(grid, place, edges);
    double nearest = INFINITY;
    for (unsigned i = 0; i < count; i++) {
        const Point to = edges[(i + 1) % count].from;
        const Point middle = edges[i].sweep != 0 ? grid_point_on_arc(grid, &edges[i], 0.5)
                                                 : point_between(edges[i].from, to, 0.5);
        if (point_distance(point, middle) < nearest &&
            grid_sides_without(grid, cell, BIT(edges[i].side), CELL_OUTSIDE, false)) {
            nearest = point_distance(point, middle);
            const Point line[] = {edges[i].from, middle, to};
            Tcl_Obj *items[] = {new_place(place),
                                new_text(grid_side_name(grid, cell, edges[i].side)),
                                Tcl_NewDoubleObj(nearest / point_distance(edges[i].from, to)),
                                new_points(line, COUNT_OF(line))};
            call_returns(call, Tcl_NewListObj(COUNT_OF(items), items));
        }
    }
    return true;
}
