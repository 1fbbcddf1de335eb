/* The reader of the json format: our own files, and any other list of rows. */
#ifndef MAZEGEN_JSONREAD_H
#define MAZEGEN_JSONREAD_H

#include "format/format.h"

Maze *json_read(Lines *lines, Reading *reading);

#endif
