/* The tiles of a Tiled layer, out of CSV or base64. Nothing is unpacked beyond the layer's size. */
#include "format/tiled/map.h"
#if HAVE_ZLIB
#include "image/codecs/deflate.h"
#endif

enum { GID_BYTES = 4, BEST_DEFLATION = 1032 };

static size_t tile_count(const Chunk *chunk)
{
    return (size_t)chunk->size.x * (size_t)chunk->size.y;
}

static Excerpt layer_of(const TiledMap *map, const Chunk *chunk)
{
    return text_excerpt(text_of(tiled_layer(map, chunk->layer)->name));
}

static bool fail_count(const TiledMap *map, const Chunk *chunk, bool has_more)
{
    const Excerpt layer = layer_of(map, chunk);
    const Place size = chunk->size;
    return has_more ? job_fail(map->job, "tiled-too-many-tiles", layer.text, size.x, size.y)
                    : job_fail(map->job, "tiled-too-few-tiles", layer.text, size.x, size.y);
}

bool tiled_check_chunk(const TiledMap *map, const Chunk *chunk)
{
    const Packing packing = tiled_layer(map, chunk->layer)->packing;
    if (packing == PACKED_ZSTD) {
        return job_fail(map->job, "tiled-zstd", layer_of(map, chunk).text);
    }
    const uint64_t most = packing == PACKED_DEFLATE
                              ? (uint64_t)chunk->length * BEST_DEFLATION / GID_BYTES
                              : chunk->length;
    return tile_count(chunk) <= most || fail_count(map, chunk, false);
}

static bool is_space(char letter)
{
    return is_blank(letter) || letter == '\n' || letter == '\r';
}

static bool read_csv(const TiledMap *map, const Chunk *chunk, Text text, uint32_t *gids)
{
    size_t count = 0;
    while (text.length > 0) {
        if (is_space(text.bytes[0]) || text.bytes[0] == ',') {
            text = (Text){text.bytes + 1, text.length - 1};
            continue;
        }
        /* Some programs write a flipped tile as a signed number. */
        int64_t gid;
        if (!text_take_integer(&text, &gid) || gid < INT32_MIN || gid > UINT32_MAX) {
            return job_fail(map->job, "tiled-bad-tile", layer_of(map, chunk).text);
        }
        if (count == tile_count(chunk)) {
            return fail_count(map, chunk, true);
        }
        gids[count++] = (uint32_t)gid & GID_BITS;
        if (!job_pace(map->job, count, count, tile_count(chunk))) {
            return false;
        }
    }
    return count == tile_count(chunk) || fail_count(map, chunk, false);
}

static int base64_value(char letter)
{
    if (is_letter(letter)) {
        return letter < 'a' ? letter - 'A' : letter - 'a' + 26;
    }
    return is_digit(letter) ? letter - '0' + 52 : letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

static bool read_base64(const TiledMap *map, const Chunk *chunk, Text text, Array *bytes)
{
    bool ok = array_reserve(map->job, bytes, text.length + 1, 1);
    uint32_t bits = 0;
    unsigned held = 0;
    for (size_t i = 0; ok && i < text.length; i++) {
        const int value = base64_value(text.bytes[i]);
        if (value >= 0) {
            bits = bits << 6 | (uint32_t)value;
            held += 6;
        } else if (!is_space(text.bytes[i]) && text.bytes[i] != '=') {
            return job_fail(map->job, "tiled-bad-base64", layer_of(map, chunk).text);
        }
        if (held >= 8) {
            held -= 8;
            ((uint8_t *)bytes->items)[bytes->count++] = (uint8_t)(bits >> held);
        }
        ok = job_pace(map->job, i, 0, 1);
    }
    return ok;
}

/* `room` has a byte to spare, which tells a stream that is too long. */
static bool inflate_into(const TiledMap *map, const Chunk *chunk, const Array *packed,
                         uint8_t *room)
{
#if HAVE_ZLIB
    enum { EITHER_HEADER = 32, PORTION = 1 << 18 };
    const size_t size = GID_BYTES * tile_count(chunk);
    z_stream zlib = zlib_stream_for(map->job);
    zlib.next_in = packed->items;
    zlib.avail_in = (uInt)packed->count;
    zlib.next_out = room;
    int status = inflateInit2(&zlib, MAX_WBITS + EITHER_HEADER);
    while (status == Z_OK && zlib.total_out <= size && job_tick(map->job, zlib.total_out, size)) {
        zlib.avail_out = (uInt)MIN(size + 1 - zlib.total_out, PORTION);
        status = inflate(&zlib, Z_NO_FLUSH);
    }
    const size_t given = zlib.total_out;
    inflateEnd(&zlib);
    if (status != Z_STREAM_END && given <= size) {
        return job_fail(map->job, "tiled-damaged-layer", layer_of(map, chunk).text);
    }
    return given == size || fail_count(map, chunk, given > size);
#else
    return job_fail_missing(map->job, "compressed layer", "zlib");
#endif
}

static bool read_binary(const TiledMap *map, const Chunk *chunk, Text text, uint32_t *gids)
{
    const size_t size = GID_BYTES * tile_count(chunk);
    const bool is_deflated = tiled_layer(map, chunk->layer)->packing == PACKED_DEFLATE;
    Array packed = {0};
    const bool ok =
        read_base64(map, chunk, text, &packed) &&
        (is_deflated ? inflate_into(map, chunk, &packed, (uint8_t *)gids)
                     : packed.count == size || fail_count(map, chunk, packed.count > size));
    const uint8_t *bytes = is_deflated ? (const uint8_t *)gids : packed.items;
    for (size_t i = 0; ok && i < tile_count(chunk); i++, bytes += GID_BYTES) {
        gids[i] = (bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                   (uint32_t)bytes[3] << 24) &
                  GID_BITS;
    }
    array_free(&packed);
    return ok;
}

uint32_t *tiled_unpack(const TiledMap *map, const Chunk *chunk)
{
    if (!tiled_check_chunk(map, chunk)) {
        return NULL;
    }
    const Text text = {(const char *)map->data.items + chunk->first, chunk->length};
    const bool is_csv = tiled_layer(map, chunk->layer)->packing == PACKED_CSV;
    uint32_t *gids = memory_take(map->job, tile_count(chunk) + 1, sizeof *gids);
    if (gids && !(is_csv ? read_csv : read_binary)(map, chunk, text, gids)) {
        memory_free(gids);
        return NULL;
    }
    return gids;
}
