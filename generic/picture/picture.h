/* Finding a maze in pixels. */
#ifndef MAZEGEN_PICTURE_H
#define MAZEGEN_PICTURE_H

#include "core/maze.h"

/* A blank picture, or a refusal if it is over the limit. Free it with memory_free. */
Backdrop *picture_create(Job *job, uint64_t width, uint64_t height);

/* Puts what is transparent on white or, under light walls, on black. */
void picture_flatten(Job *job, Backdrop *picture);

/* Takes the picture over: the maze keeps it as its backdrop. */
Maze *picture_to_maze(Job *job, Backdrop *picture);

/* A cell a pixel, with floor where the picture is opaque or, if all of it is, dark. Frees it. */
Maze *picture_to_silhouette(Job *job, Backdrop *picture);

#endif
