/* Painting the screen: choosing, by the size of a cell, the fastest means that looks right. */
#include "render/scene.h"
#if HAVE_CAIRO
#include "render/cairopen.h"
#endif

/* A cell size in pixels. */
enum { SMALLEST_FOR_CAIRO = 72 };

static void draw_layers(const Scene *scene, Pen *pen, Box area, bool with_cells)
{
    if (with_cells) {
        scene_draw_floor(scene, pen, area);
        scene_draw_blocks(scene, pen, area);
        if (scene->fog) {
            scene_draw_fog(scene, pen, area);
        } else {
            scene_draw_walls(scene, pen, area);
        }
    }
    scene_draw_route(scene, pen, area);
    scene_draw_markers(scene, pen, area);
    scene_draw_stairs(scene, pen, area);
    scene_draw_details(scene, pen, area);
}

#if HAVE_CAIRO
static bool paint_with_cairo(Job *job, const Scene *scene, const Raster *raster)
{
    cairo_t *cairo = cairo_for_raster(raster);
    CairoPen pen = pen_for_cairo(cairo);
    draw_layers(scene, &pen.pen, raster_box(raster), true);
    const cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    return check_cairo_status(job, status);
}
#endif

void scene_clear(const Scene *scene, const Raster *raster)
{
    const Color background = scene->transparent ? 0 : OPAQUE | scene_color(scene, ROLE_BACKGROUND);
    const size_t count = (size_t)raster->width * (size_t)raster->height;
    for (size_t i = 0; i < count; i++) {
        raster->pixels[i] = background;
    }
}

/* The outside is painted too, since samples of the cells at the border spill into it. */
static void sample_fog(const Scene *scene, const Raster *raster)
{
    const Grid *grid = &scene->maze->grid;
    for (int32_t y = raster->top; y < raster->top + raster->height; y++) {
        for (int32_t x = raster->left; x < raster->left + raster->width; x++) {
            const Place place =
                grid->shape->place_at(grid, scene_to_units(scene, (Point){x + 0.5, y + 0.5}));
            const Cell cell = grid_cell_checked(grid, place.x, place.y);
            if (grid->cells[cell] & CELL_OUTSIDE) {
                *raster_at(raster, x, y) = scene_color(scene, ROLE_BACKGROUND);
            } else if (overlay_mark(scene->fog, cell) == MARK_NONE) {
                *raster_at(raster, x, y) = scene_color(scene, ROLE_UNBUILT);
            }
        }
    }
}

bool scene_paint(Job *job, const Scene *scene, const Raster *raster)
{
    const double size = scene_cell_size(scene);
    const bool sampled = !scene->is_picture && size < scene->maze->grid.shape->smallest_drawn;
    if (!sampled) {
        scene_clear(scene, raster);
    } else if (!scene_sample(job, scene, raster)) {
        return false;
    } else if (scene->fog) {
        sample_fog(scene, raster);
    }
#if HAVE_CAIRO
    if (size >= SMALLEST_FOR_CAIRO && raster->width <= INT16_MAX) {
        return paint_with_cairo(job, scene, raster);
    }
#endif
    PixelPen pen = pen_for_pixels(raster);
    draw_layers(scene, &pen.pen, raster_box(raster), !sampled);
    return true;
}
