/* Measuring a reading: its border, how its floor hangs together, and drawn routes. */
#include "format/infer/evidence.h"

#include <stdlib.h>
#include <string.h>

#include "grid/flood.h"

static Meaning meaning_at(const SymbolMatrix *matrix, size_t index)
{
    return matrix->symbols[matrix->tiles[index]].meaning;
}

typedef struct Tally {
    const SymbolMatrix *matrix;
    double cells, walls, floor_inside;
    uint32_t *counts; /* by symbol, for count_symbol */
} Tally;

static void tally_border(void *context, Place place)
{
    Tally *tally = context;
    const SymbolMatrix *matrix = tally->matrix;
    const Meaning meaning = meaning_at(matrix, (size_t)place.y * matrix->width + (size_t)place.x);
    const size_t x = CLAMP((size_t)place.x, 1, matrix->width - 2);
    const size_t y = CLAMP((size_t)place.y, 1, matrix->rows.count - 2);
    tally->cells += meaning != MEANS_START && meaning != MEANS_END;
    tally->walls += meaning == MEANS_WALL;
    tally->floor_inside += meaning_at(matrix, y * matrix->width + x) != MEANS_WALL;
}

double evidence_of_border(const SymbolMatrix *matrix)
{
    Tally tally = {.matrix = matrix};
    if (matrix->width < 3 || matrix->rows.count < 3) {
        return 0;
    }
    matrix_walk_border(matrix, tally_border, &tally);
    const double cells = MAX(tally.cells, 1);
    const double closed =
        cells - tally.walls <= 2 && cells > 8 ? 1 : (tally.walls / cells - 0.85) / 0.1;
    const double thin = tally.floor_inside / cells / 0.4;
    return CLAMP(closed, 0, 1) * MIN(thin, 1);
}

static void count_symbol(void *context, Place place)
{
    Tally *tally = context;
    tally->counts[tally->matrix->tiles[(size_t)place.y * tally->matrix->width + (size_t)place.x]]++;
    tally->cells++;
}

uint32_t count_on_border(const SymbolMatrix *matrix, uint32_t counts[MAX_NAMES])
{
    Tally tally = {.matrix = matrix, .counts = memset(counts, 0, MAX_NAMES * sizeof *counts)};
    matrix_walk_border(matrix, count_symbol, &tally);
    return (uint32_t)tally.cells;
}

static bool is_ringed_by_floor(const SymbolMatrix *matrix)
{
    Tally tally = {.matrix = matrix};
    if (matrix->width >= 3 && matrix->rows.count >= 3) {
        matrix_walk_border(matrix, tally_border, &tally);
    }
    return tally.walls <= 2;
}

static bool measure_reach(const SymbolMatrix *matrix, Flood *flood, Reach *reach)
{
    Job *job = matrix->job;
    const size_t cells = matrix->width * matrix->rows.count;
    for (size_t i = 0; i < cells && job_pace(job, i, 1, 1); i++) {
        if (meaning_at(matrix, i) == MEANS_START) {
            flood_add(flood, cell_at(flood->grid, i));
        }
    }
    const Cell corners[] = {cell_at(flood->grid, 0), cell_at(flood->grid, cells - 1)};
    const bool tries_corners =
        flood->count == 0 && grid_is_floor(flood->grid, corners[0]) && !is_ringed_by_floor(matrix);
    if (tries_corners) {
        flood_add(flood, corners[0]);
    }
    flood_run(job, flood);
    const uint32_t from_start = flood->count;
    reach->joins_ends = tries_corners && flood->reached[corners[1]];
    for (size_t i = 0; i < cells && !reach->joins_ends && job_pace(job, i, 1, 1); i++) {
        reach->joins_ends =
            meaning_at(matrix, i) == MEANS_END && flood->reached[cell_at(flood->grid, i)];
    }
    Components others;
    if (job->status != STATUS_OK || !flood_components(job, flood, &others)) {
        return false;
    }
    reach->share = (double)MAX(from_start, others.largest_size) / MAX(flood->count, 1);
    return true;
}

bool evidence_of_reach(const SymbolMatrix *matrix, Reach *reach)
{
    Grid grid = {0};
    Flood flood = {0};
    *reach = (Reach){0, false};
    const bool ok = grid_create(matrix->job, &grid, &SQUARE, (int64_t)matrix->width,
                                (int64_t)matrix->rows.count) &&
                    matrix_set_blocks(matrix, &grid) && flood_open(matrix->job, &flood, &grid) &&
                    measure_reach(matrix, &flood, reach);
    flood_close(&flood);
    memory_free(grid.cells);
    return ok;
}

/* The cells round one that hold the symbol or a marker. */
typedef struct Links {
    unsigned straight, all;
    bool is_loose_end; /* it has one, or two that lie side by side */
} Links;

static Links links_of(const SymbolMatrix *matrix, unsigned symbol, size_t index)
{
    const size_t x = index % matrix->width;
    const size_t y = index / matrix->width;
    Links links = {0};
    Place sum = {0, 0};
    for (size_t v = y - (y > 0); v <= MIN(y + 1, matrix->rows.count - 1); v++) {
        for (size_t u = x - (x > 0); u <= MIN(x + 1, matrix->width - 1); u++) {
            const size_t other = v * matrix->width + u;
            const Meaning meaning = meaning_at(matrix, other);
            if (other != index && (matrix->tiles[other] == symbol || meaning == MEANS_START ||
                                   meaning == MEANS_END)) {
                links.all++;
                links.straight += u == x || v == y;
                sum = (Place){sum.x + (u > x) - (u < x), sum.y + (v > y) - (v < y)};
            }
        }
    }
    links.is_loose_end = links.all < 2 || (links.all == 2 && abs(sum.x) + abs(sum.y) == 3);
    return links;
}

/* A line has no loose ends and no forks, and it leaves the start and meets an end just once. */
bool evidence_of_route(const SymbolMatrix *matrix, unsigned symbol, bool may_touch_itself)
{
    const size_t cells = matrix->width * matrix->rows.count;
    unsigned linked_markers = 0;
    for (size_t i = 0; i < cells && job_pace(matrix->job, i, 1, 1); i++) {
        const Meaning meaning = meaning_at(matrix, i);
        if (matrix->tiles[i] != symbol && meaning != MEANS_START && meaning != MEANS_END) {
            continue;
        }
        const Links links = links_of(matrix, symbol, i);
        if (matrix->tiles[i] != symbol) {
            linked_markers |=
                links.all > 0 && (may_touch_itself || links.straight < 2) ? BIT(meaning) : 0;
        } else if (may_touch_itself ? links.straight < 2
                                    : links.is_loose_end || links.straight > 2) {
            return false;
        }
    }
    return linked_markers == (BIT(MEANS_START) | BIT(MEANS_END));
}
