/* Drawings with lines of dashes and lines of bars by turns, like " - -" above "|S E|". */

#include <string.h>

#include "format/text/linedrawing.h"

/* Dashes and blanks, and perhaps a door or two, or posts of some other sign. */
static bool is_level(Text line)
{
    size_t others = 0;
    const char first = letter_at(text_trim(line), 0);
    for (size_t i = 0; i < line.length; i++) {
        others += line.bytes[i] != '-' && line.bytes[i] != ' ' &&
                  (line.bytes[i] != first || is_letter(first));
    }
    return has_letter(line, '-') && !has_letter(line, '|') && !has_letter(line, '+') &&
           3 * others < line.length && !reads_as_words(line);
}

/* The columns where posts would stand: those of the bars, and those beside a run of dashes. */
typedef struct Columns {
    size_t left, right, pitch;
    size_t count;
} Columns;

static void add_column(Columns *columns, size_t column)
{
    if (columns->count++ == 0) {
        columns->left = columns->right = column;
    }
    columns->pitch =
        common_divisor(columns->pitch, MAX(column, columns->left) - MIN(column, columns->left));
    columns->left = MIN(columns->left, column);
    columns->right = MAX(columns->right, column);
}

/* A top or bottom line may run through the corners, and then says nothing. */
static void measure_line(Columns *columns, Text line, size_t first_bar)
{
    const bool is_solid = letter_at(line, first_bar) == '-' || letter_at(line, 0) == '-';
    const bool has_dashes = is_level(line) && !is_solid;
    for (size_t i = 0; i <= line.length; i++) {
        const bool is_beside =
            letter_at(line, i + 1) == '-' || (i > 0 && letter_at(line, i - 1) == '-');
        if (letter_at(line, i) == '|' ||
            (has_dashes && is_beside &&
             (letter_at(line, i) == ' ' || letter_at(line, i) == letter_at(line, first_bar)))) {
            add_column(columns, i);
        }
    }
}

static size_t first_bar_of(Text line)
{
    const char *bar = memchr(line.bytes, '|', line.length);
    return bar ? (size_t)(bar - line.bytes) : SIZE_MAX;
}

size_t dashes_score(Text head)
{
    Columns columns = {0};
    size_t explained = 0;
    size_t levels = 0;
    size_t first_bar = SIZE_MAX;
    Text top = {0};
    for (Text line, rest = head; head_take_line(&rest, &line);) {
        first_bar = MIN(first_bar, top.bytes ? first_bar_of(line) : SIZE_MAX);
        top = first_bar == SIZE_MAX && is_level(line) ? line : top;
    }
    for (Text line; first_bar < SIZE_MAX && head_take_line(&head, &line);) {
        if (line.bytes >= top.bytes && (is_level(line) || has_letter(line, '|'))) {
            if (has_letter(line, '|') && has_letter(line, '-') && !has_letter(line, '>') &&
                !has_letter(line, '<')) {
                return 0; /* every character is a cell */
            }
            measure_line(&columns, line, first_bar);
            explained += line.length;
            levels += is_level(line);
        }
    }
    /* Without a line of walls within, or gaps for the posts, it is a frame round tiles. */
    top = text_trim(top);
    size_t gaps = 0;
    for (size_t i = 1; i + 1 < top.length; i++) {
        gaps += top.bytes[i] != '-';
    }
    return columns.pitch > 1 && (levels > 2 || gaps > 0) ? explained : 0;
}

static bool is_ignored(Text line)
{
    return line.length == 0 || is_comment(line);
}

static LineRange find_drawing(const LineDrawing *drawing, size_t from)
{
    const size_t count = drawing->file.lines.count;
    LineRange range = {count, count};
    bool has_cells = false;
    bool is_after_level = false;
    for (size_t i = from; i < count && job_pace(drawing->job, i, 1, 1); i++) {
        const Text line = trimmed_line(drawing, i);
        const bool is_cells = has_letter(line, '|') ||
                              (has_cells && !reads_as_words(line) && count_bare_numbers(line) == 0);
        if (is_ignored(line)) {
            continue;
        }
        if (has_cells && (is_level(line) ? is_after_level : !is_cells)) {
            break;
        }
        is_after_level = is_level(line);
        if (is_after_level) {
            range = (LineRange){has_cells ? range.first : i, i + 1};
        } else if (has_letter(line, '|') && range.first < count) {
            has_cells = true;
            range.end = i + 1;
        }
    }
    return has_cells ? range : (LineRange){count, count};
}

/* Returns the number of rows. Without a size it only counts them. */
static size_t scan_lines(LineDrawing *drawing, const Columns *columns)
{
    size_t rows = 0;
    bool is_in_row = false;
    for (size_t i = drawing->lines.first; i < drawing->lines.end && job_tick(drawing->job, 1, 1);
         i++) {
        const Text line = trimmed_line(drawing, i);
        /* A line of walls may be empty, or hold only a route. */
        const bool is_cells =
            !is_ignored(line) && !is_level(line) &&
            (has_letter(line, '|') || (!is_in_row && i + 1 < drawing->lines.end &&
                                       !has_letter(trimmed_line(drawing, i + 1), '|')));
        rows += is_cells && !is_in_row;
        is_in_row = is_cells;
        if (!drawing->walls || is_ignored(line)) {
            continue;
        }
        drawing_put_sides(drawing, rows - is_cells, is_cells ? WALL_W : WALL_N, line,
                          columns->left + (is_cells ? 0 : columns->pitch / 2), columns->pitch);
        for (size_t column = columns->left; is_cells && column < columns->right; column++) {
            const size_t offset = column - columns->left;
            if (offset % columns->pitch > 0) {
                drawing_put_inside(drawing, offset / columns->pitch, rows - 1,
                                   letter_at(line, column));
            }
        }
    }
    return rows;
}

static bool scan(LineDrawing *drawing)
{
    const LineRange lines = drawing->lines;
    Columns columns = {0};
    size_t first_bar = SIZE_MAX;
    for (size_t i = lines.first; i < lines.end; i++) {
        first_bar = MIN(first_bar, first_bar_of(trimmed_line(drawing, i)));
    }
    for (size_t i = lines.first; i < lines.end && job_tick(drawing->job, 1, 1); i++) {
        measure_line(&columns, trimmed_line(drawing, i), first_bar);
        if (columns.pitch == 1) {
            return job_fail_at_line(drawing->job, file_line(&drawing->file, i)->number,
                                    "bars-uneven");
        }
    }
    if (columns.pitch == 0 || !is_level(trimmed_line(drawing, lines.end - 1))) {
        return job_fail_at_line(drawing->job, file_line(&drawing->file, lines.end - 1)->number,
                                "expected-turns");
    }
    if (drawing_set_size(drawing, (columns.right - columns.left) / columns.pitch,
                         scan_lines(drawing, &columns))) {
        scan_lines(drawing, &columns);
    }
    return drawing->job->status == STATUS_OK;
}

Maze *dashes_read(Lines *lines, Reading *reading)
{
    return drawing_read(lines, reading, &(DrawingSyntax){"expected-posts", find_drawing, scan},
                        false);
}
