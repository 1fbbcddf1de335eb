/* A part of a board, and where its cells land when it is moved, flipped or turned on the page. */
#ifndef MAZEGEN_AREA_H
#define MAZEGEN_AREA_H

#include "core/storeys.h"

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

/* That of its first cell. */
static inline int32_t area_storey(const Area *area)
{
    return storey_of_row(area->grid, grid_place(area->grid, area_next(area, NO_CELL)).y);
}

/* Adds the rectangle between two cells or, on rings, the shorter sector, on the first's storey. */
void area_span(const Area *area, Cell from, Cell to);

/* Of the centres of its cells. */
Box area_bounds(const Area *area);

/* The nearest motion that lays the area's cells on whole cells. Rings can only turn or flip. */
Motion area_snap(const Area *area, const Grid *target, Motion wanted);

static inline Point motion_apply(const Motion *motion, Point point)
{
    return (Point){motion->across.x * point.x + motion->down.x * point.y + motion->shift.x,
                   motion->across.y * point.x + motion->down.y * point.y + motion->shift.y};
}

/* Where a cell lands, perhaps beyond the target's edge. */
static inline Place motion_place(const Motion *motion, const Grid *grid, Cell cell,
                                 const Grid *target)
{
    return target->shape->place_at(target, motion_apply(motion, grid_center(grid, cell)));
}

/* NO_CELL beyond the edge. */
static inline Cell motion_cell(const Motion *motion, const Grid *grid, Cell cell,
                               const Grid *target)
{
    const Place place = motion_place(motion, grid, cell, target);
    return grid_cell_checked(target, place.x, place.y);
}

#endif
