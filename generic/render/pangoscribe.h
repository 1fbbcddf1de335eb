/* Text through Pango, which shapes every script and finds a font for it. */
#ifndef MAZEGEN_PANGOSCRIBE_H
#define MAZEGEN_PANGOSCRIBE_H

#include "render/scribe.h"

/* Keeps text that is set, since the same numbers come again and again. All zeros is empty. */
typedef struct TypeCase {
    void *context, *layouts; /* owned; a PangoContext, and a GHashTable of PangoLayout */
} TypeCase;

#if HAVE_PANGO
#include <cairo.h>
#include <pango/pango.h>

/* Text is set at one size and then scaled, so that it lies alike on pixels and on paper. */
enum { SET_SIZE = 64 };

/* A new layout, which the caller releases. The family may be NULL or empty, for the usual. */
PangoLayout *type_case_lay_out(TypeCase *type, const char *family, bool is_bold, const char *text);

void type_case_free(TypeCase *type);

typedef struct PangoScribe {
    Scribe scribe;
    TypeCase *type;
    cairo_t *cairo;
} PangoScribe;

PangoScribe scribe_for_cairo(Job *job, TypeCase *type, cairo_t *cairo, Box area);

/* Writes a figure's text over its part in a raster. */
bool letter_raster(Job *job, const Figure *figure, TypeCase *type, const Raster *raster);
#else
static inline void type_case_free(TypeCase *type)
{
}

static inline bool fail_without_pango(Job *job)
{
    return job_fail_missing(job, "text of a picture", "pango");
}
#endif

#endif
