/* Which of a Tiled map's layers, tiles and objects are its walls. */
#ifndef MAZEGEN_TILEDWALLS_H
#define MAZEGEN_TILEDWALLS_H

#include "format/tiled/map.h"

/* Names with a separator between them. Those for which there is no room are left out. */
typedef struct NameList {
    char text[MAX_LAYER_NAME + 1];
} NameList;

/* What a legend calls all the tiles that their tileset marks as walls. */
#define MARKED_TILES "marked"

/* choice.c: the user's choice of walls, and asking for one. */

void name_list_add(NameList *list, const char *name, char separator); /* unless it is there */
NameList tiled_chosen_layers(const TiledMap *map, char separator);

bool tiled_has_layer(const TiledMap *map, LayerKind kind, bool is_chosen);

typedef bool LayerTest(const Layer *layer, const void *wanted);

/* A group brings all that is in it. Returns whether any layer passed. */
bool tiled_choose(const TiledMap *map, LayerTest *passes, const void *wanted);

/* Checks the user's options, and chooses the layers that they name. */
bool tiled_check_choice(const TiledMap *map, Reading *reading);

static inline bool tiled_has_choice(const Reading *reading)
{
    return reading->layer[0] || reading->objects[0] || reading->tile_numbers.of[MEANS_WALL][0] ||
           reading->tile_numbers.of[MEANS_FLOOR][0];
}

bool tiled_build_chosen(WallBuilder *builder, Reading *reading);

/* Whether a legend's list, such as "2,7,10-14", has the tile. */
bool tiled_lists_tile(const char *list, uint32_t gid, const Tile *tile);

/* What the user calls an object: its name, its class, or else its layer's name. */
const char *tiled_object_label(const TiledMap *map, const MapObject *object);

/* For a failure that a choice would mend. These tell the caller what there is to choose from. */
void tiled_offer_layers(const TiledMap *map, Reading *reading);
void tiled_offer(Reading *reading, const char *layers, const char *objects, const char *tiles);

/* An asset that is in use and could not be had, or NO_INDEX. */
int32_t tiled_first_missing(const TiledMap *map);

/* Fails, since nothing shows the walls. */
bool tiled_ask_for_walls(const TiledPlan *plan, Reading *reading);

/* Fails, unless asked to guess, if the asset could not be had. It may be NO_INDEX. */
bool tiled_depend_on(const TiledPlan *plan, Reading *reading, int32_t asset);

/* walls.c: the walls that a map shows by itself. */

/* If all is blocks, it becomes floor again, for the next attempt. */
bool tiled_leaves_floor(WallBuilder *builder);

/* Blocks the tiles of the chosen layers, and their objects that are not passable. */
bool tiled_build_layers(WallBuilder *builder, Reading *reading);

/* Blocks the tiles that their tileset marks or, if there are none, gives collision shapes. */
bool tiled_build_marked_tiles(WallBuilder *builder, Reading *reading, bool only_chosen);

bool tiled_infer_walls(WallBuilder *builder, Reading *reading);

#endif
