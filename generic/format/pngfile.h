/*
 * Our PNG files carry their maze in two private chunks: "maZe", as often as needed, holds the
 * deflated mazegen format; "maSm", after the pixels, has their checksum. See docs/formats.md.
 */
#ifndef MAZEGEN_PNGFILE_H
#define MAZEGEN_PNGFILE_H

#include "format/format.h"
#include "image/codecs/deflate.h"
#include "image/codecs/pngrows.h"

#define MAZE_CHUNK "maZe"
#define SEAL_CHUNK "maSm"

/*
 * The seal: the CRC of all pixels as RGBA, then the grid's origin and pitch in 1/256 pixels. Over a
 * photograph it goes on with the grid's four corners, and a corridor's width if cells are pixels.
 */
enum { SEAL_WORDS = 5, LONG_SEAL_WORDS = 14, SEAL_UNIT = 256 };

bool write_png(Sink *sink, const Output *output);
Maze *read_png(Source *source, Reading *reading);

#endif
