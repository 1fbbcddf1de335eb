/* WebP and PNM pictures, which Leptonica decodes. */
#define Box LeptonicaBox /* we have a Box too */
#include <leptonica/allheaders.h>
#undef Box

#include "format/pictures.h"
#include "picture/occupancy.h"

static bool measure(Job *job, Text file, int32_t *width, int32_t *height)
{
    setMsgSeverity(L_SEVERITY_NONE);
    /* Leptonica goes by the content, and would hand any other kind to another library. */
    if (score_pnm(file)) {
        return readHeaderMemPnm((const l_uint8 *)file.bytes, file.length, width, height, NULL, NULL,
                                NULL, NULL) == 0;
    }
    return score_webp(file) && pixReadHeaderMem((const l_uint8 *)file.bytes, file.length, NULL,
                                                width, height, NULL, NULL, NULL) == 0;
}

static bool decode(Job *job, Text file, int32_t width, int32_t height, uint8_t *rgba)
{
    const l_uint8 *bytes = (const l_uint8 *)file.bytes;
    PIX *pix = score_pnm(file) ? pixReadMemPnm(bytes, file.length) : pixReadMem(bytes, file.length);
    bool ok = pix && pixGetWidth(pix) == width && pixGetHeight(pix) == height;
    const int depth = ok ? pixGetDepth(pix) : 0;
    const bool has_alpha = ok && pixGetSpp(pix) == 4;
    for (int32_t y = 0; ok && y < height; y++) {
        for (int32_t x = 0; x < width; x++, rgba += 4) {
            l_uint32 value;
            pixGetPixel(pix, x, y, &value);
            if (depth == 16 && file.bytes[1] == '5') {
                /* Leptonica takes the file's two bytes in the machine's order. */
                const uint16_t sample = (uint16_t)value;
                value = 257u * *(const uint8_t *)&sample;
            }
            if (depth < 32) {
                value =
                    0x01010100u * (depth == 1 ? 255 * !value : 255 * value / ((1u << depth) - 1));
            }
            for (int i = 0; i < 4; i++) {
                rgba[i] = i < 3 || has_alpha ? (uint8_t)(value >> (24 - 8 * i)) : 255;
            }
        }
        ok = job_pace_rows(job, y, INT32_MAX, width);
    }
    pixDestroy(&pix);
    return ok;
}

static Maze *read_webp(Source *source, Reading *reading)
{
    static const WholeDecoder decoder = {WHOLE_ROWS, "WebP", measure, decode};
    return read_picture(source, reading, &decoder.rows, find_map_or_maze);
}

static Maze *read_pnm(Source *source, Reading *reading)
{
    static const WholeDecoder decoder = {WHOLE_ROWS, "PNM", measure, decode};
    return read_picture(source, reading, &decoder.rows, find_maze_or_plain_map);
}

const Format WEBP_FORMAT = {
    .name = "webp",
    .title = "WebP picture",
    .extensions = ".webp",
    .is_picture = true,
    .score = score_webp,
    .read_bytes = read_webp,
};

const Format PNM_FORMAT = {
    .name = "pnm",
    .title = "PNM picture",
    .extensions = ".pnm .pbm .pgm .ppm",
    .is_picture = true,
    .score = score_pnm,
    .read_bytes = read_pnm,
};
