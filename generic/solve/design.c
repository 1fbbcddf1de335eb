/*
 * A flood from the start makes a tree, and each other passage closes a loop. That passage gets a
 * random label, which both its cells pass towards the start, to cancel out where their ways join.
 * So a passage of the tree lies on a loop just if some label passes through it.
 */
#include "solve/design.h"

#include "base/random.h"
#include "grid/flood.h"

typedef struct Checker {
    const Grid *grid;
    uint32_t *moves; /* from the start */
    uint64_t *labels;
    uint8_t *traits;
    Design *design;
} Checker;

static Cell parent_of(const Checker *checker, Cell cell)
{
    for (unsigned exits = grid_exits(checker->grid, cell, false); exits; exits &= exits - 1) {
        const Cell next = grid_step(checker->grid, cell, lowest_bit(exits), false);
        if (checker->moves[next] + 1 == checker->moves[cell]) {
            return next;
        }
    }
    return NO_CELL;
}

/* All the cells that are farther from the start have been judged. */
static void classify_cell(const Checker *checker, Cell cell)
{
    const Cell parent = parent_of(checker, cell);
    const unsigned exits = grid_exits(checker->grid, cell, false);
    uint8_t *trait = &checker->traits[cell];
    for (unsigned rest = exits; rest; rest &= rest - 1) {
        const Cell next = grid_step(checker->grid, cell, lowest_bit(rest), false);
        if (next != parent && parent_of(checker, next) != cell) {
            checker->labels[cell] ^=
                random_scramble((uint64_t)MIN(cell, next) << 32 | MAX(cell, next));
            checker->design->loops += cell < next;
            *trait = TRAIT_LOOP;
        }
    }
    if (*trait == TRAIT_BLIND && count_bits((uint8_t)exits) == 1) {
        *trait = TRAIT_DEAD_END;
        checker->design->dead_ends++;
    }
    if (parent != NO_CELL && checker->labels[cell]) {
        checker->labels[parent] ^= checker->labels[cell];
        checker->traits[parent] = TRAIT_LOOP;
    } else if (parent != NO_CELL && *trait < TRAIT_BLIND &&
               checker->traits[parent] == TRAIT_BLIND) {
        checker->traits[parent] = TRAIT_NONE;
    }
}

static uint32_t count_routes(Job *job, const Checker *checker, const Maze *maze)
{
    uint32_t routes = 0;
    for (size_t i = 0; i < maze->ends.count && routes < 2; i++) {
        Cell cell = cells_in(&maze->ends)[i];
        if (checker->traits[cell] != TRAIT_UNREACHABLE) {
            while (cell != maze->start && !checker->labels[cell] &&
                   job_pace(job, checker->moves[cell], 1, 1)) {
                cell = parent_of(checker, cell);
            }
            routes += cell == maze->start ? 1 : 2;
        }
    }
    return MIN(routes, 2);
}

static bool classify_cells(Job *job, const Checker *checker, const Maze *maze, const Flood *flood)
{
    const Grid *grid = checker->grid;
    for (Cell cell = 0; cell < grid->size && job_pace(job, cell, 0, 1); cell++) {
        if (grid_is_floor(grid, cell)) {
            checker->traits[cell] = flood->reached[cell] ? TRAIT_BLIND : TRAIT_UNREACHABLE;
            checker->design->unreachable += !flood->reached[cell];
        }
    }
    checker->traits[maze->start] = TRAIT_NONE;
    for (size_t i = 0; i < maze->ends.count; i++) {
        const Cell end = cells_in(&maze->ends)[i];
        checker->traits[end] = flood->reached[end] ? TRAIT_NONE : TRAIT_UNREACHABLE;
    }
    for (uint32_t i = 0;
         i < flood->count && job->status == STATUS_OK && job_pace(job, i, i, flood->count); i++) {
        classify_cell(checker, flood->order[flood->count - 1 - i]);
    }
    checker->design->routes = job->status == STATUS_OK ? count_routes(job, checker, maze) : 0;
    return job->status == STATUS_OK;
}

bool design_check(Job *job, const Maze *maze, Overlay *overlay, Design *design)
{
    const Grid *grid = &maze->grid;
    Flood flood = {0};
    *design = (Design){0};
    bool ok = overlay_add_plane(job, overlay, grid, PLANE_MARK) && flood_open(job, &flood, grid);
    const Checker checker = {grid, memory_take(job, grid->size, sizeof(uint32_t)),
                             memory_take(job, grid->size, sizeof(uint64_t)), overlay->marks,
                             design};
    flood.moves = checker.moves;
    ok = ok && checker.moves && checker.labels && flood_from(job, &flood, maze->start) &&
         classify_cells(job, &checker, maze, &flood);
    flood_close(&flood);
    memory_free(checker.moves);
    memory_free(checker.labels);
    return ok;
}
