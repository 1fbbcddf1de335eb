/* Drawings of a line a row, in which "_" is a cell's south wall and "|" a wall between two. */
#include <string.h>

#include "format/sketch.h"

static size_t count_of(Text line, const char *letters)
{
    size_t count = 0;
    for (size_t i = 0; i < line.length; i++) {
        count += line.bytes[i] && strchr(letters, line.bytes[i]);
    }
    return count;
}

static bool is_top_line(Text line)
{
    return memchr(line.bytes, '_', line.length) &&
           count_of(line, " _.,") + MIN(count_of(line, "_") - 1, 1) >= line.length;
}

static bool is_row(Text line)
{
    return count_of(line, "|_") > 0 && 4 * count_of(line, " _|.*") >= 3 * line.length &&
           !reads_as_words(line);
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

static Text text_at(const Sketch *sketch, size_t index)
{
    return text_trim_right(page_line(&sketch->page, index)->text);
}

static size_t next_filled(const Sketch *sketch, size_t index)
{
    while (index < sketch->page.lines.count &&
           (text_at(sketch, index).length == 0 || is_comment(text_at(sketch, index)))) {
        index++;
    }
    return index;
}

static bool has_bars(const Sketch *sketch, size_t index)
{
    return index < sketch->page.lines.count && count_of(text_at(sketch, index), "|") > 0;
}

static Passage find_drawing(const Sketch *sketch, size_t from)
{
    const size_t count = sketch->page.lines.count;
    while (from < count && !(is_top_line(text_at(sketch, from)) &&
                             has_bars(sketch, next_filled(sketch, from + 1)))) {
        from++;
    }
    Passage passage = {from, MIN(from + 1, count)};
    for (size_t i = next_filled(sketch, passage.end); i < count; i = next_filled(sketch, i + 1)) {
        /* A row that is open at both ends looks like the top of another drawing. */
        if (!has_bars(sketch, i) && (i > passage.end || !is_row(text_at(sketch, i)))) {
            break;
        }
        passage.end = i + 1;
    }
    return passage;
}

typedef struct Ruler {
    size_t left, right, pitch; /* of the columns of walls */
    size_t rows;
    bool is_tall; /* a row has two lines, like "|  |" above "|__|" */
} Ruler;

static bool measure(const Sketch *sketch, Ruler *ruler)
{
    const Passage lines = sketch->lines;
    size_t anchor = SIZE_MAX;
    *ruler = (Ruler){.left = SIZE_MAX, .is_tall = true};
    for (size_t i = next_filled(sketch, lines.first + 1); i < lines.end;
         i = next_filled(sketch, i + 1)) {
        const Text line = text_at(sketch, i);
        ruler->is_tall = ruler->is_tall && (ruler->rows++ % 2 == 1) == (count_of(line, "_") > 0);
        for (size_t column = 0; column < line.length; column++) {
            if (line.bytes[column] == '|') {
                anchor = anchor == SIZE_MAX ? column : anchor;
                ruler->pitch =
                    common_divisor(ruler->pitch, MAX(column, anchor) - MIN(column, anchor));
                ruler->left = MIN(ruler->left, column);
                ruler->right = MAX(ruler->right, column);
            }
        }
        if (ruler->pitch == 1 || !job_tick(sketch->job, 1, 1)) {
            return job_fail_at_line(sketch->job, page_line(&sketch->page, i)->number,
                                    "bars-uneven");
        }
    }
    /* Few upright walls do not show the pitch, but the gaps in the top line may. */
    const Text top = text_at(sketch, lines.first);
    const size_t first = (size_t)((const char *)memchr(top.bytes, '_', top.length) - top.bytes);
    size_t run = 1;
    while (letter_at(top, first + run) == '_') {
        run++;
    }
    if (letter_at(top, first + run + 1) == '_' && ruler->pitch % (run + 1) == 0) {
        ruler->pitch = run + 1;
    } else if (ruler->pitch == 0 || (ruler->pitch > 4 && ruler->pitch % 2 == 0)) {
        ruler->pitch = 2;
    }
    /* A side without any bar is all entrance. */
    while (ruler->left >= ruler->pitch && ruler->left > first + 1) {
        ruler->left -= ruler->pitch;
    }
    while (ruler->right + 1 < top.length || ruler->right == ruler->left) {
        ruler->right += ruler->pitch;
    }
    return true;
}

static void trace_line(Sketch *sketch, const Ruler *ruler, Text line, size_t below, bool has_cells)
{
    for (size_t x = 0; x <= sketch->width; x++) {
        const size_t left = ruler->left + x * ruler->pitch;
        if (has_cells && letter_at(line, left) == '|') {
            sketch_put_side(sketch, x, below - 1, WALL_W, '|');
        }
        for (size_t i = 1; x < sketch->width && i < ruler->pitch; i++) {
            const char letter = letter_at(line, left + i);
            /* A mark hides the wall below it, which the border must have. */
            const bool is_mark = letter != ' ' && letter != '_';
            if (letter == '_' || (is_mark && below == sketch->height)) {
                sketch_put_side(sketch, x, below, WALL_N, '-');
            }
            if (is_mark && has_cells) {
                sketch_put_inside(sketch, x, below - 1, letter);
            }
        }
    }
}

static bool trace(Sketch *sketch)
{
    Ruler ruler;
    if (!measure(sketch, &ruler) || ruler.pitch == 0) {
        return false;
    }
    size_t rows = 0;
    for (size_t i = sketch->lines.first + 1; i < sketch->lines.end;
         i = next_filled(sketch, i) + 1) {
        rows++;
    }
    const size_t lines_a_row = ruler.is_tall && rows % 2 == 0 && ruler.pitch > 2 ? 2 : 1;
    bool ok = sketch_set_size(sketch, (ruler.right - ruler.left) / ruler.pitch, rows / lines_a_row);
    uint64_t marked_line = 0;
    for (size_t i = sketch->lines.first, row = 0; ok && i < sketch->lines.end;
         i = next_filled(sketch, i + 1), row++) {
        const Text line = text_at(sketch, i);
        trace_line(sketch, &ruler, line, (row + lines_a_row - 1) / lines_a_row, row > 0);
        ok = job_tick(sketch->job, 1, 1);
        if (!marked_line && row > 0 && row < rows && ruler.pitch == 2 &&
            count_of(line, " _|.,") < line.length) {
            marked_line = page_line(&sketch->page, i)->number;
        }
    }
    return ok && (!marked_line || diagnose_line(sketch->job, &sketch->diagnostics, marked_line,
                                                "line-hidden-side"));
}

static Maze *read_underscore(Lines *lines, Reading *reading)
{
    return sketch_read(lines, reading, &(Hand){"expected-underscores", find_drawing, trace}, false);
}

const Format UNDERSCORE_FORMAT = {
    .name = "underscore",
    .title = "Underscore drawing",
    .extensions = ".txt",
    .legend = LEGEND_OF_MARKERS,
    .score = score,
    .read_text = read_underscore,
};
