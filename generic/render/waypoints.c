/* A route at any angle: straight lines, with a dot at each bend. */
#include "render/board.h"

void board_draw_waypoints(const Board *board, Pen *pen, Box area)
{
    const Grid *grid = &board->maze->grid;
    const Cell *cells = cells_in(board->waypoints);
    const size_t count = board->waypoints->count;
    const Stroke line = {board_color(board, ROLE_LINE), fmax(1, board_cell_size(board) * 0.16),
                         false};
    const Stroke dot = {line.color, 2.4 * line.width, false};
    for (size_t i = 1; i < count && (!pen->keep_going || pen->keep_going(pen, i, count)); i++) {
        const Point from = board_to_pixels(board, grid_center(grid, cells[i - 1]));
        const Point to = board_to_pixels(board, grid_center(grid, cells[i]));
        if (fmax(from.y, to.y) + dot.width < area.low.y ||
            fmin(from.y, to.y) - dot.width > area.high.y) {
            continue;
        }
        if (on_one_level(grid, cells[i - 1], cells[i])) {
            pen->line(pen, from, to, &line);
        }
        if (i + 1 < count) {
            pen->line(pen, to, to, &dot);
        }
    }
}
