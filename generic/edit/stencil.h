/* A stencil says where paint goes: which cells, and which of their sides. It may cover the mask. */
#ifndef MAZEGEN_STENCIL_H
#define MAZEGEN_STENCIL_H

#include "grid/maze.h"

/* The sides of its cells that take thin walls. */
typedef enum Sides {
    SIDES_ROUND,  /* towards cells that are not in the stencil */
    SIDES_WITHIN, /* towards those that are */
    SIDES_ALL,
    SIDES_CROSSED, /* between two centres that the line from `from` to `to` parts */
} Sides;

typedef struct Stencil {
    const Maze *maze;
    bool for_walls;
    uint8_t *holds;   /* owned, a plane */
    Cell first, last; /* of the cells that it holds; `first` is the greater if there are none */
    Sides sides;
    Point from, to;
} Stencil;

/* Call stencil_close whatever this returns. */
bool stencil_open(Job *job, Stencil *stencil, const Maze *maze, bool for_walls);
void stencil_close(Stencil *stencil);

/* Each cuts one figure into a new stencil. Points may lie beyond the grid. */
void stencil_line(Stencil *stencil, Point from, Point to);
void stencil_rectangle(Stencil *stencil, Point from, Point to, bool is_filled);
bool stencil_text(Job *job, Stencil *stencil, Point middle, Text text);

/* The cells like the one at a point that are joined to it. Thin walls part floor from floor. */
bool stencil_flood(Job *job, Stencil *stencil, Point point);

bool stencil_has_side(const Stencil *stencil, Cell cell, Cell beyond);

/* Even one outside the mask. NO_CELL beyond the grid. */
Cell stencil_cell_at(const Grid *grid, Point point);

#endif
