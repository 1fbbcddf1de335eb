/* A pen is where drawing goes: through Cairo, or straight into pixels. Coordinates are pixels. */
#ifndef MAZEGEN_PEN_H
#define MAZEGEN_PEN_H

#include <cairo.h>

#include "core/grid.h"
#include "draw/theme.h"

/* A part of a larger picture, in the layout of a Cairo image. */
typedef struct Raster {
    uint32_t *pixels;
    int32_t left, top, width, height;
} Raster;

typedef struct Stroke {
    Color color;
    double width;
    bool square_ends;
} Stroke;

typedef struct Pen Pen;

struct Pen {
    /* Polygons that share an edge leave no seam between them. */
    void (*fill)(Pen *pen, const Point *corners, unsigned count, Color color);
    void (*line)(Pen *pen, Point from, Point to, const Stroke *stroke);

    /* NULL in a pen that is content with arcs cut into lines. A positive sweep is clockwise. */
    void (*arc)(Pen *pen, Point middle, Point from, double sweep, const Stroke *stroke);
};

/* Quick for many small things, where Cairo's cost a call would dominate. */
typedef struct PixelPen {
    Pen pen;
    Raster raster;
} PixelPen;

PixelPen pixel_pen(const Raster *raster);

typedef struct CairoPen {
    Pen pen;
    cairo_t *cairo;
} CairoPen;

CairoPen cairo_pen(cairo_t *cairo);

void cairo_use_color(cairo_t *cairo, Color color);
void cairo_stroke_with(cairo_t *cairo, const Stroke *stroke);

/* Turns a failure of Cairo's into one of the job's. */
bool cairo_succeeded(Job *job, cairo_status_t status);

static inline Box raster_box(const Raster *raster)
{
    return (Box){{raster->left, raster->top},
                 {(double)raster->left + raster->width, (double)raster->top + raster->height}};
}

#endif
