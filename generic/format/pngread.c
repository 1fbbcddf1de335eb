/* Reading a PNG: its own maze if it carries one and is untouched, and else its pixels. */
#include <string.h>

#include "format/pictures.h"
#include "format/pngfile.h"
#include "format/pngrows.h"
#include "picture/occupancy.h"
#include "picture/scan.h"

enum { SIGNATURE_SIZE = 8, CHUNK_FRAME = 12 }; /* a chunk's length and name, and then its CRC */

/* Finds the next whole chunk of a name among the bytes read so far, and moves `offset` past it. */
static bool next_chunk(const OriginalPicture *picture, size_t *offset, const char *name, Text *data)
{
    while (picture->bytes.count - *offset >= CHUNK_FRAME) {
        const char *chunk = (const char *)picture->bytes.items + *offset;
        *data = (Text){chunk + 8, png_get_uint_32((png_const_bytep)chunk)};
        if (data->length > picture->bytes.count - *offset - CHUNK_FRAME ||
            memcmp(chunk + 4, "IEND", 4) == 0) {
            break;
        }
        *offset += CHUNK_FRAME + data->length;
        if (memcmp(chunk + 4, name, 4) == 0 && data->length > 0) {
            return true;
        }
    }
    return false;
}

static bool carries_maze(const OriginalPicture *picture)
{
    size_t offset = SIGNATURE_SIZE;
    Text data;
    return MAX(picture->width, picture->height) <= MAX_PICTURE_SIDE &&
           original_pixel_count(picture) <= MAX_WRITTEN_PIXELS &&
           next_chunk(picture, &offset, MAZE_CHUNK, &data);
}

/* The pixels' CRC. */
static uLong sum_pixels(Job *job, OriginalPicture *picture, Opacity *opacity)
{
    Rows rows;
    uLong sum = 0;
    bool ok = rows_open(job, &rows, picture);
    for (int32_t y = 0; ok && y < picture->height; y++) {
        const uint8_t *row = rows_next(&rows);
        ok = row && job_pace_rows(job, y, picture->height, picture->width);
        if (ok) {
            sum = crc32(sum, row, 4 * (uInt)picture->width);
            scan_row(row, y, (size_t)picture->width, opacity_count, opacity);
        }
    }
    rows_close(&rows);
    return sum;
}

static double seal_length(Text seal, size_t word)
{
    return (double)png_get_uint_32((png_const_bytep)seal.bytes + 4 * word) / SEAL_UNIT;
}

/* Whether the pixels are those that the seal vouches for. If so, it places the grid on them. */
static bool check_seal(Job *job, OriginalPicture *picture)
{
    Opacity opacity = {0};
    const uLong sum = sum_pixels(job, picture, &opacity);
    size_t offset = SIGNATURE_SIZE;
    for (Text seal; job->status == STATUS_OK && next_chunk(picture, &offset, SEAL_CHUNK, &seal);) {
        if (seal.length == SEAL_WORDS * sizeof(uint32_t) &&
            png_get_uint_32((png_const_bytep)seal.bytes) == sum) {
            picture->view =
                perspective_upright((Point){seal_length(seal, 1), seal_length(seal, 2)},
                                    (Point){seal_length(seal, 3), seal_length(seal, 4)});
            picture->ground = opacity_ground(&opacity);
            return true;
        }
    }
    return false;
}

typedef struct Unpacking {
    const OriginalPicture *picture;
    size_t offset;
    z_stream zlib;
    size_t size; /* of all the maze's chunks */
} Unpacking;

static ptrdiff_t pull_inflated(Job *job, void *context, char *bytes, size_t room)
{
    Unpacking *unpacking = context;
    z_stream *zlib = &unpacking->zlib;
    zlib->next_out = (Bytef *)bytes;
    zlib->avail_out = (uInt)room;
    int status = Z_OK;
    while (status == Z_OK && zlib->avail_out > 0) {
        Text data;
        if (zlib->avail_in == 0 &&
            next_chunk(unpacking->picture, &unpacking->offset, MAZE_CHUNK, &data)) {
            zlib->next_in = (Bytef *)data.bytes;
            zlib->avail_in = (uInt)data.length;
        }
        status = inflate(zlib, Z_NO_FLUSH);
    }
    if (status != Z_OK && status != Z_STREAM_END) {
        job_fail(job, STATUS_FORMAT, "damaged PNG: the maze in it cannot be unpacked");
        return -1;
    }
    return job_tick(job, zlib->total_in, unpacking->size) ? (ptrdiff_t)(room - zlib->avail_out)
                                                          : -1;
}

static Maze *read_embedded(Job *job, OriginalPicture *picture)
{
    Unpacking unpacking = {picture, SIGNATURE_SIZE, zlib_stream_for(job), 0};
    Text data;
    for (size_t offset = SIGNATURE_SIZE; next_chunk(picture, &offset, MAZE_CHUNK, &data);) {
        unpacking.size += data.length;
    }
    if (inflateInit(&unpacking.zlib) != Z_OK) {
        job_fail(job, STATUS_MEMORY, "not enough memory to unpack");
        return NULL;
    }
    Source text = {.job = job, .pull = pull_inflated, .context = &unpacking};
    Maze *maze = format_read(&text, &(Reading){.format = &MAZEGEN_FORMAT});
    source_close(&text);
    inflateEnd(&unpacking.zlib);
    if (maze) {
        const double *at = picture->view.at;
        original_place(picture, (Point){at[2], at[5]}, (Point){at[0], at[4]}, maze->grid.extent);
        maze->original = original_share(picture);
    }
    return maze;
}

static Maze *find_maze(Job *job, OriginalPicture *picture, const Guidance *guidance,
                       double last_fraction)
{
    if (!carries_maze(picture)) {
        return find_map_or_maze(job, picture, guidance, last_fraction);
    }
    job_next_phase(job, 0.7, last_fraction);
    if (check_seal(job, picture)) {
        job_next_phase(job, 1, last_fraction);
        return read_embedded(job, picture);
    }
    if (original_pixel_count(picture) > MAX_READ_PIXELS) {
        job_fail(job, STATUS_LIMIT,
                 "picture too large: it was changed since mazegen wrote it, and the limit for "
                 "pixels is %d",
                 MAX_READ_PIXELS);
    }
    return job->status == STATUS_OK ? picture_to_maze(job, picture, guidance, last_fraction) : NULL;
}

Maze *read_png(Source *source, Reading *reading)
{
    return read_picture(source, reading, &PNG_DECODER, find_maze);
}
