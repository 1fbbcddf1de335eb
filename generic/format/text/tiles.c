/* A character, a number or a word a cell, in any legend. format/infer does the reading. */
#include <string.h>

#include "format/infer/matrix.h"
#include "format/text/wallbits.h"

extern const Format AMAZEING_FORMAT;

/* Nearly any text could be tiles, so a format that explains half as much comes first. */
static size_t score(Text head)
{
    size_t explained = 0;
    for (Text line; head_take_line(&head, &line);) {
        explained += reads_as_words(line) || is_comment(line) ? 0 : line.length;
    }
    return (explained + 1) / 2;
}

/* Code and prose have short lines that agree by chance, which no legend makes a maze of. */
static bool looks_like_maze(const SymbolMatrix *matrix, const TextFile *file,
                            const Reading *reading)
{
    const size_t cells = matrix->width * matrix->rows.count;
    const bool has_markers =
        reading->inference.legend.of[MEANS_START][0] && reading->inference.legend.of[MEANS_END][0];
    const bool is_repetitive = reading->inference.legend.of[MEANS_COST][0] ||
                               matrix->split != SPLIT_CHARACTERS ||
                               matrix->alphabet.count <= 5 + MIN(cells / 16, 28);
    return reading->inference.is_usual || !legend_is_empty(&reading->legend) ||
           (is_repetitive && MIN(matrix->width, matrix->rows.count) >= 2 && cells >= 6 &&
            200 * cells > file->bytes.count) ||
           (has_markers && cells >= 3 && 4 * cells > file->bytes.count &&
            matrix->alphabet.count <= 4 + cells / 4);
}

static Maze *read_tiles(Lines *lines, Reading *reading)
{
    Job *job = lines->job;
    Text head = lines_head(lines);
    Text first = text_of("");
    const bool is_dense =
        text_is_ascii(head) && !memchr(head.bytes, ',', head.length) &&
        !memchr(head.bytes, ' ', head.length) && !memchr(head.bytes, ';', head.length) &&
        !memchr(head.bytes, '\t', head.length) && !memchr(head.bytes, '|', head.length);
    head_take_line(&head, &first);
    const Excerpt beginning = text_excerpt(first);
    TextFile file;
    SymbolMatrix matrix = {.job = job, .given = &reading->legend, .given_ends = &reading->ends};
    Maze *maze = NULL;
    if (text_file_read(&file, lines, is_dense ? 1 : 32, &reading->legend) &&
        matrix_find_rows(&matrix, &file) && matrix.rows.count > 0) {
        /* The exercise allows only ASCII, but its hex digits must not pass for costs. */
        const Text all = {file.bytes.items, file.bytes.count};
        if (file.was_wide && AMAZEING_FORMAT.score(all) > 0) {
            job_fail_at_line(job, matrix_row(&matrix, 0)->number, "hex-digit");
        } else {
            maze = rows_to_maze(&matrix, &reading->inference);
        }
    }
    if (job->status == STATUS_OK &&
        (matrix.rows.count == 0 || !looks_like_maze(&matrix, &file, reading))) {
        format_fail_unknown(job, beginning);
    }
    matrix_free(&matrix);
    text_file_free(&file);
    return maze;
}

static bool write_tiles(Sink *sink, const Output *output)
{
    const Maze *maze = output->maze;
    const Grid *grid = &maze->grid;
    char *marks = format_mark_cells(sink->job, output);
    bool ok = marks != NULL;
    for (int32_t y = 0; ok && y < grid->height; y++) {
        const Cell first = grid_cell(grid, 0, y);
        char *letters = sink_claim(sink, (size_t)grid->width + 1);
        ok = letters && job_pace_rows(sink->job, y, grid->height, grid->width);
        for (Cell cell = first; ok && cell < first + (Cell)grid->width; cell++) {
            *letters++ = (char)(marks[cell] ? marks[cell] : ".###"[grid->cells[cell] / CELL_BLOCK]);
        }
        if (ok) {
            *letters = '\n';
        }
    }
    memory_free(marks);
    return ok;
}

const Format TILES_FORMAT = {
    .name = "tiles",
    .title = "Tiles",
    .extensions = ".tiles",
    .holds = HOLDS_MARKERS | HOLDS_SEVERAL_ENDS | HOLDS_ROUTE,
    .legend = LEGEND_OF_ALL,
    .score = score,
    .read_text = read_tiles,
    .write = write_tiles,
};
