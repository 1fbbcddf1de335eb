/* Drawings with lines of walls and lines of cells by turns: +--+, o---o and ┌──┐, at any size. */

#include <string.h>

#include "format/infer/symbolweights.h"
#include "format/text/linedrawing.h"

static bool is_post(char letter)
{
    return letter == '+' || lower_case(letter) == 'o';
}

/* Cuts off a label like "  <- start" that follows the last post. */
static Text up_to_last_post(Text line)
{
    line = text_trim(line);
    size_t end = 0;
    for (size_t i = 0; i < line.length && (i < end + 1 || line.bytes[0] == '+'); i++) {
        end = line.bytes[i] == '+' ? i + 1 : end;
    }
    return end > 0 && end < line.length && line.bytes[end] == ' ' &&
                   !has_letter((Text){line.bytes + end, line.length - end}, '|')
               ? (Text){line.bytes, end}
               : line;
}

static bool is_top_line(Text line)
{
    line = up_to_last_post(line);
    if (line.length < 3 || !is_post(line.bytes[0]) || !is_post(line.bytes[line.length - 1])) {
        return false;
    }
    size_t posts = 0;
    size_t lines = 0;
    size_t doors = 0;
    for (size_t i = 0; i < line.length; i++) {
        const char letter = line.bytes[i];
        posts += is_post(letter);
        lines += letter == '-' || letter == '=' || letter == '_';
        doors += !is_post(letter) && !(letter && strchr(" -=_*.#", letter));
    }
    /* Rows of tiles may begin and end with an o too. */
    return doors <= (lines > 0 ? 3U : 0U) && 2 * posts <= line.length + 1 &&
           (lines > 0 || line.bytes[0] == '+' || line.bytes[2] == line.bytes[1]);
}

size_t posts_score(Text head, char post)
{
    size_t explained = 0;
    size_t post_lines = 0;
    size_t others = 0;
    size_t lines = 0;
    size_t led_by_post = 0;
    bool has_inner_post = false;
    for (Text line; head_take_line(&head, &line);) {
        const Text marks = text_trim(line);
        const bool is_posts = is_top_line(line) && lower_case(marks.bytes[0]) == post;
        if (explained > 0 || is_posts) {
            explained += line.length;
            post_lines += is_posts;
            lines++;
            led_by_post += lower_case(marks.bytes[0]) == post;
            others += !is_posts && marks.bytes[0] == '|';
            has_inner_post = has_inner_post ||
                             (marks.length > 2 && memchr(marks.bytes + 1, post, marks.length - 2));
        }
    }
    /* One tall cell is a frame round tiles, and posts on every line are a wall of tiles. */
    const bool is_frame = post_lines == 2 && others > 1 && !has_inner_post;
    return is_frame || (led_by_post > 2 && 4 * led_by_post > 3 * lines && others == 0) ? 0
                                                                                       : explained;
}

size_t boxes_score(Text head)
{
    size_t explained = 0;
    size_t pitch = 0;
    size_t left = SIZE_MAX;
    size_t row = 0;
    for (Text line; head_take_line(&head, &line);) {
        bool is_drawn = false;
        size_t column = 0;
        for (Text rest = text_is_ascii(line) ? text_of("") : line; rest.length > 0; column++) {
            const Text character = text_take_character(&rest);
            const char letter =
                (char)(is_box_character(character) ? ascii_equivalent(character) : ' ');
            is_drawn = is_drawn || letter != ' ';
            if (letter == '+' || letter == '|') {
                left = left == SIZE_MAX ? column : left;
                pitch = common_divisor(pitch, column > left ? column - left : left - column);
            }
            if (letter == '-' && row == 1) {
                return 0; /* every character is a cell */
            }
        }
        row += is_drawn;
        explained += row > 0 ? line.length : 0;
    }
    return pitch == 1 ? 0 : explained;
}

/* Finding a drawing */

static Text text_at(const LineDrawing *drawing, size_t index)
{
    return file_line(&drawing->file, index)->text;
}

static bool is_level(Text line)
{
    for (size_t i = 0; i < line.length; i++) {
        if (!line.bytes[i] || !strchr(" +-|^v", line.bytes[i])) {
            return false;
        }
    }
    return has_letter(line, '-');
}

static size_t indent_of(Text line)
{
    const Text marks = text_trim(line);
    return marks.length > 0 ? (size_t)(marks.bytes - line.bytes) : SIZE_MAX;
}

static bool is_wall_line(const LineDrawing *drawing, Text line, size_t indent)
{
    return drawing->is_boxed ? has_letter(line, '+') || is_level(line)
                             : is_post(letter_at(line, indent)) ||
                                   (letter_at(line, indent) == '|' && has_letter(line, '+') &&
                                    has_letter(line, '-'));
}

static bool is_words(Text line)
{
    return !has_letter(line, '|') && (reads_as_words(line) || count_bare_numbers(line) > 0);
}

static LineRange find_drawing(const LineDrawing *drawing, size_t from)
{
    const size_t count = drawing->file.lines.count;
    while (from < count && !(drawing->is_boxed ? is_level(text_at(drawing, from))
                                               : is_top_line(text_at(drawing, from)))) {
        from++;
    }
    LineRange range = {from, MIN(from + 1, count)};
    const size_t indent = from < count ? indent_of(text_at(drawing, from)) : 0;
    bool has_cells = false;
    bool is_row_open = false;
    for (size_t i = from + 1; i < count && job_pace(drawing->job, i, 1, 1); i++) {
        const Text line = text_at(drawing, i);
        if (is_words(line) && !is_comment(line) &&
            !(indent > 0 && is_post(letter_at(line, indent)))) {
            break;
        }
        if (is_wall_line(drawing, line, indent) && !is_comment(line)) {
            /* Two lines of walls without cells between them are a bottom and a top. */
            if (has_cells && !is_row_open && i + 1 < count) {
                break;
            }
            range.end = i + 1;
            is_row_open = false;
        } else if (!is_comment(line) &&
                   line.length + 1 >= MIN(text_at(drawing, from).length, indent + 3) &&
                   (indent_of(line) != SIZE_MAX ||
                    line.length >= text_trim_right(text_at(drawing, from)).length)) {
            is_row_open = has_cells = true;
        }
    }
    /* Cells without a line of walls below them mean that the file is cut short. */
    while (range.end < count && has_letter(text_at(drawing, range.end), '|')) {
        range.end++;
    }
    return range;
}

/* Tracing it */

typedef struct Layout {
    LineDrawing *drawing;
    size_t indent, length; /* of the drawing's lines */
    size_t pitch;
    size_t row_pitch; /* in box characters, where a line of walls need show nothing */
} Layout;

static bool is_skipped(const Layout *layout, Text line)
{
    return is_comment(line) || (indent_of(line) == SIZE_MAX &&
                                (!layout->drawing->is_boxed || line.length < layout->length));
}

/* The spacing of a line's posts; 0 if it has none but in the first column. */
static size_t pitch_of(const Layout *layout, Text line)
{
    size_t pitch = 0;
    const bool is_of_mouse = layout->drawing->is_of_mouse;
    for (size_t column = layout->indent, next = 0; column < MIN(line.length, layout->length);
         column++) {
        if (line.bytes[column] == '+' || (is_of_mouse && is_post(line.bytes[column]))) {
            pitch = column == next ? pitch : common_divisor(pitch, column - layout->indent);
            next = column + pitch;
        }
    }
    return pitch;
}

/* A quick look, which spares a large drawing the measuring of each line. */
static bool has_posts_only_at_pitch(const Layout *layout, Text line)
{
    size_t strays = layout->pitch == 0 || layout->drawing->is_of_mouse;
    for (size_t i = 0; i < line.length; i++) {
        strays += line.bytes[i] == '+';
    }
    for (size_t i = layout->indent; i < line.length && layout->pitch > 0; i += layout->pitch) {
        strays -= line.bytes[i] == '+';
    }
    return strays == 0;
}

/* Some drawings leave out the posts along a straight wall, so all lines are measured. */
static bool measure_pitch(Layout *layout)
{
    const LineDrawing *drawing = layout->drawing;
    size_t row = 0;
    for (size_t i = drawing->lines.first; i < drawing->lines.end && job_tick(drawing->job, 1, 1);
         i++) {
        const Text line = text_at(drawing, i);
        if (is_skipped(layout, line)) {
            continue;
        }
        if (is_wall_line(drawing, line, layout->indent)) {
            const size_t before = layout->pitch;
            const size_t own =
                has_posts_only_at_pitch(layout, line) ? before : pitch_of(layout, line);
            layout->pitch = common_divisor(before, own);
            layout->row_pitch = common_divisor(layout->row_pitch, row);
            if (layout->pitch == 1 || (!drawing->is_boxed && layout->pitch < MIN(before, own))) {
                return job_fail_at_line(drawing->job, file_line(&drawing->file, i)->number,
                                        "posts-uneven");
            }
        }
        row++;
    }
    /* Ours has cells of 4 by 2, which an open grid does not show. */
    if (drawing->is_boxed && layout->pitch % 4 == 0 && layout->row_pitch % 2 == 0) {
        layout->pitch = 4;
        layout->row_pitch = 2;
    }
    return drawing->job->status == STATUS_OK;
}

static void measure_extent(Layout *layout)
{
    LineDrawing *drawing = layout->drawing;
    const Text top = text_at(drawing, drawing->lines.first);
    const size_t top_indent = indent_of(top);
    const size_t top_length =
        top_indent + (drawing->is_boxed ? text_trim(top) : up_to_last_post(top)).length;
    *layout = (Layout){drawing, top_indent, top_length, 0, 0};
    drawing->is_of_mouse = !drawing->is_boxed && top.bytes[top_indent] != '+';
    for (size_t i = drawing->lines.first; drawing->is_boxed && i < drawing->lines.end; i++) {
        const Text line = text_at(drawing, i);
        if (is_wall_line(drawing, line, 0)) {
            layout->indent = MIN(layout->indent, indent_of(line));
            layout->length = MAX(layout->length, text_trim_right(line).length);
        }
    }
    /* Round a mask, ours has blanks up to the edges of the grid. */
    if ((layout->indent != top_indent || layout->length != top_length) && layout->indent % 4 == 0 &&
        top.length % 4 == 1 && top.length >= layout->length) {
        *layout = (Layout){drawing, 0, top.length, 0, 0};
        LineRange *lines = &drawing->lines;
        while (
            lines->first >= 2 &&
            text_equals(text_at(drawing, lines->first - 1), text_at(drawing, lines->first - 2)) &&
            text_at(drawing, lines->first - 1).length == top.length &&
            indent_of(text_at(drawing, lines->first - 1)) == SIZE_MAX) {
            lines->first -= 2;
        }
        while (lines->end + 1 < drawing->file.lines.count &&
               text_equals(text_at(drawing, lines->end), text_at(drawing, lines->end + 1)) &&
               text_at(drawing, lines->end).length == top.length &&
               indent_of(text_at(drawing, lines->end)) == SIZE_MAX) {
            lines->end += 2;
        }
    }
}

static void scan_walls(Layout layout, Text line, size_t y)
{
    LineDrawing *drawing = layout.drawing;
    if (y > 0 && y < drawing->height) {
        drawing_put_sides(drawing, y, WALL_N, line, layout.indent + layout.pitch / 2, layout.pitch);
        return;
    }
    for (size_t x = 0; x < drawing->width; x++) {
        const size_t left = layout.indent + x * layout.pitch;
        char letter = letter_at(line, left + layout.pitch / 2);
        for (size_t i = 1; i < layout.pitch; i++) { /* an arrow in the border may be off centre */
            const char other = letter_at(line, left + i);
            letter = (char)(is_letter(other) || other == '^' ? other : letter);
        }
        drawing_put_side(drawing, x, y, WALL_N, letter);
    }
}

static void scan_cells(Layout layout, const Line *line, size_t y)
{
    LineDrawing *drawing = layout.drawing;
    const Text text = {line->text.bytes,
                       MIN(line->text.length, layout.indent + drawing->width * layout.pitch)};
    drawing_put_sides(drawing, y, WALL_W, line->text, layout.indent, layout.pitch);
    for (size_t offset = 1; offset < layout.pitch; offset++) {
        for (size_t column = layout.indent + offset; column < text.length; column += layout.pitch) {
            const char letter = text.bytes[column];
            if (letter == ' ') {
                continue;
            }
            if (letter == '|' || letter == '\t' || letter == '+') {
                job_fail_at_line(drawing->job, line->number, "drawing-shifted",
                                 ((Text){&letter, 1}), column + 1);
                return;
            }
            drawing_put_inside(drawing, (column - layout.indent) / layout.pitch, y, letter);
        }
    }
}

/* What follows the border is a label, unless it is more of the drawing. */
static bool check_length(const Layout *layout, const Line *line)
{
    const size_t length = MIN(layout->length, line->text.length);
    const Text beyond = {line->text.bytes + length, line->text.length - length};
    return !(has_letter(beyond, '|') || has_letter(beyond, '+')) ||
           job_fail_at_line(layout->drawing->job, line->number, "drawing-line-too-long");
}

/* Without a size, it only counts the lines of walls. */
static size_t scan_lines(const Layout *layout)
{
    LineDrawing *drawing = layout->drawing;
    size_t wall_lines = 0;
    bool is_wall = false;
    for (size_t i = drawing->lines.first, row = 0;
         i < drawing->lines.end && job_tick(drawing->job, 1, 1); i++) {
        const Line *line = file_line(&drawing->file, i);
        if (is_skipped(layout, line->text)) {
            continue;
        }
        is_wall = drawing->is_boxed ? row++ % layout->row_pitch == 0
                                    : is_wall_line(drawing, line->text, layout->indent);
        if (drawing->walls && check_length(layout, line) && is_wall) {
            scan_walls(*layout, line->text, wall_lines);
        } else if (drawing->walls && !is_wall) {
            scan_cells(*layout, line, wall_lines - 1);
        }
        wall_lines += is_wall;
    }
    return is_wall ? wall_lines : 0;
}

static bool scan(LineDrawing *drawing)
{
    Layout layout = {.drawing = drawing};
    measure_extent(&layout);
    if (!measure_pitch(&layout)) {
        return false;
    }
    const size_t wall_lines =
        layout.pitch > 0 && (layout.row_pitch > 1 || !drawing->is_boxed) ? scan_lines(&layout) : 0;
    if (wall_lines < 2) {
        return job_fail_at_line(drawing->job,
                                file_line(&drawing->file, drawing->lines.end - 1)->number,
                                drawing->is_boxed ? "expected-turns" : "expected-posts");
    }
    if (drawing_set_size(drawing, (layout.length - layout.indent - 1) / layout.pitch,
                         wall_lines - 1)) {
        scan_lines(&layout);
    }
    drawing->is_of_mouse = drawing->is_of_mouse || (drawing->width == 16 && drawing->height == 16);
    return drawing->job->status == STATUS_OK;
}

Maze *posts_read(Lines *lines, Reading *reading)
{
    return drawing_read(lines, reading, &(DrawingSyntax){"expected-posts", find_drawing, scan},
                        false);
}

Maze *boxes_read(Lines *lines, Reading *reading)
{
    return drawing_read(lines, reading, &(DrawingSyntax){"expected-boxes", find_drawing, scan},
                        true);
}
