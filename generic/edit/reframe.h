/* A new board round the cells of a maze: cropped, flipped, turned, or of another size. */
#ifndef MAZEGEN_REFRAME_H
#define MAZEGEN_REFRAME_H

#include "edit/paste.h"

/* The smallest board that holds the paste's area after a motion, with all else outside. */
Maze *reframe_to_area(Job *job, Paste *paste, Motion wanted);

/*
 * A board of open floor, with the paste at `anchor`, in shares of the width and of the height.
 * Nothing is cut off along an axis that does not shrink.
 */
Maze *reframe_to_size(Job *job, Paste *paste, int64_t width, int64_t height, Point anchor);

#endif
