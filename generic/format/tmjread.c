/* Tiled's JSON, through Jansson. Before Tiled 1.2, properties and tiles were keyed by name. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/tiledmap.h"

static const char *text_of_member(const void *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static double number_of_member(const void *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    if (json_is_string(value)) {
        return strtod(json_string_value(value), NULL);
    }
    return json_is_true(value) ? 1 : json_number_value(value);
}

static Fields fields_of(const json_t *object)
{
    return (Fields){object, text_of_member, number_of_member};
}

/* Of a tile if `layer` is NO_LAYER. */
static void add_property(TiledMap *map, int32_t layer, double gid, const char *name,
                         const json_t *value)
{
    char number[32];
    snprintf(number, sizeof number, "%.0f", json_is_true(value) ? 1 : json_number_value(value));
    const char *text = json_is_string(value) ? json_string_value(value) : number;
    if (layer == NO_LAYER) {
        tiled_add_tile_property(map, gid, name, text);
    } else {
        tiled_add_layer_property(map, layer, name, text);
    }
}

static void add_properties(TiledMap *map, int32_t layer, double gid, json_t *properties)
{
    size_t index;
    const char *name;
    json_t *item;
    json_array_foreach(properties, index, item)
    {
        add_property(map, layer, gid, text_of_member(item, "name"), json_object_get(item, "value"));
    }
    json_object_foreach(properties, name, item)
    {
        add_property(map, layer, gid, name, item);
    }
}

static void add_tile(TiledMap *map, double gid, const json_t *tile)
{
    tiled_add_tile_property(map, gid, "type", text_of_member(tile, "type"));
    tiled_add_tile_property(map, gid, "class", text_of_member(tile, "class"));
    add_properties(map, NO_LAYER, gid, json_object_get(tile, "properties"));
}

static void add_tileset(TiledMap *map, const json_t *tileset)
{
    const double first = number_of_member(tileset, "firstgid");
    json_t *tiles = json_object_get(tileset, "tiles");
    json_t *properties = json_object_get(tileset, "tileproperties");
    size_t index;
    const char *id;
    json_t *item;
    map->has_outer_tileset |= json_object_get(tileset, "source") != NULL;
    json_array_foreach(tiles, index, item)
    {
        add_tile(map, first + number_of_member(item, "id"), item);
    }
    json_object_foreach(tiles, id, item)
    {
        add_tile(map, first + strtod(id, NULL), item);
    }
    json_object_foreach(properties, id, item)
    {
        add_properties(map, NO_LAYER, first + strtod(id, NULL), item);
    }
}

static bool add_chunk(TiledMap *map, const json_t *chunk)
{
    const json_t *data = json_object_get(chunk, "data");
    bool ok = tiled_add_chunk(map, fields_of(chunk)) &&
              tiled_add_data(map, text_of(text_of_member(chunk, "data")));
    for (size_t i = 0; ok && i < json_array_size(data); i++) {
        const json_t *gid = json_array_get(data, i);
        ok = tiled_add_gid(map, json_is_number(gid) ? json_number_value(gid) : NAN) &&
             job_pace(map->job, i, 1, 1);
    }
    return ok;
}

static bool add_tiles(TiledMap *map, const json_t *layer)
{
    const json_t *chunks = json_object_get(layer, "chunks");
    bool ok = tiled_set_packing(map, fields_of(layer)) && (chunks || add_chunk(map, layer));
    for (size_t i = 0; ok && i < json_array_size(chunks); i++) {
        ok = add_chunk(map, json_array_get(chunks, i));
    }
    return ok;
}

static bool add_object(TiledMap *map, const json_t *object, int32_t layer)
{
    const json_t *polygon = json_object_get(object, "polygon");
    bool ok = tiled_add_object(map, fields_of(object), layer);
    if (ok && json_is_true(json_object_get(object, "ellipse"))) {
        tiled_latest_object(map)->contour = CONTOUR_ELLIPSE;
    } else if (ok && json_object_get(object, "polyline")) {
        tiled_latest_object(map)->contour = CONTOUR_LINE;
    }
    for (size_t i = 0; ok && i < json_array_size(polygon); i++) {
        const json_t *point = json_array_get(polygon, i);
        ok = tiled_add_point(map,
                             (Point){number_of_member(point, "x"), number_of_member(point, "y")});
    }
    return ok;
}

static bool add_layer(TiledMap *map, const json_t *layer, LayerKind kind, int32_t group)
{
    const int32_t index = (int32_t)map->layers.count;
    const json_t *objects = json_object_get(layer, "objects");
    bool ok = tiled_add_layer(map, fields_of(layer), kind, group) &&
              (kind != LAYER_TILES || add_tiles(map, layer));
    if (ok) {
        add_properties(map, index, 0, json_object_get(layer, "properties"));
    }
    for (size_t i = 0; ok && i < json_array_size(objects); i++) {
        ok = add_object(map, json_array_get(objects, i), index);
    }
    return ok;
}

static bool add_layers(TiledMap *map, const json_t *root)
{
    struct {
        const json_t *layers;
        size_t next;
        int32_t group;
    } levels[MAX_MAP_DEPTH] = {{json_object_get(root, "layers"), 0, NO_LAYER}};
    bool ok = true;
    for (size_t depth = 1; ok && depth > 0;) {
        const json_t *layer = json_array_get(levels[depth - 1].layers, levels[depth - 1].next++);
        const int32_t group = levels[depth - 1].group;
        if (!layer) {
            depth--;
        } else if (json_object_get(layer, "layers")) {
            if (depth == MAX_MAP_DEPTH) {
                return job_fail_text(map->job, STATUS_LIMIT,
                                     "the map is nested too deeply: the limit is %d",
                                     MAX_MAP_DEPTH);
            }
            levels[depth].layers = json_object_get(layer, "layers");
            levels[depth].next = 0;
            levels[depth++].group = (int32_t)map->layers.count;
            ok = add_layer(map, layer, LAYER_GROUP, group);
        } else if (json_object_get(layer, "objects")) {
            ok = add_layer(map, layer, LAYER_OBJECTS, group);
        } else if (json_object_get(layer, "data") || json_object_get(layer, "chunks")) {
            ok = add_layer(map, layer, LAYER_TILES, group);
        }
    }
    return ok;
}

typedef struct Feed {
    Source *source;
    size_t bytes, weight;
} Feed;

/* Jansson holds each value in a block of its own, so they are counted before it sees them. */
static size_t pull(void *buffer, size_t room, void *context)
{
    enum { OBJECT_WEIGHT = 8 };
    Feed *feed = context;
    Job *job = feed->source->job;
    const char *bytes = buffer;
    const size_t count = source_read(feed->source, buffer, room);
    for (size_t i = 0; i < count; i++) {
        feed->weight += bytes[i] == '{' || bytes[i] == '[' ? OBJECT_WEIGHT : bytes[i] == ',';
    }
    feed->bytes += count;
    if (feed->weight > MAX_JSON_VALUES || feed->bytes > MAX_TILE_DATA) {
        job_fail_text(
            job, STATUS_LIMIT,
            "the map is too long: the limit is %d values and %d MB; save it as TMX, or with zlib",
            MAX_JSON_VALUES, MAX_TILE_DATA >> 20);
    }
    return job->status == STATUS_OK ? count : (size_t)-1;
}

Maze *tmj_read(Lines *lines, Reading *reading)
{
    TiledMap map = {.job = lines->job};
    json_error_t error;
    json_t *root = json_load_callback(pull, &(Feed){.source = &lines->decoder.text}, 0, &error);
    if (!root) {
        job_fail_text(map.job,
                      json_error_code(&error) == json_error_out_of_memory ? STATUS_MEMORY
                                                                          : STATUS_FORMAT,
                      "line %d: bad JSON: %s", error.line, text_excerpt(text_of(error.text)).text);
    } else if (!json_is_array(json_object_get(root, "layers"))) {
        job_fail_text(map.job, STATUS_FORMAT, "not a Tiled map: it has no list of \"layers\"");
    } else if (tiled_set_header(&map, fields_of(root)) && add_layers(&map, root)) {
        const json_t *tilesets = json_object_get(root, "tilesets");
        for (size_t i = 0; i < json_array_size(tilesets); i++) {
            add_tileset(&map, json_array_get(tilesets, i));
        }
    }
    json_decref(root);
    Maze *maze = map.job->status == STATUS_OK ? tiled_to_maze(&map, reading) : NULL;
    tiled_free(&map);
    return maze;
}
