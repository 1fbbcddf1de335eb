/* Areas of a board, and fitting them to its cells after a motion. */
#include "core/area.h"

#include <string.h>

#define NEARLY_NOTHING 1e-4

bool area_create(Job *job, Area *area, const Grid *grid)
{
    *area = (Area){grid, memory_take(job, grid->size, 1)};
    return area->has != NULL;
}

void area_free(Area *area)
{
    memory_free(area->has);
    area->has = NULL;
}

Cell area_next(const Area *area, Cell cell)
{
    const uint8_t *next = memchr(area->has + cell + 1, 1, area->grid->size - cell - 1);
    return next ? (Cell)(next - area->has) : NO_CELL;
}

static double turns_round(const Grid *grid, Place place)
{
    return (place.x + 0.5) / grid_row_length(grid, place.y);
}

/* From the hub, which has no direction, it takes whole rings. */
static bool is_in_sector(const Grid *grid, Place from, Place to, Place place)
{
    const double sweep = remainder(turns_round(grid, to) - turns_round(grid, from), 1);
    const double apart =
        remainder(turns_round(grid, place) - turns_round(grid, from) - sweep / 2, 1);
    return from.y == 0 || to.y == 0 ||
           fabs(apart) < fabs(sweep) / 2 + 0.499 / grid_row_length(grid, place.y);
}

void area_span(const Area *area, Cell from, Cell to)
{
    const Grid *grid = area->grid;
    const Grid *plan = grid_plan(grid);
    const Place a = place_on_plan(grid, grid_place(grid, from));
    const Place b = place_on_plan(grid, grid_place(grid, to));
    for (int32_t y = MIN(a.y, b.y); y <= MAX(a.y, b.y); y++) {
        uint8_t *row = area->has + grid_cell(grid, 0, grid_place(grid, from).y - a.y + y);
        if (!shape_has(grid->shape, SHAPE_RINGS)) {
            memset(row + MIN(a.x, b.x), 1, (size_t)(MAX(a.x, b.x) - MIN(a.x, b.x)) + 1);
            continue;
        }
        for (int32_t x = 0; x < grid_row_length(plan, y); x++) {
            row[x] = is_in_sector(plan, a, b, (Place){x, y});
        }
    }
}

Box area_bounds(const Area *area)
{
    Box box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (Cell cell = area_next(area, NO_CELL); cell; cell = area_next(area, cell)) {
        const Point at = grid_center(area->grid, cell);
        box = (Box){{MIN(box.low.x, at.x), MIN(box.low.y, at.y)},
                    {MAX(box.high.x, at.x), MAX(box.high.y, at.y)}};
    }
    return box;
}

static Motion pinned(Motion motion, Point from, Point to)
{
    const Point landed = motion_apply(&motion, from);
    motion.shift.x += to.x - landed.x;
    motion.shift.y += to.y - landed.y;
    return motion;
}

/* The innermost ring has the widest cells, so it sets the step. */
static Motion snap_to_rings(const Area *area, const Grid *target, Motion wanted)
{
    const Grid *grid = area->grid;
    const Cell first = area_next(area, NO_CELL);
    const int32_t ring = place_on_plan(grid, grid_place(grid, first)).y;
    const double step = FULL_TURN / grid_row_length(grid, MAX(ring, 1));
    const double angle = step * round(atan2(wanted.across.y, wanted.across.x) / step);
    const double hand = wanted.across.x * wanted.down.y - wanted.across.y * wanted.down.x;
    const Motion turn = {{cos(angle), sin(angle)}, {-hand * sin(angle), hand * cos(angle)}, {0, 0}};
    const Point hub = grid_hub(grid, grid_center(grid, first));
    return pinned(turn, hub, grid_hub(target, motion_apply(&wanted, grid_center(grid, first))));
}

static bool has_corner(const Grid *grid, Place place, Point corner)
{
    Edge edges[MAX_SIDES];
    const unsigned count = grid->shape->outline(grid, place, edges);
    for (unsigned i = 0; i < count; i++) {
        if (point_distance(edges[i].from, corner) < NEARLY_NOTHING) {
            return true;
        }
    }
    return false;
}

Motion area_snap(const Area *area, const Grid *target, Motion wanted)
{
    const Grid *grid = area->grid;
    const Shape *shape = grid->shape;
    if (shape_has(shape, SHAPE_RINGS)) {
        return snap_to_rings(area, target, wanted);
    }
    const Cell first = area_next(area, NO_CELL);
    const Point center = grid_center(grid, first);
    const Point aim = motion_apply(&wanted, center);
    const Grid *plan = grid_plan(target);
    const Point origin = storey_origin(target, storey_at(target, aim));
    const Place near = plan->shape->place_at(plan, (Point){aim.x - origin.x, aim.y - origin.y});
    Edge edges[MAX_SIDES];
    shape->outline(grid, grid_place(grid, first), edges);
    Motion best = wanted;
    double least = INFINITY;
    for (int32_t i = 0; i < 25; i++) {
        const Place place = {near.x + i % 5 - 2, near.y + i / 5 - 2};
        const Point on_plan = plan->shape->center(plan, place);
        const Point landed = {on_plan.x + origin.x, on_plan.y + origin.y};
        const Motion tried = pinned(wanted, center, on_plan);
        /* The corner tells a triangle that points the right way. */
        if (point_distance(landed, aim) < least - NEARLY_NOTHING &&
            has_corner(plan, place, motion_apply(&tried, edges[0].from))) {
            least = point_distance(landed, aim);
            best = pinned(wanted, center, landed);
        }
    }
    return best;
}
