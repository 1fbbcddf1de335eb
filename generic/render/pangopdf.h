/* A figure with text as a PDF page. */
#ifndef MAZEGEN_PANGOPDF_H
#define MAZEGEN_PANGOPDF_H

#include "base/stream.h"
#include "render/figure.h"

/* `shrink` is the size of a pixel in points. */
bool figure_print_with_text(Sink *sink, const Figure *figure, double shrink);

#endif
