/* The coordinates along the edges of a board. */
#include <stdio.h>
#include <string.h>

#include "render/labels.h"

#define RULER_EMS 0.8
enum { SMALLEST_NAMED = 56 }; /* a cell size in pixels */

static double digits_width(int32_t count, double size)
{
    return (floor(log10(MAX(count - 1, 1))) + 1) * LETTER_EMS * size;
}

Point rulers_room(const Grid *grid, double em)
{
    if (shape_has(grid->shape, SHAPE_RINGS)) {
        return (Point){0, 0};
    }
    return (Point){ceil(digits_width(grid->height, RULER_EMS * em) + em / 2), ceil(1.4 * em)};
}

double rulers_margin(const Grid *grid, double em)
{
    return shape_has(grid->shape, SHAPE_RINGS)
               ? ceil(1.1 * digits_width(grid->width, RULER_EMS * em) + em / 2)
               : -1;
}

/* The least of 1, 2, 5, 10, 20 and so on that keeps labels apart. */
static int32_t stride_for(double needed, double pitch)
{
    int32_t stride = 1;
    for (unsigned i = 0; stride * pitch < needed && stride < MAX_SIDE; i++) {
        stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
    }
    return stride;
}

/* A label that lies on the maze has a ground of its own. */
static void write_chip(LabelWriter *writer, const Board *board, Label label)
{
    const Point half = {(double)strlen(label.text) * LETTER_EMS * label.size / 2, label.size / 2};
    writer->fill(writer,
                 (Box){{label.at.x - half.x, label.at.y - half.y},
                       {label.at.x + half.x, label.at.y + half.y}},
                 board_color(board, ROLE_BACKGROUND));
    write_label(writer, label);
}

/* Rings differ in length, so no edge serves them all: large cells bear their own names. */
static void write_names(LabelWriter *writer, const Board *board, Label label)
{
    const Grid *grid = &board->maze->grid;
    Array cells = {0};
    board_list_cells(writer->job, board, writer->area, &cells);
    for (size_t i = 0; i < cells.count && job_pace(writer->job, i, 0, 1); i++) {
        const Place place = grid_place(grid, cells_in(&cells)[i]);
        char name[24];
        snprintf(name, sizeof name, "%d,%d", place.x, place.y);
        label.text = name;
        label.size = board->scale / 7;
        label.at = board_to_pixels(board, grid->shape->center(grid, place));
        label.at.y += 0.27 * board->scale;
        write_chip(writer, board, label);
    }
    array_free(&cells);
}

/* The outer ring's places round the rim, and the rings' numbers up from the hub. */
static void write_rim(LabelWriter *writer, const Board *board, int32_t first_row, Label label)
{
    const Grid *grid = grid_plan(&board->maze->grid);
    const Point hub = board_to_pixels(board, grid->shape->center(grid, (Place){0, 0}));
    const double needed = digits_width(grid->width, label.size) + 0.5 * label.size;
    const double radius = grid->height * board->scale + board->wall_width / 2 + 0.6 * needed;
    const int32_t stride = stride_for(needed, FULL_TURN * radius / grid->width);
    for (int32_t x = 0; grid->height > 1 && x + stride <= grid->width; x += stride) {
        const Numeral numeral = numeral_of(x, 0);
        const Point center =
            board_to_pixels(board, grid->shape->center(grid, (Place){x, grid->height - 1}));
        label.text = numeral.text;
        label.at = point_between(hub, center, radius / point_distance(hub, center));
        write_label(writer, label);
    }
    const int32_t outward = stride_for(1.4 * label.size, board->scale);
    for (int32_t y = outward; y < grid->height; y += outward) {
        const Numeral numeral = numeral_of(first_row + y, 0);
        label.text = numeral.text;
        label.at = (Point){hub.x, hub.y - (y + 0.5) * board->scale};
        write_chip(writer, board, label);
    }
}

static void write_edges(LabelWriter *writer, const Board *board, int32_t first_row, Label label)
{
    const Grid *grid = grid_plan(&board->maze->grid);
    const Shape *shape = grid->shape;
    const double size = label.size;
    const double away = board->wall_width / 2 + 0.4 * size / RULER_EMS;
    const int32_t across =
        stride_for(digits_width(grid->width, size) + 0.5 * size, shape->pitch.x * board->scale);
    for (int32_t x = 0; x < grid->width; x += across) {
        const Numeral numeral = numeral_of(x, 0);
        label.text = numeral.text;
        label.at = (Point){board_to_pixels(board, shape->center(grid, (Place){x, 0})).x,
                           board->origin.y - away - 0.4 * size};
        write_label(writer, label);
    }
    const int32_t down = stride_for(1.2 * size, shape->pitch.y * board->scale);
    const double top = (grid->extent.y - (grid->height - 1) * shape->pitch.y) / 2;
    label.alignment = 1;
    for (int32_t y = 0; y < grid->height; y += down) {
        const Numeral numeral = numeral_of(first_row + y, 0);
        label.text = numeral.text;
        label.at = (Point){board->origin.x - away,
                           board->origin.y + (top + y * shape->pitch.y) * board->scale};
        write_label(writer, label);
    }
}

void write_rulers(LabelWriter *writer, const Board *board, double em)
{
    const Grid *grid = &board->maze->grid;
    const bool has_rings = shape_has(grid->shape, SHAPE_RINGS);
    const Label label = {.size = RULER_EMS * em,
                         .room = 8 * RULER_EMS * em,
                         .alignment = 0.5,
                         .color = faint_ink_on(board_color(board, ROLE_BACKGROUND))};
    if (has_rings && board->scale >= SMALLEST_NAMED) {
        write_names(writer, board, label);
        return;
    }
    for (int32_t level = 0; level < grid_level_count(grid); level++) {
        Board moved = *board;
        moved.origin = board_to_pixels(board, level_origin(grid, level));
        (has_rings ? write_rim : write_edges)(writer, &moved, level_rows(grid, level).first, label);
    }
}
