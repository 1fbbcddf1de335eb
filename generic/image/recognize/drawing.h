/*
 * Reading a clean drawing of squares, exactly and at any size. What it cannot read, or is unsure
 * of, is left to the reader of photographs.
 */
#ifndef MAZEGEN_DRAWING_H
#define MAZEGEN_DRAWING_H

#include "grid/maze.h"

typedef struct Drawing {
    Maze *maze;      /* NULL if the picture is no such drawing; that is no failure */
    bool has_pixels; /* its blocks are so small that no other reading could be better */
    bool is_sure;    /* its walls are plain, and it shows two ends that a route joins */
} Drawing;

Drawing read_drawing(Job *job, OriginalPicture *picture, Box area, double last_fraction);

#endif
