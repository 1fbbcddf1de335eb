/* Finding the rows of a grid among the lines of a file. */
#ifndef MAZEGEN_FINDROWS_H
#define MAZEGEN_FINDROWS_H

#include "format/infer/matrix.h"

/* Gives an empty matrix its split, rows, indent and width, and the metadata beside them. */
bool matrix_find_rows(SymbolMatrix *matrix, const TextFile *file);

#endif
