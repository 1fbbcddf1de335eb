/* Text through Pango, which shapes every script and finds a font for it. */
#ifndef MAZEGEN_PANGOTEXT_H
#define MAZEGEN_PANGOTEXT_H

#include "render/labels.h"

/* Keeps text that is laid out, since the same numbers come again and again. All zeros is empty. */
typedef struct LayoutCache {
    void *context, *layouts; /* owned; a PangoContext, and a GHashTable of PangoLayout */
} LayoutCache;

#if HAVE_PANGO
#include <cairo.h>
#include <pango/pango.h>

/* Text is laid out at one size and then scaled, so that it lies alike on pixels and on paper. */
enum { LAYOUT_SIZE = 64 };

/* A new layout, which the caller releases. The family may be NULL or empty, for the usual. */
PangoLayout *layout_cache_lay_out(LayoutCache *cache, const char *family, bool is_bold,
                                  const char *text);

void layout_cache_free(LayoutCache *cache);

typedef struct PangoWriter {
    LabelWriter writer;
    LayoutCache *cache;
    cairo_t *cairo;
} PangoWriter;

PangoWriter label_writer_for_cairo(Job *job, LayoutCache *cache, cairo_t *cairo, Box area);

/* Writes a figure's text over its part in a raster. */
bool raster_write_text(Job *job, const Figure *figure, LayoutCache *cache, const Raster *raster);
#else
static inline void layout_cache_free(LayoutCache *cache)
{
}

static inline bool fail_without_pango(Job *job)
{
    return job_fail_missing(job, "text of a picture", "pango");
}
#endif

#endif
