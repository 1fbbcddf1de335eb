/* The reader that the ascii, micromouse and unicode formats share. */
#ifndef MAZEGEN_POSTS_H
#define MAZEGEN_POSTS_H

#include "format/format.h"

/* For a drawing whose posts are this character, in lower case. */
size_t posts_score(Text head, char post);
Maze *posts_read(Lines *lines, Reading *reading);

/* For one in box characters. */
size_t boxes_score(Text head);
Maze *boxes_read(Lines *lines, Reading *reading);

#endif
