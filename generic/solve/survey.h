/* Finding the cells that a check of a maze may want to point at. */
#ifndef MAZEGEN_SURVEY_H
#define MAZEGEN_SURVEY_H

#include "grid/maze.h"

typedef struct Survey {
    Places unreachable; /* from the start */
    Places open_3x3;    /* the middle of each */
    Places dead_ends;   /* those that neither the border nor blocks force */
    Places blocks;
} Survey;

bool survey_maze(Job *job, const Maze *maze, Survey *survey);

#endif
