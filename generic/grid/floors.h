/*
 * A maze of several floors. Here they are storeys, since a floor is a cell that one can walk on.
 * Each is laid out like one `plan`, and their rows follow one another: with a plan of 12 rows, row
 * 12 is the first of the second storey. On the page they stand side by side.
 */
#ifndef MAZEGEN_FLOORS_H
#define MAZEGEN_FLOORS_H

#include "grid/grid.h"

/* A shape that is made for one maze, out of the shape of its plan. */
typedef struct Storeys {
    Shape shape;
    Grid plan; /* without cells */
    int32_t count, columns;
    Cell first; /* what is added to an index of the plan on the lowest storey */
    Cell span;  /* and again for each one above */
    Side up, down;
    double gap; /* on the page, between two and under each */
} Storeys;

/* Fills in `storeys` and all of `grid` but its cells. The grid then points to `storeys`. */
bool storeys_lay_out(Job *job, Storeys *storeys, Grid *grid, const Grid *plan, int64_t count);

/* A grid of just one of the storeys, whose cells keep their indices. It points to `one`. */
Grid storeys_isolate(const Grid *grid, int32_t storey, Storeys *one);

/* Joins each storey to the next by one flight of stairs near the middle. */
void storeys_add_staircase(const Grid *grid);

/* These take any grid. */

/* Where a storey's top left corner is on the page. */
Point storey_origin(const Grid *grid, int32_t storey);

/* The one that is nearest to a point. */
int32_t storey_at(const Grid *grid, Point point);

/* NULL for a grid of one storey. */
static inline const Storeys *grid_storeys(const Grid *grid)
{
    return shape_has(grid->shape, SHAPE_STOREYS) ? (const Storeys *)grid->shape : NULL;
}

static inline int32_t grid_storey_count(const Grid *grid)
{
    return grid_storeys(grid) ? grid_storeys(grid)->count : 1;
}

/* For its layout and its geometry only. */
static inline const Grid *grid_plan(const Grid *grid)
{
    return grid_storeys(grid) ? &grid_storeys(grid)->plan : grid;
}

/* The sides that are stairs, or 0. */
static inline unsigned grid_stairs(const Grid *grid)
{
    return grid_storeys(grid) ? grid->shape->links : 0;
}

/* A row beyond the grid counts to the nearest storey. */
static inline int32_t storey_of_row(const Grid *grid, int32_t y)
{
    return CLAMP(y / grid_plan(grid)->height, 0, grid_storey_count(grid) - 1);
}

static inline bool on_one_storey(const Grid *grid, Cell one, Cell other)
{
    return !grid_storeys(grid) || storey_of_row(grid, grid_place(grid, one).y) ==
                                      storey_of_row(grid, grid_place(grid, other).y);
}

static inline Range storey_rows(const Grid *grid, int32_t storey)
{
    const int32_t height = grid_plan(grid)->height;
    return (Range){storey * height, (storey + 1) * height - 1};
}

static inline Place place_on_plan(const Grid *grid, Place place)
{
    return (Place){place.x, place.y - storey_of_row(grid, place.y) * grid_plan(grid)->height};
}

/* The cell of the top storey over one of the lowest. */
static inline Cell storeys_top(const Grid *grid, Cell cell)
{
    const Storeys *storeys = grid_storeys(grid);
    return storeys ? cell + (Cell)(storeys->count - 1) * storeys->span : cell;
}

/* For a message, as in "not a hex one". */
static inline const char *grid_kind(const Grid *grid)
{
    return grid_storeys(grid) ? "multi-floor" : grid->shape->name;
}

#endif
