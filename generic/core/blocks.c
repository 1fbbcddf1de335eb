/* Turning thin walls into blocks. */
#include <string.h>

#include "core/maze.h"
#include "core/text.h"

Cell maze_cell_in_blocks(const Maze *maze, const Maze *blocks, Cell cell)
{
    const Place place = grid_place(&maze->grid, cell);
    return grid_cell(&blocks->grid, 2 * place.x + 1, 2 * place.y + 1);
}

static bool clear_row(Job *job, const Maze *maze, Maze *blocks, int32_t y)
{
    const Grid *grid = &maze->grid;
    const Cell row = grid_cell(grid, 0, y);
    const Cell big_row = grid_cell(&blocks->grid, 1, 2 * y + 1);
    for (Cell x = 0; x < (Cell)grid->width; x++) {
        if (!grid_is_floor(grid, row + x)) {
            continue;
        }
        const unsigned exits = grid_exits(grid, row + x, true);
        uint8_t *big = blocks->grid.cells + big_row + 2 * (size_t)x;
        big[0] = 0;
        big[1] = exits & BIT(EAST) ? 0 : CELL_BLOCK;
        big[blocks->grid.stride] = exits & BIT(SOUTH) ? 0 : CELL_BLOCK;
        if (maze->costly_cells &&
            !maze_set_cost(job, blocks, big_row + 2 * x, maze_cost(maze, row + x))) {
            return false;
        }
    }
    return job_pace_rows(job, y, grid->height, grid->width);
}

static bool fill_in(Job *job, const Maze *maze, Maze *blocks)
{
    for (int32_t y = 0; y < blocks->grid.height; y++) {
        memset(grid_row(&blocks->grid, y), CELL_BLOCK, (size_t)blocks->grid.width);
    }
    for (int32_t y = 0; y < maze->grid.height; y++) {
        if (!clear_row(job, maze, blocks, y)) {
            return false;
        }
    }
    for (size_t i = 0; i < maze->ends.count; i++) {
        if (!maze_add_end(job, blocks,
                          maze_cell_in_blocks(maze, blocks, cells_in(&maze->ends)[i]))) {
            return false;
        }
    }
    blocks->start = maze_cell_in_blocks(maze, blocks, maze->start);
    blocks->start_guessed = maze->start_guessed;
    blocks->end_guessed = maze->end_guessed;
    blocks->has_seed = maze->has_seed;
    blocks->seed = maze->seed;
    memcpy(blocks->merged_letters, maze->merged_letters, sizeof maze->merged_letters);
    return lesson_copy(job, &blocks->lesson, &maze->lesson) && grid_open_all(job, &blocks->grid);
}

Maze *maze_to_blocks(Job *job, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    if (!grid_is_square(grid)) {
        job_fail(job, STATUS_VALUE, "only a square maze can be turned into blocks, not %s %s one",
                 text_article(grid_kind(grid)), grid_kind(grid));
        return NULL;
    }
    Maze *blocks =
        maze_create(job, grid->shape, 2 * (int64_t)grid->width + 1, 2 * (int64_t)grid->height + 1);
    if (blocks && !fill_in(job, maze, blocks)) {
        maze_free(blocks);
        return NULL;
    }
    return blocks;
}
