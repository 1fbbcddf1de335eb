/* Grids whose cells are objects, like {"north": true, ...} or {"x": 1, "y": 0, "wall": true}. */
#ifndef MAZEGEN_OBJECTS_H
#define MAZEGEN_OBJECTS_H

#include "format/format.h"
#include "format/infer/brackets.h"

/* Takes a matrix that has only metadata. NULL without a failure if the objects fill no grid. */
Maze *objects_read(SymbolMatrix *matrix, const Brackets *brackets, Inference *inference);

/* "row12" is "row" and 12. Without a number it gives -1. */
Text key_without_number(Text key, int64_t *number);

#endif
