/* From the ink of a mask, an outline or a text to a floor in one piece. */
#include "generate/outlines/cutout.h"

#include "grid/flood.h"

static bool keep_largest_piece(Job *job, Maze *maze)
{
    Grid *grid = &maze->grid;
    Flood flood;
    Components pieces;
    bool ok = flood_open(job, &flood, grid) && grid_open_all(job, grid) &&
              flood_components(job, &flood, &pieces);
    Places dropped = {0};
    for (uint32_t i = 0; ok && i < flood.count; i++) {
        const bool kept = i - pieces.largest_first < pieces.largest_size;
        grid->cells[flood.order[i]] = kept ? 0 : CELL_OUTSIDE;
        grid_store_sides(grid, flood.order[i], 0);
        if (!kept) {
            places_add(&dropped, grid_place(grid, flood.order[i]));
        }
        ok = job_pace(job, i, 0, 1);
    }
    flood_close(&flood);
    return ok &&
           (pieces.count == 1 || diagnose_cells(job, &maze->diagnostics, &dropped, "mask-in-pieces",
                                                pieces.count, dropped.count));
}

/* The tip of a point may fall on a cell that touches no other. Returns how many cells are left. */
static uint32_t drop_specks(Job *job, const Grid *grid, uint8_t *ink)
{
    uint32_t left = 0;
    for (Cell cell = 0; cell < grid->size && job_pace(job, cell, 0, 1); cell++) {
        const Adjacent around = ink[cell] ? cells_around(grid, cell) : (Adjacent){0};
        bool has_company = false;
        for (unsigned i = 0; i < around.count; i++) {
            has_company = has_company || ink[around.at[i]];
        }
        ink[cell] = has_company ? ink[cell] : 0;
        left += has_company;
    }
    return left;
}

uint8_t *draw_figure(Job *job, const Grid *grid, const Recipe *recipe)
{
    const Outline *outline = &OUTLINES[recipe->outline];
    uint8_t *ink = memory_take(job, grid->size, 1);
    if (ink &&
        (recipe->outline ? draw_outline(job, grid, outline, ink)
                         : draw_text(job, grid, recipe->text, ink)) &&
        drop_specks(job, grid, ink) == 0) {
        job_fail(job,
                 shape_has(grid->shape, SHAPE_RINGS) ? "too-few-rings-for-outline"
                                                     : "too-small-for-outline",
                 outline->name);
    }
    if (job->status != STATUS_OK) {
        memory_free(ink);
        return NULL;
    }
    return ink;
}

static bool keep_ink(Job *job, const Grid *grid, const uint8_t *ink)
{
    bool has_floor = false;
    for (Cell cell = 0; cell < grid->size; cell++) {
        grid->cells[cell] = ink[cell] ? 0 : CELL_OUTSIDE;
        has_floor = has_floor || ink[cell];
        if (!job_pace(job, cell, 0, 1)) {
            return false;
        }
    }
    return has_floor || job_fail(job, "mask-empty");
}

bool cut_out(Job *job, Maze *maze, const Recipe *recipe, Chain *chain)
{
    const Grid *grid = &maze->grid;
    const Maze *mask = recipe->mask;
    uint8_t *ink = mask ? memory_take(job, grid->size, 1) : draw_figure(job, grid, recipe);
    bool ok =
        ink && (!mask || draw_mask(job, grid, mask, recipe->fit, ink)) && keep_ink(job, grid, ink);
    if (mask) {
        ok = ok &&
             (recipe->join ? join_pieces(job, maze, NULL, chain) : keep_largest_piece(job, maze));
    } else {
        /* An outline is in pieces only where it is thinner than a cell. */
        ok = ok && join_pieces(job, maze, ink, recipe->outline ? NULL : chain);
    }
    memory_free(ink);
    return ok;
}
