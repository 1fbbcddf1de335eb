/* A maze as programmers write one: a list of rows, perhaps with a start and a goal beside it. */
#ifndef MAZEGEN_LISTS_H
#define MAZEGEN_LISTS_H

#include "format/format.h"
#include "format/infer/brackets.h"

Maze *lists_read(Job *job, const Brackets *brackets, Reading *reading);

/* objects.c: grids whose cells are objects, like {"north": true, ...} or {"x": 1, "y": 0, "wall":
 * true}. */

/* Takes a matrix that has only metadata. NULL without a failure if the objects fill no grid. */
Maze *objects_read(SymbolMatrix *matrix, const Brackets *brackets, Inference *inference);

/* "row12" is "row" and 12. Without a number it gives -1. */
Text key_without_number(Text key, int64_t *number);

/* jsonread.c: the reader of the json format: our own files, and any other list of rows. */
Maze *json_read(Lines *lines, Reading *reading);

#endif
