/* Folding dead-end trees, and routes within them. */
#include "solve/index/trees.h"

typedef struct Peeling {
    uint8_t *exits; /* a plane: those to cells not yet peeled; a peeled cell keeps its last */
    Cell *order;
    uint32_t count, floor_count;
} Peeling;

static bool is_single(unsigned exits)
{
    return exits != 0 && (exits & (exits - 1)) == 0;
}

SPECIALIZED bool peel(Job *job, Grid grid, Peeling *peeling, bool square)
{
    uint8_t *exits = peeling->exits;
    Cell *order = peeling->order;
    uint32_t count = 0;
    uint32_t floor_count = 0;
    for (Cell cell = 0; cell < grid.size && job_pace(job, cell, 0, 1); cell++) {
        if (grid_is_floor(&grid, cell)) {
            exits[cell] = (uint8_t)grid_exits(&grid, cell, square);
            order[count] = cell;
            count += is_single(exits[cell]);
            floor_count++;
        }
    }
    for (uint32_t i = 0; i < count && job_pace(job, i, 0, 1); i++) {
        const Cell cell = order[i];
        if (exits[cell]) { /* else it is the last of a maze without loops */
            const Side side = lowest_bit(exits[cell]);
            const Cell parent = grid_step(&grid, cell, side, square);
            exits[parent] &= (uint8_t)~BIT(grid_opposite(&grid, cell, side, square));
            order[count] = parent;
            count += is_single(exits[parent]);
        }
    }
    peeling->count = count;
    peeling->floor_count = floor_count;
    return job->status == STATUS_OK;
}

/* After the branches lies the side to each parent: a byte a cell, so a climb stays in the cache. */
static const uint8_t *sides_up(const Grid *grid, const Branch *branches)
{
    return (const uint8_t *)(branches + grid->size);
}

static Cell leap_from(const Branch *branches, Cell cell)
{
    return branches[cell].parent == NO_CELL ? cell : branches[cell].leap;
}

/* Parents were peeled after their children, so they come first going backwards. */
static bool link_branches(Job *job, const Grid *grid, const Peeling *peeling, Branch *branches)
{
    uint8_t *sides = (uint8_t *)(branches + grid->size);
    for (uint32_t i = peeling->count; i-- > 0 && job_pace(job, i, 0, 1);) {
        const Cell cell = peeling->order[i];
        if (peeling->exits[cell]) {
            sides[cell] = (uint8_t)lowest_bit(peeling->exits[cell]);
            const Cell parent = grid_step(grid, cell, sides[cell], false);
            const Cell once = leap_from(branches, parent);
            const Cell twice = leap_from(branches, once);
            const uint32_t depth = branches[parent].depth;
            /* Two equal leaps merge into one, as digits carry in counting. */
            const bool merges =
                depth - branches[once].depth == branches[once].depth - branches[twice].depth;
            branches[cell] = (Branch){parent, merges ? twice : parent, depth + 1};
        }
    }
    return job->status == STATUS_OK;
}

Branch *trees_build(Job *job, const Grid *grid)
{
    Peeling peeling = {.exits = memory_take(job, grid->size, 1),
                       .order = memory_resize(job, NULL, grid->size, sizeof(Cell))};
    const bool peeled = peeling.exits && peeling.order &&
                        (grid_is_square(grid) ? peel(job, *grid, &peeling, true)
                                              : peel(job, *grid, &peeling, false));
    Branch *branches = peeled && peeling.count > peeling.floor_count / 2
                           ? memory_take(job, grid->size, sizeof *branches + 1)
                           : NULL;
    if (branches && !link_branches(job, grid, &peeling, branches)) {
        memory_free(branches);
        branches = NULL;
    }
    memory_free(peeling.exits);
    memory_free(peeling.order);
    return branches;
}

static Cell climb_to(const Branch *branches, Cell cell, uint32_t depth)
{
    while (branches[cell].depth > depth) {
        cell = branches[branches[cell].leap].depth >= depth ? branches[cell].leap
                                                            : branches[cell].parent;
    }
    return cell;
}

Cell trees_meeting(const Branch *branches, Cell one, Cell other)
{
    one = climb_to(branches, one, branches[other].depth);
    other = climb_to(branches, other, branches[one].depth);
    while (one != other) {
        const bool leaps = branches[one].leap != branches[other].leap;
        one = leaps ? branches[one].leap : branches[one].parent;
        other = leaps ? branches[other].leap : branches[other].parent;
    }
    return one;
}

bool trees_answer(Job *job, const Grid *grid, const Branch *branches, const Query *query,
                  Cell meeting, Answer *answer)
{
    const uint32_t up = branches[query->from].depth - branches[meeting].depth;
    const uint32_t moves = up + branches[query->ends[0]].depth - branches[meeting].depth;
    *answer = (Answer){.found = true, .moves = moves, .visited = moves + 1, .cost = moves};
    if (!query->wants_path) {
        return true;
    }
    Cell *path = array_extend(job, &answer->path, moves + 1, sizeof *path);
    const uint8_t *sides = sides_up(grid, branches);
    for (Cell i = 0, cell = query->from; path && i < up; i++) {
        path[i] = cell;
        cell = grid_step(grid, cell, sides[cell], false);
    }
    for (Cell i = moves, cell = query->ends[0]; path && i > up; i--) {
        path[i] = cell;
        cell = grid_step(grid, cell, sides[cell], false);
    }
    if (path) {
        path[up] = meeting;
    }
    return path != NULL;
}
