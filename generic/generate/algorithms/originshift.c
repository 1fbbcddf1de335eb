/*
 * Origin shift. Every cell but the origin points to a neighbour, and the maze is perfect after each
 * move. A walk that was left to chance would take long to find the last cells, so the origin goes
 * back to them.
 */
#include "generate/carver.h"

const Pseudocode ORIGIN_SHIFT_PSEUDOCODE = {
    .lines =
        {
            "origin shift:",
            "begin with a plain maze, in which each cell points towards the origin",
            "while the origin has not been everywhere:",
            "    let it point to a random neighbour, and open that wall",
            "    that is the new origin: close the wall that it pointed through",
            "    if it finds nothing new for long, move it along the arrows",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_OTHER] = {1, "Made a plain maze, in which every way leads to the origin, %1$s."},
            [ACT_TAKE] = {4,
                          "The origin moved from %1$s to %2$s, and the way out of there closed."},
            [ACT_WANDER] = {3, "The origin moved from %1$s to %2$s, through an open wall."},
            [ACT_RETREAT] = {5, "The origin went back to %1$s, which has a new cell beside it."},
            [ACT_ARRIVE] = {6, "The maze is complete."},
            [ACT_AFTERWARDS] = {6, NULL},
        },
};

/* A cell's arrow is 1 + its side, or ORIGIN. Like a grid's own bytes, it may also be solid. */
enum { ARROW = 0x0F, ORIGIN = ARROW, WAS_ORIGIN = 0x10 };

/* How many moves in a row may find no new cell. */
enum { PATIENCE = 24 };

SPECIALIZED void point(const Carver *carver, const Grid *arrows, Cell cell, unsigned arrow,
                       bool plain)
{
    arrows->cells[cell] = (uint8_t)((arrows->cells[cell] & WAS_ORIGIN) | arrow);
    if (is_traced(carver, plain)) {
        trace_set_way(carver->trace, cell,
                      arrow == ORIGIN ? NO_CELL : grid_step(arrows, cell, arrow - 1, false), -1,
                      -1);
    }
}

SPECIALIZED bool begin(const Carver *carver, const Grid *arrows, Cell *queue, bool plain)
{
    point(carver, arrows, queue[0], ORIGIN, plain);
    for (uint32_t i = 0, count = 1; i < count; i++) {
        const Cell cell = queue[i];
        for (unsigned sides = fresh_sides(carver, cell, plain); sides; sides &= sides - 1) {
            queue[count] = carve(carver, cell, lowest_bit(sides), plain);
            point(carver, arrows, queue[count++],
                  1 + grid_opposite(arrows, cell, lowest_bit(sides), plain), plain);
        }
        if (!job_pace(carver->job, i, 0, 1)) {
            return false;
        }
    }
    set_action(carver, ACT_OTHER, queue[0], NO_CELL, plain);
    show_walker(carver, queue[0], MARK_NONE, plain);
    return true;
}

SPECIALIZED Cell shift(const Carver *carver, const Grid *arrows, Cell origin, Side side, bool plain)
{
    const Cell next = grid_step(arrows, origin, side, plain);
    const Side way_out = (arrows->cells[next] & ARROW) - 1U;
    const bool changes = grid_step(arrows, next, way_out, plain) != origin;
    set_wall(carver, next, way_out, false, plain);
    set_wall(carver, origin, side, true, plain);
    point(carver, arrows, origin, 1 + side, plain);
    point(carver, arrows, next, ORIGIN, plain);
    set_action(carver, changes ? ACT_TAKE : ACT_WANDER, origin, next, plain);
    show_walker(carver, next, MARK_NONE, plain);
    return next;
}

/* Turns round the arrows from a cell to the origin, which changes no wall. */
SPECIALIZED void go_back(const Carver *carver, const Grid *arrows, Cell to, bool plain)
{
    unsigned arrow = ORIGIN;
    for (Cell cell = to;;) {
        const unsigned old = arrows->cells[cell] & ARROW;
        point(carver, arrows, cell, arrow, plain);
        if (old == ORIGIN) {
            break;
        }
        arrow = 1 + grid_opposite(arrows, cell, old - 1, plain);
        cell = grid_step(arrows, cell, old - 1, plain);
    }
    set_action(carver, ACT_RETREAT, to, NO_CELL, plain);
    show_walker(carver, to, MARK_NONE, plain);
}

SPECIALIZED unsigned sides_without(const Grid *arrows, Cell cell, uint8_t bits, bool plain)
{
    return grid_sides_without(arrows, cell, grid_sides(arrows, cell, plain), bits, plain);
}

SPECIALIZED bool run(Carver carver, Grid arrows, Cell *stack, bool plain)
{
    Cell origin = stack[0] = choose_cell(&carver);
    bool ok = begin(&carver, &arrows, stack, plain);
    arrows.cells[origin] |= WAS_ORIGIN;
    for (uint32_t seen = 1, depth = 1, idle = 0, turn = 0; ok && seen < carver.floor_count;
         turn++) {
        unsigned sides = sides_without(&arrows, origin, CELL_SOLID, plain);
        if (++idle > PATIENCE) {
            while (!(
                sides = sides_without(&arrows, stack[depth - 1], CELL_SOLID | WAS_ORIGIN, plain))) {
                depth--;
            }
            origin = stack[depth - 1];
            go_back(&carver, &arrows, origin, plain);
        }
        origin = shift(&carver, &arrows, origin, choose_side(&carver, sides), plain);
        if (!(arrows.cells[origin] & WAS_ORIGIN)) {
            arrows.cells[origin] |= WAS_ORIGIN;
            stack[depth++] = origin;
            seen++;
            idle = 0;
        }
        ok = job_pace(carver.job, turn, seen, carver.floor_count);
    }
    return ok;
}

bool carve_origin_shift(const Carver *carver)
{
    Grid arrows = carver->grid;
    arrows.cells = memory_copy_paced(carver->job, arrows.cells, arrows.size);
    Cell *stack = memory_resize(carver->job, NULL, carver->floor_count, sizeof *stack);
    const bool ok =
        arrows.cells && stack &&
        (carver->plain ? run(*carver, arrows, stack, true) : run(*carver, arrows, stack, false));
    memory_free(arrows.cells);
    memory_free(stack);
    return ok;
}
