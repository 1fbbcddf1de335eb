/* Tiled's XML, through Expat. It is given no way to open a file, and entities are refused. */
#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "format/tiledmap.h"

#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION < 209
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#endif

typedef enum Element {
    IN_FILE,
    IN_OTHER,
    IN_MAP,
    IN_TILESET,
    IN_TILE,
    IN_TILE_PROPERTIES,
    IN_GROUP,
    IN_LAYER,
    IN_OBJECTS,
    IN_LAYER_PROPERTIES,
    IN_OBJECT,
    IN_CHUNKS,
    IN_DATA,
} Element;

typedef struct Level {
    Element element;
    int32_t layer; /* the innermost so far */
} Level;

typedef struct Parse {
    TiledMap map;
    XML_Parser parser;
    Level levels[MAX_MAP_DEPTH];
    size_t depth;
    double first_gid, gid; /* of the tileset and the tile that are open */
} Parse;

static const char *text_of_attribute(const void *attributes, const char *key)
{
    const char *const *pair = attributes;
    while (pair[0] && strcmp(pair[0], key) != 0) {
        pair += 2;
    }
    return pair[0] ? pair[1] : "";
}

static double number_of_attribute(const void *attributes, const char *key)
{
    const char *text = text_of_attribute(attributes, key);
    return strcmp(text, "true") == 0 ? 1 : strtod(text, NULL);
}

static void add_polygon(TiledMap *map, const char *points)
{
    for (char *end = NULL;; points = end) {
        const double x = strtod(points, &end);
        if (*end != ',' || !tiled_add_point(map, (Point){x, strtod(end + 1, &end)})) {
            return;
        }
    }
}

static void open_in_map(Parse *parse, Level *level, Text name, Fields fields)
{
    static const struct {
        const char *name;
        Element element;
    } layers[] = {[LAYER_TILES] = {"layer", IN_LAYER},
                  [LAYER_OBJECTS] = {"objectgroup", IN_OBJECTS},
                  [LAYER_GROUP] = {"group", IN_GROUP}};
    TiledMap *map = &parse->map;
    if (text_is(name, "tileset")) {
        level->element = IN_TILESET;
        parse->first_gid = number_of_attribute(fields.of, "firstgid");
        map->has_outer_tileset |= *text_of_attribute(fields.of, "source") != '\0';
    }
    for (LayerKind kind = 0; kind < COUNT_OF(layers); kind++) {
        if (text_is(name, layers[kind].name) && tiled_add_layer(map, fields, kind, level->layer)) {
            *level = (Level){layers[kind].element, (int32_t)map->layers.count - 1};
        }
    }
    if (level->element == IN_LAYER && !map->is_infinite) {
        tiled_add_chunk(map, fields);
    }
}

static Element open_in_object(TiledMap *map, Text name, Fields fields)
{
    if (text_is(name, "ellipse")) {
        tiled_latest_object(map)->contour = CONTOUR_ELLIPSE;
    } else if (text_is(name, "polyline")) {
        tiled_latest_object(map)->contour = CONTOUR_LINE;
    } else if (text_is(name, "polygon")) {
        add_polygon(map, text_of_attribute(fields.of, "points"));
    }
    return IN_OTHER;
}

static Element open_tile(Parse *parse, Fields fields)
{
    parse->gid = parse->first_gid + number_of_attribute(fields.of, "id");
    tiled_add_tile_property(&parse->map, parse->gid, "type", text_of_attribute(fields.of, "type"));
    tiled_add_tile_property(&parse->map, parse->gid, "class",
                            text_of_attribute(fields.of, "class"));
    return IN_TILE;
}

/* Any element but a layer or a tileset. A failure stays in the job. */
static Element open_part(Parse *parse, Level parent, Text name, Fields fields)
{
    TiledMap *map = &parse->map;
    const char *key = text_of_attribute(fields.of, "name");
    const char *value = text_of_attribute(fields.of, "value");
    switch (parent.element) {
    case IN_FILE:
        if (!text_is(name, "map")) {
            job_fail_text(map->job, STATUS_FORMAT,
                          "not a Tiled map: it begins with <%s>, not <map>",
                          text_excerpt(name).text);
        }
        return tiled_set_header(map, fields) ? IN_MAP : IN_OTHER;
    case IN_TILESET:
        return text_is(name, "tile") ? open_tile(parse, fields) : IN_OTHER;
    case IN_TILE:
        return text_is(name, "properties") ? IN_TILE_PROPERTIES : IN_OTHER;
    case IN_TILE_PROPERTIES:
        tiled_add_tile_property(map, parse->gid, key, value);
        return IN_OTHER;
    case IN_LAYER_PROPERTIES:
        tiled_add_layer_property(map, parent.layer, key, value);
        return IN_OTHER;
    case IN_LAYER:
        if (text_is(name, "data") && tiled_set_packing(map, fields)) {
            return map->is_infinite ? IN_CHUNKS : IN_DATA;
        }
        break;
    case IN_CHUNKS:
        return text_is(name, "chunk") && tiled_add_chunk(map, fields) ? IN_DATA : IN_OTHER;
    case IN_DATA:
        tiled_add_gid(map, text_is(name, "tile") ? number_of_attribute(fields.of, "gid") : NAN);
        return IN_OTHER;
    case IN_OBJECTS:
        if (text_is(name, "object") && tiled_add_object(map, fields, parent.layer)) {
            return IN_OBJECT;
        }
        break;
    case IN_OBJECT:
        return open_in_object(map, name, fields);
    case IN_GROUP:
        break;
    default:
        return IN_OTHER;
    }
    return text_is(name, "properties") ? IN_LAYER_PROPERTIES : IN_OTHER;
}

/* Expat may still call a handler after it was stopped. */
static bool goes_on(const Parse *parse)
{
    if (parse->map.job->status != STATUS_OK) {
        XML_StopParser(parse->parser, XML_FALSE);
    }
    return parse->map.job->status == STATUS_OK;
}

static void on_open(void *context, const char *name, const char **attributes)
{
    Parse *parse = context;
    if (parse->depth + 1 == MAX_MAP_DEPTH) {
        job_fail_text(parse->map.job, STATUS_LIMIT, "the map is nested too deeply: the limit is %d",
                      MAX_MAP_DEPTH);
    }
    if (goes_on(parse)) {
        const Fields fields = {attributes, text_of_attribute, number_of_attribute};
        const Level parent = parse->levels[parse->depth];
        Level *level = &parse->levels[++parse->depth];
        *level = (Level){open_part(parse, parent, text_of(name), fields), parent.layer};
        if (parent.element == IN_MAP || parent.element == IN_GROUP) {
            open_in_map(parse, level, text_of(name), fields);
        }
    }
}

static void on_close(void *context, const char *name)
{
    Parse *parse = context;
    parse->depth -= goes_on(parse);
}

static void on_text(void *context, const char *text, int length)
{
    Parse *parse = context;
    if (goes_on(parse) && parse->levels[parse->depth].element == IN_DATA) {
        tiled_add_data(&parse->map, (Text){text, (size_t)length});
    }
}

static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_own)
{
    const Parse *parse = context;
    if (has_own) {
        job_fail_text(
            parse->map.job, STATUS_FORMAT,
            "the map's DOCTYPE declares entities or the like, which mazegen does not read");
        goes_on(parse);
    }
}

static bool feed(Parse *parse, Source *source)
{
    enum { PORTION = 1 << 20 };
    Job *job = parse->map.job;
    const Text head = source_peek(source, PORTION);
    const Text trimmed = text_trim_space(head);
    source_consume(source, trimmed.length > 0 ? (size_t)(trimmed.bytes - head.bytes) : 0);
    for (size_t length = 1; length > 0 && job->status == STATUS_OK;) {
        const Text text = source_peek(source, PORTION);
        length = MIN(text.length, PORTION);
        if (XML_Parse(parse->parser, text.bytes, (int)length, length == 0) != XML_STATUS_OK) {
            const enum XML_Error error = XML_GetErrorCode(parse->parser);
            job_fail_text(job, error == XML_ERROR_NO_MEMORY ? STATUS_MEMORY : STATUS_FORMAT,
                          "line %lu: bad XML: %s",
                          (unsigned long)XML_GetCurrentLineNumber64(parse->parser),
                          XML_ErrorString(error));
        }
        source_consume(source, length);
    }
    return job->status == STATUS_OK;
}

Maze *tmx_read(Lines *lines, Reading *reading)
{
    /* The text is decoded already, whatever encoding it declares. */
    Parse parse = {.map = {.job = lines->job},
                   .parser = XML_ParserCreate("UTF-8"),
                   .levels = {{IN_FILE, NO_LAYER}}};
    if (!parse.parser) {
        job_fail_text(lines->job, STATUS_MEMORY, "not enough memory");
        return NULL;
    }
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, on_open, on_close);
    XML_SetCharacterDataHandler(parse.parser, on_text);
    XML_SetStartDoctypeDeclHandler(parse.parser, on_doctype);
    const bool ok = feed(&parse, &lines->decoder.text);
    XML_ParserFree(parse.parser);
    Maze *maze = ok ? tiled_to_maze(&parse.map, reading) : NULL;
    tiled_free(&parse.map);
    return maze;
}
