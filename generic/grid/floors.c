/* The shape of several storeys. Each function finds the storey, and asks the plan. */
#include "grid/floors.h"

#include <stdlib.h>

static const Storeys *storeys_of(const Grid *grid)
{
    return (const Storeys *)grid->shape;
}

static Cell on_plan(const Storeys *storeys, Cell cell)
{
    return cell % storeys->span;
}

static Point plus(Point point, Point other)
{
    return (Point){point.x + other.x, point.y + other.y};
}

static Point minus(Point point, Point other)
{
    return (Point){point.x - other.x, point.y - other.y};
}

static Point pitch_of(const Storeys *storeys)
{
    return plus(storeys->plan.extent, (Point){storeys->gap, storeys->gap});
}

Point storey_origin(const Grid *grid, int32_t storey)
{
    const Storeys *storeys = grid_storeys(grid);
    if (!storeys) {
        return (Point){0, 0};
    }
    const int32_t row = storey / storeys->columns;
    return (Point){storey % storeys->columns * pitch_of(storeys).x, row * pitch_of(storeys).y};
}

int32_t storey_at(const Grid *grid, Point point)
{
    const Storeys *storeys = grid_storeys(grid);
    if (!storeys) {
        return 0;
    }
    const int32_t column = coordinate_below((point.x + storeys->gap / 2) / pitch_of(storeys).x);
    const int32_t row = coordinate_below((point.y + storeys->gap / 2) / pitch_of(storeys).y);
    const int32_t storey =
        CLAMP(row, 0, (storeys->count - 1) / storeys->columns) * storeys->columns +
        CLAMP(column, 0, storeys->columns - 1);
    return MIN(storey, storeys->count - 1);
}

static Cell row_start(const Grid *grid, int32_t y)
{
    const Storeys *storeys = storeys_of(grid);
    return storeys->first + (Cell)storey_of_row(grid, y) * storeys->span +
           grid_cell(&storeys->plan, 0, place_on_plan(grid, (Place){0, y}).y);
}

static int32_t row_length(const Grid *grid, int32_t y)
{
    return grid_row_length(grid_plan(grid), place_on_plan(grid, (Place){0, y}).y);
}

static Place place_of(const Grid *grid, Cell cell)
{
    const Storeys *storeys = storeys_of(grid);
    const Place place = grid_place(&storeys->plan, on_plan(storeys, cell));
    const int32_t storey = (int32_t)((cell - storeys->first) / storeys->span);
    return (Place){place.x, place.y + storey * storeys->plan.height};
}

static uint32_t fewest_moves(const Grid *grid, Place from, Place to)
{
    const Grid *plan = grid_plan(grid);
    return plan->shape->fewest_moves(plan, place_on_plan(grid, from), place_on_plan(grid, to)) +
           (uint32_t)abs(storey_of_row(grid, from.y) - storey_of_row(grid, to.y));
}

static Point center(const Grid *grid, Place place)
{
    const Grid *plan = grid_plan(grid);
    return plus(plan->shape->center(plan, place_on_plan(grid, place)),
                storey_origin(grid, storey_of_row(grid, place.y)));
}

static unsigned outline(const Grid *grid, Place place, Edge edges[MAX_SIDES])
{
    const Grid *plan = grid_plan(grid);
    const Point origin = storey_origin(grid, storey_of_row(grid, place.y));
    const unsigned count = plan->shape->outline(plan, place_on_plan(grid, place), edges);
    for (unsigned i = 0; i < count; i++) {
        edges[i].from = plus(edges[i].from, origin);
    }
    return count;
}

static Place place_at(const Grid *grid, Point point)
{
    const Grid *plan = grid_plan(grid);
    const int32_t storey = storey_at(grid, point);
    const Place place = plan->shape->place_at(plan, minus(point, storey_origin(grid, storey)));
    /* Beyond a storey's last row must not lie the first of the next. */
    return (Place){place.x,
                   place.y >= 0 && place.y < plan->height ? place.y + storey * plan->height : -1};
}

/* Moves a box onto the plan. False if it misses the storey. */
static bool box_on_plan(const Grid *grid, int32_t storey, Box *box)
{
    const Point origin = storey_origin(grid, storey);
    const Point extent = grid_plan(grid)->extent;
    *box = (Box){minus(box->low, origin), minus(box->high, origin)};
    return box->high.x >= 0 && box->high.y >= 0 && box->low.x <= extent.x && box->low.y <= extent.y;
}

static Range rows_in(const Grid *grid, Box box)
{
    const Grid *plan = grid_plan(grid);
    Range all = {grid->height, -1};
    for (int32_t storey = 0; storey < storeys_of(grid)->count; storey++) {
        Box moved = box;
        if (box_on_plan(grid, storey, &moved)) {
            const Range rows = plan->shape->rows_in(plan, moved);
            all = (Range){MIN(all.first, rows.first + storey * plan->height),
                          rows.last + storey * plan->height};
        }
    }
    return all;
}

static Range columns_in(const Grid *grid, int32_t y, Box box)
{
    const Grid *plan = grid_plan(grid);
    const int32_t row = place_on_plan(grid, (Place){0, y}).y;
    if (!box_on_plan(grid, storey_of_row(grid, y), &box)) {
        return (Range){0, -1};
    }
    const Range rows = plan->shape->rows_in(plan, box);
    return row < rows.first || row > rows.last ? (Range){0, -1}
                                               : plan->shape->columns_in(plan, row, box);
}

static unsigned sides(const Grid *grid, Cell cell)
{
    const Storeys *storeys = storeys_of(grid);
    return grid_sides(&storeys->plan, on_plan(storeys, cell), false) | grid_links(grid, cell);
}

static Cell step(const Grid *grid, Cell cell, Side side)
{
    const Storeys *storeys = storeys_of(grid);
    if (side >= storeys->up) {
        return cell + (Cell)grid->offsets[side];
    }
    const Cell next = grid_step(&storeys->plan, on_plan(storeys, cell), side, false);
    return next == NO_CELL ? NO_CELL : cell - on_plan(storeys, cell) + next;
}

static Side opposite(const Grid *grid, Cell cell, Side side)
{
    return grid_opposite(grid_plan(grid), on_plan(storeys_of(grid), cell), side, false);
}

static const char *side_name(const Grid *grid, Cell cell, Side side)
{
    const Storeys *storeys = storeys_of(grid);
    return side >= storeys->up ? grid->shape->side_names[side]
                               : grid_side_name(&storeys->plan, on_plan(storeys, cell), side);
}

static unsigned sides_owned(const Grid *grid, Cell cell)
{
    const Storeys *storeys = storeys_of(grid);
    return grid_own_sides(&storeys->plan, on_plan(storeys, cell)) |
           (sides(grid, cell) & BIT(storeys->up));
}

static Side heading(const Grid *grid, Cell cell, Side side)
{
    const Storeys *storeys = storeys_of(grid);
    return side >= storeys->up ? side : grid_heading(&storeys->plan, on_plan(storeys, cell), side);
}

static Shape shape_for(const Shape *plan)
{
    const Side up = plan->side_count;
    Shape shape = *plan;
    shape.traits = (plan->traits & ~(unsigned)SHAPE_SQUARES) | SHAPE_STOREYS;
    shape.side_names[up] = "up";
    shape.side_names[up + 1] = "down";
    shape.side_count += 2;
    shape.links = BIT(up) | BIT(up + 1);
    shape.own_sides |= BIT(up);
    shape.picture_scale *= 1.5; /* for the numbers on the stairs */
    shape.smallest_drawn = shape_has(plan, SHAPE_SQUARES) ? 4 : plan->smallest_drawn;
    shape.lay_out = NULL;
    shape.row_start = row_start;
    shape.place = place_of;
    shape.fewest_moves = fewest_moves;
    shape.center = center;
    shape.outline = outline;
    shape.place_at = place_at;
    shape.rows_in = rows_in;
    shape.columns_in = columns_in;
    shape.sides = sides;
    shape.step = plan->step ? step : NULL;
    shape.opposite = plan->opposite ? opposite : NULL;
    shape.row_length = plan->row_length ? row_length : NULL;
    shape.side_name = side_name;
    shape.sides_owned = sides_owned;
    shape.heading = heading;
    return shape;
}

bool storeys_lay_out(Job *job, Storeys *storeys, Grid *grid, const Grid *plan, int64_t count)
{
    if (!shape_takes_storeys(plan->shape)) {
        return job_fail(job, "shape-has-one-floor", plan->shape->name);
    }
    if (count * grid_cell_count(plan) > MAX_CELLS || count * plan->height > MAX_SIDE) {
        return job_fail(job, "floors-too-large", MAX_CELLS, MAX_SIDE);
    }
    /* Up to three stand in one row, and more in a block. */
    const int32_t columns = count <= 3 ? (int32_t)count : count == 4 ? 2 : count <= 9 ? 3 : 4;
    const int32_t rows = ((int32_t)count + columns - 1) / columns;
    *storeys = (Storeys){
        .shape = shape_for(plan->shape),
        .plan = *plan,
        .count = (int32_t)count,
        .columns = columns,
        .span = plan->size + (plan->size & 1U), /* an index keeps its parity */
        .up = plan->shape->side_count,
        .down = plan->shape->side_count + 1,
        .gap = ceil(fmax(plan->extent.x, plan->extent.y) / 10 + 0.5),
    };
    storeys->plan.cells = NULL;
    *grid = storeys->plan;
    grid->shape = &storeys->shape;
    grid->height *= storeys->count;
    grid->size = storeys->span * (uint32_t)count;
    grid->extent =
        (Point){columns * pitch_of(storeys).x - storeys->gap, rows * pitch_of(storeys).y};
    grid->offsets[storeys->up] = (int32_t)storeys->span;
    grid->offsets[storeys->down] = -(int32_t)storeys->span;
    grid->opposites[storeys->up] = (uint8_t)storeys->down;
    grid->opposites[storeys->down] = (uint8_t)storeys->up;
    grid_place_sides(grid);
    return true;
}

Grid storeys_isolate(const Grid *grid, int32_t storey, Storeys *one)
{
    *one = *storeys_of(grid);
    one->count = 1;
    one->first = (Cell)storey * one->span;
    Grid part = *grid;
    part.shape = &one->shape;
    part.height = one->plan.height;
    part.extent = one->plan.extent;
    return part;
}

void storeys_add_staircase(const Grid *grid)
{
    const Storeys *storeys = grid_storeys(grid);
    const Cell middle = storeys ? grid_central_floor(grid) : NO_CELL;
    for (int32_t storey = 0; middle && storey + 1 < storeys->count; storey++) {
        /* Flights alternate between two cells, so that each has a mark of its own. */
        const Cell beside = grid_is_floor(grid, middle + 1) ? middle + 1 : middle;
        grid_set_open(grid, (storey & 1 ? middle : beside) + (Cell)storey * storeys->span,
                      storeys->up, true, false);
    }
}
