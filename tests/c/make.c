/* Making mazes, and looking at them. */
#include "check.h"

TEST(make_open_grid)
{
    mg_maze *maze = new_grid(context, 5, 4);
    CHECK(mg_width(maze) == 5 && mg_height(maze) == 4 && mg_floors(maze) == 1);
    CHECK(same_text(mg_shape(maze), "square") && same_text(mg_id(maze), ""));
    CHECK(same_cell(mg_start(maze), mg_xy(0, 0)) && same_cell(mg_end(maze, 0), mg_xy(4, 3)));
    CHECK(!mg_is_cell(mg_end(maze, 1)) && !mg_maze_diagnostic(maze, 0));
    CHECK(route_cost(context, maze) == 7);
    CHECK(same_text(mg_version(), PACKAGE_VERSION));
    mg_maze_free(maze);
}
