/* For formats that are read by inference, and so may be taken for another maze than was written. */
#ifndef MAZEGEN_READBACK_H
#define MAZEGEN_READBACK_H

#include "format/format.h"

/* Writes the maze, and warns unless reading that text gives the same cells and walls. */
bool write_and_read_back(Sink *sink, const Output *output,
                         bool (*write)(Sink *sink, const Output *output), const char *code);

#endif
