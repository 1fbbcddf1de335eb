/* A maze with a cell for each pixel. */
#include <string.h>

#include "image/recognize/photo/stages.h"

bool grid_cut_floor(Job *job, Grid *grid, PIX *floor, PIX *inside, Place corner, int32_t reduction)
{
    const Pixels open = pixels_of(floor);
    const Pixels within = pixels_of(inside);
    for (int32_t y = 0; y < grid->height && job_pace_rows(job, y, grid->height, grid->width); y++) {
        uint8_t *row = grid_row(grid, y);
        const int32_t line = y < corner.y ? open.height : (y - corner.y) / reduction;
        memset(row, CELL_OUTSIDE, (size_t)grid->width);
        for (int32_t x = 0; line < open.height && x < open.width; x++) {
            if (GET_DATA_BIT(pixels_row(&within, line), x)) {
                const uint8_t kind = GET_DATA_BIT(pixels_row(&open, line), x) ? 0 : CELL_BLOCK;
                for (int32_t i = 0; i < reduction; i++) {
                    row[corner.x + x * reduction + i] = kind;
                }
            }
        }
    }
    return job->status == STATUS_OK && grid_open_all(job, grid);
}

Maze *photo_read_pixels(const Photo *photo)
{
    Job *job = photo->pool.job;
    Maze *maze = job->status == STATUS_OK
                     ? maze_create(job, &SQUARE, photo->picture->width, photo->picture->height)
                     : NULL;
    job_next_phase(job, 0.5, photo->pool.last_fraction);
    if (maze && grid_cut_floor(job, &maze->grid, photo->floor, photo->inside, photo->corner,
                               photo->reduction)) {
        diagnose(job, &maze->diagnostics, "read-as-pixels");
    }
    return maze;
}
