/*
 * Hexagons with a point at the top, 1 across the flats; odd rows are shifted right.
 * In memory two cells of padding follow an even row, and one an odd row. That cancels the shift,
 * so each neighbour lies at the same offset from every cell.
 */
#include <math.h>
#include <stdlib.h>

#include "grid/grid.h"

enum { HEX_NW = EAST + 1, HEX_NE, HEX_SW, HEX_SE, SIDE_COUNT };

#define RADIUS (0.5 / SIN_60)

static Cell row_start(const Grid *grid, int32_t y)
{
    return (uint32_t)(y + 1) * grid->stride - (uint32_t)y / 2 + 1;
}

static void lay_out(Grid *grid)
{
    const int32_t row = grid->width + 2;
    const int32_t offsets[] = {-1, 1, -row, -row + 1, row - 1, row};
    const uint8_t opposites[] = {EAST, WEST, HEX_SE, HEX_SW, HEX_NE, HEX_NW};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        grid->offsets[side] = offsets[side];
        grid->opposites[side] = opposites[side];
    }
    grid->stride = (uint32_t)row;
    grid->size = row_start(grid, grid->height + 1);
    grid->extent = (Point){grid->width + (grid->height > 1 ? 0.5 : 0),
                           (grid->height - 1) * SIN_60 + 2 * RADIUS};
}

static Place place_of(const Grid *grid, Cell cell)
{
    const uint32_t index = cell - row_start(grid, 0);
    const uint32_t two_rows = 2 * grid->stride - 1;
    const uint32_t within = index % two_rows;
    const uint32_t odd = within >= grid->stride;
    return (Place){(int32_t)(within - odd * grid->stride), (int32_t)(index / two_rows * 2 + odd)};
}

static uint32_t fewest_moves(const Grid *grid, Place from, Place to)
{
    const int32_t slant = (to.x - to.y / 2) - (from.x - from.y / 2);
    const int32_t down = to.y - from.y;
    return (uint32_t)(abs(slant) + abs(down) + abs(slant + down)) / 2;
}

static Point center(const Grid *grid, Place place)
{
    return (Point){place.x + (place.y & 1 ? 1 : 0.5), place.y * SIN_60 + RADIUS};
}

static unsigned outline(const Grid *grid, Place place, Edge edges[MAX_SIDES])
{
    const Point middle = center(grid, place);
    edges[0] = (Edge){{middle.x, middle.y - RADIUS}, HEX_NE, 0};
    edges[1] = (Edge){{middle.x + 0.5, middle.y - RADIUS / 2}, EAST, 0};
    edges[2] = (Edge){{middle.x + 0.5, middle.y + RADIUS / 2}, HEX_SE, 0};
    edges[3] = (Edge){{middle.x, middle.y + RADIUS}, HEX_SW, 0};
    edges[4] = (Edge){{middle.x - 0.5, middle.y + RADIUS / 2}, WEST, 0};
    edges[5] = (Edge){{middle.x - 0.5, middle.y - RADIUS / 2}, HEX_NW, 0};
    return 6;
}

static Place place_at(const Grid *grid, Point point)
{
    const int32_t y = coordinate_below(point.y * (1 / SIN_60));
    const double shifted = point.x - 0.5 * (y & 1);
    const int32_t x = coordinate_below(shifted);
    const double across = shifted - x - 0.5;
    /* The corners beside a cell's tip belong to the row above. */
    const int32_t above = point.y - y * SIN_60 < fabs(across) * RADIUS;
    return (Place){x + above * ((y & 1) - (across < 0)), y - above};
}

static Range rows_in(const Grid *grid, Box box)
{
    return range_within(box.low.y / SIN_60 - 0.4, box.high.y / SIN_60, grid->height);
}

static Range columns_in(const Grid *grid, int32_t y, Box box)
{
    return range_within(box.low.x - 0.5, box.high.x, grid->width);
}

const Shape HEX = {
    .name = "hex",
    .title = "Hex",
    .traits = SHAPE_REPEATS | SHAPE_TAKES_BIAS | SHAPE_WAY_UP | SHAPE_COLUMNS,
    .side_names = {"w", "e", "nw", "ne", "sw", "se"},
    .side_count = SIDE_COUNT,
    .sides_by_parity = {BIT(SIDE_COUNT) - 1, BIT(SIDE_COUNT) - 1},
    .own_sides = BIT(EAST) | BIT(HEX_SW) | BIT(HEX_SE),
    .earlier_sides = BIT(HEX_NW) | BIT(HEX_NE),
    .later_sides = BIT(HEX_SW) | BIT(HEX_SE),
    .backward = WEST,
    .forward = EAST,
    .to_border = WEST,
    .down = {HEX_SE, HEX_SW},
    .slants = {0, BIT(HEX_NE) | BIT(HEX_SE)},
    .pitch = {1, SIN_60},
    .cell_area = SIN_60,
    .inner_radius = 0.5,
    .longest_step = 1,
    .usual_side_count = 6,
    .smallest_drawn = 7,
    .picture_scale = 1,
    .columns_per_dot = 1,
    .lay_out = lay_out,
    .row_start = row_start,
    .place = place_of,
    .fewest_moves = fewest_moves,
    .center = center,
    .outline = outline,
    .place_at = place_at,
    .rows_in = rows_in,
    .columns_in = columns_in,
};
