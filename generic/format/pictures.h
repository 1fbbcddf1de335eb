/* What the readers of all picture formats share. */
#ifndef MAZEGEN_PICTURES_H
#define MAZEGEN_PICTURES_H

#include "format/format.h"
#include "image/original.h"

typedef Maze *FindMaze(Job *job, OriginalPicture *picture, const Guidance *guidance,
                       double last_fraction);

/* Reads a silhouette if that is wanted, and else what `find` finds. */
Maze *read_picture(Source *source, Reading *reading, const Decoder *decoder, FindMaze *find);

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

/* A little-endian number of up to four bytes, or 0 past the file's end. */
static inline uint32_t little_number(Text file, size_t offset, size_t size)
{
    uint32_t number = 0;
    for (size_t i = size; offset < file.length && size <= file.length - offset && i-- > 0;) {
        number = number << 8 | (uint8_t)file.bytes[offset + i];
    }
    return number;
}

/* These tell a file's kind even if the library that reads it is missing. */
size_t score_webp(Text head);
size_t score_svg(Text head);

Maze *read_gif(Source *source, Reading *reading);
Maze *read_svg(Source *source, Reading *reading);

#endif
