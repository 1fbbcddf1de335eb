/* Gathering the parts of a Tiled map, and checking their numbers. */
#include "format/tiledmap.h"

#include <string.h>

enum { FARTHEST = 1 << 28 }; /* in tiles or in pixels; sums of two still fit */

static const char *text_in(Fields fields, const char *key)
{
    return fields.text(fields.of, key);
}

static double number_in(Fields fields, const char *key)
{
    const double number = fields.number(fields.of, key);
    return isnan(number) ? 0 : CLAMP(number, -FARTHEST, FARTHEST);
}

static Place place_in(Fields fields, const char *x, const char *y)
{
    return (Place){(int32_t)number_in(fields, x), (int32_t)number_in(fields, y)};
}

static bool check_size(const TiledMap *map, Place size)
{
    Grid grid;
    if (size.x < 1 || size.y < 1) {
        return job_fail_text(map->job, STATUS_FORMAT,
                             "a Tiled map and its layers need a width and a height of 1 or more");
    }
    return grid_lay_out(map->job, &grid, &SQUARE, size.x, size.y);
}

bool tiled_set_header(TiledMap *map, Fields fields)
{
    static const char *const names[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    const Text name = text_of(text_in(fields, "orientation"));
    while (name.length > 0 && !text_is(name, names[map->orientation])) {
        if (map->orientation++ == HEXAGONAL) {
            return job_fail_text(
                map->job, STATUS_FORMAT,
                "bad orientation \"%s\": must be orthogonal, isometric, staggered, or hexagonal",
                text_excerpt(name).text);
        }
    }
    map->staggers_columns =
        map->orientation >= STAGGERED && text_is(text_of(text_in(fields, "staggeraxis")), "x");
    map->shifts_even = text_is(text_of(text_in(fields, "staggerindex")), "even");
    map->is_infinite = number_in(fields, "infinite") != 0;
    map->size = place_in(fields, "width", "height");
    map->tile =
        (Point){MAX(number_in(fields, "tilewidth"), 1), MAX(number_in(fields, "tileheight"), 1)};
    map->hex_side = map->orientation == HEXAGONAL ? MAX(number_in(fields, "hexsidelength"), 0) : 0;
    return map->is_infinite || check_size(map, map->size);
}

bool tiled_add_layer(TiledMap *map, Fields fields, LayerKind kind, int32_t group)
{
    if (map->layers.count == MAX_LAYERS) {
        return job_fail_text(map->job, STATUS_LIMIT, "too many layers: the limit is %d",
                             MAX_LAYERS);
    }
    Layer *layer = array_extend(map->job, &map->layers, 1, sizeof *layer);
    if (layer) {
        const char *name = text_in(fields, "name");
        *layer = (Layer){.kind = kind, .group = group};
        layer_name_copy(layer->name, text_of(name));
        layer->solidity =
            MAX(tiled_name_solidity(name), tiled_name_solidity(text_in(fields, "class")));
    }
    return layer != NULL;
}

bool tiled_set_packing(TiledMap *map, Fields fields)
{
    const Text encoding = text_of(text_in(fields, "encoding"));
    const Text compression = text_of(text_in(fields, "compression"));
    Packing *packing = &tiled_layer(map, (int32_t)map->layers.count - 1)->packing;
    if (encoding.length == 0 || text_is(encoding, "csv")) {
        *packing = PACKED_CSV;
    } else if (!text_is(encoding, "base64")) {
        return job_fail_text(map->job, STATUS_FORMAT, "bad encoding \"%s\": must be csv or base64",
                             text_excerpt(encoding).text);
    } else if (compression.length == 0) {
        *packing = PACKED_BASE64;
    } else if (text_is(compression, "zlib") || text_is(compression, "gzip")) {
        *packing = PACKED_DEFLATE;
    } else if (text_is(compression, "zstd")) {
        *packing = PACKED_ZSTD;
    } else {
        return job_fail_text(map->job, STATUS_FORMAT,
                             "bad compression \"%s\": must be zlib or gzip",
                             text_excerpt(compression).text);
    }
    return true;
}

bool tiled_add_chunk(TiledMap *map, Fields fields)
{
    Place size = place_in(fields, "width", "height");
    size = size.x == 0 && size.y == 0 ? map->size : size;
    Chunk *chunk =
        check_size(map, size) ? array_extend(map->job, &map->chunks, 1, sizeof *chunk) : NULL;
    if (chunk) {
        *chunk = (Chunk){(int32_t)map->layers.count - 1, place_in(fields, "x", "y"), size,
                         map->data.count, 0};
    }
    return chunk != NULL;
}

bool tiled_add_data(TiledMap *map, Text text)
{
    if (map->data.count + text.length > MAX_TILE_DATA) {
        return job_fail_text(map->job, STATUS_LIMIT, "the layers are too long: the limit is %d MB",
                             MAX_TILE_DATA >> 20);
    }
    char *room = array_extend(map->job, &map->data, text.length, 1);
    if (room) {
        memcpy(room, text.bytes, text.length);
        ((Chunk *)map->chunks.items)[map->chunks.count - 1].length += text.length;
    }
    return room != NULL;
}

bool tiled_add_gid(TiledMap *map, double gid)
{
    char digits[16];
    size_t first = sizeof digits;
    digits[--first] = ',';
    if (!(gid >= INT32_MIN && gid <= UINT32_MAX) || gid != floor(gid)) {
        return tiled_add_data(map, text_of("?,")); /* an error only if the layer is needed */
    }
    uint32_t rest = (uint32_t)(int64_t)gid;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    return tiled_add_data(map, (Text){digits + first, sizeof digits - first});
}

bool tiled_add_object(TiledMap *map, Fields fields, int32_t layer)
{
    MapObject *object = array_extend(map->job, &map->objects, 1, sizeof *object);
    if (!object) {
        return false;
    }
    const Point size = {number_in(fields, "width"), number_in(fields, "height")};
    *object = (MapObject){
        .layer = layer,
        .origin = {number_in(fields, "x"), number_in(fields, "y")},
        .box = {{0, 0}, size},
        .turn = number_in(fields, "rotation") * FULL_TURN / 360,
    };
    /* A tile stands on its origin. */
    if (number_in(fields, "gid") != 0) {
        const Point drawn = size.x > 0 && size.y > 0 ? size : map->tile;
        object->box = map->orientation == ISOMETRIC ? (Box){{-map->tile.y, -map->tile.y}, {0, 0}}
                                                    : (Box){{0, -drawn.y}, {drawn.x, 0}};
    }
    const char *const names[] = {text_in(fields, "name"), text_in(fields, "class"),
                                 text_in(fields, "type"), tiled_layer(map, layer)->name};
    for (size_t i = 0; i < COUNT_OF(names) && object->purpose == PURPOSE_NONE; i++) {
        object->purpose = tiled_name_purpose(names[i]);
    }
    /* A layer of spawn points is mostly the monsters'. */
    if (object->purpose == PURPOSE_SPAWN && (*names[0] || *names[1] || *names[2]) &&
        !tiled_name_purpose(names[0]) && !tiled_name_purpose(names[1]) &&
        !tiled_name_purpose(names[2])) {
        object->purpose = PURPOSE_NONE;
    }
    return true;
}

bool tiled_add_point(TiledMap *map, Point point)
{
    MapObject *object = tiled_latest_object(map);
    Point *slot = array_extend(map->job, &map->points, 1, sizeof *slot);
    if (!slot) {
        return false;
    }
    *slot =
        (Point){fmax(fmin(point.x, FARTHEST), -FARTHEST), fmax(fmin(point.y, FARTHEST), -FARTHEST)};
    object->last_point = map->points.count - 1;
    if (object->contour != CONTOUR_POLYGON) {
        object->contour = CONTOUR_POLYGON;
        object->first_point = object->last_point;
        object->box = (Box){*slot, *slot};
    }
    Box *box = &object->box;
    *box = (Box){{MIN(box->low.x, slot->x), MIN(box->low.y, slot->y)},
                 {MAX(box->high.x, slot->x), MAX(box->high.y, slot->y)}};
    return true;
}

bool tiled_add_tile_property(TiledMap *map, double gid, const char *name, const char *value)
{
    Text digits = text_of(value);
    int64_t cost = 0;
    const bool is_cost =
        text_is(text_of(name), "cost") && text_take_whole(&digits, &cost) && cost > 1;
    if (!(gid >= 1 && gid < FARTHEST) ||
        (!is_cost && tiled_property_solidity(name, value) < SOLID_WALLS)) {
        return true;
    }
    TileTrait *trait = array_extend(map->job, &map->traits, 1, sizeof *trait);
    if (trait) {
        *trait = (TileTrait){(uint32_t)gid, (uint8_t)(is_cost ? MIN(cost, MAX_COST) : 0)};
    }
    return trait != NULL;
}

void tiled_add_layer_property(TiledMap *map, int32_t layer, const char *name, const char *value)
{
    Solidity *solidity = &tiled_layer(map, layer)->solidity;
    const Solidity said = tiled_property_solidity(name, value);
    *solidity = said >= SOLID_WALLS ? MAX(*solidity, said) : *solidity;
}

void tiled_free(TiledMap *map)
{
    Array *const arrays[] = {&map->layers, &map->chunks, &map->objects,
                             &map->points, &map->traits, &map->data};
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        array_free(arrays[i]);
    }
}
