/* A maze as programmers write one: a list of rows, perhaps with a start and a goal beside it. */
#ifndef MAZEGEN_LISTS_H
#define MAZEGEN_LISTS_H

#include "format/format.h"
#include "format/infer/brackets.h"

Maze *lists_read(Job *job, const Brackets *brackets, Reading *reading);

#endif
