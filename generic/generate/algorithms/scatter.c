/* Random blocks on an open grid. */
#include "generate/carver.h"

/* Each cell is taken with the chance that makes the count exact and every choice equally likely. */
bool apply_scatter(Job *job, Maze *maze, const Recipe *recipe)
{
    const Grid *grid = &maze->grid;
    const Cell end = cells_in(&maze->ends)[0];
    const uint32_t floor_count = grid_floor_count(grid);
    uint32_t candidates = floor_count - (maze->start == end ? 1 : 2);
    uint32_t wanted = (uint32_t)(((uint64_t)floor_count * recipe->scatter + WHOLE / 2) / WHOLE);
    Random random = random_seeded(recipe->seed, STREAM_SCATTER);
    for (Cell cell = 0; cell < grid->size && wanted > 0; cell++) {
        if (grid_is_floor(grid, cell) && cell != maze->start && cell != end &&
            random_below(&random, candidates--) < wanted) {
            grid->cells[cell] |= CELL_BLOCK;
            wanted--;
        }
        if (!job_pace(job, cell, cell, grid->size)) {
            return false;
        }
    }
    return true;
}
