/* Measuring a reading: its border, how its floor hangs together, and drawn routes. */
#include "format/infer/evidence.h"

#include <stdlib.h>
#include <string.h>

#include "grid/flood.h"

static Meaning meaning_at(const Sheet *sheet, size_t index)
{
    return sheet->symbols[sheet->tiles[index]].meaning;
}

typedef struct Tally {
    const Sheet *sheet;
    double cells, walls, floor_inside;
    uint32_t *counts; /* by symbol, for count_symbol */
} Tally;

static void tally_border(void *context, Place place)
{
    Tally *tally = context;
    const Sheet *sheet = tally->sheet;
    const Meaning meaning = meaning_at(sheet, (size_t)place.y * sheet->width + (size_t)place.x);
    const size_t x = CLAMP((size_t)place.x, 1, sheet->width - 2);
    const size_t y = CLAMP((size_t)place.y, 1, sheet->rows.count - 2);
    tally->cells += meaning != MEANS_START && meaning != MEANS_END;
    tally->walls += meaning == MEANS_WALL;
    tally->floor_inside += meaning_at(sheet, y * sheet->width + x) != MEANS_WALL;
}

double evidence_of_border(const Sheet *sheet)
{
    Tally tally = {.sheet = sheet};
    if (sheet->width < 3 || sheet->rows.count < 3) {
        return 0;
    }
    sheet_walk_border(sheet, tally_border, &tally);
    const double cells = MAX(tally.cells, 1);
    const double closed =
        cells - tally.walls <= 2 && cells > 8 ? 1 : (tally.walls / cells - 0.85) / 0.1;
    const double thin = tally.floor_inside / cells / 0.4;
    return CLAMP(closed, 0, 1) * MIN(thin, 1);
}

static void count_symbol(void *context, Place place)
{
    Tally *tally = context;
    tally->counts[tally->sheet->tiles[(size_t)place.y * tally->sheet->width + (size_t)place.x]]++;
    tally->cells++;
}

uint32_t count_on_border(const Sheet *sheet, uint32_t counts[MAX_NAMES])
{
    Tally tally = {.sheet = sheet, .counts = memset(counts, 0, MAX_NAMES * sizeof *counts)};
    sheet_walk_border(sheet, count_symbol, &tally);
    return (uint32_t)tally.cells;
}

static bool is_ringed_by_floor(const Sheet *sheet)
{
    Tally tally = {.sheet = sheet};
    if (sheet->width >= 3 && sheet->rows.count >= 3) {
        sheet_walk_border(sheet, tally_border, &tally);
    }
    return tally.walls <= 2;
}

static Cell cell_of(const Sheet *sheet, const Grid *grid, size_t index)
{
    return grid_cell(grid, (int32_t)(index % sheet->width), (int32_t)(index / sheet->width));
}

static bool measure_reach(const Sheet *sheet, Flood *flood, Reach *reach)
{
    Job *job = sheet->job;
    const size_t cells = sheet->width * sheet->rows.count;
    for (size_t i = 0; i < cells && job_pace(job, i, 1, 1); i++) {
        if (meaning_at(sheet, i) == MEANS_START) {
            flood_add(flood, cell_of(sheet, flood->grid, i));
        }
    }
    const Cell corners[] = {cell_of(sheet, flood->grid, 0), cell_of(sheet, flood->grid, cells - 1)};
    const bool tries_corners =
        flood->count == 0 && grid_is_floor(flood->grid, corners[0]) && !is_ringed_by_floor(sheet);
    if (tries_corners) {
        flood_add(flood, corners[0]);
    }
    flood_spread(job, flood);
    const uint32_t from_start = flood->count;
    reach->joins_ends = tries_corners && flood->wet[corners[1]];
    for (size_t i = 0; i < cells && !reach->joins_ends && job_pace(job, i, 1, 1); i++) {
        reach->joins_ends =
            meaning_at(sheet, i) == MEANS_END && flood->wet[cell_of(sheet, flood->grid, i)];
    }
    Components others;
    if (job->status != STATUS_OK || !flood_components(job, flood, &others)) {
        return false;
    }
    reach->share = (double)MAX(from_start, others.largest_size) / MAX(flood->count, 1);
    return true;
}

bool evidence_of_reach(const Sheet *sheet, Reach *reach)
{
    Grid grid = {0};
    Flood flood = {0};
    *reach = (Reach){0, false};
    const bool ok = grid_create(sheet->job, &grid, &SQUARE, (int64_t)sheet->width,
                                (int64_t)sheet->rows.count) &&
                    sheet_lay_blocks(sheet, &grid) && flood_open(sheet->job, &flood, &grid) &&
                    measure_reach(sheet, &flood, reach);
    flood_close(&flood);
    memory_free(grid.cells);
    return ok;
}

/* The cells round one that hold the symbol or a marker. */
typedef struct Links {
    unsigned straight, all;
    bool is_loose_end; /* it has one, or two that lie side by side */
} Links;

static Links links_of(const Sheet *sheet, unsigned symbol, size_t index)
{
    const size_t x = index % sheet->width;
    const size_t y = index / sheet->width;
    Links links = {0};
    Place sum = {0, 0};
    for (size_t v = y - (y > 0); v <= MIN(y + 1, sheet->rows.count - 1); v++) {
        for (size_t u = x - (x > 0); u <= MIN(x + 1, sheet->width - 1); u++) {
            const size_t other = v * sheet->width + u;
            const Meaning meaning = meaning_at(sheet, other);
            if (other != index &&
                (sheet->tiles[other] == symbol || meaning == MEANS_START || meaning == MEANS_END)) {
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
bool evidence_of_route(const Sheet *sheet, unsigned symbol, bool may_touch_itself)
{
    const size_t cells = sheet->width * sheet->rows.count;
    unsigned linked_markers = 0;
    for (size_t i = 0; i < cells && job_pace(sheet->job, i, 1, 1); i++) {
        const Meaning meaning = meaning_at(sheet, i);
        if (sheet->tiles[i] != symbol && meaning != MEANS_START && meaning != MEANS_END) {
            continue;
        }
        const Links links = links_of(sheet, symbol, i);
        if (sheet->tiles[i] != symbol) {
            linked_markers |=
                links.all > 0 && (may_touch_itself || links.straight < 2) ? BIT(meaning) : 0;
        } else if (may_touch_itself ? links.straight < 2
                                    : links.is_loose_end || links.straight > 2) {
            return false;
        }
    }
    return linked_markers == (BIT(MEANS_START) | BIT(MEANS_END));
}
