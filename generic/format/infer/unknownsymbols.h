/* Symbols that became floor only because nothing showed them to be walls, like an F for fire. */
#ifndef MAZEGEN_UNKNOWNSYMBOLS_H
#define MAZEGEN_UNKNOWNSYMBOLS_H

#include "format/infer/infer.h"

/* Where the only wall is a frame, makes walls of those that form a maze within it. */
bool infer_inner_walls(SymbolMatrix *matrix);

/* Raises a doubt if the maze would have another route with them as walls. */
bool check_unknown_symbols(SymbolMatrix *matrix, Maze *maze, Inference *inference);

#endif
