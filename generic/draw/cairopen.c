/* A pen that draws on a Cairo image. */
#include "draw/pen.h"

void cairo_use_color(cairo_t *cairo, Color color)
{
    cairo_set_source_rgb(cairo, (color >> 16 & 0xFF) / 255.0, (color >> 8 & 0xFF) / 255.0,
                         (color & 0xFF) / 255.0);
}

bool cairo_succeeded(Job *job, cairo_status_t status)
{
    return status == CAIRO_STATUS_SUCCESS ||
           job_fail(job, status == CAIRO_STATUS_NO_MEMORY ? STATUS_MEMORY : STATUS_VALUE,
                    "cannot draw: %s", cairo_status_to_string(status));
}

static void fill(Pen *pen, const Point *corners, unsigned count, Color color)
{
    cairo_t *cairo = ((CairoPen *)pen)->cairo;
    for (unsigned i = 0; i < count; i++) {
        cairo_line_to(cairo, corners[i].x, corners[i].y);
    }
    cairo_use_color(cairo, color);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    cairo_fill(cairo);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_DEFAULT);
}

void cairo_stroke_with(cairo_t *cairo, const Stroke *stroke)
{
    cairo_use_color(cairo, stroke->color);
    cairo_set_line_width(cairo, stroke->width);
    cairo_set_line_cap(cairo, stroke->square_ends ? CAIRO_LINE_CAP_SQUARE : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, stroke->square_ends ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo);
}

static void line(Pen *pen, Point from, Point to, const Stroke *stroke)
{
    cairo_t *cairo = ((CairoPen *)pen)->cairo;
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    cairo_stroke_with(cairo, stroke);
}

static void arc(Pen *pen, Point middle, Point from, double sweep, const Stroke *stroke)
{
    cairo_t *cairo = ((CairoPen *)pen)->cairo;
    const double angle = atan2(from.y - middle.y, from.x - middle.x);
    cairo_arc(cairo, middle.x, middle.y, point_distance(middle, from), angle + fmin(sweep, 0),
              angle + fmax(sweep, 0));
    cairo_stroke_with(cairo, stroke);
}

CairoPen cairo_pen(cairo_t *cairo)
{
    return (CairoPen){{fill, line, arc}, cairo};
}
