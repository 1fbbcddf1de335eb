/* The reader of ascii drawings that have no posts. */
#ifndef MAZEGEN_DASHES_H
#define MAZEGEN_DASHES_H

#include "format/format.h"

size_t dashes_score(Text head);
Maze *dashes_read(Lines *lines, Reading *reading);

#endif
