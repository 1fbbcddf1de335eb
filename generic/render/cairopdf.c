/* Beginning and ending a PDF of Cairo's. */
#include "render/cairopdf.h"

#include <cairo-pdf.h>

#include "render/cairopen.h"

static cairo_status_t write_bytes(void *sink, const unsigned char *bytes, unsigned count)
{
    return sink_write(sink, bytes, count) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* Without a date, so that the same pages give the same bytes. */
cairo_t *begin_pdf_on(cairo_surface_t *surface, const char *title)
{
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazegen");
    if (title[0]) {
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    }
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

cairo_t *begin_pdf(Sink *sink, Point size, const char *title)
{
    return begin_pdf_on(cairo_pdf_surface_create_for_stream(write_bytes, sink, size.x, size.y),
                        title);
}

bool finish_pdf(Job *job, cairo_t *cairo)
{
    cairo_surface_t *surface = cairo_get_target(cairo);
    const cairo_status_t drawing = cairo_status(cairo);
    cairo_surface_finish(surface);
    const cairo_status_t writing = cairo_surface_status(surface);
    cairo_destroy(cairo);
    return job->status == STATUS_OK && check_cairo_status(job, drawing) &&
           check_cairo_status(job, writing);
}
