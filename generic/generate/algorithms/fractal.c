/*
 * Fractal tessellation: a tile is copied until it covers the grid. The pattern is made on a grid
 * without the mask. Where a copy is cut short it falls apart, and Kruskal's algorithm joins the
 * parts.
 */
#include "generate/carver.h"

const Pseudocode FRACTAL_PSEUDOCODE = {
    .lines =
        {
            "fractal tessellation:",
            "let the first cell be the tile",
            "while the tile does not cover the grid:",
            "    copy it to the right, below, and to the right below",
            "    open three walls at random, so that they join the four",
            "    let the four be the tile",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is closed."},
            [ACT_OTHER] = {3, "Copied the tile to begin at %1$s."},
            [ACT_TAKE] = {4, "Opened the wall from %1$s to %2$s, which joins two copies."},
            [ACT_ARRIVE] = {6, "The maze is complete."},
            [ACT_AFTERWARDS] = {6, NULL},
        },
};

enum { COPIES = 4, BIASED_LENGTH = 4 };

typedef struct Tiler {
    Carver carver;
    Grid pattern;
    Place tile, next; /* the size of the tile, and of the next one within the grid */
    Array seams;      /* of a cell and a side in one word */
    uint32_t opened;
} Tiler;

static void open_wall(Tiler *tiler, Cell cell, Side side)
{
    const Carver *carver = &tiler->carver;
    const Cell beyond = grid_set_open(&tiler->pattern, cell, side, true, false);
    if (grid_is_floor(&carver->grid, cell) && grid_is_floor(&carver->grid, beyond)) {
        carve(carver, cell, side, false);
        tiler->opened++;
    }
}

static bool copy_tile(Tiler *tiler, Place corner)
{
    const Grid *pattern = &tiler->pattern;
    const int32_t width = MIN(tiler->tile.x, tiler->next.x - corner.x);
    const int32_t height = MIN(tiler->tile.y, tiler->next.y - corner.y);
    for (int32_t y = 0; width > 0 && y < height; y++) {
        const Cell from = grid_cell(pattern, 0, y);
        const Cell to = grid_cell(pattern, corner.x, corner.y + y);
        for (Cell x = 0; x < (Cell)width; x++) {
            const unsigned open = grid_open_sides(pattern, from + x, false);
            for (unsigned sides = open & grid_walls(pattern, to + x, grid_is_square(pattern));
                 sides; sides &= sides - 1) {
                open_wall(tiler, to + x, lowest_bit(sides));
            }
        }
        set_action(&tiler->carver, ACT_OTHER, grid_cell(pattern, corner.x, corner.y), NO_CELL,
                   false);
        if (!job_pace_rows(tiler->carver.job, y, INT32_MAX, width)) {
            return false;
        }
    }
    show_walker(&tiler->carver, NO_CELL, MARK_NONE, false);
    return job_tick(tiler->carver.job, tiler->opened, tiler->carver.floor_count);
}

/* Which copy a cell lies in, or COPIES. */
static unsigned copy_of(const Tiler *tiler, Cell cell)
{
    const Place at = grid_place(&tiler->pattern, cell);
    return at.x >= tiler->next.x || at.y >= tiler->next.y
               ? COPIES
               : (at.x >= tiler->tile.x) + 2U * (at.y >= tiler->tile.y);
}

static bool list_seams_of(Tiler *tiler, int32_t x, int32_t y)
{
    const Cell cell = grid_cell(&tiler->pattern, x, y);
    bool ok = true;
    for (unsigned sides = grid_walls(&tiler->pattern, cell, false); ok && sides;
         sides &= sides - 1) {
        if (copy_of(tiler, grid_step(&tiler->pattern, cell, lowest_bit(sides), false)) <
            copy_of(tiler, cell)) {
            ok = cells_append(tiler->carver.job, &tiler->seams,
                              cell << SIDE_BITS | lowest_bit(sides));
        }
    }
    return ok;
}

static bool join_copies(Tiler *tiler)
{
    bool ok = true;
    tiler->seams.count = 0;
    for (int32_t y = 0; ok && tiler->tile.x < tiler->next.x && y < tiler->next.y; y++) {
        ok = y == tiler->tile.y || list_seams_of(tiler, tiler->tile.x, y);
    }
    for (int32_t x = 0; ok && tiler->tile.y < tiler->next.y && x < tiler->next.x; x++) {
        ok = list_seams_of(tiler, x, tiler->tile.y);
    }
    unsigned groups[COPIES + 1] = {0, 1, 2, 3, COPIES}; /* for all that copy_of can give */
    const uint32_t count = (uint32_t)tiler->seams.count;
    for (uint32_t i = 0; ok && i < count; i++) {
        const uint32_t seam = random_deal(&tiler->carver.random, tiler->seams.items, i, count);
        const Cell cell = seam >> SIDE_BITS;
        const Side side = seam & (BIT(SIDE_BITS) - 1);
        const unsigned kept = groups[copy_of(tiler, cell)];
        const unsigned lost = groups[copy_of(tiler, grid_step(&tiler->pattern, cell, side, false))];
        if (kept != lost) {
            for (size_t copy = 0; copy < COPIES; copy++) {
                groups[copy] = groups[copy] == lost ? kept : groups[copy];
            }
            open_wall(tiler, cell, side);
            show_walker(&tiler->carver, NO_CELL, MARK_NONE, false);
        }
    }
    return ok;
}

/* With a bias, the first tile is a corridor. */
static bool double_tile(Tiler *tiler)
{
    const Bias bias = tiler->carver.recipe->bias;
    const Place tile = tiler->tile;
    const Place doubled = {bias == BIAS_VERTICAL && tile.y < BIASED_LENGTH ? 1 : 2 * tile.x,
                           bias == BIAS_HORIZONTAL && tile.x < BIASED_LENGTH ? 1 : 2 * tile.y};
    tiler->next =
        (Place){MIN(doubled.x, tiler->pattern.width), MIN(doubled.y, tiler->pattern.height)};
    const bool ok = copy_tile(tiler, (Place){tile.x, 0}) && copy_tile(tiler, (Place){0, tile.y}) &&
                    copy_tile(tiler, tile) && join_copies(tiler);
    tiler->tile = doubled;
    return ok;
}

bool carve_fractal(const Carver *carver)
{
    const Grid *grid = &carver->grid;
    Tiler tiler = {.carver = *carver, .pattern = *grid, .tile = {1, 1}};
    job_phase(carver->job, 0, 0.3);
    bool ok = grid_take_cells(carver->job, &tiler.pattern);
    while (ok && (tiler.tile.x < grid->width || tiler.tile.y < grid->height)) {
        ok = double_tile(&tiler);
    }
    memory_free(tiler.pattern.cells);
    array_free(&tiler.seams);
    tiler.carver.is_afterwards = true;
    job_phase(carver->job, 0.3, CARVED_SHARE);
    return ok && (tiler.opened + 1 == carver->floor_count || carve_kruskal(&tiler.carver));
}
