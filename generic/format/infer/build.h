/* From the rows of a sheet to a maze. */
#ifndef MAZEGEN_BUILD_H
#define MAZEGEN_BUILD_H

#include "format/infer/infer.h"

/* Of a sheet whose cells are numbered. Like a reader, it may fail the job and still return one. */
Maze *sheet_to_maze(Sheet *sheet, Verdict *verdict);

#endif
