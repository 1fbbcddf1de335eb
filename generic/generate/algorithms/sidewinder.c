/* Cuts each row into runs, and opens one cell of each run to the row before. */
#include "generate/carver.h"

const Pseudocode SIDEWINDER_PSEUDOCODE = {
    .lines =
        {
            "sidewinder:",
            "for each cell, row by row:",
            "    by chance go on with the run; in the first row, always",
            "    else end the run, and open a random cell of it upward",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_TAKE] = {2, "The run goes on from %1$s to %2$s."},
            [ACT_OTHER] = {3, "The run has ended, and opens upward from %1$s to %2$s."},
            [ACT_ARRIVE] = {4, "The maze is complete."},
            [ACT_AFTERWARDS] = {4, NULL},
        },
};

enum { WORD = 64 };

/* A set bit for each of the next 64 cells that ends a run. */
SPECIALIZED uint64_t choose_run_ends(Carver *carver)
{
    const uint64_t ends = random_word(&carver->random);
    if (!carver->favoured) {
        return ends;
    }
    const uint64_t more = random_word(&carver->random);
    return carver->recipe->bias == BIAS_VERTICAL ? ends | more : ends & more;
}

/* Joins up to a word of squares to their neighbours without a branch that depends on chance. */
static inline void join_squares(uint8_t *cells, uint64_t ends, unsigned count)
{
    for (unsigned i = 0; i < count; i++, ends >>= 1) {
        const unsigned joins = ~ends & 1U;
        cells[i] |= (uint8_t)(joins << EAST);
        cells[i + 1] |= (uint8_t)(joins << WEST);
    }
}

SPECIALIZED void carve_row(Carver *carver, Cell first, Cell end, bool is_top, bool plain)
{
    Cell run = first;
    for (Cell base = first; base < end; base += WORD) {
        const unsigned count = MIN(end - base, WORD);
        uint64_t ends = is_top ? 0 : choose_run_ends(carver) & (UINT64_MAX >> (WORD - count));
        ends |= (uint64_t)(base + count == end) << (count - 1);
        if (plain) {
            join_squares(carver->grid.cells + base, ends, count);
        }
        for (; ends; ends &= ends - 1) {
            const Cell last = base + lowest_bit(ends);
            for (Cell cell = run; !plain && cell < last; cell++) {
                carve_if_floor(carver, cell, carver->grid.shape->forward, ACT_TAKE, plain);
            }
            if (!is_top) {
                const Cell way_up = run + random_below(&carver->random, last - run + 1);
                carve_if_floor(carver, way_up, choose_way_up(carver, way_up, plain), ACT_OTHER,
                               plain);
            }
            run = last + 1;
        }
    }
}

SPECIALIZED bool run(Carver carver, bool plain)
{
    const Grid layout = carver.grid;
    for (int32_t y = 0; y < layout.height; y++) {
        const Cell first = grid_cell(&layout, 0, y);
        carve_row(&carver, first, first + (Cell)grid_row_length(&layout, y), y == 0, plain);
        if (!job_pace_rows(carver.job, y, layout.height, layout.width)) {
            return false;
        }
    }
    return true;
}

bool carve_sidewinder(const Carver *carver)
{
    return carver->plain ? run(*carver, true) : run(*carver, false);
}
