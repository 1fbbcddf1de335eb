/* Decoding a PNG a row at a time. */
#ifndef MAZEGEN_PNGROWS_H
#define MAZEGEN_PNGROWS_H

#include "image/original.h"

extern const Decoder PNG_DECODER;

#endif
