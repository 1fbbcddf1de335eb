/*
 * Carrying an area of one maze to another: its blocks, thin walls, costs, mask and markers.
 * Each call changes a fresh maze that the caller throws away after a failure.
 */
#ifndef MAZEGEN_PASTE_H
#define MAZEGEN_PASTE_H

#include "edit/area.h"
#include "grid/maze.h"

typedef struct Paste {
    const Maze *maze;
    Area area;
    Motion motion; /* from plan to plan, and snapped: no cell leaves its level by it */
    int32_t rise;  /* how many levels higher the cells land */
    bool takes_markers;
    bool is_inlay; /* fills the target's cells, whose mask and links to other cells stay */
} Paste;

/* Sets the motion and the rise that come nearest to a motion on the page. */
void paste_position(Paste *paste, const Grid *target, Motion wanted);

/* Where a cell of the paste's maze lands. NO_CELL beyond the edge. */
Cell paste_destination(const Paste *paste, Cell cell, const Grid *target);

/* Makes the area open floor. */
bool area_clear(Job *job, Maze *maze, const Area *area);

/* What falls beyond the edge is left out. A marker that is covered goes to the nearest floor. */
bool paste_apply(Job *job, Maze *maze, const Paste *paste);

/* Walls the area in, but for just enough doors to keep connected all that is. */
bool area_enclose(Job *job, Maze *maze, const Area *area);

#endif
