/* Setting a board up, and its measures. */
#include "render/board.h"

void board_show_trace(Board *board, const Trace *trace)
{
    board->trace = trace;
    board->overlay = &trace->cursor.overlay;
    board->is_building = trace->recording.builds;
    board->route = cells_in(&trace->recording.route);
    board->route_length = trace_route_shown(trace);
    if (trace->recording.builds) {
        board->maze = trace->cursor.maze;
    }
}

double board_usual_wall_width(const Board *board)
{
    const Grid *grid = &board->maze->grid;
    const double width = fmax(1, board_cell_size(board) / (grid_has_tunnels(grid) ? 15 : 11));
    return has_right_angles(grid) || grid_has_tunnels(grid) ? round(width) : width;
}

double board_reach(const Board *board)
{
    return (grid_has_tunnels(&board->maze->grid) ? 2.2 : 1.7) * board->scale + board->wall_width +
           2 * SMALLEST_MARKER;
}
