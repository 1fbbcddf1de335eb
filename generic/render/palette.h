/* The colour of each cell, worked out fast enough to do it for every pixel. */
#ifndef MAZEGEN_PALETTE_H
#define MAZEGEN_PALETTE_H

#include "grid/maze.h"
#include "render/theme.h"
#include "trace/overlay.h"

/* All that decides the colour of a cell. */
typedef struct Coloring {
    const Maze *maze;
    const Theme *theme;
    const Overlay *overlay;      /* may be NULL, as may each gradient */
    const Overlay *gradients[2]; /* from the start and from the end */
    const Overlay *design;       /* may be NULL */
    bool is_building, hides_explored;
    bool shows_state; /* sets, and waiting cells that have no mark */
} Coloring;

typedef struct Palette {
    Coloring coloring;
    const uint8_t *cells;
    const uint8_t *marks; /* may be NULL */
    bool tinted;          /* some floor is not plain */
    Color by_cell[256];   /* by the grid's byte */
    Color by_mark[MARK_BITS + 1];
    float fades[2];       /* of each gradient, for each move */
    unsigned shown_marks; /* a bit for each Mark */
} Palette;

void palette_init(Palette *palette, Coloring coloring);
Color palette_tint(const Palette *palette, Cell cell, Color color, Mark mark);

static inline Color palette_color(const Palette *palette, Cell cell)
{
    const uint8_t byte = palette->cells[cell];
    const unsigned shown = byte & CELL_SOLID ? 0 : palette->shown_marks;
    const Mark mark = palette->marks ? palette->marks[cell] & MARK_BITS : MARK_NONE;
    const Color marked = palette->by_mark[mark];
    const Color unmarked = palette->by_cell[byte];
    const Color color = shown >> mark & 1U ? marked : unmarked;
    return palette->tinted && !(byte & CELL_SOLID) ? palette_tint(palette, cell, color, mark)
                                                   : color;
}

#endif
