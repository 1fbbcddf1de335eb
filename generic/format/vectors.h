/* Cairo's SVG and PDF surfaces on a sink. */
#ifndef MAZEGEN_VECTORS_H
#define MAZEGEN_VECTORS_H

#include "draw/vectorpen.h"
#include "format/format.h"

/* Each call must be paired with vectors_finish. The same drawing gives the same bytes. */
cairo_t *vectors_begin_pdf(Sink *sink, Point size, const char *title);
bool vectors_finish(Sink *sink, cairo_t *cairo);

#endif
