/* Telling a printer where a page is cut, which Cairo's PDF has no call for. */
#ifndef MAZEGEN_TRIMBOX_H
#define MAZEGEN_TRIMBOX_H

#include "render/cairopdf.h"

/* The caller fills in the first part. */
typedef struct TrimBoxWriter {
    Sink *file;
    Box trims[2]; /* of odd pages and of even ones; above and below, the bleed is the same */

    size_t page_count;
    bool is_in_page;
} TrimBoxWriter;

/* Like begin_pdf. The writer must outlive the PDF. */
cairo_t *begin_pdf_with_trim_boxes(TrimBoxWriter *writer, Point size, const char *title);

/* Fails unless so many pages have their box: another Cairo may word its pages in another way. */
bool check_trim_boxes(const TrimBoxWriter *writer, size_t page_count);

#endif
