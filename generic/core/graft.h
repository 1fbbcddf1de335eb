/*
 * Carrying an area of one maze to another: its blocks, thin walls, costs, mask and markers.
 * Each call changes a fresh maze that the caller throws away after a failure.
 */
#ifndef MAZEGEN_GRAFT_H
#define MAZEGEN_GRAFT_H

#include "core/area.h"
#include "core/maze.h"

typedef struct Graft {
    const Maze *maze;
    Area area;
    Motion motion; /* snapped */
    bool takes_markers;
    bool leaves_mask;   /* its outside cells are passed over */
    bool keeps_storeys; /* both have as many, and each moves within its own as the lowest does */
} Graft;

/* Makes the area open floor. */
bool graft_clear(Job *job, Maze *maze, const Area *area);

/* What falls beyond the edge is left out, and a marker that is covered goes to the nearest floor.
 */
bool graft_put(Job *job, Maze *maze, const Graft *graft);

/* The smallest board that holds the graft, with all else outside. Shifts the motion to fit. */
Maze *graft_extract(Job *job, Graft *graft);

/* Walls the area in, but for one door to each part of the maze that it was open to. */
bool graft_enclose(Job *job, Maze *maze, const Area *area);

#endif
