/* Choosing the list that is the grid, and handing its rows to the reader of tiles. */
#include "format/lists.h"

#include <string.h>

#include "sheet/build.h"

static bool is_route(Text name)
{
    return text_take_prefix(&name, "path") || text_take_prefix(&name, "route") ||
           text_take_prefix(&name, "solution");
}

/* Takes note of a table like "goals": [[1, 2], [3, 4]]. */
static bool states_cells(const Brackets *brackets, const Table *table, Facts *facts)
{
    bool all = true;
    for (size_t i = 0; all && i < table->count; i++) {
        const Line *row = brackets_row(brackets, table, i);
        all = facts_take_labelled(facts, table->name, row->text, row->number);
    }
    return all;
}

static const Table *choose_table(Sheet *sheet, const Brackets *brackets)
{
    const Table *best = NULL;
    const Table *second = NULL;
    for (size_t i = 0; i < brackets->tables.count; i++) {
        const Table *table = (const Table *)brackets->tables.items + i;
        const Text first = brackets_row(brackets, table, 0)->text;
        const bool is_of_objects = !table->is_of_strings && memchr(first.bytes, ':', first.length);
        if (states_cells(brackets, table, &sheet->facts) || is_route(table->name) ||
            is_of_objects || (table->is_of_strings && table->count < 2)) {
            continue;
        }
        if (!best || table->bytes > best->bytes + best->bytes / 8) {
            second = best;
            best = table;
        } else if (!second || table->bytes > second->bytes) {
            second = table;
        }
    }
    if (second && second->count > 1 && 2 * second->bytes >= best->bytes) {
        note_line(sheet->job, &sheet->diagnostics, brackets_row(brackets, second, 0)->number,
                  "line-other-list");
    }
    return best;
}

/* MATLAB ends a row with a semicolon, and a flat array in C with the line. */
static void add_parts(Sheet *sheet, Line list)
{
    const char separator = memchr(list.text.bytes, ';', list.text.length) ? ';' : '\n';
    while (list.text.length > 0) {
        const Text part = text_take_field(&list.text, separator);
        if (cut_span(CUT_BLANKS, part).end > 0) {
            sheet_add_row(sheet, (Line){part, list.number});
        }
        list.number += separator == '\n';
    }
}

static void gather_rows(Sheet *sheet, const Brackets *brackets)
{
    const Table *table = choose_table(sheet, brackets);
    const Field *longest = NULL;
    for (size_t i = 0; i < brackets->fields.count; i++) {
        const Field *field = (const Field *)brackets->fields.items + i;
        const Line *value = &field->value;
        if (facts_take_labelled(&sheet->facts, field->name, value->text, value->number)) {
            continue;
        }
        if (text_is(field->name, "start") || text_is(field->name, "goal") ||
            text_is(field->name, "end")) {
            note_line(sheet->job, &sheet->diagnostics, value->number, "line-not-a-cell",
                      text_excerpt(field->name).text);
        }
        longest = !longest || value->text.length > longest->value.text.length ? field : longest;
    }
    if (table && table->count > 1) {
        for (size_t i = 0; i < table->count; i++) {
            sheet_add_row(sheet, *brackets_row(brackets, table, i));
        }
        sheet->cut =
            (Cut)(table->is_of_strings ? cut_choose(sheet_row(sheet, 0), sheet->rows.count) : ',');
    } else if (table || longest) {
        add_parts(sheet, table ? *brackets_row(brackets, table, 0) : longest->value);
        sheet->cut = ',';
    }
    if (sheet->cut == ',' && sheet->rows.count > 0 &&
        cut_span(',', sheet_row(sheet, 0)->text).all < 2) {
        sheet->cut = CUT_BLANKS;
    }
}

static bool measure_rows(Sheet *sheet)
{
    for (size_t y = 0; y < sheet->rows.count && job_pace(sheet->job, y, 1, 1); y++) {
        const Line *row = sheet_row(sheet, y);
        const size_t cells =
            cut_span(sheet->cut, sheet->cut ? text_trim_space(row->text) : row->text).all;
        if (y > 0 && cells != sheet->width) {
            return job_fail_at_line(sheet->job, row->number, "list-ragged", y, cells, sheet->width);
        }
        sheet->width = cells;
    }
    return sheet->job->status == STATUS_OK;
}

Maze *lists_read(Job *job, const Brackets *brackets, Reading *reading)
{
    Sheet sheet = {.job = job};
    Maze *maze = NULL;
    gather_rows(&sheet, brackets);
    if (brackets_field(brackets, "tilewidth")) {
        job_fail(job, "list-is-tiled");
    } else if (measure_rows(&sheet) &&
               (sheet.width == 0 ||
                (sheet.rows.count == 1 && (brackets->tables.count == 0 || sheet.width == 1)))) {
        job_fail(job, "list-missing");
    } else if (job->status == STATUS_OK) {
        maze = sheet_to_maze(&sheet, &reading->legend, &reading->verdict);
    }
    sheet_free(&sheet);
    return maze;
}
