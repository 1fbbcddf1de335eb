/*
 * A graph of the cells at the outer corners of blocks, where alone a cheapest route with diagonals
 * needs to bend (Uras, Koenig and Hernandez call them subgoals). Two are joined if open ground lies
 * between them. Distances from a few landmarks give the search a heuristic that knows the
 * obstacles.
 */
#ifndef MAZEGEN_CORNERS_H
#define MAZEGEN_CORNERS_H

#include "solve/index/stops.h"
#include "solve/solve.h"

enum { LANDMARKS = 8, MOST_CORNERS = 1 << 20 };

#define UNREACHED (INT64_C(1) << 60)

/* Exact costs, so that routes of equal cost still tie and the search follows only one of them. */
typedef struct LandmarkDistances {
    int64_t to[LANDMARKS];
} LandmarkDistances;

typedef struct Corner {
    Place place;
    uint32_t first_link; /* its links end where the next corner's begin */
} Corner;

typedef struct Corners {
    Stops stops;       /* at blocks and at corners */
    uint32_t *numbers; /* a plane: each corner's place in `list` */
    Array list;        /* of Corner, with one more to end the links */
    Array links;       /* of uint32_t */
    LandmarkDistances *landmark_distances;
} Corners;

/* For a square grid of blocks. */
Corners *corners_build(Job *job, const Grid *grid);
void corners_free(Corners *corners);

/* Adds the numbers of the corners that a floor cell is joined to. */
bool corners_around(Job *job, const Corners *corners, const Grid *grid, Place place,
                    Array *numbers);

#endif
