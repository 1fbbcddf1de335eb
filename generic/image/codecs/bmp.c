/*
 * Reading BMP. Leptonica 1.82 refuses run lengths, OS/2 headers and bit fields, which are how
 * ImageMagick writes 16 bits or transparency.
 */
#include <string.h>

#include "image/codecs/codecs.h"

enum { FILE_HEADER = 14, CORE_HEADER = 12, INFO_HEADER = 40, ALPHA_HEADER = 56, V5_HEADER = 124 };
enum { PLAIN, RUNS_OF_8, RUNS_OF_4, BIT_FIELDS };

typedef struct Bmp {
    Text file;
    size_t header, depth, packing, start;
    int64_t width, height; /* rows run upwards, unless the height is negative */
    uint32_t masks[4];
} Bmp;

static Bmp bmp_of(Text file)
{
    Bmp bmp = {file, little_number(file, FILE_HEADER, 4), .start = little_number(file, 10, 4)};
    const size_t side = bmp.header == CORE_HEADER ? 2 : 4;
    bmp.width = (int32_t)little_number(file, 18, side);
    bmp.height = (int32_t)little_number(file, 18 + side, side);
    bmp.depth = little_number(file, 20 + 2 * side, 2);
    bmp.packing = bmp.header == CORE_HEADER ? PLAIN : little_number(file, 30, 4);
    const size_t bits = bmp.depth == 16 ? 5 : 8;
    for (size_t i = 0; i < 3; i++) {
        bmp.masks[i] = bmp.packing == BIT_FIELDS ? little_number(file, 54 + 4 * i, 4)
                                                 : ((1u << bits) - 1) << bits * (2 - i);
    }
    if (bmp.packing == BIT_FIELDS && bmp.header >= ALPHA_HEADER) {
        bmp.masks[3] = little_number(file, 66, 4);
    }
    return bmp;
}

bool is_bmp(Text head)
{
    const size_t header = little_number(head, FILE_HEADER, 4);
    return text_starts_with(head, "BM") &&
           (header == CORE_HEADER || (header >= INFO_HEADER && header <= V5_HEADER));
}

static bool measure(Job *job, Text file, int32_t *width, int32_t *height)
{
    const Bmp bmp = bmp_of(file);
    *width = (int32_t)bmp.width;
    *height = (int32_t)MIN(MAX(bmp.height, -bmp.height), INT32_MAX);
    const bool is_deep = bmp.depth == 16 || bmp.depth == 24 || bmp.depth == 32;
    const bool fits[] = {[PLAIN] = is_deep || bmp.depth == 1 || bmp.depth == 4 || bmp.depth == 8,
                         [RUNS_OF_8] = bmp.depth == 8,
                         [RUNS_OF_4] = bmp.depth == 4,
                         [BIT_FIELDS] = is_deep};
    return is_bmp(file) && bmp.packing < COUNT_OF(fits) && fits[bmp.packing];
}

/* Paints x, y with pixel `index` of those that begin at `offset` in the file. */
static void put(const Bmp *bmp, size_t offset, size_t index, int64_t x, int64_t y, uint8_t *rgba)
{
    const size_t bit = index * bmp->depth;
    uint32_t value = little_number(bmp->file, offset + bit / 8, (bmp->depth + 7) / 8);
    if (bmp->depth <= 8) {
        const size_t color = value >> (8 - bmp->depth - bit % 8) & ((1u << bmp->depth) - 1);
        value = little_number(
            bmp->file, FILE_HEADER + bmp->header + color * (bmp->header == CORE_HEADER ? 3 : 4), 3);
    }
    rgba += 4 * ((bmp->height < 0 ? y : bmp->height - 1 - y) * bmp->width + x);
    for (size_t i = 0; i < 4; i++) {
        const uint32_t mask = bmp->masks[i];
        rgba[i] = (uint8_t)(mask ? UINT64_C(255) * (value & mask) / mask : 255);
    }
}

static bool decode_runs(Job *job, const Bmp *bmp, int32_t height, uint8_t *rgba)
{
    enum { LINE_END, PICTURE_END, JUMP };
    int64_t x = 0, y = 0;
    for (size_t at = bmp->start; y < height;) {
        if (at >= bmp->file.length - 1 || !job_pace_rows(job, (int32_t)y, INT32_MAX, 256)) {
            return false;
        }
        const size_t run = little_number(bmp->file, at, 1);
        const size_t code = little_number(bmp->file, at + 1, 1);
        at += 2;
        if (run > 0 || code > JUMP) {
            for (size_t i = 0; i < (run ? run : code) && x < bmp->width; i++) {
                put(bmp, run ? at - 1 : at, run ? (bmp->packing == RUNS_OF_4) * (i % 2) : i, x++, y,
                    rgba);
            }
            at += run ? 0 : (code * bmp->depth + 15) / 16 * 2;
        } else if (code == JUMP) {
            x += little_number(bmp->file, at++, 1);
            y += little_number(bmp->file, at++, 1);
        } else {
            x = 0;
            y = code == LINE_END ? y + 1 : height;
        }
    }
    return true;
}

static bool decode(Job *job, Text file, int32_t width, int32_t height, uint8_t *rgba)
{
    const Bmp bmp = bmp_of(file);
    if (bmp.packing == RUNS_OF_8 || bmp.packing == RUNS_OF_4) {
        return decode_runs(job, &bmp, height, rgba);
    }
    const size_t stride = ((size_t)width * bmp.depth + 31) / 32 * 4;
    bool ok = bmp.start + (uint64_t)stride * (uint64_t)height <= file.length;
    for (int32_t y = 0; ok && y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            put(&bmp, bmp.start + (size_t)y * stride, (size_t)x, x, y, rgba);
        }
        ok = job_pace_rows(job, y, INT32_MAX, width);
    }
    return ok;
}

const WholeDecoder BMP_DECODER = {WHOLE_ROWS, "BMP", measure, decode};
