/* PDF through Cairo, for pages with text. */
#ifndef MAZEGEN_CAIROPDF_H
#define MAZEGEN_CAIROPDF_H

#include <cairo.h>

#include "base/stream.h"
#include "grid/shape.h"

/* The title may be empty. Call finish_pdf in any case, which frees the result. */
cairo_t *begin_pdf(Sink *sink, Point size, const char *title);
cairo_t *begin_pdf_on(cairo_surface_t *surface, const char *title); /* takes the surface over */
bool finish_pdf(Job *job, cairo_t *cairo);

#endif
