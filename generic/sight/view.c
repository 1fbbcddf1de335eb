/* The field of view as users get it: with the blocks that bound it, and in reading order. */
#include "sight/optics.h"

/* A bit for each cell from `first` on. */
typedef struct Marks {
    Cell first;
    uint64_t *words;
} Marks;

static inline void mark_if(Marks marks, Cell cell, bool holds)
{
    marks.words[(cell - marks.first) / 64] |= (uint64_t)holds << (cell - marks.first) % 64;
}

/* The block in the corner of a room counts too, or the room would have holes. */
static inline void mark_blocks_round_square(const Grid *grid, Marks marks, Cell cell, Cell stride)
{
    const uint8_t *cells = grid->cells;
    if (!((cells[cell - 1] | cells[cell + 1] | cells[cell - stride] | cells[cell + stride]) &
          CELL_BLOCK)) {
        return;
    }
    mark_if(marks, cell - 1, cells[cell - 1] & CELL_BLOCK);
    mark_if(marks, cell + 1, cells[cell + 1] & CELL_BLOCK);
    for (Cell beside = cell - stride; beside <= cell + stride; beside += 2 * stride) {
        if (cells[beside] & CELL_BLOCK) {
            mark_if(marks, beside, true);
            mark_if(marks, beside - 1, cells[beside - 1] & cells[cell - 1] & CELL_BLOCK);
            mark_if(marks, beside + 1, cells[beside + 1] & cells[cell + 1] & CELL_BLOCK);
        }
    }
}

static void mark_blocks_round(const Grid *grid, Marks marks, Cell cell)
{
    for (unsigned sides = grid_sides(grid, cell, false) & ~grid_stairs(grid); sides;
         sides &= sides - 1) {
        const Cell beyond = grid_step(grid, cell, lowest_bit(sides), false);
        if (grid->cells[beyond] & CELL_BLOCK) {
            mark_if(marks, beyond, true);
        }
    }
}

static bool add_blocks_and_sort(Job *job, const Grid *grid, Cell eye, double radius, Array *cells)
{
    const Grid *plan = grid_plan(grid);
    Cell low = eye;
    Cell high = eye;
    for (size_t i = 0; i < cells->count; i++) {
        low = MIN(low, cells_in(cells)[i]);
        high = MAX(high, cells_in(cells)[i]);
    }
    const Cell margin = 2 * (Cell)plan->width + 4; /* no neighbour's index is farther off */
    const Cell first = low - MIN(low, margin);
    const size_t word_count = (high + margin - first) / 64 + 1;
    const Marks marks = {first, memory_take(job, word_count, sizeof(uint64_t))};
    bool ok = marks.words != NULL;
    for (size_t i = 0; ok && i < cells->count; i++) {
        const Cell cell = cells_in(cells)[i];
        mark_if(marks, cell, true);
        if (grid_is_square(plan)) {
            mark_blocks_round_square(grid, marks, cell, plan->stride);
        } else {
            mark_blocks_round(grid, marks, cell);
        }
        ok = job_pace(job, i, 1, 1);
    }
    const Point center = grid_center(grid, eye);
    cells->count = 0;
    for (size_t word = 0; ok && word < word_count; word++) {
        for (uint64_t bits = marks.words[word]; ok && bits; bits &= bits - 1) {
            const Cell cell = first + 64 * (Cell)word + lowest_bit(bits);
            if (grid_is_floor(grid, cell) ||
                (!(grid->cells[cell] & CELL_OUTSIDE) &&
                 point_distance(grid_center(grid, cell), center) <= radius)) {
                ok = cells_append(job, cells, cell);
            }
        }
    }
    memory_free(marks.words);
    return ok;
}

bool sight_list(Job *job, const Grid *grid, Cell eye, double radius, Array *cells)
{
    const double reach = radius + TOUCHING;
    if (!grid_is_floor(grid, eye)) {
        return true;
    }
    return (grid_is_square(grid_plan(grid)) ? look_over_squares(job, grid, eye, reach, cells)
                                            : look_over_outlines(job, grid, eye, reach, cells)) &&
           add_blocks_and_sort(job, grid, eye, reach, cells);
}
