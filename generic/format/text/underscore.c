/* Drawings in which "_" is a cell's south wall and "|" a wall between two. */
#include <string.h>

#include "format/infer/symbolweights.h"
#include "format/text/linedrawing.h"

static size_t count_of(Text line, const char *letters)
{
    size_t count = 0;
    for (size_t i = 0; i < line.length; i++) {
        count += line.bytes[i] && strchr(letters, line.bytes[i]);
    }
    return count;
}

/* The letters and arrows of a word or two at a door. A sentence has too many, and counts none. */
static size_t count_labels(Text line)
{
    const size_t most = 24;
    size_t count = count_of(line, "<>-:");
    for (size_t i = 0; i < line.length; i++) {
        count += is_letter(line.bytes[i]);
    }
    return count <= most && count_of(line, "_|") >= 2 ? count : 0;
}

static bool is_top_line(Text line)
{
    return has_letter(line, '_') &&
           count_of(line, " _.,") + MAX(MIN(count_of(line, "_") - 1, 1), count_labels(line)) >=
               line.length;
}

static bool is_row(Text line)
{
    const size_t labels = count_labels(line);
    return count_of(line, "|_") > 0 && 4 * (count_of(line, " _|.*") + labels) >= 3 * line.length &&
           (!reads_as_words(line) || (labels > 0 && has_letter(line, '|')));
}

static size_t score(Text head)
{
    size_t explained = 0;
    size_t top = 0;
    for (Text line; head_take_line(&head, &line);) {
        if ((explained > 0 || (top > 0 && count_of(line, "|") > 0)) && is_row(line)) {
            explained += top + line.length;
            top = 0;
        } else {
            top = explained == 0 && is_top_line(line) ? line.length : 0;
        }
    }
    return explained;
}

static size_t next_filled(const LineDrawing *drawing, size_t index)
{
    while (index < drawing->file.lines.count &&
           (trimmed_line(drawing, index).length == 0 || is_comment(trimmed_line(drawing, index)))) {
        index++;
    }
    return index;
}

static bool has_bars(const LineDrawing *drawing, size_t index)
{
    return index < drawing->file.lines.count && has_letter(trimmed_line(drawing, index), '|');
}

static LineRange find_drawing(const LineDrawing *drawing, size_t from)
{
    const size_t count = drawing->file.lines.count;
    while (from < count && !(is_top_line(trimmed_line(drawing, from)) &&
                             has_bars(drawing, next_filled(drawing, from + 1)))) {
        from++;
    }
    LineRange range = {from, MIN(from + 1, count)};
    for (size_t i = next_filled(drawing, range.end); i < count; i = next_filled(drawing, i + 1)) {
        /* A row that is open at both ends looks like the top of another drawing. */
        if (!has_bars(drawing, i) && (i > range.end || !is_row(trimmed_line(drawing, i)))) {
            break;
        }
        range.end = i + 1;
    }
    return range;
}

typedef struct Spacing {
    size_t left, right, pitch; /* of the columns of walls */
    size_t lines, lines_a_row; /* below the top; a row may have several, like "|  |" above "|__|" */
} Spacing;

/* Within the border, where a door may take up only part of a side. */
static bool has_same_bars(const Spacing *spacing, Text one, Text other)
{
    size_t column = spacing->left + 1;
    while (column < spacing->right &&
           (letter_at(one, column) == '|') == (letter_at(other, column) == '|')) {
        column++;
    }
    return column >= spacing->right;
}

/* Whether the level walls too begin and end only at the bars' spacing. */
static bool has_wide_cells(const LineDrawing *drawing, const Spacing *spacing)
{
    bool all = spacing->right - spacing->left > spacing->pitch || spacing->lines_a_row > 1;
    for (size_t i = drawing->lines.first; all && i < drawing->lines.end; i++) {
        const Text line = trimmed_line(drawing, i);
        for (size_t column = spacing->left + 1; all && column < spacing->right && !is_comment(line);
             column++) {
            const char pair[] = {letter_at(line, column - 1), letter_at(line, column), '\0'};
            all = (column - spacing->left) % spacing->pitch < 2 ||
                  (strcmp(pair, "_ ") != 0 && strcmp(pair, " _") != 0);
        }
    }
    return all;
}

static bool measure(const LineDrawing *drawing, Spacing *spacing)
{
    const LineRange lines = drawing->lines;
    size_t anchor = SIZE_MAX;
    size_t before = lines.first;
    *spacing = (Spacing){.left = SIZE_MAX};
    for (size_t i = next_filled(drawing, lines.first + 1); i < lines.end;
         i = next_filled(drawing, i + 1)) {
        const Text line = trimmed_line(drawing, i);
        /* A row ends at each line with a level wall, and where the bars change. */
        if (spacing->lines > 0 && !has_same_bars(spacing, line, trimmed_line(drawing, before))) {
            spacing->lines_a_row = common_divisor(spacing->lines_a_row, spacing->lines);
        }
        spacing->lines++;
        spacing->lines_a_row =
            common_divisor(spacing->lines_a_row, has_letter(line, '_') ? spacing->lines : 0);
        before = i;
        for (size_t column = 0; column < line.length; column++) {
            if (line.bytes[column] == '|') {
                anchor = anchor == SIZE_MAX ? column : anchor;
                spacing->pitch =
                    common_divisor(spacing->pitch, MAX(column, anchor) - MIN(column, anchor));
                spacing->left = MIN(spacing->left, column);
                spacing->right = MAX(spacing->right, column);
            }
        }
        if (spacing->pitch == 1 || !job_tick(drawing->job, 1, 1)) {
            return job_fail_at_line(drawing->job, file_line(&drawing->file, i)->number,
                                    "bars-uneven");
        }
    }
    /* Few upright walls do not show the pitch, but the gaps in the top line may. */
    const Text top = trimmed_line(drawing, lines.first);
    const size_t first = (size_t)((const char *)memchr(top.bytes, '_', top.length) - top.bytes);
    size_t run = 1;
    while (letter_at(top, first + run) == '_') {
        run++;
    }
    if (letter_at(top, first + run + 1) == '_' && spacing->pitch % (run + 1) == 0) {
        spacing->pitch = run + 1;
    } else if (spacing->pitch == 0 || (spacing->pitch > 4 && spacing->pitch % 2 == 0 &&
                                       !has_wide_cells(drawing, spacing))) {
        spacing->pitch = 2;
    }
    /* A cell is not higher than it is wide. */
    const size_t most_lines = common_divisor(spacing->lines_a_row, spacing->lines);
    spacing->lines_a_row = MIN(most_lines, spacing->pitch - 1);
    while (spacing->lines_a_row > 1 && most_lines % spacing->lines_a_row > 0) {
        spacing->lines_a_row--;
    }
    /* A side without any bar is all entrance. */
    while (spacing->left >= spacing->pitch && spacing->left > first + 1) {
        spacing->left -= spacing->pitch;
    }
    while (spacing->right + 1 < top.length || spacing->right == spacing->left) {
        spacing->right += spacing->pitch;
    }
    return true;
}

static void scan_line(LineDrawing *drawing, const Spacing *spacing, Text line, size_t below,
                      bool has_cells)
{
    for (size_t x = 0; x <= drawing->width; x++) {
        const size_t left = spacing->left + x * spacing->pitch;
        if (has_cells && letter_at(line, left) == '|') {
            drawing_put_side(drawing, x, below - 1, WALL_W, '|');
        }
        for (size_t i = 1; x < drawing->width && i < spacing->pitch; i++) {
            const char letter = letter_at(line, left + i);
            /* A mark hides the wall below it, which the border must have. */
            const bool is_mark = letter != ' ' && letter != '_';
            if (letter == '_' || (is_mark && spacing->pitch == 2 && below == drawing->height)) {
                drawing_put_side(drawing, x, below, WALL_N, '-');
            }
            if (is_mark && has_cells) {
                drawing_put_inside(drawing, x, below - 1, letter);
            }
            if (is_mark && has_cells && spacing->pitch == 2 && below < drawing->height) {
                drawing_hide_south(drawing, x, below - 1);
            }
        }
    }
}

/* Where a word like "Start" or "exit" stood. */
typedef struct MarkerLabel {
    size_t line, column; /* the top of the drawing is line 1, and empty lines do not count */
    bool is_found;
} MarkerLabel;

/* Blanks out the words of a line, and notes those for the start and the end. */
static void take_labels(Text line, size_t number, bool is_outer, MarkerLabel labels[2])
{
    for (size_t first = 0, end = 0; first < line.length; first = MAX(end, first + 1)) {
        Name word = {{0}};
        for (end = first; end < line.length && is_letter(line.bytes[end]); end++) {
            word.text[MIN(end - first, sizeof word.text - 2)] = lower_case(line.bytes[end]);
        }
        const bool is_start = marker_weight(text_of(word.text), MEANS_START) > 0;
        const bool is_known = end > first + 1
                                  ? is_start || marker_weight(text_of(word.text), MEANS_END)
                                  : is_marker_letter(word.text[0]);
        if (is_outer ? end > first : is_known && end > first + 1) {
            memset((char *)line.bytes + first, ' ', end - first);
            if (is_known) {
                labels[!is_start] = (MarkerLabel){number, (first + end) / 2, true};
            }
        }
    }
}

/* Marks the cell that a label stands in, or else the nearest one with a gap in the border. */
static void place_label(LineDrawing *drawing, const Spacing *spacing, MarkerLabel label, char mark)
{
    const bool is_within = label.line > 1 && label.line <= spacing->lines + 1 &&
                           label.column > spacing->left && label.column < spacing->right;
    const size_t x = MIN((MAX(label.column, spacing->left) - spacing->left) / spacing->pitch,
                         drawing->width - 1);
    const size_t y = MIN((MAX(label.line, 2) - 2) / spacing->lines_a_row, drawing->height - 1);
    size_t nearest = is_within ? y * drawing->width + x : SIZE_MAX;
    size_t least = is_within ? 0 : SIZE_MAX;
    for (size_t i = 0;
         least > 0 && i < drawing->width * drawing->height && job_pace(drawing->job, i, 1, 1);
         i++) {
        const size_t u = i % drawing->width;
        const size_t v = i / drawing->width;
        const size_t distance = MAX(u, x) - MIN(u, x) + MAX(v, y) - MIN(v, y);
        if (distance < least && drawing_gaps_of(drawing, i)) {
            nearest = i;
            least = distance;
        }
    }
    if (nearest < SIZE_MAX) {
        drawing_put_inside(drawing, nearest % drawing->width, nearest / drawing->width, mark);
    }
}

static bool scan(LineDrawing *drawing)
{
    const LineRange lines = drawing->lines;
    MarkerLabel labels[2] = {0};
    size_t number = 1;
    for (size_t i = lines.first; i < lines.end; i = next_filled(drawing, i + 1), number++) {
        take_labels(trimmed_line(drawing, i), number, i == lines.first, labels);
    }
    const size_t beside[] = {lines.first - 1, lines.end}; /* a word may stand above or below */
    for (size_t i = 0; i < COUNT_OF(beside); i++) {
        Text rest =
            beside[i] < drawing->file.lines.count ? trimmed_line(drawing, beside[i]) : text_of("");
        if (text_take_word(&rest).length > 0 && text_trim(rest).length <= 2) {
            take_labels(trimmed_line(drawing, beside[i]), i * number, true, labels);
        }
    }
    Spacing spacing;
    if (!measure(drawing, &spacing) || spacing.pitch == 0 || spacing.lines_a_row == 0) {
        return false;
    }
    const size_t tall = spacing.lines_a_row;
    bool ok = drawing_set_size(drawing, (spacing.right - spacing.left) / spacing.pitch,
                               spacing.lines / tall);
    for (size_t i = lines.first, row = 0; ok && i < lines.end;
         i = next_filled(drawing, i + 1), row++) {
        scan_line(drawing, &spacing, trimmed_line(drawing, i), (row + tall - 1) / tall, row > 0);
        ok = job_tick(drawing->job, 1, 1);
    }
    for (size_t i = 0; ok && i < COUNT_OF(labels); i++) {
        if (labels[i].is_found) {
            place_label(drawing, &spacing, labels[i], "SE"[i]);
        }
    }
    return drawing->job->status == STATUS_OK;
}

static Maze *read_underscore(Lines *lines, Reading *reading)
{
    return drawing_read(lines, reading,
                        &(DrawingSyntax){"expected-underscores", find_drawing, scan}, false);
}

const Format UNDERSCORE_FORMAT = {
    .name = "underscore",
    .title = "Underscore drawing",
    .extensions = ".txt",
    .legend = LEGEND_OF_MARKERS,
    .score = score,
    .read_text = read_underscore,
};
