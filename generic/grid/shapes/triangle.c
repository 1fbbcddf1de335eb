/* Triangles of side 1. Cell 0,0 points up, and so does every cell whose x + y is even. */
#include <stdlib.h>

#include "grid/shapes/rows.h"

static void lay_out(Grid *grid)
{
    /* With an odd stride, a cell's index is even if it points up, and odd if it points down. */
    rows_lay_out(grid, ((uint32_t)grid->width + 1) | 1U);
    grid->extent = (Point){(grid->width + 1) / 2.0, grid->height * SIN_60};
}

static bool points_up(Place place)
{
    return ((place.x + place.y) & 1) == 0;
}

/* Each move crosses one line of the three families that make the grid. */
static uint32_t fewest_moves(const Grid *grid, Place from, Place to)
{
    const int32_t shift = 2 * MAX_SIDE; /* keeps the halving away from negative numbers */
    const int32_t rising = (to.x + to.y) / 2 - (from.x + from.y) / 2;
    const int32_t falling = (to.x - to.y + 1 + shift) / 2 - (from.x - from.y + 1 + shift) / 2;
    return (uint32_t)(abs(rising) + abs(falling) + abs(to.y - from.y));
}

static Point center(const Grid *grid, Place place)
{
    return (Point){(place.x + 1) / 2.0, (place.y + (points_up(place) ? 2 : 1) / 3.0) * SIN_60};
}

static unsigned outline(const Grid *grid, Place place, Edge edges[MAX_SIDES])
{
    const double left = place.x / 2.0;
    const double top = place.y * SIN_60;
    const double bottom = (place.y + 1) * SIN_60;
    if (points_up(place)) {
        edges[0] = (Edge){{left + 0.5, top}, EAST, 0};
        edges[1] = (Edge){{left + 1, bottom}, SOUTH, 0};
        edges[2] = (Edge){{left, bottom}, WEST, 0};
    } else {
        edges[0] = (Edge){{left, top}, NORTH, 0};
        edges[1] = (Edge){{left + 1, top}, EAST, 0};
        edges[2] = (Edge){{left + 0.5, bottom}, WEST, 0};
    }
    return 3;
}

static Place place_at(const Grid *grid, Point point)
{
    const double rows = point.y * (1 / SIN_60);
    const Place right = {coordinate_below(point.x * 2), coordinate_below(rows)};
    /* A strip half a cell wide holds the left half of one cell and the right half of another. */
    const double down = rows - right.y;
    const double slope = points_up(right) ? 1 - down : down;
    return (Place){right.x - (point.x * 2 - right.x < slope), right.y};
}

static Range rows_in(const Grid *grid, Box box)
{
    return range_within(box.low.y / SIN_60, box.high.y / SIN_60, grid->height);
}

static Range columns_in(const Grid *grid, int32_t y, Box box)
{
    return range_within(box.low.x * 2 - 1, box.high.x * 2, grid->width);
}

static const char *why_unconnected(int64_t width, int64_t height)
{
    return width == 1 && height > 2 ? "triangles-unconnected" : NULL;
}

const Shape TRIANGLE = {
    .name = "triangle",
    .title = "Triangle",
    .traits = SHAPE_REPEATS,
    .side_names = {"w", "e", "n", "s"},
    .side_count = 4,
    .sides_by_parity = {SQUARE_SIDES & ~BIT(NORTH), SQUARE_SIDES & ~BIT(SOUTH)},
    .own_sides = BIT(EAST) | BIT(SOUTH),
    .earlier_sides = BIT(NORTH),
    .later_sides = BIT(SOUTH),
    .backward = WEST,
    .forward = EAST,
    .to_border = WEST,
    .pitch = {0.5, SIN_60},
    .cell_area = SIN_60 / 2,
    .inner_radius = SIN_60 / 3,
    .longest_step = SIN_60 * 2 / 3,
    .usual_side_count = 3,
    .smallest_drawn = 7,
    .picture_scale = 1.5,
    .columns_per_dot = 2,
    .lay_out = lay_out,
    .row_start = rows_start,
    .place = rows_place,
    .fewest_moves = fewest_moves,
    .center = center,
    .outline = outline,
    .place_at = place_at,
    .rows_in = rows_in,
    .columns_in = columns_in,
    .why_unconnected = why_unconnected,
};
