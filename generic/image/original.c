/* Keeping a picture's file, and reading its rows. */
#include "image/original.h"

#include <math.h>
#include <string.h>

void original_destroy(void *block)
{
    array_free(&((OriginalPicture *)block)->bytes);
    memory_free(block);
}

OriginalPicture *original_create(Source *source, const Decoder *decoder)
{
    Job *job = source->job;
    OriginalPicture *picture = memory_take(job, 1, sizeof *picture);
    if (!picture) {
        return NULL;
    }
    *picture = (OriginalPicture){
        .shared = {1, original_destroy}, .decoder = decoder, .source = source, .ground = 255};
    Rows rows;
    const bool ok = rows_open(job, &rows, picture);
    rows_close(&rows);
    if (!ok) {
        shared_release(picture);
        return NULL;
    }
    return picture;
}

void original_set_size(OriginalPicture *picture, int32_t width, int32_t height)
{
    if (picture->width == 0) {
        picture->width = width;
        picture->height = height;
    }
}

void original_place(OriginalPicture *picture, Point origin, Point pitch, Point extent)
{
    picture->view = perspective_upright(origin, pitch);
    picture->corridor = fmin(pitch.x, pitch.y);
    const Point corners[] = {{0, 0}, {extent.x, 0}, extent, {0, extent.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        picture->corners[i] = perspective_apply(&picture->view, corners[i]);
    }
}

Text original_bytes_from(OriginalPicture *picture, size_t offset)
{
    Array *bytes = &picture->bytes;
    if (offset == bytes->count && picture->source) {
        const Text more = source_peek(picture->source, 1);
        char *room = array_extend(picture->source->job, bytes, more.length, 1);
        if (room) {
            memcpy(room, more.bytes, more.length);
            source_consume(picture->source, more.length);
        }
    }
    return offset < bytes->count
               ? (Text){(const char *)bytes->items + offset, bytes->count - offset}
               : text_of("");
}

bool rows_open(Job *job, Rows *rows, OriginalPicture *picture)
{
    *rows = (Rows){
        .job = job, .picture = picture, .state = memory_take(job, 1, picture->decoder->state_size)};
    return rows->state && picture->decoder->open(rows->state, job, picture);
}

const uint8_t *rows_next(Rows *rows)
{
    OriginalPicture *picture = rows->picture;
    if (!rows->rgba) {
        rows->rgba = memory_take(rows->job, (size_t)picture->width, 4);
    }
    if (!rows->rgba || !picture->decoder->read_row(rows->state, rows->next, rows->rgba)) {
        return NULL;
    }
    if (++rows->next == picture->height && picture->source) {
        picture->source = NULL;
    }
    return rows->rgba;
}

void rows_close(Rows *rows)
{
    if (rows->state) {
        rows->picture->decoder->close(rows->state);
    }
    memory_free(rows->state);
    memory_free(rows->rgba);
}
