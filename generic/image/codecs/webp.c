/* Reading WebP, which Leptonica decodes. */
#define Box LeptonicaBox /* we have a Box too */
#include <leptonica/allheaders.h>
#undef Box

#include "image/codecs/codecs.h"
#include "image/leptonica.h"

enum { FILE_HEADER = 12, CHUNK_HEADER = 8, FRAME_HEADER = 16 };

typedef struct WebpFrame {
    Text bytes;
    int32_t left, top;
} WebpFrame;

/* The whole of a still picture. Leptonica refuses an animation, but takes one frame's chunks. */
static WebpFrame first_frame(Text file)
{
    for (size_t at = FILE_HEADER; at + CHUNK_HEADER <= file.length;) {
        const size_t size = little_number(file, at + 4, 4), start = at + CHUNK_HEADER;
        if (size > file.length - start) {
            break;
        }
        if (text_starts_with((Text){file.bytes + at, 4}, "ANMF") && size > FRAME_HEADER) {
            return (WebpFrame){{file.bytes + start + FRAME_HEADER, size - FRAME_HEADER},
                               2 * (int32_t)little_number(file, start, 3),
                               2 * (int32_t)little_number(file, start + 3, 3)};
        }
        at = start + size + size % 2;
    }
    return (WebpFrame){file, 0, 0};
}

static bool measure(Job *job, Text file, int32_t *width, int32_t *height)
{
    l_int32 channels;
    leptonica_begin();
    const bool ok =
        readHeaderMemWebP((const l_uint8 *)file.bytes, file.length, width, height, &channels) == 0;
    leptonica_end();
    return ok;
}

static bool decode(Job *job, Text file, int32_t width, int32_t height, uint8_t *rgba)
{
    const WebpFrame frame = first_frame(file);
    int32_t across, down;
    if (!measure(job, frame.bytes, &across, &down) || across > width - frame.left ||
        down > height - frame.top) {
        return false;
    }
    leptonica_begin();
    PIX *pix = pixReadMemWebP((const l_uint8 *)frame.bytes.bytes, frame.bytes.length);
    leptonica_end();
    bool ok = pix != NULL;
    for (int32_t y = 0; ok && y < down; y++) {
        const l_uint32 *from = pixGetData(pix) + (size_t)y * (size_t)pixGetWpl(pix);
        uint8_t *to = rgba + 4 * ((size_t)(frame.top + y) * (size_t)width + (size_t)frame.left);
        for (int32_t i = 0; i < 4 * across; i++) {
            to[i] = (uint8_t)(from[i / 4] >> (24 - 8 * (i % 4)));
        }
        ok = job_pace_rows(job, y, INT32_MAX, across);
    }
    pixDestroy(&pix);
    return ok;
}

const WholeDecoder WEBP_DECODER = {WHOLE_ROWS, "WebP", measure, decode};
