/* Giving out the rows of a picture that is decoded whole. */
#include <string.h>

#include "image/codecs/codecs.h"

static bool fail_damaged(Job *job, const WholeDecoder *decoder)
{
    return job_fail(job, "picture-unreadable", decoder->name);
}

bool whole_open(void *state, Job *job, OriginalPicture *picture)
{
    const WholeDecoder *decoder = (const WholeDecoder *)picture->decoder;
    *(WholeRows *)state = (WholeRows){job, picture, NULL};
    if (picture->width > 0) {
        return true;
    }
    while (original_bytes_from(picture, picture->bytes.count).length > 0) {
    }
    return job->status == STATUS_OK && ((decoder->measure(job, original_bytes_from(picture, 0),
                                                          &picture->width, &picture->height) &&
                                         picture->width > 0 && picture->height > 0) ||
                                        fail_damaged(job, decoder));
}

bool whole_read_row(void *state, int32_t y, uint8_t *rgba)
{
    WholeRows *rows = state;
    OriginalPicture *picture = rows->picture;
    const WholeDecoder *decoder = (const WholeDecoder *)picture->decoder;
    const size_t row_size = 4 * (size_t)picture->width;
    uint8_t **pixels = picture->keeps_pixels ? &picture->pixels : &rows->rgba;
    if (!*pixels) {
        *pixels = memory_take(rows->job, (size_t)picture->height, row_size);
        if (!*pixels || !decoder->decode(rows->job, original_bytes_from(picture, 0), picture->width,
                                         picture->height, *pixels)) {
            return fail_damaged(rows->job, decoder);
        }
    }
    memcpy(rgba, *pixels + (size_t)y * row_size, row_size);
    return true;
}

void whole_close(void *state)
{
    memory_free(((WholeRows *)state)->rgba);
}
