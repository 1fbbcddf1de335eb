/* Editing many cells at once: all of them, or none. */
#include "edit/edit.h"
#include "grid/fill.h"

void edit_flip_blocks(Maze *maze, const Array *cells)
{
    for (size_t i = 0; i < cells->count; i++) {
        maze->grid.cells[cells_in(cells)[i]] ^= CELL_BLOCK;
    }
}

static Cell covered_marker(const Maze *maze)
{
    Cell cell = maze->start;
    for (size_t i = 0; i < maze->ends.count && grid_is_floor(&maze->grid, cell); i++) {
        cell = cells_in(&maze->ends)[i];
    }
    return grid_is_floor(&maze->grid, cell) ? NO_CELL : cell;
}

/* A neighbour without a marker, if there is one. */
static Cell floor_beside(const Maze *maze, Cell cell)
{
    Cell found = NO_CELL;
    for (unsigned exits = grid_exits(&maze->grid, cell, false); exits; exits &= exits - 1) {
        if (found == NO_CELL || found == maze->start || found == cells_in(&maze->ends)[0]) {
            found = grid_step(&maze->grid, cell, lowest_bit(exits), false);
        }
    }
    return found;
}

typedef struct NearestFloors {
    const Grid *grid;
    Cell *plane; /* the grid's size on a new block whose nearest floor is not known */
} NearestFloors;

static bool claim_block(void *context, Cell from, Side side, Cell to)
{
    const NearestFloors *nearest = context;
    const bool is_new = nearest->plane[to] == nearest->grid->size &&
                        grid_open_sides(nearest->grid, from, false) & BIT(side);
    if (is_new) {
        nearest->plane[to] = nearest->plane[from];
    }
    return is_new;
}

/* For each new block, the nearest floor that one could walk to from it, if there is any. */
static bool find_nearest_floors(Job *job, const Maze *maze, const Array *blocked, Cell *nearest)
{
    CellQueue queue = {0};
    for (size_t i = 0; job->status == STATUS_OK && i < blocked->count; i++) {
        const Cell cell = cells_in(blocked)[i];
        const Cell beside = floor_beside(maze, cell);
        nearest[cell] = beside != NO_CELL ? beside : maze->grid.size;
        if (beside != NO_CELL) {
            cell_queue_add(job, &queue, cell);
        }
    }
    return fill_cells(job, &maze->grid, &queue, claim_block,
                      &(NearestFloors){&maze->grid, nearest});
}

static Cell nearest_floor_of(const Grid *grid, const Cell *nearest, Cell cell, Cell otherwise)
{
    if (grid_is_floor(grid, cell)) {
        return cell;
    }
    return nearest[cell] < grid->size ? nearest[cell] : otherwise;
}

static bool displace_markers(Job *job, Maze *maze, const Array *blocked)
{
    const Grid *grid = &maze->grid;
    const Cell first = maze_usual_start(grid);
    const Cell last = maze_usual_end(grid);
    if (first == NO_CELL) {
        return job_fail(job, "all-blocked");
    }
    Cell *nearest = memory_take(job, grid->size, sizeof *nearest);
    Cell *ends = memory_copy(job, maze->ends.items, maze->ends.count, sizeof *ends);
    bool ok = nearest && ends && find_nearest_floors(job, maze, blocked, nearest);
    for (size_t i = 0; ok && i < maze->ends.count; i++) {
        ends[i] = nearest_floor_of(grid, nearest, ends[i], last);
    }
    ok = ok && maze_set_ends(job, maze, ends, maze->ends.count);
    if (ok) {
        maze->start = nearest_floor_of(grid, nearest, maze->start, first);
    }
    memory_free(ends);
    memory_free(nearest);
    return ok;
}

bool edit_blocks(Job *job, Maze *maze, const Array *cells, bool are_blocks, bool displaces)
{
    Array changed = {0};
    bool ok = array_reserve(job, &changed, cells->count + 1, sizeof(Cell));
    for (size_t i = 0; ok && i < cells->count; i++) {
        const Cell cell = cells_in(cells)[i];
        if (are_blocks == grid_is_floor(&maze->grid, cell)) {
            ok = edit_check_inside(job, maze, cell) && cells_append(job, &changed, cell);
            maze->grid.cells[cell] ^= ok ? CELL_BLOCK : 0;
        }
    }
    const Cell covered = ok ? covered_marker(maze) : NO_CELL;
    if (covered != NO_CELL) {
        ok = displaces ? displace_markers(job, maze, &changed)
                       : edit_refuse_marker(job, maze, covered);
    }
    if (!ok) {
        edit_flip_blocks(maze, &changed);
    } else if (changed.count > 0) {
        edit_note_change(maze);
    }
    array_free(&changed);
    return ok;
}

bool edit_costs(Job *job, Maze *maze, const Array *cells, unsigned cost)
{
    bool ok = true;
    for (size_t i = 0; ok && i < cells->count; i++) {
        ok = edit_check_inside(job, maze, cells_in(cells)[i]);
    }
    /* Only the first change can fail, since it is the one that allocates. */
    for (size_t i = 0; ok && i < cells->count; i++) {
        ok = edit_cost(job, maze, cells_in(cells)[i], cost);
    }
    return ok;
}
