/*
 * The dead-end trees of a maze, found by peeling dead ends until only loops remain. Between two
 * cells of one tree there is just one route, so it needs no search. No diagonal touches a peeled
 * cell, since a diagonal lies within a loop of four.
 */
#ifndef MAZEGEN_TREES_H
#define MAZEGEN_TREES_H

#include "solve/solve.h"

typedef struct Branch {
    Cell parent; /* NO_CELL for a root, and for a cell in no tree */
    Cell leap;   /* an ancestor, chosen so that any other is a logarithm of leaps away */
    uint32_t depth;
} Branch;

/* A plane of branches. NULL on failure, and also when too little of the maze is trees to pay. */
Branch *trees_build(Job *job, const Grid *grid);

/* The cell where the ways of two cells to their root join, or NO_CELL if they never do. */
Cell trees_meeting(const Branch *branches, Cell one, Cell other);

/* The route by way of their meeting, for a maze without costs. */
bool trees_answer(Job *job, const Grid *grid, const Branch *branches, const Query *query,
                  Cell meeting, Answer *answer);

#endif
