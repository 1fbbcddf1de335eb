/* From the rows of a matrix to a maze. */
#ifndef MAZEGEN_BUILD_H
#define MAZEGEN_BUILD_H

#include "format/infer/infer.h"

/* Of a matrix whose cells are numbered. Like a reader, it may fail the job and still return one. */
Maze *matrix_to_maze(SymbolMatrix *matrix, Inference *inference);

#endif
