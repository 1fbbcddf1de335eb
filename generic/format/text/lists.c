/* Choosing the list that is the grid, and handing its rows to the reader of tiles. */
#include "format/text/lists.h"

#include <string.h>

#include "format/text/objects.h"
#include "format/text/wallbits.h"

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

/* Returns the longest of the fields that state neither a size nor a cell. */
static const Field *take_facts(Sheet *sheet, const Brackets *brackets)
{
    const Field *longest = NULL;
    for (size_t i = 0; i < brackets->fields.count && job_pace(sheet->job, i, 1, 1); i++) {
        const Field *field = (const Field *)brackets->fields.items + i;
        const Line *value = &field->value;
        /* The width of a room or an enemy is not that of the grid. */
        const bool is_detail = field->item > 0 && field->list > 1;
        if (!is_detail &&
            facts_take_labelled(&sheet->facts, field->name, value->text, value->number)) {
            continue;
        }
        if (field->item == 0 && (text_is(field->name, "start") || text_is(field->name, "goal") ||
                                 text_is(field->name, "end"))) {
            note_line(sheet->job, &sheet->diagnostics, value->number, "line-not-a-cell",
                      text_excerpt(field->name).text);
        }
        longest = !longest || value->text.length > longest->value.text.length ? field : longest;
    }
    return longest;
}

/* Fields under the same key as the longest, or numbered in order like "row1" and "row2". */
static void add_fields(Sheet *sheet, const Brackets *brackets, const Field *longest)
{
    int64_t before = -1;
    int64_t number;
    const Text stem = key_without_number(longest->name, &number);
    bool is_in_order = !memchr(longest->value.text.bytes, ':', longest->value.text.length);
    for (size_t i = 0; i < brackets->fields.count && is_in_order && job_pace(sheet->job, i, 1, 1);
         i++) {
        const Field *field = (const Field *)brackets->fields.items + i;
        if (text_equals(key_without_number(field->name, &number), stem) &&
            field->is_list == longest->is_list) {
            is_in_order =
                (before < 0 || number == before + 1) && sheet_add_row(sheet, field->value);
            before = number;
        }
    }
    const bool are_rows = is_in_order && sheet->rows.count > 1 &&
                          (number >= 0 || longest->is_list || !reads_as_words(longest->value.text));
    sheet->rows.count = are_rows ? sheet->rows.count : 0;
}

static void gather_rows(Sheet *sheet, const Brackets *brackets, const Table *table,
                        const Field *longest)
{
    bool is_of_strings = table && table->is_of_strings;
    for (size_t i = 0; table && table->count > 1 && i < table->count; i++) {
        sheet_add_row(sheet, *brackets_row(brackets, table, i));
    }
    if (!table && longest) {
        add_fields(sheet, brackets, longest);
        is_of_strings = !longest->is_list;
    }
    if (sheet->rows.count > 0) {
        sheet->cut =
            (Cut)(is_of_strings ? cut_choose(sheet_row(sheet, 0), sheet->rows.count) : ',');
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

/* Like "walls": [[3, 0], [3, 1], ...], which says where things are and is no grid. */
static bool lists_cells(const Sheet *sheet)
{
    return sheet->width == 2 && sheet->rows.count > 2 && sheet->cut && sheet->alphabet.count > 3 &&
           is_digit(sheet->alphabet.names[0].text[0]) && legend_is_empty(sheet->given);
}

Maze *lists_read(Job *job, const Brackets *brackets, Reading *reading)
{
    if (brackets_field(brackets, "tilewidth")) {
        job_fail(job, "list-is-tiled");
        return NULL;
    }
    Sheet sheet = {.job = job, .given = &reading->legend, .given_ends = &reading->ends};
    const Table *table = choose_table(&sheet, brackets);
    const Field *longest = take_facts(&sheet, brackets);
    Maze *maze =
        table && table->count > 1 ? NULL : objects_read(&sheet, brackets, &reading->verdict);
    if (!maze && job->status == STATUS_OK) {
        gather_rows(&sheet, brackets, table, longest);
        const bool has_rows =
            measure_rows(&sheet) && sheet.width > 0 &&
            (sheet.rows.count > 1 ||
             (brackets->tables.count > 0 && sheet.width > 1 &&
              !memchr(sheet_row(&sheet, 0)->text.bytes, ':', sheet_row(&sheet, 0)->text.length)));
        maze = has_rows ? rows_to_maze(&sheet, &reading->verdict) : NULL;
        if (!has_rows ||
            (maze && reading->verdict.legend.of[MEANS_COST][0] && lists_cells(&sheet))) {
            job_fail(job, "list-missing");
        }
    }
    sheet_free(&sheet);
    return maze;
}
