/* Making a grid, and questions about the whole of one. */
#include "grid/grid.h"

#include <string.h>

#include "base/text.h"
#include "grid/levels.h"

static uint64_t count_cells(const Shape *shape, int64_t width, int64_t height)
{
    return shape->cell_count ? shape->cell_count((int32_t)height) : (uint64_t)(width * height);
}

bool grid_lay_out(Job *job, Grid *grid, const Shape *shape, int64_t width, int64_t height)
{
    if (shape_has(shape, SHAPE_RINGS)) {
        width = 1;
    }
    if (width < 1 || height < 1) {
        return job_fail(job, "size-too-small", width < 1 ? "width" : "height");
    }
    if (width > MAX_SIDE || height > MAX_SIDE) {
        return job_fail(job, "side-too-long", width > MAX_SIDE ? "width" : "height", MAX_SIDE);
    }
    const uint64_t count = count_cells(shape, width, height);
    if (count > MAX_CELLS) {
        return job_fail(job, "too-many-cells", count, MAX_CELLS);
    }
    *grid = (Grid){.shape = shape, .width = (int32_t)width, .height = (int32_t)height};
    shape->lay_out(grid);
    grid_place_sides(grid);
    return true;
}

void grid_place_sides(Grid *grid)
{
    const bool needs_plane = grid->shape->side_count > SIDES_IN_BYTE;
    grid->side_plane = needs_plane ? grid->size : 0;
    grid->side_bits = needs_plane ? UINT8_MAX : CELL_OPEN;
    grid->is_square = shape_has(grid->shape, SHAPE_SQUARES);
}

bool grid_create(Job *job, Grid *grid, const Shape *shape, int64_t width, int64_t height)
{
    return grid_lay_out(job, grid, shape, width, height) && grid_take_cells(job, grid);
}

bool grid_take_cells(Job *job, Grid *grid)
{
    grid->cells = memory_take(job, grid_bytes(grid), 1);
    if (!grid->cells) {
        return false;
    }
    Cell gap = 0;
    for (int32_t y = 0; y < grid->height; y++) {
        const Cell row = grid_cell(grid, 0, y);
        memset(grid->cells + gap, CELL_OUTSIDE, row - gap);
        gap = row + (Cell)grid_row_length(grid, y);
    }
    memset(grid->cells + gap, CELL_OUTSIDE, grid->size - gap);
    return true;
}

unsigned grid_sides_without_by_steps(const Grid *grid, Cell cell, unsigned sides, uint8_t bits)
{
    for (unsigned rest = sides; rest; rest &= rest - 1) {
        const Side side = lowest_bit(rest);
        if (grid->cells[grid->shape->step(grid, cell, side)] & bits) {
            sides &= ~BIT(side);
        }
    }
    return sides;
}

/* In pieces and through a buffer, so that the compiler can make vector code of it. */
static void open_squares(uint8_t *cells, size_t count, size_t stride)
{
    uint8_t sides[256];
    for (size_t done = 0; done < count; done += sizeof sides) {
        uint8_t *at = cells + done;
        const uint8_t *before = at - 1;
        const uint8_t *above = at - stride;
        const size_t piece = MIN(count - done, sizeof sides);
        for (size_t i = 0; i < piece; i++) {
            const uint8_t open = (uint8_t)((before[i] & CELL_OUTSIDE ? 0 : BIT(WEST)) |
                                           (at[i + 1] & CELL_OUTSIDE ? 0 : BIT(EAST)) |
                                           (above[i] & CELL_OUTSIDE ? 0 : BIT(NORTH)) |
                                           (at[i + stride] & CELL_OUTSIDE ? 0 : BIT(SOUTH)));
            sides[i] = at[i] & CELL_OUTSIDE ? 0 : open;
        }
        for (size_t i = 0; i < piece; i++) {
            at[i] |= sides[i];
        }
    }
}

static void open_row(const Grid *grid, int32_t y)
{
    const Cell first = grid_cell(grid, 0, y);
    const Cell end = first + (Cell)grid_row_length(grid, y);
    for (Cell cell = first; cell < end; cell++) {
        if (!(grid->cells[cell] & CELL_OUTSIDE)) {
            const unsigned sides = grid_sides(grid, cell, false);
            grid_store_sides(grid, cell,
                             grid_sides_without(grid, cell, sides, CELL_OUTSIDE, false));
        }
    }
}

bool grid_open_all(Job *job, Grid *grid)
{
    for (int32_t y = 0; y < grid->height; y++) {
        if (grid_is_square(grid)) {
            open_squares(grid_row(grid, y), (size_t)grid->width, grid->stride);
        } else {
            open_row(grid, y);
        }
        if (!job_pace_rows(job, y, grid->height, grid->width)) {
            return false;
        }
    }
    return true;
}

bool grid_check_diagonals(Job *job, const Grid *grid)
{
    return grid_is_square(grid) || job_fail(job, "diagonals-need-squares", grid_kind(grid));
}

unsigned grid_exits_and_cuts(const Grid *grid, Cell cell)
{
    const unsigned exits = grid_exits(grid, cell, true);
    unsigned moves = exits;
#pragma GCC unroll 4
    for (unsigned corner = 0; corner < 4; corner++) {
        const Side across = WEST + (corner & 1U);
        const Side along = NORTH + (corner >> 1);
        const unsigned target = grid->cells[grid_step(grid, cell, NORTH_WEST + corner, true)];
        const unsigned ways =
            (exits >> across & target >> (along ^ 1U)) | (exits >> along & target >> (across ^ 1U));
        moves |= (ways & !(target & CELL_SOLID)) << (NORTH_WEST + corner);
    }
    return moves;
}

/* Written for the compiler to make vector code of, since it may look at every cell. */
static bool has_square_walls(const uint8_t *cells, size_t count, size_t stride)
{
    uint8_t walls = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t east = (cells[i] | cells[i + 1]) & CELL_SOLID ? 0 : BIT(EAST);
        const uint8_t south = (cells[i] | cells[i + stride]) & CELL_SOLID ? 0 : BIT(SOUTH);
        walls |= (uint8_t)((east | south) & ~cells[i]);
    }
    return walls;
}

bool grid_has_walls(const Grid *grid)
{
    bool found = false;
    for (int32_t y = 0; y < grid->height && !found; y++) {
        found = has_square_walls(grid_row(grid, y), (size_t)grid->width, grid->stride);
    }
    return found;
}

bool grid_has_cells(const Grid *grid, uint8_t bits)
{
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *row = grid_row(grid, y);
        const int32_t length = grid_row_length(grid, y);
        uint8_t all = 0;
        for (int32_t x = 0; x < length; x++) {
            all |= row[x];
        }
        if (all & bits) {
            return true;
        }
    }
    return false;
}

uint32_t grid_cell_count(const Grid *grid)
{
    return (uint32_t)count_cells(grid->shape, grid->width, grid_plan(grid)->height) *
           (uint32_t)grid_level_count(grid);
}

bool grid_is_amid_open_3x3(const Grid *grid, Cell cell)
{
    return grid->cells[cell] == SQUARE_SIDES &&
           grid_exits_and_diagonals(grid, cell) == BIT(MAX_MOVES) - 1;
}

uint32_t grid_floor_count(const Grid *grid)
{
    uint32_t count = 0;
    for (Cell cell = 0; cell < grid->size; cell++) {
        count += grid_is_floor(grid, cell);
    }
    return count;
}

Cell grid_find_floor(const Grid *grid, Cell cell, int32_t direction)
{
    while (cell < grid->size && !grid_is_floor(grid, cell)) {
        cell += (Cell)direction;
    }
    return cell < grid->size ? cell : NO_CELL;
}

Cell grid_central_floor(const Grid *grid)
{
    if (shape_has(grid->shape, SHAPE_RINGS)) {
        return grid_find_floor(grid, 0, 1);
    }
    const Place middle = {(grid->width - 1) / 2, (grid_plan(grid)->height - 1) / 2};
    Cell best = NO_CELL;
    int64_t best_distance = INT64_MAX;
    /* Rows from the middle outward, until none can hold a nearer cell. */
    for (int32_t turn = 0; turn <= grid->height; turn++) {
        const int64_t down = turn & 1 ? (turn + 1) / 2 : -turn / 2;
        if (down * down >= best_distance) {
            break;
        }
        for (int32_t x = 0; x < grid->width; x++) {
            const Cell cell = grid_cell_checked(grid, x, middle.y + down);
            const int64_t distance = (int64_t)(x - middle.x) * (x - middle.x) + down * down;
            if (distance < best_distance && grid_is_floor(grid, cell)) {
                best = cell;
                best_distance = distance;
            }
        }
    }
    return best;
}

Cell grid_cell_checked(const Grid *grid, int64_t x, int64_t y)
{
    if (y < 0 || y >= grid->height || x < 0 || x >= grid_row_length(grid, (int32_t)y)) {
        return NO_CELL;
    }
    return grid_cell(grid, (int32_t)x, (int32_t)y);
}

const char *grid_side_name(const Grid *grid, Cell cell, Side side)
{
    const Shape *shape = grid->shape;
    return shape->side_name ? shape->side_name(grid, cell, side) : shape->side_names[side];
}

unsigned grid_move_between(const Grid *grid, Cell from, Cell to)
{
    const unsigned moves =
        grid_is_square(grid) ? BIT(MAX_MOVES) - 1 : grid_sides(grid, from, false);
    unsigned move = 0;
    while (move < MAX_MOVES && !(moves & BIT(move) && grid_step(grid, from, move, false) == to)) {
        move++;
    }
    return move;
}
