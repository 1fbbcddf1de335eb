/*
 * For formats in which each cell lists its own four walls (N=1 E=2 S=4 W=8), so that neighbours can
 * disagree and the border can have gaps.
 */
#ifndef MAZEGEN_CELLWALLS_H
#define MAZEGEN_CELLWALLS_H

#include "format/format.h"

enum { WALL_N = 1, WALL_E = 2, WALL_S = 4, WALL_W = 8, ALL_WALLS = 15 };

/* From such bytes in row order. A disputed wall is closed; disputes and gaps go into the notes. */
Maze *maze_from_walls(Job *job, const uint8_t *walls, int64_t width, int64_t height);

/* The same, for a form whose border may have doors: it only lists the gaps. */
Maze *maze_from_walls_with_gaps(Job *job, const uint8_t *walls, int64_t width, int64_t height,
                                Places *gaps);

/* One or two gaps are the entrance and the exit, unless marks differ. It warns of any others. */
bool take_gaps_as_ends(Job *job, Maze *maze, const Places *gaps);

/* A block has all its walls, and so has the floor beside it on that side. */
static inline unsigned walls_of_cell(const Grid *grid, Cell cell)
{
    static const uint8_t by_exits[] = {15, 7, 13, 5, 14, 6, 12, 4, 11, 3, 9, 1, 10, 2, 8, 0};
    return grid_is_floor(grid, cell) ? by_exits[grid_exits(grid, cell, true)] : ALL_WALLS;
}

bool mouse_is_contest_size(const Grid *grid);

/* Gives a contest maze the markers that it lacks: the bottom left, and on 16x16 the middle four. */
bool mouse_place_markers(Job *job, Maze *maze);

/* Warns of what a file without blocks and markers will lose. */
bool mouse_warn_of_losses(Job *job, const Output *output, const char *format);

#endif
