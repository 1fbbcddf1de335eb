/*
 * A trace records what an algorithm did as changes to three planes, grouped into steps. It owns
 * those planes and a cursor, so it replays in either direction without the maze that it came from.
 */
#ifndef MAZEGEN_TRACE_H
#define MAZEGEN_TRACE_H

#include "core/maze.h"

typedef enum Plane { PLANE_WALLS, PLANE_MARK, PLANE_DISTANCE } Plane;

typedef enum Mark {
    MARK_NONE,
    MARK_FRONTIER, /* waiting for its turn */
    MARK_VISITED,
    MARK_CURRENT, /* the walker */
    MARK_TRAIL,   /* a walk that may yet be undone */
    MARK_ROUTE,
    MARK_COUNT,
} Mark;

/* A byte of the mark plane is a Mark and a flag that stays once a solver has expanded the cell. */
enum { MARK_BITS = 0x07, MARK_EXPANDED = 0x08 };

extern const char *const MARK_NAMES[MARK_COUNT + 1];

typedef struct Event {
    uint32_t cell : 30;
    uint32_t plane : 2;
    uint32_t before, after;
} Event;

typedef struct Trace {
    Maze *maze;          /* owned; its walls are those at the cursor */
    uint8_t *marks;      /* owned */
    uint32_t *distances; /* owned; see trace_distance */
    Array events;        /* of Event */
    Array step_ends;     /* of uint32_t: how many events lie before the end of each step */
    uint32_t position;   /* steps applied */
    Job *recorder;       /* set while recording; a failure is left in it */
    bool overflowed; /* the events outgrew the cap and were dropped; the planes show the result */
    bool builds;     /* records a generator, not a solver */
    Cell walker;
    uint32_t farthest; /* in a gradient, the greatest distance */

    Array route;       /* of Cell; the last steps of a search mark it a cell at a time */
    uint8_t *on_route; /* owned; a plane, or NULL without a route */
    uint32_t marked[MARK_COUNT], expanded, wrong; /* at the cursor */
} Trace;

/* Starts recording from a copy of the maze. */
Trace *trace_begin(Job *job, const Maze *maze);
void trace_free(Trace *trace);

void trace_set(Trace *trace, Plane plane, Cell cell, uint32_t value);
void trace_mark(Trace *trace, Cell cell, Mark mark);
void trace_expand(Trace *trace, Cell cell);
void trace_set_distance(Trace *trace, Cell cell, double distance);
void trace_set_open(Trace *trace, Cell cell, Side side, bool open);

/* Moves the walker, perhaps to NO_CELL. The cell that it leaves gets `left_behind`. */
void trace_walk(Trace *trace, Cell cell, Mark left_behind);

/* Does nothing if nothing has changed. */
void trace_end_step(Trace *trace);

/* Records the route as the last steps. */
void trace_route(Trace *trace, const Array *route);

/* Ends the recording and goes back to step 0. False if any of it failed. */
bool trace_finish(Trace *trace);

void trace_seek(Trace *trace, uint32_t step);

/* Marks a cell without recording it, for a trace that is used as a plain overlay. */
void trace_overwrite_mark(Trace *trace, Cell cell, Mark mark);

static inline uint32_t trace_length(const Trace *trace)
{
    return (uint32_t)trace->step_ends.count;
}

static inline uint32_t trace_events_before(const Trace *trace, uint32_t step)
{
    return step == 0 ? 0 : ((const uint32_t *)trace->step_ends.items)[step - 1];
}

static inline const Event *trace_event(const Trace *trace, uint32_t index)
{
    return (const Event *)trace->events.items + index;
}

static inline Mark trace_mark_of(const Trace *trace, Cell cell)
{
    return (Mark)(trace->marks[cell] & MARK_BITS);
}

/* A distance is stored as a float with its sign bit set, so that a plane of zeros holds none. */
static inline uint32_t trace_encode_distance(double distance)
{
    const union {
        float single;
        uint32_t bits;
    } value = {-fabsf((float)distance)};
    return value.bits;
}

/* Negative for none. */
static inline double trace_distance(uint32_t bits)
{
    const union {
        uint32_t bits;
        float single;
    } value = {bits};
    return bits ? -value.single : -1;
}

#endif
