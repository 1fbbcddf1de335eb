/*
 * A map of the Tiled editor. Its XML and its JSON have the same fields, so each parser only walks
 * its syntax and hands them over. Tiles stay encoded until it is known which layers matter.
 */
#ifndef MAZEGEN_TILEDMAP_H
#define MAZEGEN_TILEDMAP_H

#include "format/format.h"

/* The attributes of an element, or the members of an object. */
typedef struct Fields {
    const void *of;
    const char *(*text)(const void *of, const char *key); /* "" if it is missing */
    double (*number)(const void *of, const char *key);    /* 0 if it is missing */
} Fields;

typedef enum Orientation { ORTHOGONAL, ISOMETRIC, STAGGERED, HEXAGONAL } Orientation;
typedef enum LayerKind { LAYER_TILES, LAYER_OBJECTS, LAYER_GROUP } LayerKind;
typedef enum Packing { PACKED_CSV, PACKED_BASE64, PACKED_DEFLATE, PACKED_ZSTD } Packing;
typedef enum Contour { CONTOUR_BOX, CONTOUR_ELLIPSE, CONTOUR_POLYGON, CONTOUR_LINE } Contour;

/* How surely a name stands for walls. Where a map has both, "walls" is often only their look. */
typedef enum Solidity {
    SOLID_NOT,
    SOLID_HINTED, /* one word of several */
    SOLID_WALLS,
    SOLID_COLLISION,
} Solidity;

typedef enum Purpose { PURPOSE_NONE, PURPOSE_END, PURPOSE_SPAWN, PURPOSE_START } Purpose;

enum { NO_LAYER = -1 };

typedef struct Layer {
    LayerKind kind;
    int32_t group; /* an earlier layer, or NO_LAYER */
    char name[MAX_LAYER_NAME + 1];
    Packing packing;
    Solidity solidity;
    bool is_chosen;
} Layer;

/* All the tiles of a layer, or a part of them in an infinite map. */
typedef struct Chunk {
    int32_t layer;
    Place corner, size;
    size_t first, length; /* in the map's `data` */
} Chunk;

typedef struct MapObject {
    int32_t layer;
    Purpose purpose;
    Contour contour;
    Point origin;
    Box box;                        /* from the origin, before it is turned */
    double turn;                    /* clockwise, in radians */
    size_t first_point, last_point; /* of a polygon, in the map's `points` */
} MapObject;

/* A tile with a property that matters here. A tile may have several of these. */
typedef struct TileTrait {
    uint32_t gid;
    uint8_t cost; /* 0 for a wall */
} TileTrait;

typedef struct TiledMap {
    Job *job;
    Orientation orientation;
    bool staggers_columns, shifts_even, is_infinite, has_outer_tileset;
    Place size;
    Point tile; /* in pixels */
    double hex_side;
    Array layers, chunks, objects, points, traits; /* of the types above, and of Point */
    Array data;                                    /* of char */
} TiledMap;

/* tiledmap.c, for the parsers */

bool tiled_set_header(TiledMap *map, Fields fields);
bool tiled_add_layer(TiledMap *map, Fields fields, LayerKind kind, int32_t group);
bool tiled_add_object(TiledMap *map, Fields fields, int32_t layer);

/* These two are about the latest layer, and the next two about the latest chunk and object. */
bool tiled_set_packing(TiledMap *map, Fields fields);
bool tiled_add_chunk(TiledMap *map, Fields fields);
bool tiled_add_data(TiledMap *map, Text text);
bool tiled_add_point(TiledMap *map, Point point);

bool tiled_add_gid(TiledMap *map, double gid); /* to the data, as CSV */
bool tiled_add_tile_property(TiledMap *map, double gid, const char *name, const char *value);
void tiled_add_layer_property(TiledMap *map, int32_t layer, const char *name, const char *value);
void tiled_free(TiledMap *map);

static inline Layer *tiled_layer(const TiledMap *map, int32_t index)
{
    return (Layer *)map->layers.items + index;
}

static inline MapObject *tiled_latest_object(const TiledMap *map)
{
    return (MapObject *)map->objects.items + map->objects.count - 1;
}

/* tilednames.c */

Solidity tiled_name_solidity(const char *name);
Solidity tiled_property_solidity(const char *name, const char *value);
Purpose tiled_name_purpose(const char *name);

/* tileddata.c */

/* Fails if its data is too short for its size. That takes no time and no memory. */
bool tiled_check_chunk(const TiledMap *map, const Chunk *chunk);

/* A new array of its tiles' numbers, without their flags for flipping. */
uint32_t *tiled_unpack(const TiledMap *map, const Chunk *chunk);

/* tiledplan.c: where the tiles lie in a maze, and which of them the objects cover. */

typedef struct TiledPlan {
    const TiledMap *map;
    Place low, high; /* the first tile and the last */
    Place origin;    /* what is taken off a tile's place in our grid */
    Maze *maze;
} TiledPlan;

/* Makes a maze with floor wherever the map has room for a tile. The caller frees it. */
bool tiled_lay_out(TiledPlan *plan, const TiledMap *map);

Cell tiled_cell(const TiledPlan *plan, Place tile); /* NO_CELL beyond the map */
Cell tiled_cell_of_object(const TiledPlan *plan, const MapObject *object);

/* Blocks each cell whose centre lies in an object of a chosen layer. */
bool tiled_block_objects(const TiledPlan *plan);

/* tiledread.c */

Maze *tiled_to_maze(TiledMap *map, Reading *reading);

/* tmxread.c and tmjread.c, each only with its library */

Maze *tmx_read(Lines *lines, Reading *reading);
Maze *tmj_read(Lines *lines, Reading *reading);

#endif
