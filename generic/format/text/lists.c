/* Choosing the list that is the grid, and handing its rows to the reader of tiles. */
#include "format/text/lists.h"

#include <string.h>

#include "format/text/wallbits.h"

static bool is_route(Text name)
{
    return text_take_prefix(&name, "path") || text_take_prefix(&name, "route") ||
           text_take_prefix(&name, "solution");
}

/* Takes note of a table like "goals": [[1, 2], [3, 4]]. */
static bool states_cells(const Brackets *brackets, const Table *table, Metadata *metadata)
{
    bool all = true;
    for (size_t i = 0; all && i < table->count; i++) {
        const Line *row = brackets_row(brackets, table, i);
        all = metadata_take_labelled(metadata, table->name, row->text, row->number);
    }
    return all;
}

static const Table *choose_table(SymbolMatrix *matrix, const Brackets *brackets)
{
    const Table *best = NULL;
    const Table *second = NULL;
    for (size_t i = 0; i < brackets->tables.count; i++) {
        const Table *table = (const Table *)brackets->tables.items + i;
        const Text first = brackets_row(brackets, table, 0)->text;
        const bool is_of_objects = !table->is_of_strings && memchr(first.bytes, ':', first.length);
        if (states_cells(brackets, table, &matrix->metadata) || is_route(table->name) ||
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
        note_line(matrix->job, &matrix->diagnostics, brackets_row(brackets, second, 0)->number,
                  "line-other-list");
    }
    return best;
}

/* MATLAB ends a row with a semicolon, and a flat array in C with the line. */
static void add_parts(SymbolMatrix *matrix, Line list)
{
    const char separator = memchr(list.text.bytes, ';', list.text.length) ? ';' : '\n';
    while (list.text.length > 0) {
        const Text part = text_take_field(&list.text, separator);
        if (split_span(SPLIT_BLANKS, part).end > 0) {
            matrix_add_row(matrix, (Line){part, list.number});
        }
        list.number += separator == '\n';
    }
}

/* Returns the longest of the fields that state neither a size nor a cell. */
static const Field *take_metadata(SymbolMatrix *matrix, const Brackets *brackets)
{
    const Field *longest = NULL;
    for (size_t i = 0; i < brackets->fields.count && job_pace(matrix->job, i, 1, 1); i++) {
        const Field *field = (const Field *)brackets->fields.items + i;
        const Line *value = &field->value;
        /* The width of a room or an enemy is not that of the grid. */
        const bool is_detail = field->item > 0 && field->list > 1;
        if (!is_detail &&
            metadata_take_labelled(&matrix->metadata, field->name, value->text, value->number)) {
            continue;
        }
        if (field->item == 0 && (text_is(field->name, "start") || text_is(field->name, "goal") ||
                                 text_is(field->name, "end"))) {
            note_line(matrix->job, &matrix->diagnostics, value->number, "line-not-a-cell",
                      text_excerpt(field->name).text);
        }
        longest = !longest || value->text.length > longest->value.text.length ? field : longest;
    }
    return longest;
}

/* Fields under the same key as the longest, or numbered in order like "row1" and "row2". */
static void add_fields(SymbolMatrix *matrix, const Brackets *brackets, const Field *longest)
{
    int64_t before = -1;
    int64_t number;
    const Text stem = key_without_number(longest->name, &number);
    bool is_in_order = !memchr(longest->value.text.bytes, ':', longest->value.text.length);
    for (size_t i = 0; i < brackets->fields.count && is_in_order && job_pace(matrix->job, i, 1, 1);
         i++) {
        const Field *field = (const Field *)brackets->fields.items + i;
        if (text_equals(key_without_number(field->name, &number), stem) &&
            field->is_list == longest->is_list) {
            is_in_order =
                (before < 0 || number == before + 1) && matrix_add_row(matrix, field->value);
            before = number;
        }
    }
    const bool are_rows = is_in_order && matrix->rows.count > 1 &&
                          (number >= 0 || longest->is_list || !reads_as_words(longest->value.text));
    matrix->rows.count = are_rows ? matrix->rows.count : 0;
}

static void gather_rows(SymbolMatrix *matrix, const Brackets *brackets, const Table *table,
                        const Field *longest)
{
    bool is_of_strings = table && table->is_of_strings;
    for (size_t i = 0; table && table->count > 1 && i < table->count; i++) {
        matrix_add_row(matrix, *brackets_row(brackets, table, i));
    }
    if (!table && longest) {
        add_fields(matrix, brackets, longest);
        is_of_strings = !longest->is_list;
    }
    if (matrix->rows.count > 0) {
        matrix->split =
            (Split)(is_of_strings ? split_choose(matrix_row(matrix, 0), matrix->rows.count) : ',');
    } else if (table || longest) {
        add_parts(matrix, table ? *brackets_row(brackets, table, 0) : longest->value);
        matrix->split = ',';
    }
    if (matrix->split == ',' && matrix->rows.count > 0 &&
        split_span(',', matrix_row(matrix, 0)->text).all < 2) {
        matrix->split = SPLIT_BLANKS;
    }
}

static bool measure_rows(SymbolMatrix *matrix)
{
    for (size_t y = 0; y < matrix->rows.count && job_pace(matrix->job, y, 1, 1); y++) {
        const Line *row = matrix_row(matrix, y);
        const size_t cells =
            split_span(matrix->split, matrix->split ? text_trim_space(row->text) : row->text).all;
        if (y > 0 && cells != matrix->width) {
            return job_fail_at_line(matrix->job, row->number, "list-ragged", y, cells,
                                    matrix->width);
        }
        matrix->width = cells;
    }
    return matrix->job->status == STATUS_OK;
}

/* Like "walls": [[3, 0], [3, 1], ...], which says where things are and is no grid. */
static bool lists_cells(const SymbolMatrix *matrix)
{
    return matrix->width == 2 && matrix->rows.count > 2 && matrix->split &&
           matrix->alphabet.count > 3 && is_digit(matrix->alphabet.names[0].text[0]) &&
           legend_is_empty(matrix->given);
}

Maze *lists_read(Job *job, const Brackets *brackets, Reading *reading)
{
    if (brackets_field(brackets, "tilewidth")) {
        job_fail(job, "list-is-tiled");
        return NULL;
    }
    SymbolMatrix matrix = {.job = job, .given = &reading->legend, .given_ends = &reading->ends};
    const Table *table = choose_table(&matrix, brackets);
    const Field *longest = take_metadata(&matrix, brackets);
    Maze *maze =
        table && table->count > 1 ? NULL : objects_read(&matrix, brackets, &reading->inference);
    if (!maze && job->status == STATUS_OK) {
        gather_rows(&matrix, brackets, table, longest);
        const bool has_rows =
            measure_rows(&matrix) && matrix.width > 0 &&
            (matrix.rows.count > 1 || (brackets->tables.count > 0 && matrix.width > 1 &&
                                       !memchr(matrix_row(&matrix, 0)->text.bytes, ':',
                                               matrix_row(&matrix, 0)->text.length)));
        maze = has_rows ? rows_to_maze(&matrix, &reading->inference) : NULL;
        if (!has_rows ||
            (maze && reading->inference.legend.of[MEANS_COST][0] && lists_cells(&matrix))) {
            job_fail(job, "list-missing");
        }
    }
    matrix_free(&matrix);
    return maze;
}
