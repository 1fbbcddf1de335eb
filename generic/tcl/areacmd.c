/*
 * The editor's selection. An area is a flat list of runs, `y first last ...`, or `all`. A motion is
 * six numbers, as in Motion, and is snapped to the cells. No command changes a maze it is given.
 */
#include <string.h>

#include "edit/reframe.h"
#include "tcl/binding.h"

static bool get_area(Call *call, const Grid *grid, Tcl_Obj *value, Area *area)
{
    Arguments runs;
    if (!get_list(call, value, &runs) || !area_create(&call->context.job, area, grid)) {
        return false;
    }
    for (int32_t y = 0; runs.count == 1 && y < grid->height; y++) {
        memset(area->has + grid_cell(grid, 0, y), 1, (size_t)grid_row_length(grid, y));
    }
    for (int i = 0; i + 2 < runs.count; i += 3) {
        int64_t y = 0;
        int64_t first = 0;
        int64_t last = 0;
        if (!get_bounded(call, runs.at[i], "row", 0, grid->height - 1, &y) ||
            !get_bounded(call, runs.at[i + 2], "column", 0, grid_row_length(grid, (int32_t)y) - 1,
                         &last) ||
            !get_bounded(call, runs.at[i + 1], "column", 0, last, &first)) {
            return false;
        }
        memset(area->has + grid_cell_checked(grid, first, y), 1, (size_t)(last - first) + 1);
    }
    return area_next(area, NO_CELL) || job_fail(&call->context.job, "selection-empty");
}

static Tcl_Obj *new_area(const Area *area)
{
    Tcl_Obj *runs = Tcl_NewObj();
    for (Cell cell = area_next(area, NO_CELL); cell; cell = area_next(area, cell)) {
        const Place first = grid_place(area->grid, cell);
        const int32_t length = grid_row_length(area->grid, first.y);
        int32_t last = first.x;
        for (; last + 1 < length && area->has[cell + 1]; last++) {
            cell++;
        }
        list_add(runs, new_count((uint64_t)first.y));
        list_add(runs, new_count((uint64_t)first.x));
        list_add(runs, new_count((uint64_t)last));
    }
    return runs;
}

static bool get_settled(Call *call, Tcl_Obj *value, const Maze **maze)
{
    MazeHandle *handle = NULL;
    if (!get_maze(call, value, &handle)) {
        return false;
    }
    *maze = handle->maze->maze;
    return maze_settle_markers(&call->context.job, handle->maze->maze);
}

/* From the words `maze area`. */
static bool get_paste(Call *call, Tcl_Obj *const words[2], Paste *paste)
{
    return get_settled(call, words[0], &paste->maze) &&
           get_area(call, &paste->maze->grid, words[1], &paste->area);
}

static bool get_motion(Call *call, Tcl_Obj *value, Motion *motion)
{
    double n[6] = {0};
    const bool ok = get_numbers(call, value, 6, -1e7, 1e7, n);
    *motion = (Motion){{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
    return ok;
}

/* From the words `maze area motion`. */
static bool get_positioned_paste(Call *call, Tcl_Obj *const words[3], const Grid *target,
                                 Paste *paste)
{
    Motion wanted;
    if (!get_paste(call, words, paste) || !get_motion(call, words[2], &wanted)) {
        return false;
    }
    if (grid_plan(target)->shape != grid_plan(paste->area.grid)->shape) {
        return job_fail(&call->context.job, "selection-shape");
    }
    paste_position(paste, target, wanted);
    return true;
}

static bool get_progress(Call *call, Arguments arguments, int skipped)
{
    static const char *const names[] = {"-progress", NULL};
    Tcl_Obj *script = NULL;
    return get_options(call, arguments, skipped, names, &script) && call_use_progress(call, script);
}

static bool returned_if(Call *call, bool ok, Maze *maze)
{
    if (!ok) {
        maze_free(maze);
    }
    return ok && maze_returned(call, maze);
}

/* span maze from to */
static bool span_command(Call *call, Arguments arguments)
{
    Area area = {0};
    Cell from = NO_CELL;
    Cell to = NO_CELL;
    if (!get_self(call, arguments.at[0]) ||
        !get_cell(call, &call->maze->grid, arguments.at[1], &from) ||
        !get_cell(call, &call->maze->grid, arguments.at[2], &to) ||
        !area_create(&call->context.job, &area, &call->maze->grid)) {
        return false;
    }
    area_span(&area, from, to);
    call_returns(call, new_area(&area));
    area_free(&area);
    return true;
}

/* middle maze area */
static bool middle_command(Call *call, Arguments arguments)
{
    Area area = {0};
    const bool ok = get_self(call, arguments.at[0]) &&
                    get_area(call, &call->maze->grid, arguments.at[1], &area);
    if (ok) {
        const Point middle = area_middle(&area);
        call_returns(call, new_points(&middle, 1));
    }
    area_free(&area);
    return ok;
}

static void add_border_edges(Tcl_Obj *lines, const Area *area, Cell cell)
{
    const Grid *grid = area->grid;
    Edge edges[MAX_SIDES];
    const unsigned count = grid->shape->outline(grid, grid_place(grid, cell), edges);
    for (unsigned i = 0; i < count; i++) {
        if (!area->has[grid_step(grid, cell, edges[i].side, false)]) {
            Point points[MAX_POLYGON] = {edges[i].from};
            const unsigned pieces = edge_pieces(&edges[i]);
            for (unsigned k = 1; k < pieces; k++) {
                points[k] = grid_point_on_arc(grid, &edges[i], (double)k / pieces);
            }
            points[pieces] = edges[(i + 1) % count].from;
            list_add(lines, new_points(points, pieces + 1));
        }
    }
}

/* border maze area: a line for each side on it, clockwise */
static bool border_command(Call *call, Arguments arguments)
{
    Area area = {0};
    const bool ok = get_self(call, arguments.at[0]) &&
                    get_area(call, &call->maze->grid, arguments.at[1], &area);
    if (ok) {
        Tcl_Obj *lines = Tcl_NewObj();
        for (Cell cell = area_next(&area, NO_CELL); cell; cell = area_next(&area, cell)) {
            add_border_edges(lines, &area, cell);
        }
        call_returns(call, lines);
    }
    area_free(&area);
    return ok;
}

/* land target maze area motion: the area that it covers, and how many cells miss the board */
static bool land_command(Call *call, Arguments arguments)
{
    Paste paste = {0};
    Area covered = {0};
    const bool ok = get_self(call, arguments.at[0]) &&
                    get_positioned_paste(call, arguments.at + 1, &call->maze->grid, &paste) &&
                    area_create(&call->context.job, &covered, &call->maze->grid);
    if (ok) {
        uint64_t missed = 0;
        const Area *area = &paste.area;
        for (Cell cell = area_next(area, NO_CELL); cell; cell = area_next(area, cell)) {
            const Cell landed = paste_destination(&paste, cell, covered.grid);
            covered.has[landed] = landed != NO_CELL;
            missed += landed == NO_CELL;
        }
        call_returns(call, new_pair(new_area(&covered), new_count(missed)));
    }
    area_free(&covered);
    area_free(&paste.area);
    return ok;
}

static bool change_area(Call *call, Arguments arguments,
                        bool (*change)(Job *job, Maze *maze, const Area *area))
{
    const Maze *maze = NULL;
    Area area = {0};
    const bool ready = get_settled(call, arguments.at[0], &maze) &&
                       get_area(call, &maze->grid, arguments.at[1], &area) &&
                       get_progress(call, arguments, 2);
    Maze *copy = ready ? maze_copy(&call->context.job, maze) : NULL;
    const bool ok = copy && change(&call->context.job, copy, &area);
    area_free(&area);
    return returned_if(call, ok, copy);
}

/* clear maze area ?-progress script? */
static bool clear_command(Call *call, Arguments arguments)
{
    return change_area(call, arguments, area_clear);
}

/* enclose maze area ?-progress script? */
static bool enclose_command(Call *call, Arguments arguments)
{
    return change_area(call, arguments, area_enclose);
}

/* put target maze area motion how ?-progress script? */
static bool put_command(Call *call, Arguments arguments)
{
    enum { COPY, MOVE, INLAY };
    static const char *const ways[] = {"copy", "move", "inlay", NULL};
    const Maze *target = NULL;
    Paste paste = {0};
    int how = COPY;
    const bool ready = get_settled(call, arguments.at[0], &target) &&
                       get_positioned_paste(call, arguments.at + 1, &target->grid, &paste) &&
                       get_choice(call, arguments.at[4], ways, sizeof *ways, "way", &how) &&
                       get_progress(call, arguments, 5);
    paste.takes_markers = how == MOVE;
    paste.is_inlay = how == INLAY;
    Maze *copy = ready ? maze_copy(&call->context.job, target) : NULL;
    const bool ok = copy && paste_apply(&call->context.job, copy, &paste);
    area_free(&paste.area);
    return returned_if(call, ok, copy);
}

/* The simplest format of text that holds all of a maze. */
static const char *plainest_format(const Maze *maze)
{
    const Grid *grid = &maze->grid;
    if (!grid_is_square(grid) || maze->costly_cells || grid_has_cells(grid, CELL_OUTSIDE)) {
        return "mazegen";
    }
    return grid_has_walls(grid) ? "ascii" : "tiles";
}

/*
 * extract maze area motion ?-progress script?: a maze, its plainest format, and the point of the
 * old page at which its own begins, if the motion is none
 */
static bool extract_command(Call *call, Arguments arguments)
{
    Paste paste = {0};
    Motion wanted;
    const bool ready = get_paste(call, arguments.at, &paste) &&
                       get_motion(call, arguments.at[2], &wanted) &&
                       get_progress(call, arguments, 3);
    Maze *maze = ready ? reframe_to_area(&call->context.job, &paste, wanted) : NULL;
    area_free(&paste.area);
    if (!maze || !maze_returned(call, maze)) {
        return false;
    }
    const Point origin = level_origin(&paste.maze->grid, -paste.rise);
    const Point corner = {origin.x - paste.motion.shift.x, origin.y - paste.motion.shift.y};
    Tcl_Obj *result = new_pair(Tcl_GetObjResult(call->interp), new_text(plainest_format(maze)));
    list_add(result, new_points(&corner, 1));
    return call_returns(call, result);
}

/* resize maze area width height anchor ?-progress script? */
static bool resize_command(Call *call, Arguments arguments)
{
    Paste paste = {0};
    int64_t width = 0;
    int64_t height = 0;
    double shares[2];
    const bool ready = get_paste(call, arguments.at, &paste) &&
                       get_bounded(call, arguments.at[2], "width", 1, INT32_MAX, &width) &&
                       get_bounded(call, arguments.at[3], "height", 1, INT32_MAX, &height) &&
                       get_numbers(call, arguments.at[4], 2, 0, 1, shares) &&
                       get_progress(call, arguments, 5);
    Maze *maze = ready ? reframe_to_size(&call->context.job, &paste, width, height,
                                         (Point){shares[0], shares[1]})
                       : NULL;
    area_free(&paste.area);
    return maze && maze_returned(call, maze);
}

const Method AREA[] = {
    {"border", border_command, "maze area", 2, 2, 0},
    {"clear", clear_command, "maze area ?-progress script?", 2, 4, 0},
    {"enclose", enclose_command, "maze area ?-progress script?", 2, 4, 0},
    {"extract", extract_command, "maze area motion ?-progress script?", 3, 5, 0},
    {"land", land_command, "target maze area motion", 4, 4, 0},
    {"middle", middle_command, "maze area", 2, 2, 0},
    {"put", put_command, "target maze area motion how ?-progress script?", 5, 7, 0},
    {"resize", resize_command, "maze area width height anchor ?-progress script?", 5, 7, 0},
    {"span", span_command, "maze from to", 3, 3, 0},
    {NULL, NULL, NULL, 0, 0, 0},
};
