/* Surveying a maze. */
#include "solve/survey.h"

#include "grid/flood.h"

static void add_if(bool found, Places *places, const Grid *grid, Cell cell)
{
    if (found) {
        places_add(places, grid_place(grid, cell));
    }
}

bool survey_maze(Job *job, const Maze *maze, Survey *survey)
{
    const Grid *grid = &maze->grid;
    *survey = (Survey){0};
    Flood flood;
    bool ok = flood_open(job, &flood, grid) && flood_from(job, &flood, maze->start);
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        add_if(grid->cells[cell] & CELL_BLOCK, &survey->blocks, grid, cell);
        if (grid_is_floor(grid, cell)) {
            add_if(!flood.reached[cell], &survey->unreachable, grid, cell);
            add_if(grid_is_square(grid) && grid_is_amid_open_3x3(grid, cell), &survey->open_3x3,
                   grid, cell);
            add_if(count_bits((uint8_t)grid_exits(grid, cell, false)) == 1 &&
                       grid_walls(grid, cell, false),
                   &survey->dead_ends, grid, cell);
        }
        ok = job_pace(job, cell, cell, grid->size);
    }
    flood_close(&flood);
    return ok;
}
