/* A planner needs to know every way beforehand, so its tunnels and stairs are chosen first. */
#include "generate/carver.h"

/* A ring of plain floor round each bridge keeps the maze in one piece. */
static bool has_room_for_bridge(const Grid *grid, Cell cell)
{
    bool has_room = grid_is_floor(grid, cell);
    for (unsigned i = 0; has_room && i < 9; i++) {
        const Cell near = cell + (i / 3 - 1) * grid->stride + i % 3 - 1;
        has_room = grid_is_floor(grid, near) && !tunnel_under(grid, near);
    }
    return has_room;
}

/* Each bridge forces the way through three cells. Close together, they can force a closed loop. */
static bool is_near_bridge(const Grid *grid, Cell cell)
{
    bool is_near = false;
    for (unsigned i = 0; !is_near && i < 13; i++) { /* the earlier half of five by five */
        const Cell near = cell + (i / 5 - 2) * grid->stride + i % 5 - 2;
        is_near = grid_is_floor(grid, near) && tunnel_under(grid, near);
    }
    return is_near;
}

static uint8_t *choose_tunnels(Carver *carver)
{
    Grid grid = carver->grid;
    uint8_t *tunnels = memory_take(carver->job, grid.size, 1);
    grid.planned = tunnels;
    if (carver->recipe->is_unicursal && carver->has_solids) {
        return tunnels; /* it may leave cells out, and a bridge must not be one of them */
    }
    /* Each bridge takes two ways away, and a route that is to fill a picture needs most of them. */
    const bool are_few = recipe_maker(carver->recipe) == &PLANNERS[PLANNER_PICTURE];
    for (Cell cell = 0; tunnels && cell < grid.size && job_pace(carver->job, cell, 0, 1); cell++) {
        if (has_room_for_bridge(&grid, cell) &&
            !(carver->recipe->is_unicursal && is_near_bridge(&grid, cell)) &&
            (are_few ? random_bits(&carver->random, 5) == 0
                     : random_bits(&carver->random, 2) != 0)) {
            const Side back = random_bits(&carver->random, 1) ? WEST : NORTH;
            tunnels[grid_step(&grid, cell, back, true)] |= (uint8_t)BIT(back + 1 + UNDER);
            tunnels[grid_step(&grid, cell, back + 1, true)] |= (uint8_t)BIT(back + UNDER);
        }
    }
    return tunnels;
}

/* A dead end on a bridge looks like a fault. There the tunnel's corridor takes the cell instead. */
static void level_dead_bridges(const Carver *carver)
{
    const Grid *grid = &carver->grid;
    for (Cell cell = 0; cell < grid->size && job_pace(carver->job, cell, 0, 1); cell++) {
        const unsigned open = grid_open_sides(grid, cell, false);
        const unsigned axis = count_bits((uint8_t)open) == 1 ? tunnel_under(grid, cell) : 0;
        if (axis && cell != carver->ends[0] && cell != carver->ends[1]) {
            const Side back = lowest_bit(axis);
            uncarve(carver, grid_step(grid, cell, back, true), back + 1 + UNDER);
            carve(carver, cell, back, false);
            carve(carver, cell, back + 1, false);
            uncarve(carver, cell, lowest_bit(open));
            show_walker(carver, NO_CELL, MARK_NONE, false);
        }
    }
}

/* Where a few flights leave no room for the route, others may. */
enum { MOST_CHOICES_OF_STAIRS = 24 };

bool plan_with_links(const Carver *carver, bool (*run)(const Carver *))
{
    Job *job = carver->job;
    Carver chooser = *carver;
    chooser.random = random_seeded(carver->recipe->seed, STREAM_LINKS);
    const bool has_stairs = grid_levels(&carver->grid);
    bool ok = false;
    for (unsigned left = has_stairs ? MOST_CHOICES_OF_STAIRS : 1; left-- > 0 && !ok;) {
        Carver planner = *carver;
        uint8_t *planned = has_stairs ? choose_stairs(&chooser) : choose_tunnels(&chooser);
        planner.grid.planned = planned;
        ok = planned && job->status == STATUS_OK && run(&planner);
        memory_free(planned);
        if (left > 0 && job->status == STATUS_VALUE) {
            job->status = STATUS_OK;
        } else {
            left = 0;
        }
    }
    if (ok && !has_stairs) {
        show_pause(carver);
        level_dead_bridges(carver);
    }
    return ok && carver->job->status == STATUS_OK;
}
