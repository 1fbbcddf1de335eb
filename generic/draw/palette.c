/* The colours of cells. */
#include "draw/palette.h"

void palette_init(Palette *palette, const Scene *scene)
{
    const bool building = scene->overlay && scene->overlay->builds;
    const bool has_gradient = scene->gradients[0] || scene->gradients[1];
    *palette = (Palette){
        .scene = scene,
        .cells = scene->maze->grid.cells,
        .marks = scene->overlay ? scene->overlay->marks : NULL,
        .tinted = scene->maze->costly_cells > 0 || has_gradient,
        .by_mark =
            {
                [MARK_FRONTIER] = scene_color(scene, ROLE_FRONTIER),
                [MARK_VISITED] = scene_color(scene, ROLE_EXPLORED),
                [MARK_CURRENT] = scene_color(scene, ROLE_CURRENT),
                [MARK_TRAIL] = scene_color(scene, ROLE_TRAIL),
                [MARK_ROUTE] = scene_color(scene, ROLE_ROUTE),
            },
        .shown_marks = BIT(MARK_CURRENT) | BIT(MARK_ROUTE) | BIT(MARK_TRAIL),
    };
    if (!scene->hides_explored || building) {
        palette->shown_marks |= BIT(MARK_FRONTIER) | BIT(MARK_VISITED);
    }
    for (size_t i = 0; has_gradient && i < 2; i++) {
        palette->fades[i] =
            scene->gradients[i] ? 1.0F / (float)(scene->gradients[i]->farthest + 1) : 0;
    }
    for (unsigned byte = 0; byte < COUNT_OF(palette->by_cell); byte++) {
        const Role solid = byte & CELL_OUTSIDE ? ROLE_BACKGROUND : ROLE_BLOCK;
        const Role floor = building && byte == 0 ? ROLE_UNBUILT : ROLE_FLOOR;
        palette->by_cell[byte] = scene_color(scene, byte & CELL_SOLID ? solid : floor);
    }
}

Color palette_tint(const Palette *palette, Cell cell, Color color, Mark mark)
{
    const Scene *scene = palette->scene;
    if (mark == MARK_NONE || mark == MARK_VISITED) {
        const float strongest = palette->fades[0] > 0 && palette->fades[1] > 0 ? 170 : 220;
        for (size_t i = 0; i < 2; i++) {
            const float moves = palette->fades[i] > 0
                                    ? (float)trace_distance(scene->gradients[i]->distances[cell])
                                    : -1;
            if (moves >= 0) {
                color = color_mix(color, scene_color(scene, (Role)(ROLE_FROM_START + i)),
                                  (uint32_t)(int32_t)(strongest * (1 - moves * palette->fades[i])));
            }
        }
    }
    const unsigned cost = maze_cost(scene->maze, cell);
    if (cost == 1) {
        return color;
    }
    /* Darker with each doubling of the cost, and fainter under a mark, which must stay readable. */
    const uint32_t share = 50 + 28 * highest_bit(cost);
    return color_mix(color, scene_color(scene, ROLE_MUD),
                     palette->shown_marks & BIT(mark) ? share / 2 : share);
}
