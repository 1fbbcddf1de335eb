/* Telling a printer where a page is cut, which Cairo's PDF has no call for. */
#ifndef MAZEGEN_TRIMBOX_H
#define MAZEGEN_TRIMBOX_H

#include "base/stream.h"
#include "grid/shape.h"

/* The caller fills in the first part. */
typedef struct Trimmer {
    Sink *file;
    Box trims[2]; /* of odd pages and of even ones; above and below, the bleed is the same */

    size_t page_count;
    bool is_in_page;
} Trimmer;

/* For begin_pdf_through, with a Trimmer. */
bool write_with_trim_boxes(void *trimmer, Text bytes);

/* Fails unless so many pages have their box: another Cairo may word its pages in another way. */
bool check_trim_boxes(const Trimmer *trimmer, size_t page_count);

#endif
