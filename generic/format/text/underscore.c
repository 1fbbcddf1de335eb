/* Drawings in which "_" is a cell's south wall and "|" a wall between two. */
#include <string.h>

#include "format/infer/symbolweights.h"
#include "format/text/sketch.h"
#include "format/text/sketchmarks.h"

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
    size_t lines, lines_a_row; /* below the top; a row may have several, like "|  |" above "|__|" */
} Ruler;

/* Within the border, where a door may take up only part of a side. */
static bool has_same_bars(const Ruler *ruler, Text one, Text other)
{
    size_t column = ruler->left + 1;
    while (column < ruler->right &&
           (letter_at(one, column) == '|') == (letter_at(other, column) == '|')) {
        column++;
    }
    return column >= ruler->right;
}

/* Whether the level walls too begin and end only at the bars' spacing. */
static bool has_wide_cells(const Sketch *sketch, const Ruler *ruler)
{
    bool all = ruler->right - ruler->left > ruler->pitch || ruler->lines_a_row > 1;
    for (size_t i = sketch->lines.first; all && i < sketch->lines.end; i++) {
        const Text line = text_at(sketch, i);
        for (size_t column = ruler->left + 1; all && column < ruler->right && !is_comment(line);
             column++) {
            const char pair[] = {letter_at(line, column - 1), letter_at(line, column), '\0'};
            all = (column - ruler->left) % ruler->pitch < 2 ||
                  (strcmp(pair, "_ ") != 0 && strcmp(pair, " _") != 0);
        }
    }
    return all;
}

static bool measure(const Sketch *sketch, Ruler *ruler)
{
    const Passage lines = sketch->lines;
    size_t anchor = SIZE_MAX;
    size_t before = lines.first;
    *ruler = (Ruler){.left = SIZE_MAX};
    for (size_t i = next_filled(sketch, lines.first + 1); i < lines.end;
         i = next_filled(sketch, i + 1)) {
        const Text line = text_at(sketch, i);
        /* A row ends at each line with a level wall, and where the bars change. */
        if (ruler->lines > 0 && !has_same_bars(ruler, line, text_at(sketch, before))) {
            ruler->lines_a_row = common_divisor(ruler->lines_a_row, ruler->lines);
        }
        ruler->lines++;
        ruler->lines_a_row =
            common_divisor(ruler->lines_a_row, has_letter(line, '_') ? ruler->lines : 0);
        before = i;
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
    } else if (ruler->pitch == 0 ||
               (ruler->pitch > 4 && ruler->pitch % 2 == 0 && !has_wide_cells(sketch, ruler))) {
        ruler->pitch = 2;
    }
    /* A cell is not higher than it is wide. */
    const size_t most_lines = common_divisor(ruler->lines_a_row, ruler->lines);
    ruler->lines_a_row = MIN(most_lines, ruler->pitch - 1);
    while (ruler->lines_a_row > 1 && most_lines % ruler->lines_a_row > 0) {
        ruler->lines_a_row--;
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
            if (letter == '_' || (is_mark && ruler->pitch == 2 && below == sketch->height)) {
                sketch_put_side(sketch, x, below, WALL_N, '-');
            }
            if (is_mark && has_cells) {
                sketch_put_inside(sketch, x, below - 1, letter);
            }
            if (is_mark && has_cells && ruler->pitch == 2 && below < sketch->height) {
                sketch_hide_south(sketch, x, below - 1);
            }
        }
    }
}

/* Where a word like "Start" or "exit" stood. */
typedef struct Door {
    size_t line, column; /* the top of the drawing is line 1, and empty lines do not count */
    bool is_found;
} Door;

/* Blanks out the words of a line, and notes those for the start and the end. */
static void take_labels(Text line, size_t number, bool is_outer, Door labels[2])
{
    for (size_t first = 0, end = 0; first < line.length; first = MAX(end, first + 1)) {
        Name word = {{0}};
        for (end = first; end < line.length && is_letter(line.bytes[end]); end++) {
            word.text[MIN(end - first, sizeof word.text - 2)] = lower_case(line.bytes[end]);
        }
        const bool is_start = marker_custom(text_of(word.text), MEANS_START) > 0;
        const bool is_known = end > first + 1
                                  ? is_start || marker_custom(text_of(word.text), MEANS_END)
                                  : is_marker_letter(word.text[0]);
        if (is_outer ? end > first : is_known && end > first + 1) {
            memset((char *)line.bytes + first, ' ', end - first);
            if (is_known) {
                labels[!is_start] = (Door){number, (first + end) / 2, true};
            }
        }
    }
}

/* Marks the cell that a label stands in, or else the nearest one with a gap in the border. */
static void place_label(Sketch *sketch, const Ruler *ruler, Door label, char mark)
{
    const bool is_within = label.line > 1 && label.line <= ruler->lines + 1 &&
                           label.column > ruler->left && label.column < ruler->right;
    const size_t x =
        MIN((MAX(label.column, ruler->left) - ruler->left) / ruler->pitch, sketch->width - 1);
    const size_t y = MIN((MAX(label.line, 2) - 2) / ruler->lines_a_row, sketch->height - 1);
    size_t nearest = is_within ? y * sketch->width + x : SIZE_MAX;
    size_t least = is_within ? 0 : SIZE_MAX;
    for (size_t i = 0;
         least > 0 && i < sketch->width * sketch->height && job_pace(sketch->job, i, 1, 1); i++) {
        const size_t u = i % sketch->width;
        const size_t v = i / sketch->width;
        const size_t distance = MAX(u, x) - MIN(u, x) + MAX(v, y) - MIN(v, y);
        if (distance < least && sketch_gaps_of(sketch, i)) {
            nearest = i;
            least = distance;
        }
    }
    if (nearest < SIZE_MAX) {
        sketch_put_inside(sketch, nearest % sketch->width, nearest / sketch->width, mark);
    }
}

static bool trace(Sketch *sketch)
{
    const Passage lines = sketch->lines;
    Door labels[2] = {0};
    size_t number = 1;
    for (size_t i = lines.first; i < lines.end; i = next_filled(sketch, i + 1), number++) {
        take_labels(text_at(sketch, i), number, i == lines.first, labels);
    }
    const size_t beside[] = {lines.first - 1, lines.end}; /* a word may stand above or below */
    for (size_t i = 0; i < COUNT_OF(beside); i++) {
        Text rest = beside[i] < sketch->page.lines.count ? text_at(sketch, beside[i]) : text_of("");
        if (text_take_word(&rest).length > 0 && text_trim(rest).length <= 2) {
            take_labels(text_at(sketch, beside[i]), i * number, true, labels);
        }
    }
    Ruler ruler;
    if (!measure(sketch, &ruler) || ruler.pitch == 0 || ruler.lines_a_row == 0) {
        return false;
    }
    const size_t tall = ruler.lines_a_row;
    bool ok = sketch_set_size(sketch, (ruler.right - ruler.left) / ruler.pitch, ruler.lines / tall);
    for (size_t i = lines.first, row = 0; ok && i < lines.end;
         i = next_filled(sketch, i + 1), row++) {
        trace_line(sketch, &ruler, text_at(sketch, i), (row + tall - 1) / tall, row > 0);
        ok = job_tick(sketch->job, 1, 1);
    }
    for (size_t i = 0; ok && i < COUNT_OF(labels); i++) {
        if (labels[i].is_found) {
            place_label(sketch, &ruler, labels[i], "SE"[i]);
        }
    }
    return sketch->job->status == STATUS_OK;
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
