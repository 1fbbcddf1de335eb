/* The decoders of picture files. Each exists only if the build has its library. */
#ifndef MAZEGEN_CODECS_H
#define MAZEGEN_CODECS_H

#include "image/original.h"

/* A format that is not decoded row by row. Its `rows` are WHOLE_ROWS. */
typedef struct WholeDecoder {
    Decoder rows;
    const char *name;

    /* If either returns false without failing the job, the file is called damaged. */
    bool (*measure)(Job *job, Text file, int32_t *width, int32_t *height);
    bool (*decode)(Job *job, Text file, int32_t width, int32_t height, uint8_t *zeroed_rgba);
} WholeDecoder;

typedef struct WholeRows {
    Job *job;
    OriginalPicture *picture;
    uint8_t *rgba;
} WholeRows;

bool whole_open(void *state, Job *job, OriginalPicture *picture);
bool whole_read_row(void *state, int32_t y, uint8_t *rgba);
void whole_close(void *state);

#define WHOLE_ROWS                                                 \
    {                                                              \
        sizeof(WholeRows), whole_open, whole_read_row, whole_close \
    }

/* As isspace, which depends on the host's locale. */
static inline bool is_white_space(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

/* A little-endian number of up to four bytes, or 0 past the file's end. */
static inline uint32_t little_number(Text file, size_t offset, size_t size)
{
    uint32_t number = 0;
    for (size_t i = size; offset < file.length && size <= file.length - offset && i-- > 0;) {
        number = number << 8 | (uint8_t)file.bytes[offset + i];
    }
    return number;
}

extern const WholeDecoder BMP_DECODER, GIF_DECODER, PNM_DECODER, SVG_DECODER, WEBP_DECODER;
extern const Decoder JPEG_DECODER;

/* Whether a file that begins so is one. */
bool is_bmp(Text head);
bool is_pnm(Text head);

/* A picture to be encoded. */
typedef struct RowSource {
    int32_t width, height;
    uint16_t dots_per_inch;                    /* or 0 */
    uint8_t *(*row)(void *context, int32_t y); /* RGBA, which may be overwritten; NULL on failure */
    void *context;
} RowSource;

bool encode_jpeg(Sink *sink, const RowSource *source);

#endif
