/* What each material does to a cell. */
#include "edit/material.h"

static void paint_sides(const Grid *grid, const Stencil *stencil, Cell cell, bool is_wall)
{
    const unsigned open = grid_open_sides(grid, cell, false);
    const unsigned others =
        is_wall ? open & ~grid_stairs(grid) : grid_sides(grid, cell, false) & ~open;
    for (unsigned rest = grid_sides_without(grid, cell, others, CELL_OUTSIDE, false); rest;
         rest &= rest - 1) {
        const Side side = lowest_bit(rest);
        if (!stencil || stencil_has_side(stencil, cell, grid_step(grid, cell, side, false))) {
            grid_set_open(grid, cell, side, !is_wall, false);
        }
    }
}

static bool paint_cell(Job *job, Maze *maze, const Stencil *stencil, Cell cell, Material material,
                       unsigned amount)
{
    const Grid *grid = &maze->grid;
    uint8_t *byte = &grid->cells[cell];
    if (*byte & CELL_OUTSIDE) {
        if (material == MATERIAL_OUTSIDE && amount == 0) {
            *byte = 0;
            paint_sides(grid, NULL, cell, false);
        }
    } else if (material == MATERIAL_BLOCK) {
        *byte = (uint8_t)(amount ? *byte | CELL_BLOCK : *byte & ~CELL_BLOCK);
    } else if (material == MATERIAL_WALL) {
        paint_sides(grid, stencil, cell, amount > 0);
    } else if (material == MATERIAL_MUD) {
        return maze_set_cost(job, maze, cell, MAX(amount, 1));
    } else if (amount > 0) {
        links_cut(grid, cell);
        paint_sides(grid, NULL, cell, true);
        *byte = CELL_OUTSIDE;
        return maze_set_cost(job, maze, cell, 1);
    }
    return true;
}

bool apply_material(Job *job, Maze *maze, Stencil *stencil, Material material, unsigned amount,
                    Array *patch)
{
    const Grid *grid = &maze->grid;
    if (stencil->first > stencil->last) {
        return true;
    }
    if (material == MATERIAL_BLOCK || material == MATERIAL_OUTSIDE) {
        stencil->holds[maze->start] = 0;
        for (size_t i = 0; i < maze->ends.count; i++) {
            stencil->holds[cells_in(&maze->ends)[i]] = 0;
        }
    }
    /* A wall also belongs to the cell beyond it, which may lie in another row. */
    const int32_t top = MAX(grid_place(grid, stencil->first).y - links_reach(grid), 0);
    const int32_t bottom =
        MIN(grid_place(grid, stencil->last).y + links_reach(grid), grid->height - 1);
    Snapshot snapshot;
    bool ok = snapshot_take(job, &snapshot, maze, grid_cell(grid, 0, top),
                            grid_cell(grid, grid_row_length(grid, bottom) - 1, bottom));
    for (Cell cell = stencil->first; ok && cell <= stencil->last; cell++) {
        ok = !stencil->holds[cell] || paint_cell(job, maze, stencil, cell, material, amount);
    }
    return snapshot_close(job, &snapshot, maze, patch);
}
