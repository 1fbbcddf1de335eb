/* A part of a board, and where its cells land when it is moved, flipped or turned on the page. */
#ifndef MAZEGEN_AREA_H
#define MAZEGEN_AREA_H

#include "grid/levels.h"

typedef struct Area {
    const Grid *grid;
    uint8_t *has; /* owned; a byte for each index of the grid */
} Area;

/* Where the page's two axes go, and then a shift. Being geometry, it serves every shape. */
typedef struct Motion {
    Point across, down, shift;
} Motion;

bool area_create(Job *job, Area *area, const Grid *grid);
void area_free(Area *area);

/* The cell of the area that follows this one, or NO_CELL. From NO_CELL it gives the first. */
Cell area_next(const Area *area, Cell cell);

/* From the level of its first cell to that of its last. */
Range area_levels(const Area *area);

/* Adds the rectangle between two cells or, on rings, the shorter sector, on the first's level. */
void area_span(const Area *area, Cell from, Cell to);

/* On the page, amid the centres of its cells, as if all lay on the level of the first. */
Point area_middle(const Area *area);

/*
 * The nearest motion that lays the area's cells on whole cells. It leads from the plan of the
 * area's grid to the `target` plan. Rings can only turn or flip.
 */
Motion area_snap(const Area *area, const Grid *target, Motion wanted);

static inline Point motion_apply(const Motion *motion, Point point)
{
    return (Point){motion->across.x * point.x + motion->down.x * point.y + motion->shift.x,
                   motion->across.y * point.x + motion->down.y * point.y + motion->shift.y};
}

/* Where a cell lands on a `target` plan, perhaps beyond its edge. */
static inline Place motion_place(const Motion *motion, const Grid *grid, Cell cell,
                                 const Grid *target)
{
    return target->shape->place_at(target, motion_apply(motion, center_on_plan(grid, cell)));
}

/* The motion with another shift, by which it takes one point to the other. */
Motion motion_pinned(Motion motion, Point from, Point to);

#endif
