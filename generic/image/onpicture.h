/* A maze's cells and routes on the picture that it was read from, which it must have. */
#ifndef MAZEGEN_ONPICTURE_H
#define MAZEGEN_ONPICTURE_H

#include "grid/maze.h"
#include "image/original.h"

static inline Point center_on_picture(const Maze *maze, Cell cell)
{
    return perspective_apply(&maze->original->view, grid_center(&maze->grid, cell));
}

/* NO_CELL if there is none. */
Cell cell_on_picture(const Maze *maze, Point point);
Cell floor_near_on_picture(Job *job, const Maze *maze, Point point);

/* Fills `line` with Points down the middle of the corridors that a route takes. */
bool route_on_picture(Job *job, const Maze *maze, const Cell *route, size_t count, Array *line);

#endif
