/* A shape says how cells lie in memory, which of them touch, and where they are on the page. */
#ifndef MAZEGEN_SHAPE_H
#define MAZEGEN_SHAPE_H

#include "base/diagnostic.h"

/* An index into a grid's planes. Index 0 is never a real cell. */
typedef uint32_t Cell;
enum { NO_CELL = 0 };

/* The number of a side within its cell. A set of sides has bit `1 << side` for each. */
typedef unsigned Side;
enum { MAX_SIDES = 8 };
enum { WEST, EAST, NORTH, SOUTH }; /* of a square */

/* On the page, in units of one cell, from the top left corner. */
typedef mg_point Point;

#define FULL_TURN 6.283185307179586
#define SIN_60 0.8660254037844386

/* One side of a cell's outline. It ends where the next begins. */
typedef struct Edge {
    Point from;
    Side side;
    double sweep; /* 0 if straight, else an arc's clockwise angle about grid_hub */
} Edge;

/* Columns or rows from `first` to `last`. On a ring, columns may run past its end and wrap. */
typedef struct Range {
    int32_t first, last;
} Range;

/* Without a tag, since Leptonica has a struct of this name. */
typedef struct {
    Point low, high;
} Box;

typedef struct Grid Grid;

/* What other code may ask of a shape, in place of which one it is. */
enum {
    SHAPE_SQUARES = 1 << 0,    /* plain squares: fast paths, diagonal moves and every format */
    SHAPE_TAKES_BIAS = 1 << 1, /* its sides can be told apart as horizontal and vertical */
    SHAPE_WAY_UP = 1 << 2,     /* every cell after the first row touches the row before */
    SHAPE_COLUMNS = 1 << 3,    /* every cell touches the one with the same x in the next row */
    SHAPE_RINGS = 1 << 4,      /* its rows are rings round one cell, and its size is their number */
    SHAPE_REPEATS = 1 << 5,    /* it looks the same two columns on, and two rows on */
    SHAPE_TUNNELS = 1 << 6,    /* squares that a corridor can pass under; see links.h */
    SHAPE_LEVELS = 1 << 7,     /* it is the first member of a Levels; see levels.h */
};

/* Exact positions count in this fraction of a cell. */
enum { EXACT_UNIT = 256 };

typedef struct Shape {
    const char *name;
    const char *title;
    unsigned traits;

    /* Sides. Neighbours are listed and searched in the order of their numbers. */
    const char *side_names[MAX_SIDES];
    unsigned side_count;
    unsigned sides_by_parity[2]; /* of a cell with an even index, and with an odd one */
    unsigned own_sides;          /* every wall is an own side of exactly one of its two cells */
    unsigned links;              /* tunnels or stairs: sides only while they are open */
    unsigned earlier_sides, later_sides; /* towards the row before and the row after */
    Side backward, forward;              /* towards x - 1 and x + 1 */
    Side to_border;                      /* keeping to it leads to the border from any cell */

    /* With SHAPE_COLUMNS, for even rows and for odd ones. */
    Side down[2];       /* towards the same x in the next row */
    unsigned slants[2]; /* towards x + 1 in the row before and the row after */

    /* Measures on the page. */
    Point pitch; /* from one column to the next, and from one row to the next */
    double cell_area, inner_radius;
    double longest_step; /* between the centres of two neighbours */

    /* Drawing and lettering. */
    unsigned usual_side_count; /* a cell too small to draw is shaded by how many are closed */
    double smallest_drawn;     /* in pixels; smaller cells are sampled */
    double picture_scale;      /* of a picture's usual cell size, where a square has 1 */
    int32_t columns_per_dot;   /* of a stamp, so that a dot touches the rows on both sides */

    void (*lay_out)(Grid *grid); /* from width and height, fills in the rest of the layout */
    Cell (*row_start)(const Grid *grid, int32_t y);
    Place (*place)(const Grid *grid, Cell cell);
    uint32_t (*fewest_moves)(const Grid *grid, Place from, Place to); /* never too many */

    Point (*center)(const Grid *grid, Place place);
    unsigned (*outline)(const Grid *grid, Place place, Edge edges[MAX_SIDES]); /* clockwise */
    Place (*place_at)(const Grid *grid, Point point); /* perhaps beyond the grid */
    Range (*rows_in)(const Grid *grid, Box box);      /* both may give too many */
    Range (*columns_in)(const Grid *grid, int32_t y, Box box);

    /* The rest may be NULL. Each comment says what holds then. */

    /* A cell's sides are those of `sides_by_parity`. */
    unsigned (*sides)(const Grid *grid, Cell cell);

    /* A move is the same from every cell, as the grid's `offsets` and `opposites` give it. */
    Cell (*step)(const Grid *grid, Cell cell, Side side);
    Side (*opposite)(const Grid *grid, Cell cell, Side side);

    /* Every row is as long as the grid is wide. */
    int32_t (*row_length)(const Grid *grid, int32_t y);
    uint64_t (*cell_count)(int32_t height);

    /* A side means the same on every cell: for its name, for who owns it, and to count turns. */
    const char *(*side_name)(const Grid *grid, Cell cell, Side side);
    unsigned (*sides_owned)(const Grid *grid, Cell cell);
    Side (*heading)(const Grid *grid, Cell cell, Side side);

    /* A grid of any size is connected. Else this gives the code of why one is not, or NULL. */
    const char *(*why_unconnected)(int64_t width, int64_t height);

    /*
     * Masks and stamps go by column and row. With SHAPE_RINGS they go by this: a cell's centre from
     * the middle, in EXACT_UNITs, without floating point, so that it is the same on any machine.
     */
    Place (*exact_center)(Place place);
} Shape;

/* Most formats make squares. Other shapes are found through grid/shapes/shapes.h. */
extern const Shape SQUARE;

static inline bool shape_has(const Shape *shape, unsigned traits)
{
    return (shape->traits & traits) == traits;
}

/* Stairs take two more sides. */
static inline bool shape_takes_levels(const Shape *shape)
{
    return shape->side_count + 2 <= MAX_SIDES;
}

/* Rounds down to a coordinate, and holds far-off values where they cannot overflow. */
static inline int32_t coordinate_below(double value)
{
    const double far = 1 << 26;
    if (!(value > -far && value < far)) {
        return value > 0 ? (int32_t)far : -(int32_t)far;
    }
    const int32_t whole = (int32_t)value;
    return whole - (value < whole);
}

#endif
