/* Changing a maze. */
#include "edit/edit.h"

#include "api/api.h"

static bool begin_change(Request *request, mg_context *context, mg_maze *maze)
{
    return request_begin(request, context) && request_change(request, maze, TAG_MAZE);
}

static bool begin_at(Request *request, mg_context *context, mg_maze *maze, mg_cell place,
                     Cell *cell)
{
    return begin_change(request, context, maze) &&
           cell_from_place(request->job, &maze->maze->grid, place, cell);
}

static bool begin_at_many(Request *request, mg_context *context, mg_maze *maze, mg_cells places,
                          Array *cells)
{
    return begin_change(request, context, maze) &&
           cells_from_places(request->job, &maze->maze->grid, places, cells);
}

mg_status mg_set_start(mg_context *context, mg_maze *maze, mg_cell cell)
{
    Request request;
    Cell own;
    const bool ok =
        begin_at(&request, context, maze, cell, &own) && edit_start(request.job, maze->maze, own);
    return request_end(&request, ok);
}

mg_status mg_set_ends(mg_context *context, mg_maze *maze, const mg_cell *cells, size_t count)
{
    Request request;
    Array own = {0};
    const bool ok = begin_at_many(&request, context, maze, (mg_cells){cells, count}, &own) &&
                    edit_ends(request.job, maze->maze, cells_in(&own), own.count);
    array_free(&own);
    return request_end(&request, ok);
}

mg_status mg_set_block(mg_context *context, mg_maze *maze, mg_cell cell, bool block)
{
    Request request;
    Cell own;
    const bool ok = begin_at(&request, context, maze, cell, &own) &&
                    edit_block(request.job, maze->maze, own, block);
    return request_end(&request, ok);
}

mg_status mg_set_blocks(mg_context *context, mg_maze *maze, const mg_cell *cells, size_t count,
                        bool block, bool displace)
{
    Request request;
    Array own = {0};
    const bool ok = begin_at_many(&request, context, maze, (mg_cells){cells, count}, &own) &&
                    edit_blocks(request.job, maze->maze, &own, block, displace);
    array_free(&own);
    return request_end(&request, ok);
}

mg_status mg_set_cost(mg_context *context, mg_maze *maze, mg_cell cell, int32_t cost)
{
    Request request;
    Cell own;
    const bool ok = begin_at(&request, context, maze, cell, &own) &&
                    check_integer(request.job, cost, "cost", 1, MAX_COST) &&
                    edit_cost(request.job, maze->maze, own, (unsigned)cost);
    return request_end(&request, ok);
}

mg_status mg_set_costs(mg_context *context, mg_maze *maze, const mg_cell *cells, size_t count,
                       int32_t cost)
{
    Request request;
    Array own = {0};
    const bool ok = begin_at_many(&request, context, maze, (mg_cells){cells, count}, &own) &&
                    check_integer(request.job, cost, "cost", 1, MAX_COST) &&
                    edit_costs(request.job, maze->maze, &own, (unsigned)cost);
    array_free(&own);
    return request_end(&request, ok);
}

mg_status mg_set_wall(mg_context *context, mg_maze *maze, mg_cell cell, const char *direction,
                      bool wall)
{
    Request request;
    Cell own;
    Side side;
    const bool ok = begin_at(&request, context, maze, cell, &own) &&
                    side_from_name(request.job, &maze->maze->grid, own, direction, &side) &&
                    edit_wall(request.job, maze->maze, own, side, wall);
    return request_end(&request, ok);
}

mg_status mg_set_tunnel(mg_context *context, mg_maze *maze, mg_cell cell, const char *axis)
{
    static const unsigned axes[] = {0, ACROSS, ALONG};
    Request request;
    Cell own;
    size_t index = 0;
    const bool ok =
        begin_at(&request, context, maze, cell, &own) && request_needs(&request, axis, "axis") &&
        names_find(request.job, NAMES_OF(TUNNEL_NAMES), text_of(axis), "tunnel", &index) &&
        edit_tunnel(request.job, maze->maze, own, axes[index]);
    return request_end(&request, ok);
}

mg_status mg_clear(mg_context *context, mg_maze *maze)
{
    Request request;
    const bool ok = begin_change(&request, context, maze);
    if (ok) {
        edit_clear(maze->maze);
    }
    return request_end(&request, ok);
}

mg_status mg_get_cost_map(mg_context *context, const mg_maze *maze, uint16_t *costs, size_t count)
{
    Request request;
    const bool ok = request_begin(&request, context) && request_read(&request, maze) &&
                    check_map(&request, &maze->maze->grid, costs, count);
    if (ok) {
        maze_to_cost_map(maze->maze, costs);
    }
    return request_end(&request, ok);
}

mg_status mg_set_cost_map(mg_context *context, mg_maze *maze, const uint16_t *costs, size_t count)
{
    Request request;
    const bool ok = begin_change(&request, context, maze) &&
                    check_map(&request, &maze->maze->grid, costs, count) &&
                    edit_cost_map(request.job, maze->maze, costs);
    return request_end(&request, ok);
}

mg_status mg_get_exit_map(mg_context *context, const mg_maze *maze, uint8_t *exits, size_t count)
{
    Request request;
    const bool ok = request_begin(&request, context) && request_read(&request, maze) &&
                    check_map(&request, &maze->maze->grid, exits, count);
    if (ok) {
        maze_to_exit_map(maze->maze, exits);
    }
    return request_end(&request, ok);
}

mg_status mg_set_exit_map(mg_context *context, mg_maze *maze, const uint8_t *exits, size_t count)
{
    Request request;
    const bool ok = begin_change(&request, context, maze) &&
                    check_map(&request, &maze->maze->grid, exits, count) &&
                    edit_exit_map(request.job, maze->maze, exits);
    return request_end(&request, ok);
}
