/*
 * Tunnels and stairs. Such a link is a side of its cells only while it is open, so code that opens
 * walls never makes one by accident.
 *
 * A tunnel joins two cells that have a bridge between them. The sides that it passes through are
 * closed, and are no sides of those three cells for as long as it is there.
 */
#ifndef MAZEGEN_LINKS_H
#define MAZEGEN_LINKS_H

#include "grid/levels.h"

/* Added to a side of a square, it gives the tunnel in that direction. */
enum { UNDER = 4 };
enum { ACROSS = BIT(WEST) | BIT(EAST), ALONG = BIT(NORTH) | BIT(SOUTH) };

static inline bool grid_has_tunnels(const Grid *grid)
{
    return shape_has(grid->shape, SHAPE_TUNNELS);
}

/* To users, a tunnel is the side of its cell that it opens. */
static inline unsigned links_as_directions(const Grid *grid, unsigned sides)
{
    return grid_has_tunnels(grid) ? (sides | sides >> UNDER) & SQUARE_SIDES : sides;
}

/* The directions that users may name at a cell. They do not depend on what is open. */
unsigned links_directions(const Grid *grid, Cell cell);

/* The side that a direction stands for now. */
static inline Side links_way(const Grid *grid, Cell cell, Side direction)
{
    return grid_has_tunnels(grid) && grid_open_sides(grid, cell, false) & BIT(direction + UNDER)
               ? direction + UNDER
               : direction;
}

/* The sides of a cell between which a tunnel passes under it: ACROSS, ALONG or 0. */
static inline unsigned tunnel_under(const Grid *grid, Cell cell)
{
    if (!grid_has_tunnels(grid)) {
        return 0;
    }
    return (grid_links(grid, cell - 1) & BIT(EAST + UNDER) ? ACROSS : 0) |
           (grid_links(grid, cell - grid->stride) & BIT(SOUTH + UNDER) ? ALONG : 0);
}

/* The tunnels from a cell that would pass under a straight corridor. They may lead to solids. */
unsigned tunnels_from(const Grid *grid, Cell cell);

/* The code of why there can be no tunnel under a cell, ACROSS or ALONG, or NULL. */
const char *tunnel_obstacle(const Grid *grid, Cell cell, unsigned axis);

/* Takes an axis without an obstacle, or 0 to leave walls where the tunnel was. */
void tunnel_set(const Grid *grid, Cell cell, unsigned axis);

/* Opens the stairs up from a cell. False unless the maze has a cell at each end. */
bool stairs_build(const Grid *grid, Cell cell);

/* Closes the links of a cell, and the tunnel under it. */
void links_cut(const Grid *grid, Cell cell);

/* How many rows away a cell's neighbour can be. */
static inline int32_t links_reach(const Grid *grid)
{
    return grid_levels(grid) ? grid_plan(grid)->height : grid_has_tunnels(grid) ? 2 : 1;
}

#endif
