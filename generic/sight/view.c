/* The field of view as users get it: with the blocks that bound it, and in reading order. */
#include "sight/geometry.h"

/* A bit for each cell from `first` on. */
typedef struct Marks {
    Cell first;
    uint64_t *words;
} Marks;

static inline void mark_if(Marks marks, Cell cell, bool holds)
{
    marks.words[(cell - marks.first) / 64] |= (uint64_t)holds << (cell - marks.first) % 64;
}

/* The marks of 64 cells from this one on. */
static inline uint64_t marks_from(Marks marks, Cell cell)
{
    const uint64_t *word = &marks.words[(cell - marks.first) / 64];
    const unsigned shift = (cell - marks.first) % 64;
    return word[0] >> shift | word[1] << 1 << (63 - shift);
}

/* The block in the corner of a room counts too, or the room would have holes. */
static void mark_blocks_round_square(const Grid *grid, Marks marks, Cell cell, Cell stride)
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

/* For 64 cells from `base` on. A square with floor on all sides needs no look. */
static void mark_bounding_blocks(const Grid *grid, Marks floors, Marks blocks, Cell base)
{
    const Grid *plan = grid_plan(grid);
    uint64_t bits = marks_from(floors, base);
    if (grid_is_square(plan)) {
        bits &=
            ~(marks_from(floors, base - 1) & marks_from(floors, base + 1) &
              marks_from(floors, base - plan->stride) & marks_from(floors, base + plan->stride));
        for (; bits; bits &= bits - 1) {
            mark_blocks_round_square(grid, blocks, base + lowest_bit(bits), plan->stride);
        }
    }
    for (; bits; bits &= bits - 1) {
        mark_blocks_round(grid, blocks, base + lowest_bit(bits));
    }
}

static bool append_marked(Job *job, Array *cells, Cell base, uint64_t bits)
{
    Cell *next = array_extend(job, cells, 64, sizeof *next);
    if (!next) {
        return false;
    }
    for (; bits; bits &= bits - 1) {
        *next++ = base + lowest_bit(bits);
    }
    cells->count = (size_t)(next - cells_in(cells));
    return true;
}

static bool add_blocks_and_sort(Job *job, const Grid *grid, Cell eye, double radius, Array *cells)
{
    const Cell *floor = cells_in(cells);
    const size_t count = cells->count;
    Cell low = eye;
    Cell high = eye;
    for (size_t i = 0; i < count; i++) {
        low = MIN(low, floor[i]);
        high = MAX(high, floor[i]);
    }
    /* No neighbour's index is farther off, even with a word to spare. It may wrap round. */
    const Cell margin = 2 * (Cell)grid_plan(grid)->width + 4 + 128;
    const Cell first = low - margin;
    const size_t word_count = (high + margin - first) / 64 + 1;
    uint64_t *words = memory_take(job, 2 * word_count, sizeof *words);
    if (!words) {
        return false;
    }
    const Marks floors = {first, words};
    const Marks blocks = {first, words + word_count};
    for (size_t i = 0; i < count; i++) {
        mark_if(floors, floor[i], true);
    }
    bool ok = true;
    for (size_t word = 0; ok && word < word_count; word++) {
        if (floors.words[word]) {
            mark_bounding_blocks(grid, floors, blocks, first + 64 * (Cell)word);
        }
        ok = job_pace(job, word, 1, 1);
    }
    const Point center = grid_center(grid, eye);
    cells->count = 0;
    for (size_t word = 0; ok && word < word_count; word++) {
        const Cell base = first + 64 * (Cell)word;
        uint64_t listed = floors.words[word];
        for (uint64_t bits = blocks.words[word]; bits; bits &= bits - 1) {
            const Cell block = base + lowest_bit(bits);
            if (!(grid->cells[block] & CELL_OUTSIDE) &&
                point_distance(grid_center(grid, block), center) <= radius) {
                listed |= bits & -bits;
            }
        }
        ok = (!listed || append_marked(job, cells, base, listed)) && job_pace(job, word, 1, 1);
    }
    memory_free(words);
    return ok;
}

bool sight_list_floor(Job *job, const Grid *grid, Cell eye, double radius, Array *cells)
{
    return grid_is_square(grid_plan(grid))
               ? view_on_squares(job, grid, eye, radius + TOUCHING, cells)
               : view_on_outlines(job, grid, eye, radius + TOUCHING, cells);
}

bool sight_list(Job *job, const Grid *grid, Cell eye, double radius, Array *cells)
{
    return !grid_is_floor(grid, eye) ||
           (sight_list_floor(job, grid, eye, radius, cells) &&
            add_blocks_and_sort(job, grid, eye, radius + TOUCHING, cells));
}
