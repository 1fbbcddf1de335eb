/* A route at any angle: straight lines, with a dot at each bend. */
#include "render/scene.h"

void scene_draw_waypoints(const Scene *scene, Pen *pen, Box area)
{
    const Grid *grid = &scene->maze->grid;
    const Cell *cells = cells_in(scene->waypoints);
    const size_t count = scene->waypoints->count;
    const Stroke line = {scene_color(scene, ROLE_LINE), fmax(1, scene_cell_size(scene) * 0.16),
                         false};
    const Stroke dot = {line.color, 2.4 * line.width, false};
    for (size_t i = 1; i < count && (!pen->goes_on || pen->goes_on(pen, i, count)); i++) {
        const Point from = scene_to_pixels(scene, grid_center(grid, cells[i - 1]));
        const Point to = scene_to_pixels(scene, grid_center(grid, cells[i]));
        if (fmax(from.y, to.y) + dot.width < area.low.y ||
            fmin(from.y, to.y) - dot.width > area.high.y) {
            continue;
        }
        if (on_one_storey(grid, cells[i - 1], cells[i])) {
            pen->line(pen, from, to, &line);
        }
        if (i + 1 < count) {
            pen->line(pen, to, to, &dot);
        }
    }
}
