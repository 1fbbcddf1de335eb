/* Measuring a gradient. */
#include "draw/gradient.h"

#include "core/flood.h"

Trace *gradient_measure(Job *job, const Maze *maze, const Cell *sources, size_t count)
{
    Flood flood;
    Trace *trace = flood_open(job, &flood, &maze->grid) ? trace_begin(job, maze) : NULL;
    if (trace) {
        flood.moves = trace->distances;
        for (size_t i = 0; i < count; i++) {
            flood_add(&flood, sources[i]);
        }
        flood_spread(job, &flood);
        for (uint32_t i = 0; i < flood.count && job_pace(job, i, 1, 1); i++) {
            uint32_t *distance = &trace->distances[flood.order[i]];
            *distance = trace_encode_distance(*distance);
        }
        trace->farthest = flood.depth;
    }
    flood_close(&flood);
    if (trace && !trace_finish(trace)) {
        trace_free(trace);
        return NULL;
    }
    return trace;
}
