/* Printing a figure through Cairo, which embeds the fonts, so that its text stays text. */
#include "render/pangopdf.h"

#include "render/cairopdf.h"
#include "render/cairopen.h"
#include "render/pangotext.h"
#include "render/vectorpen.h"

bool figure_print_with_text(Sink *sink, const Figure *figure, double shrink)
{
    Job *job = sink->job;
    if (figure->board_count * grid_cell_count(&figure->board.maze->grid) > MAX_PDF_TEXT_CELLS) {
        job->detail = "TEXT";
        return job_fail(job, "too-large-for-lettering", MAX_PDF_TEXT_CELLS);
    }
    const Box page = {{0, 0}, figure->size};
    const char *title = figure->styling.title;
    cairo_t *cairo =
        begin_pdf(sink, (Point){page.high.x * shrink, page.high.y * shrink}, title ? title : "");
    LayoutCache cache = {0};
    PangoWriter pango = label_writer_for_cairo(job, &cache, cairo, page);
    CairoPlotter paths = plotter_for_cairo(cairo);
    cairo_scale(cairo, shrink, shrink);
    if (!figure->board.transparent) {
        pango.writer.fill(&pango.writer, page, board_color(&figure->board, ROLE_BACKGROUND));
    }
    const bool ok =
        figure_plot(job, figure, &paths.plotter, page) && figure_write_text(figure, &pango.writer);
    layout_cache_free(&cache);
    return finish_pdf(job, cairo) && ok;
}
