/* The CSV of the pyamaze module: a line a cell, as "(row, column)" from 1, with 1 for open. */
#include <stdio.h>
#include <string.h>

#include "format/text/records.h"

enum { MOST_COLUMNS = 16, CELL_COLUMN = 0x10 };

/* What each column holds: a side as its bit in cellwalls.h, the cell, or 0 for anything else. */
typedef struct Columns {
    uint8_t holds[MOST_COLUMNS];
} Columns;

/* Up to a separator that is not within brackets, without quotes and blanks. */
static Text take_field(Text *line)
{
    Text field = {line->bytes, 0};
    for (bool is_inside = false; field.length < line->length; field.length++) {
        const char letter = field.bytes[field.length];
        is_inside = letter == '(' || (is_inside && letter != ')');
        if (!is_inside && letter && strchr(",;\t|", letter)) {
            break;
        }
    }
    const size_t taken = MIN(field.length + 1, line->length);
    *line = (Text){line->bytes + taken, line->length - taken};
    text_take_prefix(&field, "\"");
    return text_trim(text_take_field(&field, '"'));
}

static bool parse_heading(Text line, Columns *columns)
{
    static const char *const names[] = {"n", "e", "s", "w",
                                        "cell"}; /* in the order of their bits */
    unsigned all = 0;
    *columns = (Columns){0};
    for (size_t i = 0; i < MOST_COLUMNS; i++) {
        const Text field = take_field(&line);
        for (unsigned bit = 0; bit < COUNT_OF(names); bit++) {
            columns->holds[i] |= (uint8_t)(text_is(field, names[bit]) ? BIT(bit) & ~all : 0);
        }
        all |= columns->holds[i];
    }
    return all == (ALL_WALLS | CELL_COLUMN);
}

static bool parse_record(const void *context, Text line, Record *record)
{
    const Columns *columns = context;
    bool ok = true;
    *record = (Record){0};
    for (size_t i = 0; ok && i < MOST_COLUMNS; i++) {
        Text field = take_field(&line);
        int64_t row = 0;
        int64_t value = 0;
        if (columns->holds[i] == CELL_COLUMN) {
            ok = text_take_pair(&field, &row, &value) && field.length == 0 && MIN(row, value) > 0;
            record->x = (uint32_t)CLAMP(value, 1, MAX_SIDE + 1) - 1;
            record->y = (uint32_t)CLAMP(row, 1, MAX_SIDE + 1) - 1;
        } else if (columns->holds[i]) {
            ok = text_take_whole(&field, &value) && field.length == 0 && (value == 0 || value == 1);
            record->walls |= value ? 0 : columns->holds[i];
        }
    }
    return ok;
}

static void name_cell(uint32_t x, uint32_t y, char name[32])
{
    snprintf(name, 32, "(%u, %u)", y + 1, x + 1);
}

static size_t score(Text head)
{
    Text line;
    Columns columns;
    while (head_take_line(&head, &line)) {
        if (parse_heading(line, &columns)) {
            return CERTAIN;
        }
    }
    return 0;
}

static Maze *read_pyamaze(Lines *lines, Reading *reading)
{
    Text line;
    Columns columns;
    bool found = false;
    while (!found && lines_next(lines, &line) && lines_skip(lines)) {
        found = parse_heading(line, &columns);
    }
    if (!found) {
        lines_fail(lines, "expected-pyamaze-heading");
        return NULL;
    }
    const RecordForm form = {"expected-pyamaze", false, parse_record, name_cell, &columns};
    Maze *maze = records_read(lines, &form);
    if (maze) { /* as pyamaze's agents walk, unless a program tells them otherwise */
        const Grid *grid = &maze->grid;
        maze->start = grid_cell(grid, grid->width - 1, grid->height - 1);
        maze->start_guessed = maze->end_guessed = true;
        maze_add_end(lines->job, maze, grid_cell(grid, 0, 0));
    }
    return maze;
}

const Format PYAMAZE_FORMAT = {
    .name = "pyamaze",
    .title = "pyamaze CSV",
    .extensions = ".csv",
    .score = score,
    .read_text = read_pyamaze,
};
