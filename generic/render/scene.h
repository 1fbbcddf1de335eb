/* What is drawn and where: the one drawing routine behind the screen and every picture. */
#ifndef MAZEGEN_SCENE_H
#define MAZEGEN_SCENE_H

#include "render/palette.h"
#include "render/pen.h"
#include "trace/trace.h"

/* Cell sizes in pixels. */
enum { SMALLEST_FRAMED = 7, SMALLEST_WITH_ARROW = 14 };

typedef struct Scene {
    const Maze *maze;
    const Overlay *overlay; /* may be NULL; its marks colour the cells */
    bool is_building;       /* cells without any open side are yet to be reached */
    bool hides_explored;
    const Overlay *design;       /* the traits of a design check, or NULL */
    const Overlay *gradients[2]; /* from the start and from the end; each may be NULL */
    const Overlay *fog;          /* may be NULL; cells without a mark in it are hidden */
    const Trace *trace;          /* may be NULL; for the two that follow */
    bool shows_arrows;           /* from each cell to its parent */
    bool shows_state;            /* the current cell, those it looks at, all that wait, and sets */
    bool shows_numbers;          /* they are written over it, and need the middles of the cells */
    const Cell *route;           /* drawn as a line */
    size_t route_length;
    const Array *waypoints; /* of Cell; unless NULL, they are drawn in place of that line */
    Theme theme;
    bool grid_lines;
    bool has_plain_grid; /* its lines do not fade on coloured cells */
    bool is_picture;     /* nothing is simplified for speed or enlarged to stay visible */
    bool as_pixels;      /* only whole cells: no lines, no discs */
    bool transparent, hides_markers;
    bool openings;     /* in the border, at the start and the end */
    double scale;      /* pixels a unit */
    Point origin;      /* the pixel at which the grid's top left corner lies */
    double wall_width; /* in pixels */
} Scene;

/* Takes the marks, the walls and the route so far from a trace. */
void scene_show_trace(Scene *scene, const Trace *trace);

/* A wall width that suits the scale. */
double scene_usual_wall_width(const Scene *scene);

/* How far, in pixels, what is drawn for a cell can reach beyond its centre. */
double scene_reach(const Scene *scene);

/* Lists the floor cells that show within a box of pixels. */
bool scene_list_cells(Job *job, const Scene *scene, Box area, Array *cells);

/* Calls `visit` for each of them instead. */
void scene_visit_cells(const Scene *scene, Pen *pen, Box area,
                       void (*visit)(const Scene *, Pen *, Cell));

/* Draws the layers of all that shows within a box of pixels. */
void scene_draw_floor(const Scene *scene, Pen *pen, Box area);
void scene_draw_blocks(const Scene *scene, Pen *pen, Box area);
void scene_draw_walls(const Scene *scene, Pen *pen, Box area);
void scene_draw_fog(const Scene *scene, Pen *pen, Box area); /* in place of the walls */
void scene_draw_route(const Scene *scene, Pen *pen, Box area);
void scene_draw_waypoints(const Scene *scene, Pen *pen, Box area); /* part of the route */
void scene_draw_markers(const Scene *scene, Pen *pen, Box area);
void scene_draw_stairs(const Scene *scene, Pen *pen, Box area);
void scene_draw_details(const Scene *scene, Pen *pen, Box area);

/* The side of a marker's cell that is left open in the border, as a set; or none. */
unsigned scene_opening(const Scene *scene, Cell cell);

/* The texture of one muddy cell, over the colour that it has. */
void scene_draw_mud(const Scene *scene, Pen *pen, Cell cell, Color ground);

/* Whether a number will be written in the cell. */
bool scene_has_number(const Scene *scene, Cell cell);

/* Floor and walls a pixel at a time, for cells too small to draw one by one. */
bool scene_sample(Job *job, const Scene *scene, const Raster *raster);

/* Fills the raster with the background. */
void scene_clear(const Scene *scene, const Raster *raster);

/* Fills the raster with the scene, by the fastest means that suits its scale. */
bool scene_paint(Job *job, const Scene *scene, const Raster *raster);

static inline Coloring scene_coloring(const Scene *scene)
{
    return (Coloring){scene->maze,           &scene->theme,
                      scene->overlay,        {scene->gradients[0], scene->gradients[1]},
                      scene->design,         scene->is_building,
                      scene->hides_explored, scene->trace && scene->shows_state};
}

static inline Color scene_color(const Scene *scene, Role role)
{
    return scene->theme.colors[role];
}

/* The width of a square as large as a cell, in pixels. */
static inline double scene_cell_size(const Scene *scene)
{
    return scene->scale * sqrt(scene->maze->grid.shape->cell_area);
}

static inline Point scene_to_pixels(const Scene *scene, Point point)
{
    return (Point){scene->origin.x + point.x * scene->scale,
                   scene->origin.y + point.y * scene->scale};
}

static inline Point scene_to_units(const Scene *scene, Point pixel)
{
    return (Point){(pixel.x - scene->origin.x) / scene->scale,
                   (pixel.y - scene->origin.y) / scene->scale};
}

#endif
