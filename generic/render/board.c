/* The layers of a maze: floor, blocks, walls, route and markers. Only cells in view are visited. */
#include "render/board.h"

#include "render/weave.h"

/* Zoomed far out, the route and the markers stay this large, in pixels. */
#define THINNEST_ROUTE 2.0
#define SMALLEST_MARKER 5.0

enum { SMALLEST_GRIDDED_CELL = 9, MOST_OPENINGS = 8 };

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

static bool has_right_angles(const Grid *grid)
{
    return grid_is_square(grid_plan(grid));
}

double board_usual_wall_width(const Board *board)
{
    const Grid *grid = &board->maze->grid;
    const double width = fmax(1, board_cell_size(board) / (grid_has_tunnels(grid) ? 15 : 11));
    return has_right_angles(grid) || grid_has_tunnels(grid) ? round(width) : width;
}

static double marker_radius(const Board *board)
{
    return fmax(board->is_picture ? 1 : SMALLEST_MARKER,
                board->scale * board->maze->grid.shape->inner_radius * 0.72);
}

double board_reach(const Board *board)
{
    return (grid_has_tunnels(&board->maze->grid) ? 2.2 : 1.7) * board->scale + board->wall_width +
           2 * SMALLEST_MARKER;
}

typedef struct Layer {
    const Board *board;
    const Grid *grid;
    Pen *pen;
    Palette palette;
    Stroke stroke;
    Job *job; /* these two for listing cells */
    Array *cells;
    void (*visit)(const Board *, Pen *, Cell);
} Layer;

static Box units_of(const Board *board, Box area, double margin)
{
    return (Box){board_to_units(board, (Point){area.low.x - margin, area.low.y - margin}),
                 board_to_units(board, (Point){area.high.x + margin, area.high.y + margin})};
}

static inline bool keep_going(Pen *pen, size_t done, size_t total)
{
    return !pen || !pen->keep_going || pen->keep_going(pen, done, total);
}

/* Cells come in the same order whatever the area, so that rectangles of a picture fit together. */
SPECIALIZED void for_cells_in(Layer *layer, Box area, void (*draw)(Layer *, Cell, Place))
{
    const Grid *grid = layer->grid;
    const Box box = units_of(layer->board, area, layer->board->wall_width + 1);
    const Range rows = grid->shape->rows_in(grid, box);
    for (int32_t y = rows.first; y <= rows.last; y++) {
        const int32_t length = grid_row_length(grid, y);
        const Cell row = grid_cell(grid, 0, y);
        const Range columns = grid->shape->columns_in(grid, y, box);
        for (int32_t lap = columns.last / length * length; lap >= 0 && lap + length > columns.first;
             lap -= length) {
            for (int32_t x = MAX(columns.first - lap, 0); x <= MIN(columns.last - lap, length - 1);
                 x++) {
                if (!keep_going(layer->pen, row + (Cell)x, grid->size)) {
                    return;
                }
                if (!(grid->cells[row + (Cell)x] & CELL_OUTSIDE)) {
                    draw(layer, row + (Cell)x, (Place){x, y});
                }
            }
        }
    }
}

static void list_cell(Layer *layer, Cell cell, Place place)
{
    if (grid_is_floor(layer->grid, cell)) {
        cells_append(layer->job, layer->cells, cell);
    }
}

bool board_list_cells(Job *job, const Board *board, Box area, Array *cells)
{
    Layer layer = {.board = board, .grid = &board->maze->grid, .job = job, .cells = cells};
    for_cells_in(&layer, area, list_cell);
    return job->status == STATUS_OK;
}

static void visit_cell(Layer *layer, Cell cell, Place place)
{
    if (grid_is_floor(layer->grid, cell)) {
        layer->visit(layer->board, layer->pen, cell);
    }
}

void board_visit_cells(const Board *board, Pen *pen, Box area,
                       void (*visit)(const Board *, Pen *, Cell))
{
    Layer layer = {.board = board, .grid = &board->maze->grid, .pen = pen, .visit = visit};
    for_cells_in(&layer, area, visit_cell);
}

static void fill_cell(const Layer *layer, Place place, Color color)
{
    Point corners[MAX_POLYGON];
    const unsigned count = grid_polygon(layer->grid, place, corners);
    for (unsigned i = 0; i < count; i++) {
        corners[i] = board_to_pixels(layer->board, corners[i]);
    }
    layer->pen->fill(layer->pen, corners, count, color);
}

static void draw_fill(const Layer *layer, Cell cell, Place place)
{
    const Color color = palette_color(&layer->palette, cell);
    if (color !=
        board_color(layer->board, layer->board->transparent ? ROLE_FLOOR : ROLE_BACKGROUND)) {
        fill_cell(layer, place, color);
    }
}

/* For the pixel form. */
static void fill_cells(const Board *board, Pen *pen, const Cell *cells, size_t count, Role role)
{
    const Layer layer = {.board = board, .grid = &board->maze->grid, .pen = pen};
    for (size_t i = 0; i < count && keep_going(pen, i, count); i++) {
        fill_cell(&layer, grid_place(layer.grid, cells[i]), board_color(board, role));
    }
}

static void draw_floor(Layer *layer, Cell cell, Place place)
{
    if (grid_is_floor(layer->grid, cell)) {
        draw_fill(layer, cell, place);
    }
}

static void draw_mud(Layer *layer, Cell cell, Place place)
{
    if (grid_is_floor(layer->grid, cell) && maze_cost(layer->board->maze, cell) > 1) {
        board_draw_mud(layer->board, layer->pen, cell, palette_color(&layer->palette, cell));
    }
}

/* On squares a line of odd width is moved by half a pixel, so that it covers whole pixels. */
static Point on_line(const Layer *layer, Point point)
{
    const double shift = layer->stroke.square_ends && !layer->board->is_picture &&
                                 (int64_t)layer->stroke.width % 2 == 1
                             ? 0.5
                             : 0;
    const Point pixel = board_to_pixels(layer->board, point);
    return (Point){pixel.x + shift, pixel.y + shift};
}

static void draw_edge(const Layer *layer, const Edge *edge, Point to)
{
    Pen *pen = layer->pen;
    Point from = on_line(layer, edge->from);
    if (edge->sweep != 0 && pen->arc) {
        const Point middle = grid_hub(layer->grid, edge->from);
        pen->arc(pen, on_line(layer, middle), from, edge->sweep, &layer->stroke);
        return;
    }
    const unsigned pieces = edge_pieces(edge);
    for (unsigned piece = 1; piece <= pieces; piece++) {
        const Point next = on_line(
            layer,
            piece == pieces ? to : grid_point_on_arc(layer->grid, edge, (double)piece / pieces));
        pen->line(pen, from, next, &layer->stroke);
        from = next;
    }
}

static void draw_sides(const Layer *layer, Place place, unsigned sides)
{
    Edge edges[MAX_SIDES];
    const unsigned count = sides ? layer->grid->shape->outline(layer->grid, place, edges) : 0;
    for (unsigned i = 0; i < count; i++) {
        if (sides & BIT(edges[i].side)) {
            draw_edge(layer, &edges[i], edges[i + 1 < count ? i + 1 : 0].from);
        }
    }
}

static bool is_in_sight(const Layer *layer, Cell cell)
{
    const Overlay *fog = layer->board->fog;
    return grid_is_floor(layer->grid, cell) && (!fog || overlay_mark(fog, cell) != MARK_NONE);
}

static void draw_grid_lines(Layer *layer, Cell cell, Place place)
{
    const Grid *grid = layer->grid;
    /* A weave in the fog has no border that would cover their ends. */
    if (grid_has_tunnels(grid) ? is_in_sight(layer, cell) : grid_is_floor(grid, cell)) {
        const Color color = palette_color(&layer->palette, cell);
        const Color line = board_color(layer->board, ROLE_GRID);
        layer->stroke.color =
            color == board_color(layer->board, ROLE_FLOOR) || layer->board->has_plain_grid
                ? line
                : color_mix(color, board_color(layer->board, ROLE_FLOOR), 90);
        draw_sides(layer, place, grid_exits(grid, cell, false) & grid_own_sides(grid, cell));
    }
}

static void draw_block(Layer *layer, Cell cell, Place place)
{
    const Grid *grid = layer->grid;
    if (grid_is_floor(grid, cell)) {
        return;
    }
    draw_fill(layer, cell, place);
    /* Fills have hard edges. On a slant a smooth line hides their steps. */
    if (!has_right_angles(grid) && !grid_has_tunnels(grid) &&
        board_cell_size(layer->board) >= SMALLEST_GRIDDED_CELL) {
        draw_sides(layer, place, grid_exits(grid, cell, false));
    }
}

/* Of a marker's sides on the border, the one left open: the top for the start, else the bottom. */
static unsigned opening_of(const Layer *layer, Cell cell, unsigned border)
{
    const Maze *maze = layer->board->maze;
    const Shape *shape = layer->grid->shape;
    if (!border || !layer->board->openings ||
        (cell != maze->start && (maze->ends.count > MOST_OPENINGS || !maze_is_end(maze, cell)))) {
        return 0;
    }
    const unsigned liked =
        border & (cell == maze->start ? shape->earlier_sides : shape->later_sides);
    const unsigned sides = liked ? liked : border;
    return BIT(cell == maze->start ? lowest_bit(sides) : highest_bit(sides));
}

unsigned board_opening(const Board *board, Cell cell)
{
    const Grid *grid = &board->maze->grid;
    const unsigned closed = grid_sides(grid, cell, false) & ~grid_open_sides(grid, cell, false);
    return opening_of(&(Layer){.board = board, .grid = grid}, cell,
                      closed & ~grid_sides_without(grid, cell, closed, CELL_OUTSIDE, false));
}

static void draw_cell_walls(Layer *layer, Cell cell, Place place)
{
    const Grid *grid = layer->grid;
    const unsigned closed = grid_sides(grid, cell, false) & ~grid_open_sides(grid, cell, false);
    const unsigned border = closed & ~grid_sides_without(grid, cell, closed, CELL_OUTSIDE, false);
    unsigned inner = closed & grid_own_sides(grid, cell);
    if (!grid_is_floor(grid, cell)) {
        inner = grid_sides_without(grid, cell, inner, CELL_SOLID, false);
    }
    draw_sides(layer, place, (border | inner) & ~opening_of(layer, cell, border));
}

static unsigned weave_opening(const Layer *layer, Cell cell)
{
    const unsigned inner = grid_sides_without(layer->grid, cell, SQUARE_SIDES, CELL_OUTSIDE, true);
    return opening_of(layer, cell, SQUARE_SIDES & ~inner);
}

static void draw_weave_ground(Layer *layer, Cell cell, Place place)
{
    fill_cell(layer, place, weave_ground(layer->board));
}

static void draw_weave_floor(Layer *layer, Cell cell, Place place)
{
    if (is_in_sight(layer, cell)) {
        weave_draw_floor(layer->board, layer->pen, &layer->palette, cell,
                         weave_opening(layer, cell));
    }
}

static void draw_weave_shadows(Layer *layer, Cell cell, Place place)
{
    if (is_in_sight(layer, cell)) {
        weave_draw_shadows(layer->board, layer->pen, &layer->palette, cell);
    }
}

static void draw_weave_walls(Layer *layer, Cell cell, Place place)
{
    if (is_in_sight(layer, cell)) {
        weave_draw_walls(layer->board, layer->pen, &layer->stroke, cell,
                         weave_opening(layer, cell));
    }
}

/* One colour after another, so that paths stay few. */
static void draw_weave_floors(Layer *layer, Box area)
{
    if (!layer->board->transparent) {
        for_cells_in(layer, area, draw_weave_ground);
    }
    for_cells_in(layer, area, draw_weave_floor);
    for_cells_in(layer, area, draw_weave_shadows);
}

void board_draw_floor(const Board *board, Pen *pen, Box area)
{
    Layer layer = {.board = board, .grid = &board->maze->grid, .pen = pen};
    const bool square = has_right_angles(layer.grid) || grid_has_tunnels(layer.grid);
    const double hairline = fmax(1, floor(board->scale / 48));
    palette_init(&layer.palette, board_coloring(board));
    if (grid_has_tunnels(layer.grid)) {
        draw_weave_floors(&layer, area);
    } else {
        for_cells_in(&layer, area, draw_floor);
    }
    if (board->maze->costly_cells > 0 && !board->is_picture) {
        for_cells_in(&layer, area, draw_mud);
    }
    if (board->grid_lines && board_cell_size(board) >= SMALLEST_GRIDDED_CELL * (square ? 1 : 2)) {
        layer.stroke = (Stroke){0, hairline, square};
        for_cells_in(&layer, area, draw_grid_lines);
    }
}

void board_draw_blocks(const Board *board, Pen *pen, Box area)
{
    Layer layer = {.board = board, .grid = &board->maze->grid, .pen = pen};
    palette_init(&layer.palette, board_coloring(board));
    layer.stroke = (Stroke){board_color(board, ROLE_BLOCK), 1.5, false};
    for_cells_in(&layer, area, draw_block);
}

void board_draw_walls(const Board *board, Pen *pen, Box area)
{
    Layer layer = {.board = board, .grid = &board->maze->grid, .pen = pen};
    layer.stroke =
        (Stroke){board_color(board, ROLE_WALL), board->wall_width, has_right_angles(layer.grid)};
    if (grid_has_tunnels(layer.grid)) {
        for_cells_in(&layer, area, draw_weave_walls);
    } else if (!board->as_pixels) {
        for_cells_in(&layer, area, draw_cell_walls);
    }
}

static void draw_fog(Layer *layer, Cell cell, Place place)
{
    if (overlay_mark(layer->board->fog, cell) == MARK_NONE) {
        fill_cell(layer, place, board_color(layer->board, ROLE_UNBUILT));
    }
}

/* A cell that was seen has all its walls, and one in the fog only the border. */
static void draw_walls_by_fog(Layer *layer, Cell cell, Place place)
{
    const Grid *grid = layer->grid;
    const unsigned closed = grid_sides(grid, cell, false) & ~grid_open_sides(grid, cell, false);
    const bool is_seen =
        overlay_mark(layer->board->fog, cell) != MARK_NONE && grid_is_floor(grid, cell);
    draw_sides(layer, place,
               is_seen ? closed
                       : closed & ~grid_sides_without(grid, cell, closed, CELL_OUTSIDE, false));
}

void board_draw_fog(const Board *board, Pen *pen, Box area)
{
    Layer layer = {.board = board, .grid = &board->maze->grid, .pen = pen};
    layer.stroke =
        (Stroke){board_color(board, ROLE_WALL), board->wall_width, has_right_angles(layer.grid)};
    for_cells_in(&layer, area, draw_fog);
    if (grid_has_tunnels(layer.grid)) {
        for_cells_in(&layer, area, draw_weave_walls);
    } else {
        for_cells_in(&layer, area, draw_walls_by_fog);
    }
}

/* The line breaks off under a bridge, and the marks of stairs stand for it between levels. */
static void draw_move(const Board *board, Pen *pen, Cell from, Cell to, const Stroke *stroke)
{
    const Grid *grid = &board->maze->grid;
    const Point ends[] = {board_to_pixels(board, grid_center(grid, from)),
                          board_to_pixels(board, grid_center(grid, to))};
    const Levels *levels = grid_levels(grid);
    if (levels && from / levels->span != to / levels->span) {
        return;
    }
    if (grid_has_tunnels(grid) && board->scale >= grid->shape->smallest_drawn &&
        BIT(grid_move_between(grid, from, to)) & grid->shape->links) {
        const double hidden = weave_half_width(board) + (board->wall_width + stroke->width) / 2;
        const double share = fmax(0, 0.5 - hidden / (2 * board->scale));
        pen->line(pen, ends[0], point_between(ends[0], ends[1], share), stroke);
        pen->line(pen, point_between(ends[1], ends[0], share), ends[1], stroke);
        return;
    }
    pen->line(pen, ends[0], ends[1], stroke);
}

void board_draw_route(const Board *board, Pen *pen, Box area)
{
    const Grid *grid = &board->maze->grid;
    if (board->as_pixels) {
        fill_cells(board, pen, board->route, board->route_length, ROLE_ROUTE);
        return;
    }
    if (board->waypoints) {
        board_draw_waypoints(board, pen, area);
        return;
    }
    const bool tiny = board_cell_size(board) < 6 && !board->is_picture;
    if (tiny && board->overlay && board->scale >= THINNEST_ROUTE) {
        return; /* the cells' own colour shows it best */
    }
    /* Zoomed out, one line stands for many moves, and a very long route shows well enough as cells.
     */
    const size_t stride = tiny && board->overlay ? (size_t)ceil(2 / board->scale) : 1;
    const size_t most_lines = 30000;
    if (stride > 1 && board->route_length / stride > most_lines) {
        return;
    }
    const double width = fmin(board_cell_size(board) * (board->overlay ? 0.1 : 0.28),
                              0.7 * board->scale * grid->shape->inner_radius);
    const Stroke stroke = {board_color(board, stride > 1 ? ROLE_ROUTE : ROLE_LINE),
                           stride > 1 ? THINNEST_ROUTE : fmax(1, width), false};
    const Box box = units_of(board, area, board_reach(board));
    const Range rows = grid->shape->rows_in(grid, box);
    if (rows.first > rows.last) {
        return;
    }
    const Cell first = grid_cell(grid, 0, rows.first);
    const Cell span = grid_cell(grid, 0, rows.last + 1) - first;
    for (size_t i = 0; i + 1 < board->route_length && keep_going(pen, i, board->route_length);
         i += stride) {
        if (board->route[i] - first < span) {
            if (box_holds(box, grid_center(grid, board->route[i]))) {
                draw_move(board, pen, board->route[i],
                          board->route[MIN(i + stride, board->route_length - 1)], &stroke);
            }
        }
    }
}

static void draw_disc(Pen *pen, Point center, double radius, Color color)
{
    pen->line(pen, center, center, &(Stroke){color, 2 * radius, false});
}

/* The start is a disc and the end a target, so that they differ without their colours. */
static void draw_marker(const Board *board, Pen *pen, Box box, Cell cell, Role role)
{
    const Point center = grid_center(&board->maze->grid, cell);
    if (!box_holds(box, center)) {
        return;
    }
    const Point pixel = board_to_pixels(board, center);
    const double radius = marker_radius(board);
    draw_disc(pen, pixel, radius, board_color(board, role));
    if (role == ROLE_END && board_has_number(board, cell)) {
        draw_disc(pen, pixel, radius * 0.78, board_color(board, ROLE_FLOOR));
    } else if (role == ROLE_END) {
        draw_disc(pen, pixel, radius * 0.64, board_color(board, ROLE_FLOOR));
        draw_disc(pen, pixel, radius * 0.36, board_color(board, role));
    }
}

void board_draw_markers(const Board *board, Pen *pen, Box area)
{
    const Maze *maze = board->maze;
    if (board->hides_markers) {
        return;
    }
    if (board->as_pixels) {
        fill_cells(board, pen, cells_in(&maze->ends), maze->ends.count, ROLE_END);
        fill_cells(board, pen, &maze->start, 1, ROLE_START);
        return;
    }
    const Box box = units_of(board, area, marker_radius(board) + 1);
    draw_marker(board, pen, box, maze->start, ROLE_START);
    for (size_t i = 0; i < maze->ends.count && keep_going(pen, i, maze->ends.count); i++) {
        const Cell end = cells_in(&maze->ends)[i];
        draw_marker(board, pen, box, end, ROLE_END);
        if (end == maze->start) {
            draw_disc(pen, board_to_pixels(board, grid_center(&maze->grid, end)),
                      marker_radius(board) * 0.5, board_color(board, ROLE_START));
        }
    }
}
