/*
 * Two openings for each cell. One that lacks an opening gets it through a chain of walls, closed
 * and open by turns, that ends at another such cell: flipping them all changes nothing for those
 * between.
 */
#include "generate/puzzles/corridor.h"

/* A link of a chain is a cell and its role there, in one word. */
enum { NEEDY, SATED, ROLES };

static unsigned count_lacking(const Corridor *corridor, Cell cell)
{
    const Grid *grid = &corridor->carver.grid;
    const unsigned wanted = cell == corridor->ends[0] || cell == corridor->ends[1] ? 1 : 2;
    return grid_is_floor(grid, cell) ? wanted - count_bits(grid->cells[cell]) : 0;
}

/* The trace knows from the outset which cells will be trimmed, and shows nothing of them. */
Cell corridor_flip(const Corridor *corridor, Cell cell, Side side)
{
    const Carver *carver = &corridor->carver;
    const bool opens = !(grid_open_sides(&carver->grid, cell, false) & BIT(side));
    const Cell beyond = grid_set_open(&carver->grid, cell, side, opens, false);
    const Grid *shown = carver->trace ? &carver->trace->cursor.maze->grid : NULL;
    if (shown && grid_is_floor(shown, cell) && grid_is_floor(shown, beyond)) {
        trace_set_open(carver->trace, cell, side, opens);
    }
    return beyond;
}

void corridor_trim(Corridor *corridor, Cell cell)
{
    const Grid *grid = &corridor->carver.grid;
    for (unsigned sides = grid_open_sides(grid, cell, false); sides; sides &= sides - 1) {
        corridor_flip(corridor, cell, lowest_bit(sides));
    }
    grid->cells[cell] = CELL_OUTSIDE;
    corridor->trimmed++;
}

/*
 * Flips the walls from a link back to the first. On a shape with odd cycles a chain may pass a wall
 * twice. It is then of no use, and flipping the same walls again undoes it.
 */
static bool flip_chain(const Corridor *corridor, uint32_t last)
{
    const Grid *grid = &corridor->carver.grid;
    uint32_t stop = corridor->links[0];
    for (unsigned pass = 0; pass < 2; pass++) {
        for (uint32_t link = last; link != stop;) {
            const Cell cell = link / ROLES;
            const Side side = corridor->came_by[link] - 1U;
            const bool is_open = grid_open_sides(grid, cell, false) & BIT(side);
            if (pass == 0 && is_open != (link % ROLES == NEEDY)) {
                stop = link;
            } else {
                link = corridor_flip(corridor, cell, side) * ROLES + !(link % ROLES);
            }
        }
        if (stop == corridor->links[0]) {
            return true;
        }
    }
    return false;
}

/* Breadth first. Leaves the links that it came to, and their number in `count`. */
static bool find_chain(Corridor *corridor, Cell first, uint32_t most, Cell spared, uint32_t *count)
{
    const Grid *grid = &corridor->carver.grid;
    const bool square = grid_is_square(grid);
    uint32_t *links = corridor->links;
    links[(*count)++] = first * ROLES + NEEDY;
    corridor->came_by[links[0]] = 1;
    corridor->turned = 0;
    for (uint32_t i = 0; i < MIN(*count, most) && job_pace(corridor->carver.job, i, 0, 1); i++) {
        const Cell cell = links[i] / ROLES;
        const bool is_needy = links[i] % ROLES == NEEDY;
        for (unsigned sides = is_needy ? grid_walls(grid, cell, square)
                                       : grid_open_sides(grid, cell, square);
             sides; sides &= sides - 1) {
            const Cell next = grid_step(grid, cell, lowest_bit(sides), square);
            const uint32_t link = next * ROLES + (is_needy ? SATED : NEEDY);
            if (corridor->came_by[link] || next == spared) {
                continue;
            }
            corridor->came_by[link] =
                (uint8_t)(1 + grid_opposite(grid, cell, lowest_bit(sides), square));
            links[(*count)++] = link;
            if (!is_needy && !corridor->turned && corridor->came_by[next * ROLES + SATED]) {
                corridor->turned = link;
            }
            if (is_needy && count_lacking(corridor, next) > (next == first) &&
                flip_chain(corridor, link)) {
                return true;
            }
        }
    }
    return false;
}

static void forget_chains(const Corridor *corridor, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        corridor->came_by[corridor->links[i]] = 0;
    }
}

bool corridor_supply(Corridor *corridor, Cell cell, uint32_t most, Cell spared)
{
    uint32_t count = 0;
    const bool is_found = find_chain(corridor, cell, most, spared, &count);
    forget_chains(corridor, count);
    return is_found;
}

/* Of the cells that a failed search could pass its lack on to, the one that sticks out most. */
static uint32_t find_loose_link(const Corridor *corridor, uint32_t count)
{
    const Grid *grid = &corridor->carver.grid;
    uint32_t loosest = 0;
    unsigned fewest = MAX_SIDES;
    for (uint32_t i = 0; i < count; i++) {
        const Cell cell = corridor->links[i] / ROLES;
        const unsigned sides = grid_sides(grid, cell, false);
        const unsigned inner = grid_sides_without(grid, cell, sides, CELL_SOLID, false);
        if (corridor->links[i] % ROLES == NEEDY && inner != sides &&
            count_bits((uint8_t)inner) < fewest && cell != corridor->ends[0] &&
            cell != corridor->ends[1] &&
            (i == 0 || grid_sides_without(grid, cell, sides, CELL_OUTSIDE, false) != sides)) {
            loosest = corridor->links[i];
            fewest = count_bits((uint8_t)inner);
        }
    }
    return loosest;
}

/* Supplies a cell, perhaps by trimming another. Sets `*bereft` to a cell that this left short. */
static bool supply_or_trim(Corridor *corridor, Cell cell, Cell *bereft)
{
    const Grid *grid = &corridor->carver.grid;
    uint32_t count = 0;
    bool ok = find_chain(corridor, cell, UINT32_MAX, NO_CELL, &count);
    /* A chain may have to turn round an odd cycle. From beyond that, it need pass no wall twice. */
    if (!ok && corridor->turned && corridor->turns_left > 0 &&
        flip_chain(corridor, corridor->turned)) {
        corridor->turns_left--;
        *bereft = corridor->turned / ROLES;
        ok = true;
    }
    const uint32_t loose =
        !ok && corridor->trimmed < corridor->most_trimmed ? find_loose_link(corridor, count) : 0;
    if (loose && flip_chain(corridor, loose)) {
        const unsigned sides = grid_open_sides(grid, loose / ROLES, false);
        *bereft = sides ? grid_step(grid, loose / ROLES, lowest_bit(sides), false) : NO_CELL;
        corridor_trim(corridor, loose / ROLES);
        ok = true;
    }
    forget_chains(corridor, count);
    corridor_set_action(corridor, ACT_OTHER, cell, NO_CELL);
    return ok;
}

/* The small cells between such hubs need nearly all of their openings. */
static bool is_hub(const Grid *grid, Cell cell)
{
    return grid_sides(grid, cell, false) == BIT(MAX_SIDES) - 1;
}

static void open_at_random(Corridor *corridor, Cell cell)
{
    const Grid *grid = &corridor->carver.grid;
    unsigned sides = count_lacking(corridor, cell) ? grid_walls(grid, cell, false) : 0;
    while (sides && count_lacking(corridor, cell)) {
        const Side side = choose_side(&corridor->carver, sides);
        sides &= ~BIT(side);
        const Cell next = grid_step(grid, cell, side, false);
        if (count_lacking(corridor, next) && !(is_hub(grid, cell) && is_hub(grid, next))) {
            corridor_set_action(corridor, ACT_TAKE, cell, corridor_flip(corridor, cell, side));
        }
    }
}

bool corridor_open_twice(Corridor *corridor, bool *is_done)
{
    Job *job = corridor->carver.job;
    const uint32_t size = corridor->carver.grid.size;
    for (Cell cell = 0; cell < size && job_pace(job, cell, 0, 1); cell++) {
        open_at_random(corridor, cell);
    }
    *is_done = true;
    corridor->turns_left = 16 + (uint32_t)corridor->carver.grid.height / 8;
    /* Short chains first, or the last cells of the scan would be left to find the first. */
    for (uint32_t most = 16; most < size; most *= 4) {
        for (Cell cell = 0; cell < size && job_pace(job, cell, 0, 1); cell++) {
            while (count_lacking(corridor, cell) &&
                   corridor_supply(corridor, cell, most, NO_CELL)) {
                corridor_set_action(corridor, ACT_OTHER, cell, NO_CELL);
            }
        }
    }
    for (Cell cell = 0; *is_done && cell < size && job_pace(job, cell, cell, size); cell++) {
        while (*is_done && count_lacking(corridor, cell)) {
            Cell bereft = NO_CELL;
            *is_done = supply_or_trim(corridor, cell, &bereft);
            cell = bereft != NO_CELL ? MIN(cell, bereft) : cell;
        }
    }
    return job->status == STATUS_OK;
}
