/* The colours of cells. */
#include "draw/palette.h"

void palette_init(Palette *palette, const Scene *scene)
{
    const bool building = scene->overlay && scene->overlay->builds;
    *palette = (Palette){
        .scene = scene,
        .cells = scene->maze->grid.cells,
        .marks = scene->overlay ? scene->overlay->marks : NULL,
        .tinted = scene->maze->costly_cells > 0,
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
    for (unsigned byte = 0; byte < COUNT_OF(palette->by_cell); byte++) {
        const Role solid = byte & CELL_OUTSIDE ? ROLE_BACKGROUND : ROLE_BLOCK;
        const Role floor = building && byte == 0 ? ROLE_UNBUILT : ROLE_FLOOR;
        palette->by_cell[byte] = scene_color(scene, byte & CELL_SOLID ? solid : floor);
    }
}

Color palette_tint(const Palette *palette, Cell cell, Color color, Mark mark)
{
    const Scene *scene = palette->scene;
    const unsigned cost = maze_cost(scene->maze, cell);
    if (cost == 1) {
        return color;
    }
    /* Darker with each doubling of the cost, and fainter under a mark, which must stay readable. */
    const uint32_t share = 50 + 28 * highest_bit(cost);
    return color_mix(color, scene_color(scene, ROLE_MUD),
                     palette->shown_marks & BIT(mark) ? share / 2 : share);
}
