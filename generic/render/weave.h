/* The cells of a weave: corridors with rounded bends, set in from the edges so that bridges show.
 */
#ifndef MAZEGEN_WEAVE_H
#define MAZEGEN_WEAVE_H

#include "render/board.h"

/* From a cell's centre to the middle of its walls, in pixels. */
double weave_half_width(const Board *board);

/* The ground beside the corridors of a cell. */
Color weave_ground(const Board *board);

/* `opening` is a side on the border that is left open, or 0. */
void weave_draw_floor(const Board *board, Pen *pen, const Palette *palette, Cell cell,
                      unsigned opening);
void weave_draw_shadows(const Board *board, Pen *pen, const Palette *palette, Cell cell);
void weave_draw_walls(const Board *board, Pen *pen, const Stroke *stroke, Cell cell,
                      unsigned opening);

#endif
