/* The micromouse format of a line a cell: X Y N E S W, from the bottom left. */
#include <stdio.h>

#include "format/text/records.h"

static bool parse_record(const void *context, Text line, Record *record)
{
    uint64_t fields[6];
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (!text_take_unsigned(&line, &fields[i]) || (i >= 2 && fields[i] > 1)) {
            return false;
        }
        if (!text_take_prefix(&line, ",")) {
            text_take_prefix(&line, ";");
        }
    }
    *record = (Record){(uint32_t)MIN(fields[0], MAX_SIDE), (uint32_t)MIN(fields[1], MAX_SIDE), 0,
                       (uint8_t)(fields[2] | fields[3] << 1 | fields[4] << 2 | fields[5] << 3)};
    return line.length == 0;
}

/* Six columns of 0 and 1 may as well be tiles, unless they name each cell of a grid just once. */
static size_t score(Text head)
{
    size_t explained = 0;
    unsigned small_cells = 0;
    unsigned count = 0;
    uint32_t largest = 0;
    uint64_t seen = 0;
    uint64_t repeats = 0;
    unsigned unknown = 0;
    Text line;
    Record record;
    while (head_take_line(&head, &line)) {
        if (parse_record(NULL, line, &record)) {
            explained += line.length;
            count++;
            small_cells |= BIT((record.x + 2 * record.y) & 3U);
            largest = MAX(largest, MAX(record.x, record.y));
            repeats += (seen >> (record.x % 8 + record.y % 8 * 8)) & 1;
            seen |= UINT64_C(1) << (record.x % 8 + record.y % 8 * 8);
        } else {
            unknown += line.length > 10 && !reads_as_words(line) && !is_comment(line);
        }
    }
    const bool is_grid =
        small_cells == 0x1 || small_cells == 0x3 || small_cells == 0x5 || small_cells == 0xF;
    const bool is_likely =
        largest > 1 ? repeats < 2 : is_grid && count == count_bits((uint8_t)small_cells);
    return largest >= 8 || (is_likely && 4 * unknown < count) ? explained : 0;
}

static void name_cell(uint32_t x, uint32_t y, char name[32])
{
    snprintf(name, 32, "%u %u", x, y);
}

static Maze *read_num(Lines *lines, Reading *reading)
{
    const RecordForm form = {"expected-num", true, parse_record, name_cell, NULL};
    Maze *maze = records_read(lines, &form);
    if (maze) {
        mouse_place_markers(lines->job, maze);
    }
    return maze;
}

static bool write_num(Sink *sink, const Output *output)
{
    const Grid *grid = &output->maze->grid;
    bool ok = mouse_warn_of_losses(sink->job, output, "num");
    for (int32_t x = 0; ok && x < grid->width; x++) {
        for (int32_t y = 0; y < grid->height; y++) {
            const unsigned walls = walls_of_cell(grid, grid_cell(grid, x, grid->height - 1 - y));
            sink_print(sink, "%d %d %u %u %u %u\n", x, y, walls & 1U, walls >> 1 & 1U,
                       walls >> 2 & 1U, walls >> 3);
        }
        ok = job_pace_rows(sink->job, x, grid->width, grid->height);
    }
    return ok;
}

const Format NUM_FORMAT = {
    .name = "num",
    .title = "Micromouse, numbers",
    .extensions = ".num",
    .holds = HOLDS_WALLS | HOLDS_MARKERS | HOLDS_SEVERAL_ENDS,
    .score = score,
    .read_text = read_num,
    .write = write_num,
};
