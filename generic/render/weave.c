/* A cell of a weave is drawn a corner at a time, by which of the two sides there are open. */
#include "render/weave.h"

#include "grid/links.h"

#define INSET 0.14 /* of a cell */
#define BEND 0.72  /* the radius of a bend's outer wall, in half widths */

enum { MOST_PIECES = 8, MOST_POINTS = 4 * (MOST_PIECES + 3) };

static const Side CLOCKWISE[] = {WEST, NORTH, EAST, SOUTH, WEST};
static const Point OUTWARD[] = {[WEST] = {-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* The line round the corridor in one cell, clockwise, in pixels. */
typedef struct Rim {
    Point center;
    double edge, half; /* from the centre to the cell's edge, and to a wall */
    unsigned pieces;   /* of a quarter circle */
    Side one, other;   /* the sides at the present corner */
    unsigned count;
    Point points[MOST_POINTS];
    bool is_wall[MOST_POINTS]; /* from the point before to this one */
} Rim;

double weave_half_width(const Board *board)
{
    const double inset = INSET * board->scale;
    return board->scale / 2 - (inset > 1 ? round(inset) : inset);
}

Color weave_ground(const Board *board)
{
    return color_mix(board_color(board, ROLE_BACKGROUND), board_color(board, ROLE_WALL), 44);
}

static void begin_rim(Rim *rim, const Board *board, Cell cell)
{
    /* On the screen, a line of odd width is moved by half a pixel to cover whole pixels. */
    const double shift = !board->is_picture && (int64_t)board->wall_width % 2 == 1 ? 0.5 : 0;
    const Point center = board_to_pixels(board, grid_center(&board->maze->grid, cell));
    rim->center = (Point){center.x + shift, center.y + shift};
    rim->edge = board->scale / 2;
    rim->half = weave_half_width(board);
    rim->pieces = (unsigned)(board->is_picture ? CLAMP(board->scale / 3.3, 2, 6)
                                               : CLAMP(board->scale / 7, 1, MOST_PIECES));
    rim->count = 0;
}

/* So far towards one side of the corner, and so far towards the other. */
static Point point_at(const Rim *rim, double one, double other)
{
    return (Point){rim->center.x + OUTWARD[rim->one].x * one + OUTWARD[rim->other].x * other,
                   rim->center.y + OUTWARD[rim->one].y * one + OUTWARD[rim->other].y * other};
}

static void go_to(Rim *rim, double one, double other, bool is_wall)
{
    const Point point = point_at(rim, one, other);
    const Point *last = rim->count > 0 ? &rim->points[rim->count - 1] : NULL;
    if (!last || fabs(point.x - last->x) + fabs(point.y - last->y) > 1e-6) {
        rim->is_wall[rim->count] = is_wall;
        rim->points[rim->count++] = point;
    }
}

/* An open field has no posts: the four cells at this corner must have a wall between them. */
static bool has_post(const Grid *grid, Cell cell, Side one, Side other)
{
    const unsigned both = BIT(one) | BIT(other);
    const Cell facing = grid_step(grid, grid_step(grid, cell, one, true), other, true);
    return (grid_open_sides(grid, cell, false) & both) != both ||
           (grid_open_sides(grid, facing, false) | both) % BIT(UNDER) != SQUARE_SIDES;
}

static void round_post(Rim *rim)
{
    const double radius = rim->edge - rim->half;
    const unsigned pieces = (rim->pieces + 1) / 2;
    for (unsigned i = 0; i <= pieces; i++) {
        const double angle = FULL_TURN / 4 * i / pieces;
        go_to(rim, rim->edge - radius * sin(angle), rim->edge - radius * cos(angle), i > 0);
    }
}

static void round_bend(Rim *rim, double radius)
{
    const double middle = rim->half - radius;
    go_to(rim, rim->half, 0, false);
    for (unsigned i = 0; i <= rim->pieces; i++) {
        const double angle = FULL_TURN / 4 * i / rim->pieces;
        go_to(rim, middle + radius * cos(angle), middle + radius * sin(angle), true);
    }
    go_to(rim, 0, rim->half, true);
}

static void find_rim(Rim *rim, const Board *board, Cell cell, unsigned opening)
{
    const Grid *grid = &board->maze->grid;
    const unsigned open = links_as_directions(grid, grid_open_sides(grid, cell, false)) | opening;
    begin_rim(rim, board, cell);
    for (size_t corner = 0; corner < 4; corner++) {
        rim->one = CLOCKWISE[corner];
        rim->other = CLOCKWISE[corner + 1];
        const bool from_open = open & BIT(rim->one);
        const bool to_open = open & BIT(rim->other);
        if (from_open != to_open) {
            go_to(rim, from_open ? rim->edge : rim->half, from_open ? rim->half : 0, false);
            go_to(rim, to_open ? rim->half : 0, to_open ? rim->edge : rim->half, true);
        } else if (!from_open) {
            round_bend(rim, tunnel_under(grid, cell) ? 0 : BEND * rim->half);
        } else if (has_post(grid, cell, rim->one, rim->other)) {
            round_post(rim);
        } else {
            go_to(rim, rim->edge, rim->edge, false);
        }
    }
}

/* What shows of the tunnel on one side of a bridge. */
static void find_mouth(Rim *rim, const Board *board, Cell cell, Side side)
{
    begin_rim(rim, board, cell);
    rim->one = side;
    rim->other = side ^ 2U;
    go_to(rim, rim->edge, -rim->half, false);
    go_to(rim, rim->half, -rim->half, true);
    go_to(rim, rim->half, rim->half, false);
    go_to(rim, rim->edge, rim->half, true);
}

void weave_draw_floor(const Board *board, Pen *pen, const Palette *palette, Cell cell,
                      unsigned opening)
{
    const Color color = palette_color(palette, cell);
    if (!board->transparent || color != board_color(board, ROLE_FLOOR)) {
        Rim rim;
        find_rim(&rim, board, cell, opening);
        pen->fill(pen, rim.points, rim.count, color);
    }
}

void weave_draw_shadows(const Board *board, Pen *pen, const Palette *palette, Cell cell)
{
    const Grid *grid = &board->maze->grid;
    for (unsigned rest = tunnel_under(grid, cell); rest; rest &= rest - 1) {
        Rim rim;
        find_mouth(&rim, board, cell, lowest_bit(rest));
        const Color floor = palette_color(palette, grid_step(grid, cell, lowest_bit(rest), true));
        pen->fill(pen, rim.points, rim.count, color_mix(floor, 0, 32));
    }
}

static void draw_rim(const Rim *rim, Pen *pen, const Stroke *stroke)
{
    for (unsigned i = 1; i < rim->count; i++) {
        if (rim->is_wall[i]) {
            pen->line(pen, rim->points[i - 1], rim->points[i], stroke);
        }
    }
}

void weave_draw_walls(const Board *board, Pen *pen, const Stroke *stroke, Cell cell,
                      unsigned opening)
{
    Rim rim;
    find_rim(&rim, board, cell, opening);
    draw_rim(&rim, pen, stroke);
    for (unsigned rest = tunnel_under(&board->maze->grid, cell); rest; rest &= rest - 1) {
        find_mouth(&rim, board, cell, lowest_bit(rest));
        draw_rim(&rim, pen, stroke);
    }
}
