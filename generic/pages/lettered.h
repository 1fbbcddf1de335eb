/* A figure with text as a PDF page. */
#ifndef MAZEGEN_LETTERED_H
#define MAZEGEN_LETTERED_H

#include "format/format.h"

/* `shrink` is the size of a pixel in points. */
bool print_lettered_page(Sink *sink, const Figure *figure, double shrink);

#endif
