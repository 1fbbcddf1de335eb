/* From a picture's file to its maze, whatever the format. */
#include "format/pictures.h"

#include <ctype.h>
#include <string.h>

#include "image/recognize/occupancy.h"

Maze *read_picture(Source *source, Reading *reading, const Decoder *decoder, FindMaze *find)
{
    Job *job = source->job;
    const double last_fraction = job->phase_to;
    job_phase(job, job->phase_from, job->phase_from);
    OriginalPicture *picture = original_create(source, decoder);
    if (!picture || !picture_check_guidance(job, picture, &reading->guidance)) {
        shared_release(picture);
        return NULL;
    }
    picture->keeps_pixels = true;
    Maze *maze = NULL;
    if (reading->backdrop) {
        backdrop_load(job, reading->backdrop, picture, last_fraction);
    } else if (reading->wants_silhouette) {
        maze = picture_to_silhouette(job, picture, last_fraction);
    } else if (reading->format == &OCCUPANCY_FORMAT) {
        maze = read_occupancy_map(job, picture, &reading->guidance, last_fraction);
    } else {
        maze = find(job, picture, &reading->guidance, last_fraction);
    }
    memory_free(picture->pixels);
    picture->pixels = NULL;
    picture->keeps_pixels = false;
    shared_release(picture);
    return maze;
}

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

size_t score_webp(Text head)
{
    return head.length >= 12 && text_starts_with(head, "RIFF") &&
                   memcmp(head.bytes + 8, "WEBP", 4) == 0
               ? CERTAIN
               : 0;
}

/* What follows the first `end`; empty if there is none. */
static Text after(Text text, const char *end)
{
    while (text.length > 0 && !text_starts_with(text, end)) {
        text = (Text){text.bytes + 1, text.length - 1};
    }
    const size_t skipped = MIN(strlen(end), text.length);
    return (Text){text.bytes + skipped, text.length - skipped};
}

/* XML whose first element is svg. */
size_t score_svg(Text head)
{
    if (text_starts_with(head, "\xEF\xBB\xBF")) {
        head = (Text){head.bytes + 3, head.length - 3};
    }
    while (head.length > 0 && !text_starts_with(head, "<svg") &&
           !text_starts_with(head, "<!DOCTYPE svg")) {
        if (isspace((uint8_t)head.bytes[0])) {
            head = (Text){head.bytes + 1, head.length - 1};
        } else if (text_starts_with(head, "<?") || text_starts_with(head, "<!--")) {
            head = after(head, head.bytes[1] == '?' ? "?>" : "-->");
        } else {
            return 0;
        }
    }
    return head.length > 0 ? CERTAIN : 0;
}
