/* What a user may tell the reader of a picture. Places are in its pixels, as it is displayed. */
#ifndef MAZEGEN_GUIDANCE_H
#define MAZEGEN_GUIDANCE_H

#include "core/memory.h"
#include "core/shape.h"

/* The steps of reading, each of which can be shown. */
typedef enum Stage {
    STAGE_NONE,
    STAGE_LIGHT,    /* the picture in even light */
    STAGE_WALLS,    /* what is taken for the maze's walls, and what lies outside */
    STAGE_STRAIGHT, /* the maze seen from straight ahead */
    STAGE_ENDS,     /* the openings and the marks */
} Stage;

/* A straight piece of wall that is painted in. */
typedef struct Daub {
    Point from, to;
} Daub;

/* All zeros leaves everything to the reader. */
typedef struct Guidance {
    bool has_crop, has_corners, has_ends[2];
    Box crop;         /* the maze is sought only here; `high` lies just beyond it */
    Point corners[4]; /* of the maze, clockwise from the top left */
    Point ends[2];    /* the start and the end are the floor nearest to these */
    int threshold;    /* wall is at least this many hundredths as dark as most walls; or 0 */
    Array daubs;      /* of Daub */
    Stage stage;      /* whose picture replaces the maze's original */
} Guidance;

#endif
