/* Commands that make a maze. */
#include "tcl/binding.h"

/* mazegen create width height ?-shape shape? */
bool create_command(Call *call, Arguments arguments)
{
    static const char *const names[] = {"-shape", NULL};
    Tcl_Obj *values[1] = {NULL};
    const Shape *shape = &SQUARE;
    int64_t width = 0;
    int64_t height = 0;
    if (!get_integer(call, arguments.at[0], &width) ||
        !get_integer(call, arguments.at[1], &height) ||
        !get_options(call, arguments, 2, names, values) || !get_shape(call, values[0], &shape)) {
        return false;
    }
    Maze *maze = maze_create(&call->job, shape, width, height);
    if (maze &&
        !(grid_open_all(&call->job, &maze->grid) && maze_default_markers(&call->job, maze))) {
        maze_free(maze);
        return false;
    }
    return maze_returned(call, maze);
}
