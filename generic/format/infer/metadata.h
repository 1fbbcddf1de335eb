/* What a file states beside its grid: a size, a start and ends, with labels or as bare numbers. */
#ifndef MAZEGEN_METADATA_H
#define MAZEGEN_METADATA_H

#include "format/infer/textfile.h"
#include "grid/maze.h"

typedef enum Order { ORDER_UNKNOWN, ORDER_X_FIRST, ORDER_ROW_FIRST } Order;

/* A size or a cell. */
typedef struct Pair {
    int64_t numbers[2];
    Order order;
    uint64_t line; /* 0 if it is not stated */
} Pair;

/* What the user says of the ends. All zeros is nothing. */
typedef struct GivenEnds {
    Order order;    /* of the cells that a file states */
    bool has_cells; /* the route is wanted between these, whatever the file says */
    Place cells[2]; /* a negative y counts from the bottom */
} GivenEnds;

/* Moves the markers to the given cells, as far as those are floor. */
bool place_given_ends(Job *job, const GivenEnds *given, Maze *maze);

enum { MOST_BARE_NUMBERS = 6, MOST_STATED_CELLS = 17 };

/* All zeros is none. */
typedef struct Metadata {
    Pair size;                     /* a length that is not stated is 0 */
    Pair cells[MOST_STATED_CELLS]; /* the start, then the ends */
    int64_t bare[MOST_BARE_NUMBERS];
    uint64_t bare_lines[MOST_BARE_NUMBERS];
    bool begins_line[MOST_BARE_NUMBERS];
    unsigned bare_count;
    uint64_t surplus_line; /* the first with numbers that there was no place for */
} Metadata;

/* How many numbers a line has if it has nothing else, or else 0. "10x10" counts with any tail. */
size_t count_bare_numbers(Text line);

/* Like "0 0" or "-1", which ends the input of many an exercise. */
bool is_closing_mark(Text line);

/* Takes note of a value under a label like "start" or "rows". False if it is no such thing. */
bool metadata_take_labelled(Metadata *metadata, Text label, Text value, uint64_t line);

/* The same for a whole line, like "Start: (1, 2)" or "10 12". */
bool metadata_take_line(Metadata *metadata, const Line *line);

/* Whether a grid of this size is what the file states. */
bool metadata_has_size(const Metadata *metadata, int64_t width, int64_t height);

/* Decides what the bare numbers are. Warns of a size that disagrees, and of what is left over. */
bool metadata_check_size(Job *job, Metadata *metadata, int64_t width, int64_t height,
                         Diagnostics *diagnostics);

/* After that: gives a maze the stated markers that it lacks, and warns of those that do not fit. */
bool metadata_place_markers(Job *job, Metadata *metadata, const GivenEnds *given, Maze *maze);

#endif
