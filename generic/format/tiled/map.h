/*
 * A map of the Tiled editor. Its XML and its JSON have the same fields, so each parser only walks
 * its syntax and hands them over. Tiles stay encoded until they are needed.
 */
#ifndef MAZEGEN_TILEDMAP_H
#define MAZEGEN_TILEDMAP_H

#include "format/format.h"

/* The attributes of an element, or the members of an object. */
typedef struct Fields {
    const void *of;
    const char *(*text)(const void *of, const char *key); /* "" if it is missing */
    double (*number)(const void *of, const char *key);    /* NAN if it is missing */
} Fields;

typedef enum Orientation { ORTHOGONAL, ISOMETRIC, OBLIQUE, STAGGERED, HEXAGONAL } Orientation;
typedef enum LayerKind { LAYER_TILES, LAYER_OBJECTS, LAYER_GROUP } LayerKind;
typedef enum Packing { PACKED_CSV, PACKED_BASE64, PACKED_DEFLATE, PACKED_ZSTD } Packing;

typedef enum Contour {
    CONTOUR_BOX, /* unless a template has another */
    CONTOUR_ELLIPSE,
    CONTOUR_CAPSULE,
    CONTOUR_POINT,
    CONTOUR_TEXT,
    CONTOUR_POLYGON,
    CONTOUR_LINE,
    CONTOURS,
} Contour;

extern const char *const CONTOUR_NAMES[CONTOURS];

/* How surely a name stands for walls. Where a map has both, "walls" is often only their look. */
typedef enum Solidity {
    SOLID_UNSAID,
    SOLID_DENIED,   /* as by collides=false */
    SOLID_WALKABLE, /* as by walkable=true */
    SOLID_HINTS_WALLS,
    SOLID_HINTS_COLLISION, /* in these two, it is one word of several */
    SOLID_WALLS,
    SOLID_COLLISION,
} Solidity;

/* What an object is, as far as its name, class and properties tell. */
typedef enum ObjectRole {
    OBJECT_UNNAMED,
    OBJECT_UNKNOWN,
    OBJECT_SCENERY, /* a tree or a crate: a wall only in a layer of walls */
    OBJECT_PASSABLE,
    OBJECT_WALL,
} ObjectRole;

typedef enum Purpose { PURPOSE_NONE, PURPOSE_END, PURPOSE_SPAWN, PURPOSE_START } Purpose;

enum { NO_INDEX = -1, GID_BITS = 0x0FFFFFFF };

typedef size_t MapString; /* a place in the map's `strings`; 0 is the empty one */

typedef struct Layer {
    LayerKind kind;
    int32_t group; /* an earlier layer, or NO_INDEX */
    char name[MAX_LAYER_NAME + 1];
    Packing packing;
    Solidity solidity;
    Point offset; /* on the screen, with those of its groups */
    bool is_chosen;
} Layer;

/* All the tiles of a layer, or a part of them in an infinite map. */
typedef struct Chunk {
    int32_t layer;
    Place corner, size;
    size_t first, length; /* in the map's `data` */
} Chunk;

/* A tile of which its tileset says something. */
typedef struct Tile {
    int32_t tileset;
    uint32_t id;
    MapString class;
    Solidity solidity;
    Point size;                  /* of its own picture, or zeros */
    double cost;                 /* NAN if it has none */
    bool has_shapes, is_covered; /* by its collision shapes, at its centre */
} Tile;

typedef struct MapObject {
    int32_t layer; /* NO_INDEX in a template, and for a tile's collision shape */
    int32_t template, tileset;
    size_t shaped_tile; /* for a collision shape, one more than its tile's index */
    uint32_t gid;
    MapString name, class;
    Solidity solidity; /* by its properties */
    Contour contour;
    Point origin, size;
    double turn;                     /* clockwise, in radians; NAN if it is not given */
    size_t first_point, point_count; /* in the map's `points` */

    /* Set by tiled_resolve. */
    const Tile *tile; /* NULL if it is no tile */
    ObjectRole role;
    Purpose purpose;
    Box box;    /* from the origin, before it is turned */
    Point foot; /* on the screen, from the origin to where the box is measured from */
} MapObject;

/* A tileset, as a map or a template numbers its tiles. */
typedef struct TilesetUse {
    uint32_t first_gid;
    int32_t tileset;
} TilesetUse;

typedef enum AssetKind { ASSET_TILESET, ASSET_TEMPLATE } AssetKind;

/* Why an asset's file could not be had. */
typedef enum LoadError {
    LOAD_OK,
    LOAD_NO_FOLDER,
    LOAD_NOT_FOLLOWED,
    LOAD_MISSING,
    LOAD_DAMAGED
} LoadError;

/* A tileset or a template. */
typedef struct Asset {
    AssetKind kind;
    MapString path; /* from the map's folder; empty for a tileset that lies in another file */
    uint32_t hash;  /* of the path */
    LoadError error;
    bool is_used, is_reported; /* by a tile or an object; to the user, as missing */

    Point tile, offset; /* of a tileset, in pixels */
    Point anchor;       /* of its objects, in shares of their size; NAN for the usual one */

    size_t object;  /* of a template: one more than its index */
    TilesetUse use; /* for that object's tile */
} Asset;

typedef struct TiledMap {
    Job *job;
    Orientation orientation;
    bool staggers_columns, shifts_even, is_infinite;
    Place size;
    Point tile, skew; /* in pixels */
    double hex_side;
    int32_t reading; /* the asset whose file is being parsed, or NO_INDEX */
    Array layers, chunks, objects, points, tiles, uses, assets; /* of the types above, and Point */
    Array data, strings;                                        /* of char */
} TiledMap;

/* map.c, for the parsers. Those that take no index add to the latest thing that fits. */

double tiled_parse_number(Text text);                /* NAN if it is none */
double tiled_number(Fields fields, const char *key); /* bounded, and 0 if it is missing */
bool tiled_set_header(TiledMap *map, Fields fields);
bool tiled_add_layer(TiledMap *map, Fields fields, LayerKind kind, int32_t group);
bool tiled_set_packing(TiledMap *map, Fields fields);
bool tiled_add_chunk(TiledMap *map, Fields fields);
bool tiled_add_data(TiledMap *map, Text text);
bool tiled_add_gid(TiledMap *map, double gid); /* to the data, as CSV */
bool tiled_add_object(TiledMap *map, Fields fields, int32_t layer);
bool tiled_add_shape(TiledMap *map, Fields fields); /* an object in a tile */
bool tiled_add_point(TiledMap *map, Point point);
void tiled_describe_tileset(TiledMap *map, int32_t tileset, Fields fields);
bool tiled_add_tile(TiledMap *map, int32_t tileset, double id, Fields fields);

typedef enum Owner { OWNER_LAYER, OWNER_OBJECT, OWNER_TILE } Owner;

void tiled_add_property(TiledMap *map, Owner owner, int32_t layer, const char *name,
                        const char *value);

/* Keeps the two parts as one string. It is empty on failure. */
MapString tiled_keep_string(TiledMap *map, Text first, Text second);
void tiled_free(TiledMap *map);

static inline const char *tiled_string(const TiledMap *map, MapString string)
{
    return string ? (const char *)map->strings.items + string : "";
}

static inline Layer *tiled_layer(const TiledMap *map, int32_t index)
{
    return (Layer *)map->layers.items + index;
}

static inline Asset *tiled_asset(const TiledMap *map, int32_t index)
{
    return (Asset *)map->assets.items + index;
}

static inline PathExcerpt tiled_shown_path(const TiledMap *map, const Asset *asset)
{
    return path_excerpt(text_of(tiled_string(map, asset->path)));
}

static inline MapObject *tiled_object(const TiledMap *map, size_t index)
{
    return (MapObject *)map->objects.items + index;
}

static inline MapObject *tiled_latest_object(const TiledMap *map)
{
    return tiled_object(map, map->objects.count - 1);
}

static inline Tile *tiled_latest_tile(const TiledMap *map)
{
    return (Tile *)map->tiles.items + map->tiles.count - 1;
}

/* assets.c: tilesets and templates. The first two return NO_INDEX on failure. */

/* `name` is as the file that is being parsed gives it. A file is listed once. */
int32_t tiled_add_asset(TiledMap *map, AssetKind kind, const char *name);

/* From a map's or a template's list of tilesets. */
int32_t tiled_use_tileset(TiledMap *map, Fields fields);

/* Parses their files. One that cannot be had is no failure, but keeps its `error`. */
bool tiled_load_assets(TiledMap *map, const Neighbors *neighbors);

/* inherit.c */

/* Gives each object what it inherits from its template and its tile, and sorts the tiles. */
bool tiled_resolve(TiledMap *map);

typedef struct TileInfo {
    int32_t tileset;  /* or NO_INDEX */
    const Tile *tile; /* never NULL */
} TileInfo;

TileInfo tiled_look_up(const TiledMap *map, uint32_t gid);

/* names.c */

Solidity tiled_name_solidity(const char *name);
Solidity tiled_property_solidity(const char *name, const char *value);
ObjectRole tiled_name_role(const char *name);
Purpose tiled_name_purpose(const char *name);

/* data.c */

/* Fails if its data is too short for its size. That takes no time and no memory. */
bool tiled_check_chunk(const TiledMap *map, const Chunk *chunk);

/* A new array of its tiles' numbers, without their flags for flipping. */
uint32_t *tiled_unpack(const TiledMap *map, const Chunk *chunk);

/* layout.c: where the tiles lie in a maze. Points are in the pixels that objects are given in.
 */

typedef struct TiledPlan {
    const TiledMap *map;
    Place low, high; /* the first tile and the last */
    Place origin;    /* what is taken off a tile's place in our grid */
    Maze *maze;
} TiledPlan;

/* Makes a maze with floor wherever the map has room for a tile. The caller frees it. */
bool tiled_lay_out(TiledPlan *plan, const TiledMap *map);

Cell tiled_cell(const TiledPlan *plan, Place tile); /* NO_CELL beyond the map */
Point tiled_center(const TiledMap *map, Place tile);
Place tiled_tile_at(const TiledMap *map, Point point);

/* These convert a difference of two points, to the screen's pixels and back. */
Point tiled_to_screen(const TiledMap *map, Point vector);
Point tiled_from_screen(const TiledMap *map, Point vector);

/* A tile of a layer. Its cell is NO_CELL if the layer's offset moves it off the map. */
typedef struct PlacedTile {
    const Layer *layer;
    Cell cell;
    uint32_t gid;
    TileInfo info;
} PlacedTile;

typedef void VisitTile(void *context, const PlacedTile *placed);

/* From the lowest layer up. Returns whether the job goes on. */
bool tiled_visit_tiles(const TiledPlan *plan, bool only_chosen, VisitTile *visit, void *context);

/* shapes.c: the cells that objects cover. */

/* `point` is in the tile's own picture. */
bool tiled_shape_covers(const TiledMap *map, const MapObject *shape, Point point);
Cell tiled_cell_of_object(const TiledPlan *plan, const MapObject *object);

/* Puts walls into a plan's maze, or only counts those that would be new. */
typedef struct WallBuilder {
    const TiledPlan *plan;
    bool only_counts;
    uint64_t added;
    bool has_slivers, has_lines; /* objects that cover no cell's centre */
    bool has_strays;             /* tiles that an offset moves off the map */
    double tests;                /* made so far, of which there is a limit */
} WallBuilder;

void tiled_block_cell(WallBuilder *builder, Cell cell);

/* Blocks the cells whose centres it covers. If there are none, it may be a thin wall. */
bool tiled_block_object(WallBuilder *builder, const MapObject *object);

/* read.c */

typedef bool ParseTiled(TiledMap *map, Source *text);

Maze *tiled_read(Lines *lines, Reading *reading, ParseTiled *parse);

/* tmxread.c and tmjread.c, each only with its library. They parse a map, or its asset `reading`. */

ParseTiled tmx_parse, tmj_parse;

#endif
