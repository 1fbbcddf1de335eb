/* Drawings with lines of walls and lines of cells by turns: +--+, o---o and ┌──┐, at any size. */
#include "format/text/posts.h"

#include <string.h>

#include "format/infer/symbolweights.h"
#include "format/text/sketch.h"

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
                (char)(is_box_character(character) ? sketch_letter(character) : ' ');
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

static Text text_at(const Sketch *sketch, size_t index)
{
    return page_line(&sketch->page, index)->text;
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

static bool is_wall_line(const Sketch *sketch, Text line, size_t indent)
{
    return sketch->is_boxed ? has_letter(line, '+') || is_level(line)
                            : is_post(letter_at(line, indent)) ||
                                  (letter_at(line, indent) == '|' && has_letter(line, '+') &&
                                   has_letter(line, '-'));
}

static bool is_words(Text line)
{
    return !has_letter(line, '|') && (reads_as_words(line) || count_bare_numbers(line) > 0);
}

static Passage find_drawing(const Sketch *sketch, size_t from)
{
    const size_t count = sketch->page.lines.count;
    while (from < count && !(sketch->is_boxed ? is_level(text_at(sketch, from))
                                              : is_top_line(text_at(sketch, from)))) {
        from++;
    }
    Passage passage = {from, MIN(from + 1, count)};
    const size_t indent = from < count ? indent_of(text_at(sketch, from)) : 0;
    bool has_cells = false;
    bool is_row_open = false;
    for (size_t i = from + 1; i < count && job_pace(sketch->job, i, 1, 1); i++) {
        const Text line = text_at(sketch, i);
        if (is_words(line) && !is_comment(line) &&
            !(indent > 0 && is_post(letter_at(line, indent)))) {
            break;
        }
        if (is_wall_line(sketch, line, indent) && !is_comment(line)) {
            /* Two lines of walls without cells between them are a bottom and a top. */
            if (has_cells && !is_row_open && i + 1 < count) {
                break;
            }
            passage.end = i + 1;
            is_row_open = false;
        } else if (!is_comment(line) &&
                   line.length + 1 >= MIN(text_at(sketch, from).length, indent + 3) &&
                   (indent_of(line) != SIZE_MAX ||
                    line.length >= text_trim_right(text_at(sketch, from)).length)) {
            is_row_open = has_cells = true;
        }
    }
    /* Cells without a line of walls below them mean that the file is cut short. */
    while (passage.end < count && has_letter(text_at(sketch, passage.end), '|')) {
        passage.end++;
    }
    return passage;
}

/* Tracing it */

typedef struct Tracer {
    Sketch *sketch;
    size_t indent, length; /* of the drawing's lines */
    size_t pitch;
    size_t row_pitch; /* in box characters, where a line of walls need show nothing */
} Tracer;

static bool is_passed_over(const Tracer *tracer, Text line)
{
    return is_comment(line) || (indent_of(line) == SIZE_MAX &&
                                (!tracer->sketch->is_boxed || line.length < tracer->length));
}

/* The spacing of a line's posts; 0 if it has none but in the first column. */
static size_t pitch_of(const Tracer *tracer, Text line)
{
    size_t pitch = 0;
    const bool is_of_mouse = tracer->sketch->is_of_mouse;
    for (size_t column = tracer->indent, next = 0; column < MIN(line.length, tracer->length);
         column++) {
        if (line.bytes[column] == '+' || (is_of_mouse && is_post(line.bytes[column]))) {
            pitch = column == next ? pitch : common_divisor(pitch, column - tracer->indent);
            next = column + pitch;
        }
    }
    return pitch;
}

/* A quick look, which spares a large drawing the measuring of each line. */
static bool has_posts_only_at_pitch(const Tracer *tracer, Text line)
{
    size_t strays = tracer->pitch == 0 || tracer->sketch->is_of_mouse;
    for (size_t i = 0; i < line.length; i++) {
        strays += line.bytes[i] == '+';
    }
    for (size_t i = tracer->indent; i < line.length && tracer->pitch > 0; i += tracer->pitch) {
        strays -= line.bytes[i] == '+';
    }
    return strays == 0;
}

/* Some drawings leave out the posts along a straight wall, so all lines have their say. */
static bool measure_pitch(Tracer *tracer)
{
    const Sketch *sketch = tracer->sketch;
    size_t row = 0;
    for (size_t i = sketch->lines.first; i < sketch->lines.end && job_tick(sketch->job, 1, 1);
         i++) {
        const Text line = text_at(sketch, i);
        if (is_passed_over(tracer, line)) {
            continue;
        }
        if (is_wall_line(sketch, line, tracer->indent)) {
            const size_t before = tracer->pitch;
            const size_t own =
                has_posts_only_at_pitch(tracer, line) ? before : pitch_of(tracer, line);
            tracer->pitch = common_divisor(before, own);
            tracer->row_pitch = common_divisor(tracer->row_pitch, row);
            if (tracer->pitch == 1 || (!sketch->is_boxed && tracer->pitch < MIN(before, own))) {
                return job_fail_at_line(sketch->job, page_line(&sketch->page, i)->number,
                                        "posts-uneven");
            }
        }
        row++;
    }
    /* Ours has cells of 4 by 2, which an open grid does not show. */
    if (sketch->is_boxed && tracer->pitch % 4 == 0 && tracer->row_pitch % 2 == 0) {
        tracer->pitch = 4;
        tracer->row_pitch = 2;
    }
    return sketch->job->status == STATUS_OK;
}

static void measure_extent(Tracer *tracer)
{
    Sketch *sketch = tracer->sketch;
    const Text top = text_at(sketch, sketch->lines.first);
    const size_t top_indent = indent_of(top);
    const size_t top_length =
        top_indent + (sketch->is_boxed ? text_trim(top) : up_to_last_post(top)).length;
    *tracer = (Tracer){sketch, top_indent, top_length, 0, 0};
    sketch->is_of_mouse = !sketch->is_boxed && top.bytes[top_indent] != '+';
    for (size_t i = sketch->lines.first; sketch->is_boxed && i < sketch->lines.end; i++) {
        const Text line = text_at(sketch, i);
        if (is_wall_line(sketch, line, 0)) {
            tracer->indent = MIN(tracer->indent, indent_of(line));
            tracer->length = MAX(tracer->length, text_trim_right(line).length);
        }
    }
    /* Round a mask, ours has blanks up to the edges of the grid. */
    if ((tracer->indent != top_indent || tracer->length != top_length) && tracer->indent % 4 == 0 &&
        top.length % 4 == 1 && top.length >= tracer->length) {
        *tracer = (Tracer){sketch, 0, top.length, 0, 0};
        Passage *lines = &sketch->lines;
        while (lines->first >= 2 &&
               text_equals(text_at(sketch, lines->first - 1), text_at(sketch, lines->first - 2)) &&
               text_at(sketch, lines->first - 1).length == top.length &&
               indent_of(text_at(sketch, lines->first - 1)) == SIZE_MAX) {
            lines->first -= 2;
        }
        while (lines->end + 1 < sketch->page.lines.count &&
               text_equals(text_at(sketch, lines->end), text_at(sketch, lines->end + 1)) &&
               text_at(sketch, lines->end).length == top.length &&
               indent_of(text_at(sketch, lines->end)) == SIZE_MAX) {
            lines->end += 2;
        }
    }
}

static void trace_walls(Tracer tracer, Text line, size_t y)
{
    Sketch *sketch = tracer.sketch;
    if (y > 0 && y < sketch->height) {
        sketch_put_sides(sketch, y, WALL_N, line, tracer.indent + tracer.pitch / 2, tracer.pitch);
        return;
    }
    for (size_t x = 0; x < sketch->width; x++) {
        const size_t left = tracer.indent + x * tracer.pitch;
        char letter = letter_at(line, left + tracer.pitch / 2);
        for (size_t i = 1; i < tracer.pitch; i++) { /* an arrow in the border may be off centre */
            const char other = letter_at(line, left + i);
            letter = (char)(is_letter(other) || other == '^' ? other : letter);
        }
        sketch_put_side(sketch, x, y, WALL_N, letter);
    }
}

static void trace_cells(Tracer tracer, const Line *line, size_t y)
{
    Sketch *sketch = tracer.sketch;
    const Text text = {line->text.bytes,
                       MIN(line->text.length, tracer.indent + sketch->width * tracer.pitch)};
    sketch_put_sides(sketch, y, WALL_W, line->text, tracer.indent, tracer.pitch);
    for (size_t offset = 1; offset < tracer.pitch; offset++) {
        for (size_t column = tracer.indent + offset; column < text.length; column += tracer.pitch) {
            const char letter = text.bytes[column];
            if (letter == ' ') {
                continue;
            }
            if (letter == '|' || letter == '\t' || letter == '+') {
                job_fail_at_line(sketch->job, line->number, "drawing-shifted", ((Text){&letter, 1}),
                                 column + 1);
                return;
            }
            sketch_put_inside(sketch, (column - tracer.indent) / tracer.pitch, y, letter);
        }
    }
}

/* What follows the border is a label, unless it is more of the drawing. */
static bool check_length(const Tracer *tracer, const Line *line)
{
    const size_t length = MIN(tracer->length, line->text.length);
    const Text beyond = {line->text.bytes + length, line->text.length - length};
    return !(has_letter(beyond, '|') || has_letter(beyond, '+')) ||
           job_fail_at_line(tracer->sketch->job, line->number, "drawing-line-too-long");
}

/* Without a size, it only counts the lines of walls. */
static size_t trace_lines(const Tracer *tracer)
{
    Sketch *sketch = tracer->sketch;
    size_t wall_lines = 0;
    bool is_wall = false;
    for (size_t i = sketch->lines.first, row = 0;
         i < sketch->lines.end && job_tick(sketch->job, 1, 1); i++) {
        const Line *line = page_line(&sketch->page, i);
        if (is_passed_over(tracer, line->text)) {
            continue;
        }
        is_wall = sketch->is_boxed ? row++ % tracer->row_pitch == 0
                                   : is_wall_line(sketch, line->text, tracer->indent);
        if (sketch->walls && check_length(tracer, line) && is_wall) {
            trace_walls(*tracer, line->text, wall_lines);
        } else if (sketch->walls && !is_wall) {
            trace_cells(*tracer, line, wall_lines - 1);
        }
        wall_lines += is_wall;
    }
    return is_wall ? wall_lines : 0;
}

static bool trace(Sketch *sketch)
{
    Tracer tracer = {.sketch = sketch};
    measure_extent(&tracer);
    if (!measure_pitch(&tracer)) {
        return false;
    }
    const size_t wall_lines =
        tracer.pitch > 0 && (tracer.row_pitch > 1 || !sketch->is_boxed) ? trace_lines(&tracer) : 0;
    if (wall_lines < 2) {
        return job_fail_at_line(sketch->job,
                                page_line(&sketch->page, sketch->lines.end - 1)->number,
                                sketch->is_boxed ? "expected-turns" : "expected-posts");
    }
    if (sketch_set_size(sketch, (tracer.length - tracer.indent - 1) / tracer.pitch,
                        wall_lines - 1)) {
        trace_lines(&tracer);
    }
    sketch->is_of_mouse = sketch->is_of_mouse || (sketch->width == 16 && sketch->height == 16);
    return sketch->job->status == STATUS_OK;
}

Maze *posts_read(Lines *lines, Reading *reading)
{
    return sketch_read(lines, reading, &(Hand){"expected-posts", find_drawing, trace}, false);
}

Maze *boxes_read(Lines *lines, Reading *reading)
{
    return sketch_read(lines, reading, &(Hand){"expected-boxes", find_drawing, trace}, true);
}
