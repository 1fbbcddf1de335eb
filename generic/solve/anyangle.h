/* Routes that go straight from one cell's centre to another's, at any angle. */
#ifndef MAZEGEN_ANYANGLE_H
#define MAZEGEN_ANYANGLE_H

#include "grid/maze.h"

/* Fails unless every move of a route is a line of sight, or a flight of stairs. */
bool anyangle_check(Job *job, const Grid *grid, Diagonals diagonals);

/*
 * Continues `waypoints` with a way between the ends of a route, which is neither longer nor
 * costlier than the line through the route's cells. Each is in sight of the next, or joined to it
 * by stairs.
 */
bool anyangle_find(Job *job, const Maze *maze, const Cell *route, size_t count, Array *waypoints);

/* A flight of stairs counts 1. */
double anyangle_length(const Grid *grid, const Cell *waypoints, size_t count);

#endif
