/* Reading PBM, PGM and PPM. Leptonica 1.82 refuses most maximum values, such as 1, 100 and 1023. */
#include "image/codecs/codecs.h"

typedef struct Pnm {
    Text rest;
    bool is_raw, is_bitmap;
    int channels;
    int32_t width, height, maximum; /* negative if missing */
} Pnm;

static void skip(Text *text, size_t count)
{
    *text = (Text){text->bytes + count, text->length - count};
}

static void skip_comment(Text *text)
{
    if (text_starts_with(*text, "#")) {
        while (text->length > 0 && text->bytes[0] != '\n' && text->bytes[0] != '\r') {
            skip(text, 1);
        }
    }
}

/* The next number, or -1 if there is none. */
static int32_t take_number(Text *text, size_t most_digits)
{
    for (skip_comment(text); text->length > 0 && is_white_space(text->bytes[0]);
         skip_comment(text)) {
        skip(text, 1);
    }
    int64_t number = 0;
    size_t digits = 0;
    while (digits < MIN(most_digits, text->length) && is_digit(text->bytes[digits])) {
        number = MIN(10 * number + (text->bytes[digits] - '0'), INT32_MAX);
        digits++;
    }
    skip(text, digits);
    return digits > 0 ? (int32_t)number : -1;
}

static Pnm pnm_of(Text file)
{
    const int kind = file.length > 2 && file.bytes[0] == 'P' ? file.bytes[1] - '0' : 0;
    if (kind < 1 || kind > 6 || !(is_white_space(file.bytes[2]) || file.bytes[2] == '#')) {
        return (Pnm){file, .width = -1, .height = -1, .maximum = -1};
    }
    Pnm pnm = {file, kind > 3, kind % 3 == 1, .channels = kind % 3 == 0 ? 3 : 1};
    skip(&pnm.rest, 2);
    pnm.width = take_number(&pnm.rest, SIZE_MAX);
    pnm.height = take_number(&pnm.rest, SIZE_MAX);
    pnm.maximum = pnm.is_bitmap ? 1 : take_number(&pnm.rest, SIZE_MAX);
    skip_comment(&pnm.rest);
    skip(&pnm.rest, MIN(pnm.rest.length, 1));
    return pnm;
}

bool is_pnm(Text head)
{
    return pnm_of(head).height >= 0;
}

static bool measure(Job *job, Text file, int32_t *width, int32_t *height)
{
    const Pnm pnm = pnm_of(file);
    *width = pnm.width;
    *height = pnm.height;
    return pnm.maximum >= 1 && pnm.maximum <= UINT16_MAX;
}

/* The next sample, which is of column x, or -1 if there is none. */
static int32_t take_sample(Pnm *pnm, int32_t x)
{
    if (!pnm->is_raw) {
        return take_number(&pnm->rest, pnm->is_bitmap ? 1 : SIZE_MAX);
    }
    const uint8_t *bytes = (const uint8_t *)pnm->rest.bytes;
    const size_t size = pnm->maximum > UINT8_MAX ? 2 : 1;
    if (pnm->rest.length < size) {
        return -1;
    }
    if (pnm->is_bitmap) {
        skip(&pnm->rest, x % 8 == 7 || x == pnm->width - 1);
        return bytes[0] >> (7 - x % 8) & 1;
    }
    skip(&pnm->rest, size);
    return size == 2 ? bytes[0] << 8 | bytes[1] : bytes[0];
}

static bool decode(Job *job, Text file, int32_t width, int32_t height, uint8_t *rgba)
{
    Pnm pnm = pnm_of(file);
    const int32_t maximum = MAX(pnm.maximum, 1);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++, rgba += 4) {
            for (int i = 0; i < pnm.channels; i++) {
                const int32_t sample = take_sample(&pnm, x);
                if (sample < 0 || sample > maximum) {
                    return false;
                }
                const int32_t light = pnm.is_bitmap ? !sample : sample;
                rgba[i] = (uint8_t)((255 * light + maximum / 2) / maximum);
            }
            if (pnm.channels == 1) {
                rgba[1] = rgba[2] = rgba[0];
            }
            rgba[3] = 255;
        }
        if (!job_pace_rows(job, y, INT32_MAX, width)) {
            return false;
        }
    }
    return true;
}

const WholeDecoder PNM_DECODER = {WHOLE_ROWS, "PNM", measure, decode};
