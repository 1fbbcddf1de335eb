/* Decoding a PNG a row at a time. */
#ifndef MAZEGEN_PNGROWS_H
#define MAZEGEN_PNGROWS_H

#include <png.h>

#include "image/original.h"

extern const Decoder PNG_DECODER;

/* libpng's callbacks. Their context is the job. */
void report_png_error(png_structp png, png_const_charp message);
void ignore_png_warning(png_structp png, png_const_charp message);
png_voidp take_png_memory(png_structp png, png_alloc_size_t size);
void free_png_memory(png_structp png, png_voidp block);

#endif
