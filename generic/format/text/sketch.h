/*
 * What the readers of line drawings share. They find where each side and each cell lies among the
 * characters; the sketch decides what is a wall, a drawn route, a marker or an entrance.
 */
#ifndef MAZEGEN_SKETCH_H
#define MAZEGEN_SKETCH_H

#include <string.h>

#include "format/infer/facts.h"
#include "format/text/claims.h"

/* Lines of a page, from `first` up to `end`. It is empty if they are equal. */
typedef struct Passage {
    size_t first, end;
} Passage;

typedef struct Sketch {
    Job *job;
    Page page; /* a byte a character, with box characters as + - | and arrows as ^ v < > */
    const Legend *legend;
    const GivenEnds *given_ends;
    Legend *assumed; /* gets the meanings that `legend` did not give */
    Passage lines;
    size_t width, height;
    bool is_boxed;    /* drawn in box characters, which may show a mask */
    bool is_of_mouse; /* without marks, it has a contest's start and goal */
    uint8_t *walls;   /* owned; for each cell, as in claims.h */
    char *insides;    /* owned; for each cell what is written in it, or 0 */
    Array odd_sides;  /* those drawn with something that is no usual wall */
    Array hidden;     /* of size_t: the cells whose south side lies under a mark */
    Facts facts;
    Diagnostics diagnostics;
} Sketch;

/* How to read one kind of drawing. */
typedef struct Hand {
    const char *expected;                               /* the code of the error if there is none */
    Passage (*find)(const Sketch *sketch, size_t from); /* the next drawing */
    bool (*trace)(Sketch *sketch); /* sizes the sketch, and puts its sides and insides */
} Hand;

Maze *sketch_read(Lines *lines, Reading *reading, const Hand *hand, bool is_boxed);

bool sketch_set_size(Sketch *sketch, size_t width, size_t height);

/* `wall` is WALL_N or WALL_W. With x the width or y the height, it is on the far border. */
void sketch_put_side(Sketch *sketch, size_t x, size_t y, unsigned wall, char letter);

/* The same for all such sides of a row, whose letters begin at a column of a line. */
void sketch_put_sides(Sketch *sketch, size_t y, unsigned wall, Text line, size_t column,
                      size_t pitch);

/* For a cell whose inside is written where its south side would be. */
void sketch_hide_south(Sketch *sketch, size_t x, size_t y);

void sketch_put_inside(Sketch *sketch, size_t x, size_t y, char letter);

/* The byte that a character becomes on a sketch's page. */
char sketch_letter(Text character);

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

#endif
