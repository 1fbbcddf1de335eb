/*
 * Telling a drawing in outline from a solid shape, and filling it. This is done on a small copy of
 * the picture, which keeps the darkest of each square of pixels so that no line is lost.
 */
#ifndef MAZEGEN_LINEART_H
#define MAZEGEN_LINEART_H

#include "grid/grid.h"

typedef struct LineArt {
    Job *job;
    int32_t scale;  /* pixels to a side of one of the copy's */
    int32_t margin; /* of paper round the copy, by which a fill gets round whatever it shows */
    Place size;     /* with the margin */
    uint8_t *levels, *flags;
    uint16_t *distances;
    uint32_t *queue;
} LineArt;

/* An empty page. Call lineart_close whatever this returns. */
bool lineart_open(Job *job, LineArt *art, int32_t width, int32_t height);
void lineart_close(LineArt *art);

/* Copies `length` pixels of one lightness, from `at` to the right. */
void lineart_draw(const LineArt *art, Place at, size_t length, uint8_t level);

/* The lightest level that is surely ink, and the lightest that may be a thin or a pale line. */
typedef struct InkLevels {
    uint8_t dark, faint;
} InkLevels;

/*
 * The grid has a cell for each pixel, with floor where it is dark. If the largest figure is an
 * outline, the floor becomes all that outlines enclose, and this returns true. A frame round the
 * page is taken away, also from round a solid figure.
 */
bool lineart_fill(const LineArt *art, InkLevels levels, const Grid *grid);

#endif
