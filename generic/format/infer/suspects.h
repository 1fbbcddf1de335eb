/* Symbols that became floor only because nothing spoke for a wall, like an F for fire. */
#ifndef MAZEGEN_SUSPECTS_H
#define MAZEGEN_SUSPECTS_H

#include "format/infer/infer.h"

/* Where the only wall is a frame, makes walls of those that form a maze within it. */
bool suspects_take_inner_walls(Sheet *sheet);

/* Raises a doubt if the maze would have another route with them as walls. */
bool suspects_check_route(Sheet *sheet, Maze *maze, Verdict *verdict);

#endif
