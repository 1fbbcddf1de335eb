/* The map format of the Moving AI benchmarks: a short header, then a letter a cell. */
#include "format/format.h"

/* Each of these letters has a bit of its own, from the second on. */
static const char MERGED[] = "GSOTW";

enum { KNOWN = 1, FLOOR = KNOWN, BLOCK = KNOWN | CELL_BLOCK };

static const uint8_t TERRAIN[256] = {
    ['.'] = FLOOR,      ['G'] = FLOOR | 2,  ['g'] = FLOOR | 2,  ['S'] = FLOOR | 4,
    ['s'] = FLOOR | 4,  ['@'] = BLOCK,      ['O'] = BLOCK | 8,  ['o'] = BLOCK | 8,
    ['T'] = BLOCK | 16, ['t'] = BLOCK | 16, ['W'] = BLOCK | 32, ['w'] = BLOCK | 32,
};

static bool is_signature(Text line)
{
    return text_is(text_take_word(&line), "type") && text_is(line, "octile");
}

static size_t score(Text head)
{
    Text line;
    while (head_take_line(&head, &line)) {
        if (is_signature(line)) {
            return CERTAIN;
        }
    }
    return 0;
}

static bool read_header(Lines *lines, int64_t *width, int64_t *height)
{
    bool signed_yet = false;
    Text line;
    while (lines_next(lines, &line) && lines_skip(lines)) {
        Text value = line;
        const Text key = text_take_word(&value);
        if (!signed_yet || key.bytes[0] == '#') {
            signed_yet = signed_yet || is_signature(line);
        } else if (text_is(line, "map")) {
            return (*width > 0 && *height > 0) ||
                   lines_fail(lines, "map-size-missing", *width > 0 ? "height" : "width");
        } else if (text_is(key, "width") || text_is(key, "height")) {
            int64_t *size = text_is(key, "width") ? width : height;
            if (*size != 0 || !text_take_integer(&value, size) || value.length > 0 || *size < 1) {
                return lines_fail(lines, "map-size-bad", text_excerpt(line).text);
            }
        } else {
            return lines_fail(lines, "map-header", text_excerpt(line).text);
        }
    }
    return lines_fail(lines, "map-line-missing", signed_yet ? "map" : "type octile");
}

static void note_merged(Maze *maze, unsigned seen)
{
    char *letters = maze->merged_letters;
    for (unsigned i = 0; MERGED[i]; i++) {
        if (seen & BIT(i + 1)) {
            *letters++ = MERGED[i];
        }
    }
}

static bool read_rows(Lines *lines, Maze *maze)
{
    Grid *grid = &maze->grid;
    unsigned seen = 0;
    Text row;
    for (int32_t y = 0; y < grid->height; y++) {
        if (!lines_next(lines, &row)) {
            return lines_fail(lines, "map-ends-early", y, grid->height);
        }
        row = text_trim(row);
        if (row.length != (size_t)grid->width) {
            return lines_fail(lines, "map-row-length", row.length, grid->width);
        }
        uint8_t *cells = grid_row(grid, y);
        for (size_t x = 0; x < row.length; x++) {
            const uint8_t terrain = TERRAIN[(uint8_t)row.bytes[x]];
            if (RARELY(!terrain)) {
                return lines_fail_character(lines, row, x, "one of . G S @ O T W");
            }
            cells[x] = terrain & CELL_BLOCK;
            seen |= terrain;
        }
    }
    if (lines_next(lines, &row)) {
        return lines_fail(lines, "map-too-many-rows", grid->height);
    }
    note_merged(maze, seen);
    return grid_open_all(lines->job, grid);
}

static Maze *read_map(Lines *lines, Reading *reading)
{
    int64_t width = 0;
    int64_t height = 0;
    Maze *maze = read_header(lines, &width, &height)
                     ? maze_create(lines->job, &SQUARE, width, height)
                     : NULL;
    if (maze && !read_rows(lines, maze)) {
        maze_free(maze);
        return NULL;
    }
    return maze;
}

static bool write_map(Sink *sink, const Output *output)
{
    const Grid *grid = &output->maze->grid;
    const size_t width = (size_t)grid->width;
    sink_print(sink, "type octile\nheight %d\nwidth %d\nmap\n", grid->height, grid->width);
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *cells = grid_row(grid, y);
        char *letters = sink_claim(sink, width + 1);
        if (!letters || !job_pace_rows(sink->job, y, grid->height, grid->width)) {
            return false;
        }
        for (size_t x = 0; x < width; x++) {
            letters[x] = ".@@@"[cells[x] / CELL_BLOCK];
        }
        letters[width] = '\n';
    }
    return true;
}

const Format MOVINGAI_FORMAT = {
    .name = "movingai",
    .title = "Moving AI map",
    .extensions = ".map",
    .score = score,
    .read_text = read_map,
    .write = write_map,
};
