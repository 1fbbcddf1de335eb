/* The rules of tunnels and stairs. */
#include "grid/links.h"

unsigned links_directions(const Grid *grid, Cell cell)
{
    const Levels *levels = grid_levels(grid);
    if (grid_has_tunnels(grid)) {
        return SQUARE_SIDES;
    }
    return grid_sides(grid, cell, false) |
           (levels && cell + levels->span < grid->size ? BIT(levels->up) : 0) |
           (levels && cell >= levels->span ? BIT(levels->down) : 0);
}

static unsigned open_directions(const Grid *grid, Cell cell)
{
    return links_as_directions(grid, grid_open_sides(grid, cell, false));
}

unsigned tunnels_from(const Grid *grid, Cell cell)
{
    unsigned tunnels = 0;
    for (unsigned rest = grid_sides(grid, cell, false) & SQUARE_SIDES; rest; rest &= rest - 1) {
        const Side side = lowest_bit(rest);
        const Cell bridge = grid_step(grid, cell, side, true);
        if (grid_is_floor(grid, bridge) &&
            open_directions(grid, bridge) == (BIT(side) & ACROSS ? ALONG : ACROSS)) {
            tunnels |= BIT(side + UNDER);
        }
    }
    return tunnels;
}

const char *tunnel_obstacle(const Grid *grid, Cell cell, unsigned axis)
{
    if (grid->cells[cell] & CELL_OUTSIDE ||
        grid_sides_without(grid, cell, axis, CELL_OUTSIDE, true) != axis) {
        return "tunnel-leaves-maze";
    }
    return grid_open_sides(grid, cell, false) >> UNDER & axis ? "tunnel-in-the-way" : NULL;
}

void tunnel_set(const Grid *grid, Cell cell, unsigned axis)
{
    const unsigned axes[] = {tunnel_under(grid, cell), axis};
    for (unsigned digs = 0; digs < 2; digs++) {
        if (axes[digs]) {
            const Side back = lowest_bit(axes[digs]);
            const Side onward = back ^ 1U;
            grid_set_open(grid, cell, onward, false, false);
            const Cell mouth = grid_set_open(grid, cell, back, false, false);
            grid_set_open(grid, mouth, onward + UNDER, digs, false);
        }
    }
}

bool stairs_build(const Grid *grid, Cell cell)
{
    const Side up = grid_levels(grid)->up;
    return !(grid->cells[cell] & CELL_OUTSIDE) &&
           grid_sides_without(grid, cell, links_directions(grid, cell) & BIT(up), CELL_OUTSIDE,
                              false) &&
           grid_set_open(grid, cell, up, true, false) != NO_CELL;
}

void links_cut(const Grid *grid, Cell cell)
{
    tunnel_set(grid, cell, 0);
    for (unsigned rest = grid_open_sides(grid, cell, false) & grid->shape->links; rest;
         rest &= rest - 1) {
        grid_set_open(grid, cell, lowest_bit(rest), false, false);
    }
}
