/* Recording and replaying. */
#include "core/trace.h"

const char *const MARK_NAMES[] = {"none", "frontier", "visited", "current", "trail", "route", NULL};

Trace *trace_begin(Job *job, const Maze *maze)
{
    Trace *trace = memory_take(job, 1, sizeof *trace);
    if (!trace) {
        return NULL;
    }
    trace->maze = maze_copy(job, maze);
    trace->marks = memory_take(job, maze->grid.size, 1);
    trace->distances = memory_take(job, maze->grid.size, sizeof *trace->distances);
    trace->recorder = job;
    if (!trace->maze || !trace->marks || !trace->distances) {
        trace_free(trace);
        return NULL;
    }
    return trace;
}

void trace_free(Trace *trace)
{
    if (trace) {
        maze_free(trace->maze);
        memory_free(trace->marks);
        memory_free(trace->distances);
        memory_free(trace->on_route);
        array_free(&trace->events);
        array_free(&trace->step_ends);
        array_free(&trace->route);
        memory_free(trace);
    }
}

static void apply_mark(Trace *trace, Cell cell, uint8_t value)
{
    const uint8_t before = trace->marks[cell];
    const uint32_t newly_expanded =
        (uint32_t)(!!(value & MARK_EXPANDED) - !!(before & MARK_EXPANDED));
    trace->marks[cell] = value;
    trace->marked[before & MARK_BITS]--;
    trace->marked[value & MARK_BITS]++;
    trace->expanded += newly_expanded;
    if (!trace->on_route || !trace->on_route[cell]) {
        trace->wrong += newly_expanded;
    }
}

static void apply(Trace *trace, Plane plane, Cell cell, uint32_t value)
{
    if (plane == PLANE_WALLS) {
        trace->maze->grid.cells[cell] = (uint8_t)value;
    } else if (plane == PLANE_MARK) {
        apply_mark(trace, cell, (uint8_t)value);
    } else {
        trace->distances[cell] = value;
    }
}

static uint32_t value_of(const Trace *trace, Plane plane, Cell cell)
{
    if (plane == PLANE_WALLS) {
        return trace->maze->grid.cells[cell];
    }
    return plane == PLANE_MARK ? trace->marks[cell] : trace->distances[cell];
}

static bool is_recording(Trace *trace)
{
    const size_t bytes =
        trace->events.count * sizeof(Event) + trace->step_ends.count * sizeof(uint32_t);
    if (bytes >= MAX_TRACE_BYTES) {
        trace->overflowed = true;
        array_free(&trace->events);
        array_free(&trace->step_ends);
        if (trace->builds) { /* a generator does better to start again without a trace */
            job_fail(trace->recorder, STATUS_LIMIT, "the trace is too large");
        }
    }
    return !trace->overflowed && trace->recorder->status == STATUS_OK;
}

void trace_set(Trace *trace, Plane plane, Cell cell, uint32_t value)
{
    const uint32_t before = value_of(trace, plane, cell);
    if (before == value) {
        return;
    }
    apply(trace, plane, cell, value);
    Event *event = is_recording(trace)
                       ? array_extend(trace->recorder, &trace->events, 1, sizeof *event)
                       : NULL;
    if (event) {
        *event = (Event){cell & 0x3FFFFFFFU, plane & 3U, before, value};
    }
}

void trace_mark(Trace *trace, Cell cell, Mark mark)
{
    trace_set(trace, PLANE_MARK, cell, (trace->marks[cell] & MARK_EXPANDED) | mark);
}

void trace_expand(Trace *trace, Cell cell)
{
    trace_set(trace, PLANE_MARK, cell, MARK_EXPANDED | MARK_VISITED);
}

void trace_overwrite_mark(Trace *trace, Cell cell, Mark mark)
{
    apply_mark(trace, cell, (uint8_t)mark);
}

void trace_set_distance(Trace *trace, Cell cell, double distance)
{
    trace_set(trace, PLANE_DISTANCE, cell, trace_encode_distance(distance));
}

static void set_side(Trace *trace, Cell cell, Side side, bool open)
{
    const unsigned byte = trace->maze->grid.cells[cell];
    trace_set(trace, PLANE_WALLS, cell, open ? byte | BIT(side) : byte & ~BIT(side));
}

void trace_set_open(Trace *trace, Cell cell, Side side, bool open)
{
    const Grid *grid = &trace->maze->grid;
    set_side(trace, cell, side, open);
    set_side(trace, grid_step(grid, cell, side, false), grid_opposite(grid, cell, side, false),
             open);
}

void trace_walk(Trace *trace, Cell cell, Mark left_behind)
{
    if (trace->walker != NO_CELL && trace->walker != cell) {
        trace_mark(trace, trace->walker, left_behind);
    }
    trace->walker = cell;
    if (cell != NO_CELL) {
        trace_mark(trace, cell, MARK_CURRENT);
    }
}

void trace_end_step(Trace *trace)
{
    if (is_recording(trace) &&
        trace->events.count > trace_events_before(trace, trace_length(trace))) {
        uint32_t *end = array_extend(trace->recorder, &trace->step_ends, 1, sizeof *end);
        if (end) {
            *end = (uint32_t)trace->events.count;
        }
    }
}

void trace_route(Trace *trace, const Array *route)
{
    Job *job = trace->recorder;
    const Grid *grid = &trace->maze->grid;
    const Cell *cells = cells_in(route);
    double cost = 0;
    trace->on_route = memory_take(job, grid->size, 1);
    for (size_t i = 0; trace->on_route && i < route->count; i++) {
        if (!cells_append(job, &trace->route, cells[i]) || !job_pace(job, i, 1, 1)) {
            return;
        }
        if (i > 0) {
            cost += maze_move_cost(trace->maze, cells[i - 1], cells[i]);
        }
        trace->on_route[cells[i]] = 1;
        trace->wrong -= !!(trace->marks[cells[i]] & MARK_EXPANDED);
        trace_set_distance(trace, cells[i], cost);
        trace_mark(trace, cells[i], MARK_ROUTE);
        trace_end_step(trace);
    }
}

bool trace_finish(Trace *trace)
{
    trace_end_step(trace);
    Job *job = trace->recorder;
    trace->recorder = NULL;
    trace->position = trace_length(trace);
    while (trace->position > 0 && job->status == STATUS_OK) {
        trace_seek(trace, trace->position - 1);
        job_pace(job, trace->position, 1, 1);
    }
    return job->status == STATUS_OK;
}

void trace_seek(Trace *trace, uint32_t step)
{
    const uint32_t target = trace_events_before(trace, step);
    uint32_t at = trace_events_before(trace, trace->position);
    for (; at < target; at++) {
        const Event *event = trace_event(trace, at);
        apply(trace, (Plane)event->plane, event->cell, event->after);
    }
    for (; at > target; at--) {
        const Event *event = trace_event(trace, at - 1);
        apply(trace, (Plane)event->plane, event->cell, event->before);
    }
    trace->position = step;
}
