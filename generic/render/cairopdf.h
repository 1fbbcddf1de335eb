/* PDF through Cairo, for pages with text. */
#ifndef MAZEGEN_CAIROPDF_H
#define MAZEGEN_CAIROPDF_H

#include <cairo.h>

#include "base/stream.h"
#include "grid/shape.h"

/* The title may be empty. Call finish_pdf in any case, which frees the result. */
cairo_t *begin_pdf(Sink *sink, Point size, const char *title);
bool finish_pdf(Job *job, cairo_t *cairo);

/* Takes the bytes in the pieces that Cairo writes. It must outlive the PDF. */
typedef struct PdfFilter {
    bool (*write)(void *context, Text bytes);
    void *context;
} PdfFilter;

/* In version 1.4, which every printer takes, and whose objects are never compressed. */
cairo_t *begin_pdf_through(PdfFilter *filter, Point size, const char *title);

#endif
