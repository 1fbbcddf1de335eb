/* Printing a figure through Cairo, which embeds the fonts, so that its text stays text. */
#include "pages/lettered.h"

#include "render/cairopdf.h"
#include "render/cairopen.h"
#include "render/vectorpen.h"

bool print_lettered_page(Sink *sink, const Figure *figure, double shrink)
{
    Job *job = sink->job;
    if (figure->board_count * grid_cell_count(&figure->scene.maze->grid) > MAX_LETTERED_CELLS) {
        job->detail = "TEXT";
        return job_fail(job, "too-large-for-lettering", MAX_LETTERED_CELLS);
    }
    const Box page = {{0, 0}, figure->size};
    const char *title = figure->styling.title;
    cairo_t *cairo =
        begin_pdf(sink, (Point){page.high.x * shrink, page.high.y * shrink}, title ? title : "");
    TypeCase type = {0};
    PangoScribe pango = scribe_for_cairo(job, &type, cairo, page);
    CairoPlotter paths = plotter_for_cairo(cairo);
    cairo_scale(cairo, shrink, shrink);
    if (!figure->scene.transparent) {
        pango.scribe.fill(&pango.scribe, page, scene_color(&figure->scene, ROLE_BACKGROUND));
    }
    const bool ok =
        figure_plot(job, figure, &paths.plotter) && figure_letter(figure, &pango.scribe);
    type_case_free(&type);
    return finish_pdf(job, cairo) && ok;
}
