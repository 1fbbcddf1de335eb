/* Squares whose corridors may cross, one on a bridge and one in a tunnel. See grid/links.h. */
#include <stdlib.h>

#include "grid/links.h"
#include "grid/shapes/square.h"

static void lay_out(Grid *grid)
{
    SQUARE.lay_out(grid);
    for (Side side = WEST; side <= SOUTH; side++) {
        grid->offsets[side + UNDER] = 2 * grid->offsets[side];
        grid->opposites[side + UNDER] = grid->opposites[side] + UNDER;
    }
}

/* A tunnel is one move, and two cells long. */
static uint32_t fewest_moves(const Grid *grid, Place from, Place to)
{
    return (uint32_t)((abs(from.x - to.x) + 1) / 2 + (abs(from.y - to.y) + 1) / 2);
}

static unsigned sides(const Grid *grid, Cell cell)
{
    const unsigned tunnels = grid_links(grid, cell) >> UNDER;
    return tunnels << UNDER | (SQUARE_SIDES & ~tunnels & ~tunnel_under(grid, cell));
}

static Side heading(const Grid *grid, Cell cell, Side side)
{
    return side % UNDER;
}

static const char *side_name(const Grid *grid, Cell cell, Side side)
{
    return grid->shape->side_names[side % UNDER];
}

const Shape WEAVE = {
    .name = "weave",
    .title = "Weave",
    .traits = SHAPE_TUNNELS | SHAPE_TAKES_BIAS | SHAPE_WAY_UP | SHAPE_COLUMNS | SHAPE_REPEATS,
    .side_names = {"w", "e", "n", "s", "under-w", "under-e", "under-n", "under-s"},
    .side_count = 8,
    .links = SQUARE_SIDES << UNDER,
    .own_sides = (BIT(EAST) | BIT(SOUTH)) * (1 + BIT(UNDER)),
    .earlier_sides = BIT(NORTH),
    .later_sides = BIT(SOUTH),
    .backward = WEST,
    .forward = EAST,
    .to_border = WEST,
    .down = {SOUTH, SOUTH},
    .pitch = {1, 1},
    .cell_area = 1,
    .inner_radius = 0.38,
    .longest_step = 2,
    .usual_side_count = 4,
    .smallest_drawn = 7,
    .picture_scale = 1.5,
    .columns_per_dot = 1,
    .lay_out = lay_out,
    .row_start = rows_start,
    .place = rows_place,
    .fewest_moves = fewest_moves,
    .center = square_center,
    .outline = square_outline,
    .place_at = square_place_at,
    .rows_in = square_rows_in,
    .columns_in = square_columns_in,
    .sides = sides,
    .side_name = side_name,
    .heading = heading,
};
