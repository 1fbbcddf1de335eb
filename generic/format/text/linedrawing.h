/*
 * What the readers of line drawings share. They find where each side and each cell lies among the
 * characters; linedrawing.c decides what is a wall, a drawn route, a marker or an entrance.
 */
#ifndef MAZEGEN_LINEDRAWING_H
#define MAZEGEN_LINEDRAWING_H

#include <string.h>

#include "format/infer/metadata.h"
#include "format/text/cellwalls.h"

/* Lines of a file, from `first` up to `end`. It is empty if they are equal. */
typedef struct LineRange {
    size_t first, end;
} LineRange;

typedef struct LineDrawing {
    Job *job;
    TextFile file; /* a byte a character, with box characters as + - | and arrows as ^ v < > */
    const Legend *legend;
    const GivenEnds *given_ends;
    Legend *assumed; /* gets the meanings that `legend` did not give */
    LineRange lines;
    size_t width, height;
    bool is_boxed;    /* drawn in box characters, which may show a mask */
    bool is_of_mouse; /* without marks, it has a contest's start and goal */
    uint8_t *walls;   /* owned; for each cell, as in cellwalls.h */
    char *insides;    /* owned; for each cell what is written in it, or 0 */
    Array odd_sides;  /* those drawn with something that is no usual wall */
    Array hidden;     /* of size_t: the cells whose south side lies under a mark */
    Metadata metadata;
    Diagnostics diagnostics;
} LineDrawing;

/* How to read one kind of drawing. */
typedef struct DrawingSyntax {
    const char *expected; /* the code of the error if there is none */
    LineRange (*find)(const LineDrawing *drawing, size_t from); /* the next drawing */
    bool (*scan)(LineDrawing *drawing); /* sizes the drawing, and puts its sides and insides */
} DrawingSyntax;

Maze *drawing_read(Lines *lines, Reading *reading, const DrawingSyntax *syntax, bool is_boxed);

bool drawing_set_size(LineDrawing *drawing, size_t width, size_t height);

/* `wall` is WALL_N or WALL_W. With x the width or y the height, it is on the far border. */
void drawing_put_side(LineDrawing *drawing, size_t x, size_t y, unsigned wall, char letter);

/* The same for all such sides of a row, whose letters begin at a column of a line. */
void drawing_put_sides(LineDrawing *drawing, size_t y, unsigned wall, Text line, size_t column,
                       size_t pitch);

/* For a cell whose inside is written where its south side would be. */
void drawing_hide_south(LineDrawing *drawing, size_t x, size_t y);

void drawing_put_inside(LineDrawing *drawing, size_t x, size_t y, char letter);

/* The byte that a character becomes in a drawing's file. */
char ascii_equivalent(Text character);

static inline Text trimmed_line(const LineDrawing *drawing, size_t index)
{
    return text_trim_right(file_line(&drawing->file, index)->text);
}

/* Trailing spaces may have been trimmed. */
static inline char letter_at(Text line, size_t column)
{
    return (char)(column < line.length ? line.bytes[column] : ' ');
}

static inline bool has_letter(Text line, char letter)
{
    return line.length > 0 && memchr(line.bytes, letter, line.length) != NULL;
}

static inline size_t common_divisor(size_t one, size_t other)
{
    while (other > 0) {
        const size_t rest = one % other;
        one = other;
        other = rest;
    }
    return one;
}

/* dashes.c: the reader of ascii drawings that have no posts. */
size_t dashes_score(Text head);
Maze *dashes_read(Lines *lines, Reading *reading);

/* posts.c: the reader that the ascii, micromouse and unicode formats share. */

/* For a drawing whose posts are this character, in lower case. */
size_t posts_score(Text head, char post);
Maze *posts_read(Lines *lines, Reading *reading);

/* For one in box characters. */
size_t boxes_score(Text head);
Maze *boxes_read(Lines *lines, Reading *reading);

/* drawingmarkers.c: what is written in the cells of a drawing, and what the gaps in its border are.
 */

/* Insides that stand for an arrow in the border. */
enum { ENTRANCE = 1, EXIT };

static inline bool is_marker_letter(char letter)
{
    const char small = lower_case(letter);
    return small == 's' || small == 'e' || small == 'g';
}

/* The sides of a cell that are gaps in the border. */
unsigned drawing_gaps_of(const LineDrawing *drawing, size_t index);

/* Like a reader, it may fail the job and still return its maze. */
Maze *drawing_to_maze(LineDrawing *drawing);

#endif
