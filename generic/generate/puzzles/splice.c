/* Splicing closed loops into the corridor. Each cell keeps its number of openings throughout. */
#include "generate/algorithms/sets.h"
#include "generate/puzzles/corridor.h"

enum { MOST_IDLE_ROUNDS = 12, LONGEST_SHAKE = 256 };

/* Where two loops run side by side, each is cut, and their ends are joined crosswise. */
static void splice_at(Corridor *corridor, Cell one, Side side)
{
    const Grid *grid = &corridor->carver.grid;
    const Cell other = grid_step(grid, one, side, false);
    for (unsigned ours = grid_open_sides(grid, one, false); ours; ours &= ours - 1) {
        const Cell our_next = grid_step(grid, one, lowest_bit(ours), false);
        for (unsigned walls = grid_walls(grid, our_next, false); walls; walls &= walls - 1) {
            const Cell their_next = grid_step(grid, our_next, lowest_bit(walls), false);
            for (unsigned theirs = grid_open_sides(grid, other, false); theirs;
                 theirs &= theirs - 1) {
                if (grid_step(grid, other, lowest_bit(theirs), false) == their_next) {
                    corridor_flip(corridor, one, lowest_bit(ours));
                    corridor_flip(corridor, other, lowest_bit(theirs));
                    corridor_flip(corridor, one, side);
                    corridor_flip(corridor, our_next, lowest_bit(walls));
                    unite(corridor->sets, one, other);
                    corridor_set_action(corridor, ACT_RETREAT, one, other);
                    return;
                }
            }
        }
    }
}

static bool are_apart(const Corridor *corridor, Cell cell, Side side)
{
    return find_root(corridor->sets, cell) !=
           find_root(corridor->sets, grid_step(&corridor->carver.grid, cell, side, false));
}

/* Tries one wall in 2 to the power of `rarity`. */
static void splice_some(Corridor *corridor, unsigned rarity)
{
    Carver *carver = &corridor->carver;
    const Grid *grid = &carver->grid;
    for (Cell cell = 0; cell < grid->size && job_pace(carver->job, cell, 1, 1); cell++) {
        if (!grid_is_floor(grid, cell) || random_bits(&carver->random, rarity)) {
            continue;
        }
        for (unsigned walls = grid_walls(grid, cell, false) & grid_own_sides(grid, cell); walls;
             walls &= walls - 1) {
            if (are_apart(corridor, cell, lowest_bit(walls))) {
                splice_at(corridor, cell, lowest_bit(walls));
            }
        }
    }
}

/* Opens a wall at the cost of an opening on either side, and mends those two by another chain. */
static bool perturb_at(Corridor *corridor, Cell cell, Side side)
{
    Carver *carver = &corridor->carver;
    const Cell cells[] = {cell, grid_step(&carver->grid, cell, side, false)};
    Side cuts[2];
    Cell bereft = NO_CELL;
    for (size_t i = 0; i < 2; i++) {
        cuts[i] = choose_side(carver, grid_open_sides(&carver->grid, cells[i], false));
    }
    for (unsigned pass = 0; pass < 2; pass++) { /* the second undoes the first */
        corridor_flip(corridor, cell, side);
        corridor_flip(corridor, cells[0], cuts[0]);
        bereft = corridor_flip(corridor, cells[1], cuts[1]);
        if (pass == 0 && corridor_supply(corridor, bereft, LONGEST_SHAKE, cells[1])) {
            corridor_set_action(corridor, ACT_WANDER, cells[0], cells[1]);
            return true;
        }
    }
    return false;
}

static bool is_stray(const Corridor *corridor, Cell cell)
{
    return grid_is_floor(&corridor->carver.grid, cell) &&
           find_root(corridor->sets, cell) != find_root(corridor->sets, corridor->ends[0]);
}

/* A loop is shaken in one place, and from then on counts as a part of its neighbour. */
static void perturb_strays(Corridor *corridor)
{
    Carver *carver = &corridor->carver;
    const Grid *grid = &carver->grid;
    const Cell offset = random_below(&carver->random, grid->size);
    for (Cell i = 0; i < grid->size && job_pace(carver->job, i, 1, 1); i++) {
        const Cell cell = i < offset ? grid->size - offset + i : i - offset;
        const unsigned walls = is_stray(corridor, cell) ? grid_walls(grid, cell, false) : 0;
        const Side side = walls ? choose_side(carver, walls) : 0;
        if (walls && are_apart(corridor, cell, side) && random_bits(&carver->random, 1) &&
            perturb_at(corridor, cell, side)) {
            unite(corridor->sets, cell, grid_step(grid, cell, side, false));
        }
    }
}

static uint32_t count_strays(const Corridor *corridor)
{
    const Cell root = find_root(corridor->sets, corridor->ends[0]);
    return corridor->carver.floor_count - corridor->trimmed - (uint32_t)-corridor->sets[root];
}

static uint32_t count_loops(const Corridor *corridor)
{
    uint32_t sets = 0;
    for (Cell cell = 0; cell < corridor->carver.grid.size; cell++) {
        sets += corridor->sets[cell] < -1;
    }
    return sets - 1;
}

bool corridor_splice(Corridor *corridor, bool *is_done)
{
    const Carver *carver = &corridor->carver;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t idle = 0; unite_passages(carver, corridor->sets, false); idle++) {
        for (unsigned rarity = fewest == UINT32_MAX ? 3 : 1; rarity-- > 0;) {
            splice_some(corridor, rarity);
        }
        const uint32_t loops = count_loops(corridor);
        if (loops == 0 || (idle >= MOST_IDLE_ROUNDS && loops >= fewest - fewest / 8)) {
            break;
        }
        if (loops < fewest - fewest / 8) {
            fewest = loops;
            idle = 0;
        }
        perturb_strays(corridor);
    }
    if (carver->job->status != STATUS_OK) {
        return false;
    }
    *is_done = corridor->trimmed + count_strays(corridor) <= corridor->most_trimmed;
    for (Cell cell = 0; *is_done && count_strays(corridor) > 0; cell++) {
        if (is_stray(corridor, cell)) {
            corridor_trim(corridor, cell);
        }
    }
    return true;
}
