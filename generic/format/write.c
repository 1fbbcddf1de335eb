/* Fitting a maze to a format: converting where that loses nothing, and else saying what is lost. */
#include "format/format.h"

static bool has_extension(Text path, Text extension)
{
    if (path.length < extension.length) {
        return false;
    }
    for (size_t i = 0; i < extension.length; i++) {
        if (lower_case(path.bytes[path.length - extension.length + i]) != extension.bytes[i]) {
            return false;
        }
    }
    return true;
}

const Format *format_for_path(Text path)
{
    for (const Format *const *format = FORMATS; *format; format++) {
        Text extensions = text_of((*format)->extensions);
        while (extensions.length > 0) {
            if (has_extension(path, text_take_word(&extensions))) {
                return *format;
            }
        }
    }
    return NULL;
}

static bool warn_of_losses(Job *job, const Format *format, const Output *output)
{
    const Maze *maze = output->maze;
    const unsigned lacks = ~format->holds;
    const struct {
        bool happens;
        const char *what;
    } losses[] = {
        {lacks & HOLDS_MASK && grid_has_cells(&maze->grid, CELL_OUTSIDE),
         "mask: the cells outside it become blocks"},
        {lacks & HOLDS_COSTS && maze->costly_cells > 0, "costs: every cell will cost 1"},
        {lacks & HOLDS_MARKERS && !(maze->start_guessed && maze->end_guessed),
         "start or end: they are left out"},
        {lacks & HOLDS_SEVERAL_ENDS && format->holds & HOLDS_MARKERS && maze->ends.count > 1,
         "second end: all but one are left out"},
        {lacks & HOLDS_ROUTE && output->route, "route: it is left out"},
    };
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        if (losses[i].happens &&
            !notes_add(job, output->notes, "loss", NULL, "the %s format holds no %s", format->name,
                       losses[i].what)) {
            return false;
        }
    }
    return true;
}

/* Each move becomes two, through the cell that stands for the open wall or the corner. */
static bool route_in_blocks(Job *job, const Output *output, const Maze *blocks, Array *route)
{
    Cell previous = NO_CELL;
    for (size_t i = 0; i < output->route->count; i++) {
        const Cell cell = maze_cell_in_blocks(output->maze, blocks, cells_in(output->route)[i]);
        if ((i > 0 && !cells_append(job, route, (previous + cell) / 2)) ||
            !cells_append(job, route, cell)) {
            return false;
        }
        previous = cell;
    }
    return true;
}

static bool write_as_blocks(Sink *sink, const Format *format, const Output *output)
{
    Array route = {0};
    Maze *blocks = maze_to_blocks(sink->job, output->maze);
    Output converted = *output;
    Styling styling = *output->styling;
    styling.trace = styling.gradients[0] = styling.gradients[1] = NULL; /* they fit the old grid */
    converted.styling = &styling;
    converted.maze = blocks;
    converted.route = output->route ? &route : NULL;
    const bool ok = blocks &&
                    (!output->route || route_in_blocks(sink->job, output, blocks, &route)) &&
                    format->write(sink, &converted);
    array_free(&route);
    maze_free(blocks);
    return ok;
}

bool format_write(Sink *sink, const Format *format, const Output *output)
{
    const Grid *grid = &output->maze->grid;
    if (!(format->holds & HOLDS_SHAPES) && !grid_is_square(grid)) {
        return job_fail(sink->job, STATUS_FORMAT,
                        "the %s format holds only square mazes: the %s cells would be lost",
                        format->name, grid->shape->name);
    }
    if (!warn_of_losses(sink->job, format, output)) {
        return false;
    }
    const bool as_pixels = format->is_picture && output->styling->theme.is_pixel_form &&
                           grid_is_square(grid) &&
                           !(output->styling->on_original && output->maze->backdrop);
    if ((as_pixels || !(format->holds & HOLDS_WALLS)) && grid_has_walls(grid)) {
        return write_as_blocks(sink, format, output);
    }
    return format->write(sink, output);
}

char *format_mark_cells(Job *job, const Output *output)
{
    const Maze *maze = output->maze;
    if (maze_is_end(maze, maze->start) && grid_floor_count(&maze->grid) > 1 &&
        !notes_add(job, output->notes, "loss", NULL,
                   "a cell holds one mark: the end on the start is left out")) {
        return NULL;
    }
    char *marks = memory_take(job, maze->grid.size, 1);
    if (marks) {
        for (size_t i = 0; output->route && i < output->route->count; i++) {
            marks[cells_in(output->route)[i]] = '*';
        }
        for (size_t i = 0; i < maze->ends.count; i++) {
            marks[cells_in(&maze->ends)[i]] = 'E';
        }
        marks[maze->start] = 'S';
    }
    return marks;
}
