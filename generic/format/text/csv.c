/* Rows of 0 for floor and 1 for a block, and nothing else. They are read as a grid of tiles. */
#include "format/readback.h"

static bool write_rows(Sink *sink, const Output *output)
{
    const Grid *grid = &output->maze->grid;
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *row = grid_row(grid, y);
        char *letters = sink_claim(sink, 2 * (size_t)grid->width);
        if (!letters) {
            return false;
        }
        for (int32_t x = 0; x < grid->width; x++) {
            *letters++ = row[x] & CELL_SOLID ? '1' : '0';
            *letters++ = x + 1 < grid->width ? ',' : '\n';
        }
        if (!job_pace_rows(sink->job, y, grid->height, grid->width)) {
            return false;
        }
    }
    return true;
}

static bool write_csv(Sink *sink, const Output *output)
{
    return write_and_read_back(sink, output, write_rows, "loss-csv-legend");
}

const Format CSV_FORMAT = {
    .name = "csv",
    .title = "CSV of 0 and 1",
    .extensions = ".csv",
    .write = write_csv,
};
