/* Gathering records, and checking that they name each cell of a grid once. */
#include "format/text/records.h"

#include <string.h>

/* A comment, a fence of Markdown, or a spreadsheet's empty row. */
static bool is_ignored(Text line)
{
    line = text_trim(line);
    while (line.length > 0 && line.bytes[0] && strchr(",;\t", line.bytes[0])) {
        line = (Text){line.bytes + 1, line.length - 1};
    }
    return line.length == 0 || line.bytes[0] == '#' || line.bytes[0] == '`';
}

/* Between the file's y and ours, either way. */
static size_t row_of(const RecordForm *form, Place size, size_t y)
{
    return form->runs_upward ? (size_t)size.y - 1 - y : y;
}

static bool gather_records(Lines *lines, const RecordForm *form, Array *records, Place *size)
{
    Text line;
    while (lines_next(lines, &line)) {
        Record record;
        if (!form->parse(form->context, line, &record)) {
            /* A damaged first line passes for a title, and is then missed as a cell. */
            if (!is_ignored(line) && records->count > 0) {
                return lines_fail(lines, form->expected, text_excerpt(line).text);
            }
            lines_skip(lines);
            continue;
        }
        record.line = (uint32_t)lines->number;
        *size = (Place){MAX(size->x, (int32_t)record.x + 1), MAX(size->y, (int32_t)record.y + 1)};
        Grid trial;
        Record *slot = grid_lay_out(lines->job, &trial, &SQUARE, size->x, size->y)
                           ? array_extend(lines->job, records, 1, sizeof record)
                           : NULL;
        if (!slot) {
            return false;
        }
        *slot = record;
        if (records->count > (size_t)size->x * (size_t)size->y) {
            break; /* one is there twice, which the next pass will name */
        }
    }
    return lines_ok(lines);
}

static Maze *build(Lines *lines, const RecordForm *form, const Array *records, Place size)
{
    const size_t count = (size_t)size.x * (size_t)size.y;
    char name[32];
    const uint8_t given = 0x10;
    uint8_t *walls = memory_take(lines->job, count, 1);
    for (size_t i = 0; walls && i < records->count && lines_ok(lines); i++) {
        const Record *record = (const Record *)records->items + i;
        uint8_t *slot = &walls[row_of(form, size, record->y) * (size_t)size.x + record->x];
        if (*slot) {
            lines->number = record->line;
            form->name_cell(record->x, record->y, name);
            lines_fail(lines, "cell-given-twice", name);
        }
        *slot = given | record->walls;
    }
    for (size_t i = 0; walls && i < count && lines_ok(lines); i++) {
        if (!walls[i]) {
            form->name_cell((uint32_t)(i % (size_t)size.x),
                            (uint32_t)row_of(form, size, i / (size_t)size.x), name);
            lines_fail(lines, "cell-missing", name, size.x, size.y);
        }
        walls[i] &= ALL_WALLS;
    }
    Maze *maze =
        walls && lines_ok(lines) ? maze_from_walls(lines->job, walls, size.x, size.y) : NULL;
    memory_free(walls);
    return maze;
}

Maze *records_read(Lines *lines, const RecordForm *form)
{
    Array records = {0};
    Place size = {0, 0};
    const bool ok = gather_records(lines, form, &records, &size) &&
                    (records.count > 0 || lines_fail(lines, form->expected, ""));
    Maze *maze = ok ? build(lines, form, &records, size) : NULL;
    array_free(&records);
    return maze;
}
