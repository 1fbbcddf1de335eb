/* The binary micromouse format: 16x16 cells, a byte each, by columns from the bottom left. */
#include "format/text/cellwalls.h"

enum { SIDE = 16, BYTES = SIDE * SIDE };

static size_t index_of(int32_t x, int32_t y)
{
    return (size_t)(SIDE * x + SIDE - 1 - y);
}

static size_t score(Text head)
{
    for (size_t i = 0; i < head.length; i++) {
        if ((uint8_t)head.bytes[i] > ALL_WALLS) {
            return 0;
        }
    }
    return head.length == BYTES ? CERTAIN : 0;
}

static Maze *read_maz(Source *source, Reading *reading)
{
    const Text bytes = source_peek(source, BYTES + 1);
    if (!score(bytes)) {
        job_fail(source->job, "maz-length", BYTES);
        return NULL;
    }
    uint8_t walls[BYTES];
    for (int32_t i = 0; i < BYTES; i++) {
        walls[i] = (uint8_t)bytes.bytes[index_of(i % SIDE, i / SIDE)];
    }
    Maze *maze = maze_from_walls(source->job, walls, SIDE, SIDE);
    if (maze) {
        mouse_place_markers(source->job, maze);
    }
    return maze;
}

static bool write_maz(Sink *sink, const Output *output)
{
    const Grid *grid = &output->maze->grid;
    if (grid->width != SIDE || grid->height != SIDE) {
        return job_fail(sink->job, "maz-size", grid->width, grid->height);
    }
    uint8_t bytes[BYTES];
    for (int32_t i = 0; i < BYTES; i++) {
        bytes[index_of(i % SIDE, i / SIDE)] =
            (uint8_t)walls_of_cell(grid, grid_cell(grid, i % SIDE, i / SIDE));
    }
    return mouse_warn_of_losses(sink->job, output, "maz") && sink_write(sink, bytes, BYTES);
}

const Format MAZ_FORMAT = {
    .name = "maz",
    .title = "Micromouse, binary",
    .extensions = ".maz",
    .holds = HOLDS_WALLS | HOLDS_MARKERS | HOLDS_SEVERAL_ENDS,
    .score = score,
    .read_bytes = read_maz,
    .write = write_maz,
};
