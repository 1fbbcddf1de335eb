/*
 * The one place where bytes become text: UTF-8, or UTF-16 where a byte-order mark says so.
 * Bytes that do not decode become U+FFFD.
 */
#ifndef MAZEGEN_DECODE_H
#define MAZEGEN_DECODE_H

#include <iconv.h>

#include "base/stream.h"

#define REPLACEMENT "\xEF\xBF\xBD"

typedef struct TextDecoder {
    Source text; /* well-formed UTF-8 without a mark; this is what one reads */
    Source *raw;
    size_t unit; /* bytes in a code unit of `raw` */
    bool has_mark;
    iconv_t converter;
    bool has_converter;
} TextDecoder;

/* The decoder must stay where it is until it is closed. A failure is left in the source's job. */
void decoder_open(TextDecoder *decoder, Source *raw);
void decoder_close(TextDecoder *decoder);

#endif
