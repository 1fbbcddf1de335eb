/*
 * A maze of several floors. The code calls them levels, since a floor is a cell that one can walk
 * on. Each is laid out like one `plan`, and their rows follow one another: with a plan of 12 rows,
 * row 12 is the first of the second level. On the page they stand side by side.
 */
#ifndef MAZEGEN_LEVELS_H
#define MAZEGEN_LEVELS_H

#include "grid/grid.h"

/* A shape that is made for one maze, out of the shape of its plan. */
typedef struct Levels {
    Shape shape;
    Grid plan; /* without cells */
    int32_t count, columns;
    Cell first; /* what is added to an index of the plan on the lowest level */
    Cell span;  /* and again for each one above */
    Side up, down;
    double gap; /* on the page, between two and under each */
} Levels;

/* Fills in `levels` and all of `grid` but its cells. The grid then points to `levels`. */
bool levels_lay_out(Job *job, Levels *levels, Grid *grid, const Grid *plan, int64_t count);

/* A grid of just one of the levels, whose cells keep their indices. It points to `one`. */
Grid levels_isolate(const Grid *grid, int32_t level, Levels *one);

/* Joins each level to the next by one flight of stairs near the middle. */
void levels_add_staircase(const Grid *grid);

/* These take any grid. */

/* Where a level's top left corner is on the page. */
Point level_origin(const Grid *grid, int32_t level);

/* The one that is nearest to a point. */
int32_t level_at(const Grid *grid, Point point);

/* NULL for a grid of one level. */
static inline const Levels *grid_levels(const Grid *grid)
{
    return shape_has(grid->shape, SHAPE_LEVELS) ? (const Levels *)grid->shape : NULL;
}

static inline int32_t grid_level_count(const Grid *grid)
{
    return grid_levels(grid) ? grid_levels(grid)->count : 1;
}

/* For its layout and its geometry only. */
static inline const Grid *grid_plan(const Grid *grid)
{
    return grid_levels(grid) ? &grid_levels(grid)->plan : grid;
}

/* The sides that are stairs, or 0. */
static inline unsigned grid_stairs(const Grid *grid)
{
    return grid_levels(grid) ? grid->shape->links : 0;
}

/* A row beyond the grid counts to the nearest level. */
static inline int32_t level_of_row(const Grid *grid, int32_t y)
{
    return CLAMP(y / grid_plan(grid)->height, 0, grid_level_count(grid) - 1);
}

static inline bool on_one_level(const Grid *grid, Cell one, Cell other)
{
    return !grid_levels(grid) || level_of_row(grid, grid_place(grid, one).y) ==
                                     level_of_row(grid, grid_place(grid, other).y);
}

static inline Range level_rows(const Grid *grid, int32_t level)
{
    const int32_t height = grid_plan(grid)->height;
    return (Range){level * height, (level + 1) * height - 1};
}

static inline Place place_on_plan(const Grid *grid, Place place)
{
    return (Place){place.x, place.y - level_of_row(grid, place.y) * grid_plan(grid)->height};
}

/* The centre of a cell on the plan of its level. */
static inline Point center_on_plan(const Grid *grid, Cell cell)
{
    const Grid *plan = grid_plan(grid);
    const Place place = grid_place(grid, cell);
    return plan->shape->center(plan, plan == grid ? place : place_on_plan(grid, place));
}

/* The cell of the top level over one of the lowest. */
static inline Cell levels_top(const Grid *grid, Cell cell)
{
    const Levels *levels = grid_levels(grid);
    return levels ? cell + (Cell)(levels->count - 1) * levels->span : cell;
}

/* For a message, as in "not a hex one". */
static inline const char *grid_kind(const Grid *grid)
{
    return grid_levels(grid) ? "multi-floor" : grid->shape->name;
}

#endif
