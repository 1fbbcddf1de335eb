/* Looking ahead and back from the cursor of a finished trace. A step of 0 stands for none. */
#ifndef MAZEGEN_FINDSTEP_H
#define MAZEGEN_FINDSTEP_H

#include "trace/trace.h"

/* The next step in which a search picks a cell, the cell of that step's action. */
uint32_t step_of_next_choice(const Trace *trace);

/* The step that first picks a cell; failing that, the first that touches it. */
uint32_t step_of_cell(const Trace *trace, Cell cell, bool *is_picked);

/* The step that gave a cell its present place in the frontier. */
uint32_t step_of_insertion(const Trace *trace, Cell cell);

/*
 * Adds the points of a line from a cell along its parents, in units. It leaves out what a window
 * cannot show: turns outside it, and those finer than the grain.
 */
bool parent_chain_points(Job *job, const Trace *trace, Cell cell, Box window, double grain,
                         Array *points);

#endif
