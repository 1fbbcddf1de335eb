/* Making and comparing mazes, for the other files. */
#include "check.h"

bool same_text(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool same_cell(mg_cell a, mg_cell b)
{
    return a.x == b.x && a.y == b.y;
}

bool same_cells(mg_cells a, mg_cells b)
{
    return a.count == b.count && (a.count == 0 || memcmp(a.at, b.at, a.count * sizeof *a.at) == 0);
}

const char *choice_of(mg_command command, const char *option, size_t index)
{
    const mg_option *row;
    for (size_t i = 0; (row = mg_option_at(command, i)) && !same_text(row->name, option); i++) {
    }
    CHECK(mg_option_choice(row, 0));
    return mg_option_choice(row, index);
}

mg_maze *new_grid(mg_context *context, int width, int height)
{
    mg_maze *maze;
    OK(mg_create(context, width, height, NULL, &maze));
    return maze;
}

mg_maze *new_maze(mg_context *context, const char *shape, int width, int height, int floors)
{
    mg_maze *maze;
    mg_maze_options options = mg_maze_defaults();
    options.shape = shape;
    options.floors = floors;
    options.braid = 0.5;
    options.seed = 1;
    OK(mg_generate(context, width, same_text(shape, "circle") ? width : height, &options, &maze));
    return maze;
}

static void mix(uint64_t *hash, int64_t value)
{
    *hash = (*hash ^ (uint64_t)value) * 0x100000001B3u;
}

static void mix_cell(uint64_t *hash, mg_cell cell)
{
    mix(hash, cell.x);
    mix(hash, cell.y);
}

uint64_t fingerprint(const mg_maze *maze)
{
    uint64_t hash = 1;
    mix_cell(&hash, mg_start(maze));
    for (size_t i = 0; mg_is_cell(mg_end(maze, i)); i++) {
        mix_cell(&hash, mg_end(maze, i));
    }
    for (int32_t i = 0; i < mg_width(maze) * mg_height(maze); i++) {
        const mg_cell cell = mg_xy(i % mg_width(maze), i / mg_width(maze));
        mix(&hash, mg_is_floor(maze, cell) ? mg_cost(maze, cell) : 0);
        const char *direction;
        for (size_t side = 0; (direction = mg_direction(maze, cell, side)); side++) {
            mix_cell(&hash, mg_move(maze, cell, direction));
        }
    }
    return hash;
}

double route_cost(mg_context *context, const mg_maze *maze)
{
    mg_route *route;
    OK(mg_solve(context, maze, NULL, &route));
    const double cost = route->found ? route->cost : INFINITY;
    mg_route_free(route);
    return cost;
}
