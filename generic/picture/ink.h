/* What the stages of reading a picture share. Ink is how much a pixel looks like wall, to 255. */
#ifndef MAZEGEN_INK_H
#define MAZEGEN_INK_H

#include "picture/picture.h"

/* A part of the picture, by axis. */
typedef struct Frame {
    Range spans[2];
} Frame;

typedef struct Ink {
    Job *job;
    Backdrop *picture; /* a stage that finds the maze sets its origin and pitch */
    int32_t size[2];   /* by axis: 0 is x and 1 is y */
    uint8_t *levels;
    Frame area;                        /* where the maze is sought */
    uint8_t paper, threshold, darkest; /* above the threshold is wall */
    bool is_pure;                      /* only the five classic colours */
} Ink;

/* Flattens the picture and measures it. The caller frees `levels`. */
bool ink_measure(Job *job, Backdrop *picture, Ink *ink);

/* The level that best parts a histogram in two (Otsu's method). */
uint8_t ink_best_split(const uint64_t counts[256]);

/* Calls `visit` with each stretch of wall or floor along an axis within the frame. */
typedef void VisitRun(void *context, int32_t line, int32_t first, int32_t length, bool is_wall);
bool ink_visit_runs(const Ink *ink, Frame frame, unsigned axis, VisitRun *visit, void *context);

/* The box round all walls or, with `long_only`, round the long straight ones. False if empty. */
bool ink_find_frame(const Ink *ink, bool long_only, Frame *frame);

/* Narrows the area to what lies within any frames that are drawn round the maze. */
void ink_pass_frames(Ink *ink);

/* The commonest lengths of the stretches of wall and of floor. */
typedef struct Widths {
    int32_t wall, floor;
} Widths;

Widths ink_usual_widths(const Ink *ink, Frame frame);

/*
 * The fewest equal parts, each at least `finest` long, into which `low` to `high` can be cut so
 * that nearly all votes lie on the cuts; 0 if there is no such number. Votes are by half pixels.
 */
int32_t ink_count_parts(Job *job, const uint32_t *votes, double low, double high, double finest);

/*
 * The two ways to find cells. Each lists the floor cells that are open to the outside. The first
 * returns NULL without failing the job if the picture is not of its kind.
 */
Maze *read_lattice(const Ink *ink, Frame frame, Array *openings);
Maze *read_blocks(const Ink *ink, Frame frame, Array *openings);

/* From coloured marks, or else from the openings. */
bool find_markers(const Ink *ink, Maze *maze, const Array *openings);

static inline uint8_t ink_at(const Ink *ink, unsigned axis, int32_t along, int32_t line)
{
    return ink->levels[(size_t)(axis ? along : line) * (size_t)ink->size[0] +
                       (size_t)(axis ? line : along)];
}

static inline int32_t span_length(Range span)
{
    return span.last - span.first + 1;
}

static inline int luminance(const uint8_t *rgb)
{
    return (77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2]) >> 8;
}

static inline int brightest(const uint8_t *rgb)
{
    return MAX(rgb[0], MAX(rgb[1], rgb[2]));
}

static inline int chroma(const uint8_t *rgb)
{
    return brightest(rgb) - MIN(rgb[0], MIN(rgb[1], rgb[2]));
}

static inline size_t pixel_count(const Backdrop *picture)
{
    return (size_t)picture->width * (size_t)picture->height;
}

#endif
