/* The formats that draw a square maze in characters: ascii, micromouse and unicode. */
#include <string.h>

#include "format/readback.h"
#include "format/text/cellwalls.h"
#include "format/text/linedrawing.h"

typedef struct Style {
    const char *posts[16]; /* by the walls that meet there; a lone entry stands for all */
    const char *level, *upright;
    const char *empty, *block, *start, *end, *route;
} Style;

static const Style ASCII = {{"+"}, "--", "|", "  ", "##", "S ", "E ", "* "};
static const Style MICROMOUSE = {{"o"}, "---", "|", "   ", "###", " S ", " G ", " * "};

/* clang-format off */
static const Style BOXES = {
    {" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"},
    "───", "│", "   ", "███", " S ", " E ", " • ",
};
/* clang-format on */

static void put(Sink *sink, const char *text)
{
    sink_write(sink, text, strlen(text));
}

/* Takes any cell of the padded grid. Two cells outside have no wall between them. */
static bool has_wall(const Grid *grid, Cell cell, Side side, Cell beyond)
{
    const uint8_t one = grid->cells[cell];
    const uint8_t other = grid->cells[beyond];
    return !(one & other & CELL_OUTSIDE) && ((one | other) & CELL_SOLID || !(one & BIT(side)));
}

static void write_post_line(Sink *sink, const Style *style, const Grid *grid, int32_t y)
{
    for (int32_t x = 0; x <= grid->width; x++) {
        const Cell cell = grid_cell(grid, x, y);
        const Cell above = cell - grid->stride;
        const bool level = has_wall(grid, cell, NORTH, above);
        const unsigned meeting = (has_wall(grid, above, WEST, above - 1) ? WALL_N : 0) |
                                 (level ? WALL_E : 0) |
                                 (has_wall(grid, cell, WEST, cell - 1) ? WALL_S : 0) |
                                 (has_wall(grid, cell - 1, NORTH, above - 1) ? WALL_W : 0);
        put(sink, style->posts[style->posts[1] ? meeting : 0]);
        put(sink, x == grid->width ? "\n" : level ? style->level : style->empty);
    }
}

static void write_cell_line(Sink *sink, const Style *style, const Grid *grid, int32_t y,
                            const char *marks)
{
    const bool shows_mask = style->posts[1];
    for (int32_t x = 0; x <= grid->width; x++) {
        const Cell cell = grid_cell(grid, x, y);
        const char *inside = grid->cells[cell] & (shows_mask ? CELL_BLOCK : CELL_SOLID)
                                 ? style->block
                                 : style->empty;
        if (marks[cell]) {
            inside = marks[cell] == '*'   ? style->route
                     : marks[cell] == 'S' ? style->start
                                          : style->end;
        }
        put(sink, has_wall(grid, cell, WEST, cell - 1) ? style->upright : " ");
        put(sink, x == grid->width ? "\n" : inside);
    }
}

static bool write_drawing(Sink *sink, const Output *output, const Style *style)
{
    const Grid *grid = &output->maze->grid;
    char *marks = format_mark_cells(sink->job, output);
    bool ok = marks != NULL;
    for (int32_t y = 0; ok && y < grid->height; y++) {
        write_post_line(sink, style, grid, y);
        write_cell_line(sink, style, grid, y, marks);
        ok = job_pace_rows(sink->job, y, grid->height, grid->width);
    }
    write_post_line(sink, style, grid, grid->height);
    memory_free(marks);
    return ok;
}

static bool write_ascii(Sink *sink, const Output *output)
{
    return write_drawing(sink, output, &ASCII);
}

static bool write_micromouse(Sink *sink, const Output *output)
{
    return write_drawing(sink, output, &MICROMOUSE);
}

static bool write_boxes(Sink *sink, const Output *output)
{
    return write_drawing(sink, output, &BOXES);
}

/* A hole in a mask looks like a closed room, and its margin like no cells at all. */
static bool write_unicode(Sink *sink, const Output *output)
{
    return grid_has_cells(&output->maze->grid, CELL_OUTSIDE)
               ? write_and_read_back(sink, output, write_boxes, "loss-mask-in-boxes")
               : write_boxes(sink, output);
}

static bool lacks_posts(Text head)
{
    return posts_score(head, '+') == 0 && posts_score(head, 'o') == 0 && dashes_score(head) > 0;
}

static size_t score_ascii(Text head)
{
    return lacks_posts(head) ? dashes_score(head) : posts_score(head, '+');
}

static Maze *read_ascii(Lines *lines, Reading *reading)
{
    return (lacks_posts(lines_head(lines)) ? dashes_read : posts_read)(lines, reading);
}

static size_t score_micromouse(Text head)
{
    return posts_score(head, 'o');
}

enum { DRAWN = HOLDS_WALLS | HOLDS_MARKERS | HOLDS_SEVERAL_ENDS | HOLDS_ROUTE };

const Format ASCII_FORMAT = {
    .name = "ascii",
    .title = "ASCII drawing",
    .extensions = ".txt",
    .holds = DRAWN,
    .legend = LEGEND_OF_MARKERS,
    .score = score_ascii,
    .read_text = read_ascii,
    .write = write_ascii,
};

const Format MICROMOUSE_FORMAT = {
    .name = "micromouse",
    .title = "Micromouse, text",
    .extensions = ".mouse .txt",
    .holds = DRAWN,
    .legend = LEGEND_OF_MARKERS,
    .score = score_micromouse,
    .read_text = posts_read,
    .write = write_micromouse,
};

const Format UNICODE_FORMAT = {
    .name = "unicode",
    .title = "Box characters",
    .extensions = ".utf8 .txt",
    .holds = DRAWN | HOLDS_MASK,
    .legend = LEGEND_OF_MARKERS,
    .score = boxes_score,
    .read_text = boxes_read,
    .write = write_unicode,
};
