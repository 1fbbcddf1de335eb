/* A robot's occupancy map: a cell for each pixel of the whole picture. Free space is floor. */
#ifndef MAZEGEN_OCCUPANCY_H
#define MAZEGEN_OCCUPANCY_H

#include "image/recognize/picture.h"

/* Whatever the picture looks like. All beyond the guidance's crop is blocks. */
Maze *read_occupancy_map(Job *job, OriginalPicture *picture, const Guidance *guidance,
                         double last_fraction);

/* As picture_to_maze, unless the picture has mostly the greys that robots save. */
Maze *find_map_or_maze(Job *job, OriginalPicture *picture, const Guidance *guidance,
                       double last_fraction);

/* For the robots' own format, in which black and white without cells is a map too. */
Maze *find_maze_or_plain_map(Job *job, OriginalPicture *picture, const Guidance *guidance,
                             double last_fraction);

#endif
