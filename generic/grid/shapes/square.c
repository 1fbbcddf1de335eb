/* Squares of side 1. */
#include "grid/shapes/square.h"

#include <stdlib.h>

static void lay_out(Grid *grid)
{
    rows_lay_out(grid, (uint32_t)grid->width + 1);
    grid->extent = (Point){grid->width, grid->height};
}

static uint32_t fewest_moves(const Grid *grid, Place from, Place to)
{
    return (uint32_t)(abs(from.x - to.x) + abs(from.y - to.y));
}

Point square_center(const Grid *grid, Place place)
{
    return (Point){place.x + 0.5, place.y + 0.5};
}

unsigned square_outline(const Grid *grid, Place place, Edge edges[MAX_SIDES])
{
    const double x = place.x;
    const double y = place.y;
    edges[0] = (Edge){{x, y}, NORTH, 0};
    edges[1] = (Edge){{x + 1, y}, EAST, 0};
    edges[2] = (Edge){{x + 1, y + 1}, SOUTH, 0};
    edges[3] = (Edge){{x, y + 1}, WEST, 0};
    return 4;
}

Place square_place_at(const Grid *grid, Point point)
{
    return (Place){coordinate_below(point.x), coordinate_below(point.y)};
}

Range square_rows_in(const Grid *grid, Box box)
{
    return range_within(box.low.y, box.high.y, grid->height);
}

Range square_columns_in(const Grid *grid, int32_t y, Box box)
{
    return range_within(box.low.x, box.high.x, grid->width);
}

const Shape SQUARE = {
    .name = "square",
    .title = "Square",
    .traits = SHAPE_REPEATS | SHAPE_SQUARES | SHAPE_TAKES_BIAS | SHAPE_WAY_UP | SHAPE_COLUMNS,
    .side_names = {"w", "e", "n", "s"},
    .side_count = 4,
    .sides_by_parity = {SQUARE_SIDES, SQUARE_SIDES},
    .own_sides = BIT(EAST) | BIT(SOUTH),
    .earlier_sides = BIT(NORTH),
    .later_sides = BIT(SOUTH),
    .backward = WEST,
    .forward = EAST,
    .to_border = WEST,
    .down = {SOUTH, SOUTH},
    .pitch = {1, 1},
    .cell_area = 1,
    .inner_radius = 0.5,
    .longest_step = 1,
    .usual_side_count = 4,
    .smallest_drawn = 9,
    .picture_scale = 1,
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
};
