/*
 * Carrying an area of one maze to another: its blocks, thin walls, costs, mask and markers.
 * Each call changes a fresh maze that the caller throws away after a failure.
 */
#ifndef MAZEGEN_GRAFT_H
#define MAZEGEN_GRAFT_H

#include "edit/area.h"
#include "grid/maze.h"

typedef struct Graft {
    const Maze *maze;
    Area area;
    Motion motion; /* from plan to plan, and snapped: no cell leaves its storey by it */
    int32_t rise;  /* how many storeys higher the cells land */
    bool takes_markers;
    bool is_inlay; /* fills the target's cells, whose mask and links to other cells stay */
} Graft;

/* Sets the motion and the rise that come nearest to a motion on the page. */
void graft_aim(Graft *graft, const Grid *target, Motion wanted);

/* Where a cell of the graft's maze lands. NO_CELL beyond the edge. */
Cell graft_landing(const Graft *graft, Cell cell, const Grid *target);

/* Makes the area open floor. */
bool graft_clear(Job *job, Maze *maze, const Area *area);

/* What falls beyond the edge is left out. A marker that is covered goes to the nearest floor. */
bool graft_put(Job *job, Maze *maze, const Graft *graft);

/* Walls the area in, but for just enough doors to keep connected all that is. */
bool graft_enclose(Job *job, Maze *maze, const Area *area);

#endif
