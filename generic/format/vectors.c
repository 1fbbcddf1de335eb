/* The SVG and PDF formats. */
#include "format/vectors.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#define LARGEST_PAGE 14400.0   /* points; viewers refuse more */
#define LARGEST_COORDINATE 8e6 /* of Cairo's fixed point */

static cairo_status_t write_bytes(void *sink, const unsigned char *bytes, unsigned count)
{
    Job *job = ((Sink *)sink)->job;
    const size_t before = ((Sink *)sink)->buffer.count;
    const bool ok = sink_write(sink, bytes, count) &&
                    (((Sink *)sink)->buffer.count >= before || job_tick(job, 1, 1));
    return ok ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* Cairo names the drawing by a count of all surfaces so far, which would make equal ones differ. */
static cairo_status_t write_without_serial(void *sink, const unsigned char *bytes, unsigned count)
{
    static const char lead[] = "<g id=\"surface";
    const Array *buffer = &((Sink *)sink)->buffer;
    const size_t length = sizeof lead - 1;
    if (buffer->count >= length &&
        memcmp((const char *)buffer->items + buffer->count - length, lead, length) == 0) {
        for (; count > 0 && is_digit((char)*bytes); count--) {
            bytes++;
        }
    }
    return write_bytes(sink, bytes, count);
}

static cairo_t *begin(cairo_surface_t *surface)
{
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cairo;
}

cairo_t *vectors_begin_pdf(Sink *sink, Point size, const char *title)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(write_bytes, sink, size.x, size.y);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, ""); /* leaves it out */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazegen");
    if (title[0]) {
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    }
    return begin(surface);
}

bool vectors_finish(Sink *sink, cairo_t *cairo)
{
    cairo_surface_t *surface = cairo_get_target(cairo);
    const cairo_status_t drawing = cairo_status(cairo);
    cairo_surface_finish(surface);
    const cairo_status_t writing = cairo_surface_status(surface);
    cairo_destroy(cairo);
    return sink->job->status == STATUS_OK && cairo_succeeded(sink->job, drawing) &&
           cairo_succeeded(sink->job, writing);
}

static bool lay_out(Job *job, const Output *output, Figure *figure)
{
    Styling styling = *output->styling;
    styling.on_original = false;
    *figure = figure_of(output->maze, output->route, &styling);
    if (grid_cell_count(&output->maze->grid) > MAX_VECTOR_CELLS ||
        fmax(figure->size.x, figure->size.y) > LARGEST_COORDINATE) {
        return job_fail(job, STATUS_LIMIT,
                        "maze too large for vectors: the limit is %d cells and 8 million pixels a "
                        "side; write a PNG instead",
                        MAX_VECTOR_CELLS);
    }
    return true;
}

static bool draw(Sink *sink, cairo_t *cairo, const Figure *figure)
{
    if (!figure->scene.transparent) {
        cairo_use_color(cairo, scene_color(&figure->scene, ROLE_BACKGROUND));
        cairo_paint(cairo);
    }
    scene_draw_vectors(sink->job, &figure->scene, cairo, (Box){{0, 0}, figure->size});
    return vectors_finish(sink, cairo);
}

static bool write_svg(Sink *sink, const Output *output)
{
    Figure figure;
    if (!lay_out(sink->job, output, &figure)) {
        return false;
    }
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(write_without_serial, sink,
                                                                   figure.size.x, figure.size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    return draw(sink, begin(surface), &figure);
}

static bool write_pdf(Sink *sink, const Output *output)
{
    Figure figure;
    if (!lay_out(sink->job, output, &figure)) {
        return false;
    }
    const double shrink = fmin(1, LARGEST_PAGE / fmax(figure.size.x, figure.size.y));
    cairo_t *cairo =
        vectors_begin_pdf(sink, (Point){figure.size.x * shrink, figure.size.y * shrink}, "");
    cairo_scale(cairo, shrink, shrink);
    return draw(sink, cairo, &figure);
}

const Format SVG_FORMAT = {
    .name = "svg",
    .title = "SVG drawing",
    .extensions = ".svg",
    .holds = HOLDS_ALL,
    .is_picture = true,
    .write = write_svg,
};

const Format PDF_FORMAT = {
    .name = "pdf",
    .title = "PDF page",
    .extensions = ".pdf",
    .holds = HOLDS_ALL,
    .is_picture = true,
    .write = write_pdf,
};
