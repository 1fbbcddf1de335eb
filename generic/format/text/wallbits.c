/* Telling which bit is which side, from what neighbours and the border have in common. */
#include "format/text/wallbits.h"

enum { N, E, S, W, SIDES };

/* The one pair of bits that each cell shares with the next, `step` further on. */
static bool find_pair(Job *job, const WallBits *grid, size_t step, uint8_t *ahead, uint8_t *behind)
{
    uint16_t follows[16] = {0};
    const size_t cells = grid->width * grid->height;
    for (size_t i = 0; i + step < cells && job_pace(job, i, 1, 1); i++) {
        if (step > 1 || (i + 1) % grid->width > 0) {
            follows[grid->cells[i]] |= (uint16_t)BIT(grid->cells[i + step]);
        }
    }
    unsigned found = 0;
    for (unsigned pair = 0; pair < SIDES * SIDES; pair++) {
        const uint8_t bits[] = {(uint8_t)BIT(pair / SIDES), (uint8_t)BIT(pair % SIDES)};
        bool agree = bits[0] != bits[1];
        for (unsigned both = 0; agree && both < 256; both++) {
            agree = !(follows[both / 16] & BIT(both % 16)) ||
                    !(both / 16 & bits[0]) == !(both & bits[1]);
        }
        if (agree) {
            *ahead = bits[0];
            *behind = bits[1];
            found++;
        }
    }
    return found == 1;
}

bool wall_bits_find_order(Job *job, WallBits *grid)
{
    uint8_t *bits = grid->bits;
    return grid->width > 1 && find_pair(job, grid, 1, &bits[E], &bits[W]) &&
           find_pair(job, grid, grid->width, &bits[S], &bits[N]) &&
           (bits[N] | bits[E] | bits[S] | bits[W]) == ALL_WALLS;
}

bool wall_bits_find_sense(WallBits *grid)
{
    const size_t width = grid->width;
    const size_t sides = 2 * (width + grid->height);
    size_t set = 0;
    for (size_t x = 0; x < width; x++) {
        set += (grid->cells[x] & grid->bits[N]) != 0;
        set += (grid->cells[(grid->height - 1) * width + x] & grid->bits[S]) != 0;
    }
    for (size_t y = 0; y < grid->height; y++) {
        set += (grid->cells[y * width] & grid->bits[W]) != 0;
        set += (grid->cells[y * width + width - 1] & grid->bits[E]) != 0;
    }
    grid->are_openings = 2 * set < sides;
    return 4 * MIN(set, sides - set) <= sides;
}

Maze *wall_bits_to_maze(SymbolMatrix *matrix, WallBits *grid)
{
    Job *job = matrix->job;
    uint8_t walls[16] = {0};
    for (unsigned i = 0; i < 16 * SIDES; i++) {
        const bool is_set = i / SIDES & grid->bits[i % SIDES];
        walls[i / SIDES] |= (uint8_t)((unsigned)(is_set != grid->are_openings) << i % SIDES);
    }
    for (size_t i = 0; i < grid->width * grid->height && job_pace(job, i, 1, 1); i++) {
        grid->cells[i] = walls[grid->cells[i]];
    }
    Places gaps = {0};
    Maze *maze = maze_from_walls_with_gaps(job, grid->cells, (int64_t)grid->width,
                                           (int64_t)grid->height, &gaps);
    if (maze && diagnostics_append(job, &maze->diagnostics, &matrix->diagnostics) &&
        (matrix->given_ends->has_cells ||
         metadata_place_markers(job, &matrix->metadata, matrix->given_ends, maze))) {
        take_gaps_as_ends(job, maze, &gaps);
    }
    return maze;
}

/* False unless the symbols are enough different numbers below 16 to show an order of bits. */
static bool learn_values(const SymbolMatrix *matrix, uint8_t values[MAX_NAMES])
{
    const size_t fewest = 5;
    bool all = matrix->alphabet.count >= fewest && legend_is_empty(matrix->given);
    for (unsigned i = 0; all && i < matrix->alphabet.count; i++) {
        const uint64_t value = name_value(matrix_name(matrix, i));
        all = value <= ALL_WALLS;
        values[i] = (uint8_t)value;
    }
    return all;
}

Maze *rows_to_maze(SymbolMatrix *matrix, Inference *inference)
{
    Job *job = matrix->job;
    if (!matrix_number_cells(matrix) ||
        !metadata_check_size(job, &matrix->metadata, (int64_t)matrix->width,
                             (int64_t)matrix->rows.count, &matrix->diagnostics)) {
        return NULL;
    }
    uint8_t values[MAX_NAMES];
    WallBits grid = {.width = matrix->width, .height = matrix->rows.count};
    grid.cells = learn_values(matrix, values) ? memory_take(job, grid.width, grid.height) : NULL;
    for (size_t i = 0; grid.cells && i < grid.width * grid.height && job_pace(job, i, 1, 1); i++) {
        grid.cells[i] = values[matrix->tiles[i]];
    }
    const bool has_bits =
        grid.cells && wall_bits_find_order(job, &grid) && wall_bits_find_sense(&grid) &&
        diagnose(job, &matrix->diagnostics, grid.are_openings ? "opening-bits" : "wall-bits",
                 grid.bits[N], grid.bits[E], grid.bits[S], grid.bits[W]);
    inference->is_usual = has_bits;
    Maze *maze = has_bits ? wall_bits_to_maze(matrix, &grid) : NULL;
    memory_free(grid.cells);
    return has_bits || job->status != STATUS_OK ? maze : matrix_to_maze(matrix, inference);
}
