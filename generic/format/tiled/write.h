/* Writing a maze as a map of Tiled, in one file: the pictures of its tiles lie inside. */
#ifndef MAZEGEN_TILEDWRITE_H
#define MAZEGEN_TILEDWRITE_H

#include "format/format.h"

bool tmx_write(Sink *sink, const Output *output);
bool tmj_write(Sink *sink, const Output *output);

#endif
