/* What SVG and PDF share: both are paths written out as text, as fast as they are drawn. */
#ifndef MAZEGEN_VECTORS_H
#define MAZEGEN_VECTORS_H

#include "format/format.h"
#include "render/vectorpen.h"

typedef struct TextPlotter {
    Plotter plotter;
    Sink *sink;
} TextPlotter;

static inline Sink *plotter_sink(Plotter *plotter)
{
    return ((TextPlotter *)plotter)->sink;
}

/* Fails if the maze is over the limit for vectors. */
bool vectors_lay_out(Job *job, const Output *output, Figure *figure);

/* With a point in any locale and no needless zeros. */
void vectors_put_number(Sink *sink, double number, unsigned decimals);

/* Each coordinate is followed by a space. */
void vectors_put_points(Sink *sink, const Point *points, unsigned count);

#endif
