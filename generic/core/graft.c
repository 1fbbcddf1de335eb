/* Clearing, carrying and enclosing an area of a maze. */
#include "core/graft.h"

static bool is_outside(const Grid *grid, Cell cell)
{
    return grid->cells[cell] & CELL_OUTSIDE;
}

/* Opens or closes all the walls between a cell and the others inside the mask. */
static void set_walls(const Grid *grid, Cell cell, bool open)
{
    unsigned sides =
        grid_sides_without(grid, cell, grid_sides(grid, cell, false), CELL_OUTSIDE, false);
    for (; sides; sides &= sides - 1) {
        grid_set_open(grid, cell, lowest_bit(sides), open, false);
    }
}

static void set_solid(const Grid *grid, Cell cell, unsigned bits)
{
    if ((grid->cells[cell] ^ bits) & CELL_OUTSIDE) {
        links_cut(grid, cell);
        set_walls(grid, cell, !(bits & CELL_OUTSIDE));
    }
    grid->cells[cell] = (uint8_t)((grid->cells[cell] & CELL_OPEN) | (bits & CELL_SOLID));
}

static bool pace(Job *job, const Area *area, Cell cell)
{
    return job_pace(job, cell, cell, area->grid->size);
}

bool graft_clear(Job *job, Maze *maze, const Area *area)
{
    maze->id[0] = '\0';
    for (Cell cell = area_next(area, NO_CELL); cell; cell = area_next(area, cell)) {
        links_cut(&maze->grid, cell);
    }
    for (Cell cell = area_next(area, NO_CELL); cell; cell = area_next(area, cell)) {
        set_solid(&maze->grid, cell, 0);
        set_walls(&maze->grid, cell, true);
        if (!maze_set_cost(job, maze, cell, 1) || !pace(job, area, cell)) {
            return false;
        }
    }
    return true;
}

static Cell landing_on_storey(const Graft *graft, Cell cell, const Grid *target)
{
    const Grid *grid = &graft->maze->grid;
    const Cell span = grid_storeys(grid)->span;
    const Cell landed = motion_cell(&graft->motion, grid, cell % span, grid_plan(target));
    return landed ? landed + cell / span * grid_storeys(target)->span : NO_CELL;
}

static Cell landing(const Graft *graft, Cell cell, const Grid *target)
{
    const Grid *grid = &graft->maze->grid;
    if (graft->keeps_storeys) {
        return landing_on_storey(graft, cell, target);
    }
    return graft->leaves_mask && is_outside(grid, cell)
               ? NO_CELL
               : motion_cell(&graft->motion, grid, cell, target);
}

/* The old border is no wall of the graft's own, so there the target keeps what it has. */
static void put_walls(const Graft *graft, Cell cell, const Grid *target, Cell landed)
{
    const Grid *grid = &graft->maze->grid;
    const unsigned open = grid_open_sides(grid, cell, false);
    const unsigned walls = links_directions(grid, cell) & ~grid_stairs(grid);
    for (unsigned sides = grid_sides_without(grid, cell, walls, CELL_OUTSIDE, false); sides;
         sides &= sides - 1) {
        const Side side = lowest_bit(sides);
        const Cell beyond = landing(graft, grid_step(grid, cell, side, false), target);
        const unsigned move =
            is_outside(target, beyond) ? MAX_MOVES : grid_move_between(target, landed, beyond);
        if (move < MAX_MOVES && !(target->shape->links & BIT(move))) {
            grid_set_open(target, landed, move, open & BIT(side), false);
        }
    }
}

/* A tunnel goes with its bridge, and stairs lead on from where either of their ends lands. */
static void put_links(const Graft *graft, Cell cell, const Grid *target, Cell landed)
{
    const Grid *grid = &graft->maze->grid;
    const unsigned under = tunnel_under(grid, cell);
    if (under) {
        const bool is_turned = fabs(graft->motion.across.x) < 0.5;
        const unsigned axis = is_turned ? under ^ SQUARE_SIDES : under;
        if (!tunnel_obstacle(target, landed, axis)) {
            tunnel_set(target, landed, axis);
        }
    }
    const unsigned stairs =
        grid_links(grid, cell) & grid_stairs(target) & links_directions(target, landed);
    for (unsigned rest = grid_sides_without(target, landed, stairs, CELL_OUTSIDE, false); rest;
         rest &= rest - 1) {
        grid_set_open(target, landed, lowest_bit(rest), true, false);
    }
}

/* It stays where it is unless the graft takes it along, and to a place on the board. */
static Cell carried(const Graft *graft, const Grid *target, Cell marker)
{
    const Place place = grid_place(target, marker);
    const Cell cell = grid_cell_checked(&graft->maze->grid, place.x, place.y);
    const Cell landed =
        graft->takes_markers && graft->area.has[cell] ? landing(graft, cell, target) : NO_CELL;
    return landed ? landed : marker;
}

/* Other than `taken`, if there is a choice. */
static Cell nearest_floor(const Grid *grid, Cell marker, Cell taken)
{
    if (grid_is_floor(grid, marker) && marker != taken) {
        return marker;
    }
    const Point from = grid_center(grid, marker);
    Cell best = taken;
    double least = INFINITY;
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (grid_is_floor(grid, cell) && cell != taken) {
            const double distance = point_distance(from, grid_center(grid, cell));
            best = distance < least ? cell : best;
            least = MIN(least, distance);
        }
    }
    return best;
}

/* A new board has no markers, and takes those of the graft. Covered extra ends are dropped. */
static bool put_markers(Job *job, Maze *maze, const Graft *graft)
{
    const Grid *grid = &maze->grid;
    if (grid_find_floor(grid, 0, 1) == NO_CELL) {
        return job_fail_text(job, STATUS_VALUE,
                             "that would leave no floor for the start and the end");
    }
    const bool is_new = maze->start == NO_CELL;
    const Maze *owner = is_new ? graft->maze : maze;
    Array ends = {0};
    Cell covered = NO_CELL;
    bool ok = true;
    for (size_t i = 0; ok && i <= owner->ends.count; i++) {
        const Cell old = i == 0 ? owner->start : cells_in(&owner->ends)[i - 1];
        const Cell cell = !is_new                ? carried(graft, grid, old)
                          : graft->area.has[old] ? landing(graft, old, grid)
                                                 : NO_CELL;
        if (i == 0) {
            maze->start = cell;
        } else if (grid_is_floor(grid, cell) && cell != maze->start) {
            ok = cells_append(job, &ends, cell);
        } else if (cell) {
            covered = cell;
        }
    }
    if (maze->start) {
        maze->start = nearest_floor(grid, maze->start, ends.count ? cells_in(&ends)[0] : NO_CELL);
    }
    if (ok && covered && ends.count == 0) {
        ok = cells_append(job, &ends, nearest_floor(grid, covered, maze->start));
    }
    ok = ok && maze_set_ends(job, maze, cells_in(&ends), ends.count);
    array_free(&ends);
    return ok && maze_default_markers(job, maze);
}

bool graft_put(Job *job, Maze *maze, const Graft *graft)
{
    const Area *area = &graft->area;
    const Grid *target = &maze->grid;
    maze->id[0] = '\0';
    for (Cell cell = area_next(area, NO_CELL); cell; cell = area_next(area, cell)) {
        const Cell landed = landing(graft, cell, target);
        if (landed) {
            /* A maze that is made inside a storey leaves its stairs. */
            if (!graft->leaves_mask || !grid_storeys(target)) {
                links_cut(target, landed);
            }
            set_solid(target, landed, area->grid->cells[cell]);
            if (!maze_set_cost(job, maze, landed, maze_cost(graft->maze, cell))) {
                return false;
            }
            if (!is_outside(target, landed)) {
                put_walls(graft, cell, target, landed);
            }
        }
        if (!pace(job, area, cell)) {
            return false;
        }
    }
    for (Cell cell = target->shape->links ? area_next(area, NO_CELL) : NO_CELL; cell;
         cell = area_next(area, cell)) {
        const Cell landed = landing(graft, cell, target);
        if (!is_outside(target, landed)) {
            put_links(graft, cell, target, landed);
        }
    }
    return put_markers(job, maze, graft);
}

/* Whether the board could begin at this place: shifted rows and triangles alternate. */
static bool is_like_origin(const Grid *grid, Place corner)
{
    Point (*const center)(const Grid *, Place) = grid->shape->center;
    const Point a = center(grid, corner);
    const Point b = center(grid, (Place){corner.x, corner.y + 1});
    const Point first = center(grid, (Place){0, 0});
    return point_distance((Point){first.x + b.x - a.x, first.y + b.y - a.y},
                          center(grid, (Place){0, 1})) < 0.01;
}

static Maze *create_board_for(Job *job, Graft *graft)
{
    const Area *area = &graft->area;
    const Grid *grid = area->grid;
    const Grid *plan = grid_plan(grid);
    const Shape *shape = plan->shape;
    const int32_t storey = area_storey(area);
    const Point origin = storey_origin(grid, storey);
    graft->motion.shift.x -= origin.x;
    graft->motion.shift.y -= origin.y;
    if (grid_storeys(grid) && area_next(area, (Cell)(storey + 1) * grid_storeys(grid)->span - 1)) {
        job_fail_text(job, STATUS_VALUE,
                      "that takes one floor at a time: select cells of just one");
        return NULL;
    }
    Place low = {INT32_MAX, INT32_MAX};
    Place high = {INT32_MIN, INT32_MIN};
    for (Cell cell = area_next(area, NO_CELL); cell; cell = area_next(area, cell)) {
        /* Only squares turn into a rectangle again. Other boards would grow with each turn. */
        if (grid_is_square(plan) || !is_outside(grid, cell)) {
            const Place at = motion_place(&graft->motion, grid, cell, plan);
            low = (Place){MIN(low.x, at.x), MIN(low.y, at.y)};
            high = (Place){MAX(high.x, at.x), MAX(high.y, at.y)};
        }
    }
    if (low.x > high.x) {
        job_fail_text(job, STATUS_VALUE, "the selection is all outside the mask");
        return NULL;
    }
    if (shape_has(shape, SHAPE_RINGS)) {
        low = (Place){0, 0};
    } else if (!is_like_origin(plan, low)) {
        const Place left = {low.x - 1, low.y};
        low = is_like_origin(plan, left) ? left : (Place){low.x, low.y - 1};
    }
    Maze *maze = maze_create(job, shape, high.x - low.x + 1, high.y - low.y + 1);
    if (maze) {
        const Point from = shape->center(plan, low);
        const Point to = shape->center(&maze->grid, (Place){0, 0});
        graft->motion.shift.x += to.x - from.x;
        graft->motion.shift.y += to.y - from.y;
    }
    return maze;
}

Maze *graft_extract(Job *job, Graft *graft)
{
    Maze *maze = create_board_for(job, graft);
    for (Cell cell = 0; maze && cell < maze->grid.size; cell++) {
        maze->grid.cells[cell] = CELL_OUTSIDE;
    }
    if (maze && !graft_put(job, maze, graft)) {
        maze_free(maze);
        return NULL;
    }
    return maze;
}

/* Marks all that can be walked to from a cell without entering the area. */
static bool mark_beyond(Job *job, const Grid *grid, const Area *area, uint8_t *seen, Cell from)
{
    Array waiting = {0};
    bool ok = cells_append(job, &waiting, from);
    seen[from] = 1;
    while (ok && waiting.count > 0) {
        const Cell cell = cells_in(&waiting)[--waiting.count];
        for (unsigned exits = grid_exits(grid, cell, false); ok && exits; exits &= exits - 1) {
            const Cell next = grid_step(grid, cell, lowest_bit(exits), false);
            if (!seen[next] && !area->has[next]) {
                seen[next] = 1;
                ok = cells_append(job, &waiting, next);
            }
        }
    }
    array_free(&waiting);
    return ok;
}

bool graft_enclose(Job *job, Maze *maze, const Area *area)
{
    const Grid *grid = &maze->grid;
    uint8_t *seen = memory_take(job, grid->size, 1);
    bool ok = seen != NULL;
    for (Cell cell = area_next(area, NO_CELL); ok && cell; cell = area_next(area, cell)) {
        unsigned exits = grid_is_floor(grid, cell) ? grid_exits(grid, cell, false) : 0;
        for (; ok && exits; exits &= exits - 1) {
            const Cell beyond = grid_step(grid, cell, lowest_bit(exits), false);
            if (seen[beyond]) {
                grid_set_open(grid, cell, lowest_bit(exits), false, false);
            } else if (!area->has[beyond]) {
                ok = mark_beyond(job, grid, area, seen, beyond);
            }
        }
    }
    memory_free(seen);
    return ok;
}
