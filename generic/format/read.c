/* Recognising a file's format, and what holds for every maze that was read. */
#include "format/format.h"

static const Format *recognise(Lines *lines)
{
    Text head = lines_head(lines);
    const Format *best = NULL;
    size_t best_score = 0;
    for (const Format *const *format = FORMATS; *format; format++) {
        const size_t score = (*format)->read_text ? (*format)->score(head) : 0;
        if (score > best_score) {
            best = *format;
            best_score = score;
        }
    }
    Text line;
    if (!best && head_take_line(&head, &line)) {
        lines_fail(lines, "not a maze in any known format: it begins \"%s\"",
                   text_excerpt(line).text);
    } else if (!best) {
        job_fail(lines->job, STATUS_FORMAT, "the file is empty");
    }
    return best;
}

static Maze *read_text(Source *source, const Format **format)
{
    Lines lines;
    lines_open(&lines, source);
    if (!*format) {
        *format = recognise(&lines);
    }
    Maze *maze = *format ? (*format)->read_text(&lines) : NULL;
    lines_close(&lines);
    return maze;
}

Maze *format_read(Source *source, const Format **format)
{
    Maze *maze = read_text(source, format);
    if (maze && grid_find_floor(&maze->grid, 0, 1) == NO_CELL) {
        job_fail(source->job, STATUS_FORMAT, "every cell is a block");
    }
    if (!maze || source->job->status != STATUS_OK) {
        maze_free(maze);
        return NULL;
    }
    maze->start_guessed = maze->start == NO_CELL;
    maze->end_guessed = maze->ends.count == 0;
    return maze;
}
