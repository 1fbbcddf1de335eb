/* The walls of a Tiled map as the user names them: by layer, by object or by tile number. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "format/tiled/walls.h"

static bool equals_in_any_case(Text one, Text other)
{
    return one.length == other.length && common_prefix(one, other) == one.length;
}

/* The whole list may be one name that has the separator in it. */
static bool list_has(const char *list, const char *name, char separator)
{
    bool has = *name && equals_in_any_case(text_of(list), text_of(name));
    for (Text rest = text_of(list); !has && *name && rest.length > 0;) {
        has = equals_in_any_case(text_trim(text_take_field(&rest, separator)),
                                 text_trim(text_of(name)));
    }
    return has;
}

void name_list_add(NameList *list, const char *name, char separator)
{
    size_t used = strlen(list->text);
    const size_t size = strlen(name) + 1;
    if (*name && used + (used > 0) + size <= sizeof list->text &&
        !list_has(list->text, name, separator)) {
        if (used > 0) {
            list->text[used++] = separator;
        }
        memcpy(list->text + used, name, size);
    }
}

NameList tiled_chosen_layers(const TiledMap *map, char separator)
{
    NameList list = {""};
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        const Layer *layer = tiled_layer(map, i);
        if (layer->is_chosen &&
            (layer->group == NO_INDEX || !tiled_layer(map, layer->group)->is_chosen)) {
            name_list_add(&list, layer->name, separator);
        }
    }
    return list;
}

bool tiled_has_layer(const TiledMap *map, LayerKind kind, bool is_chosen)
{
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        if (tiled_layer(map, i)->is_chosen == is_chosen && tiled_layer(map, i)->kind == kind) {
            return true;
        }
    }
    return false;
}

bool tiled_choose(const TiledMap *map, LayerTest *passes, const void *wanted)
{
    bool any = false;
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        Layer *layer = tiled_layer(map, i);
        layer->is_chosen = passes(layer, wanted) ||
                           (layer->group != NO_INDEX && tiled_layer(map, layer->group)->is_chosen);
        any |= layer->is_chosen;
    }
    return any;
}

const char *tiled_object_label(const TiledMap *map, const MapObject *object)
{
    return object->name || object->class ? tiled_string(map,
                                                        object->name ? object->name : object->class)
                                         : tiled_layer(map, object->layer)->name;
}

static bool lists_object(const TiledMap *map, const char *list, const MapObject *object)
{
    return list_has(list, tiled_object_label(map, object), ',') ||
           list_has(list, tiled_string(map, object->class), ',');
}

/* Asking */

static NameList all_layers(const TiledMap *map)
{
    NameList list = {""};
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        name_list_add(&list, text_excerpt(text_of(tiled_layer(map, i)->name)).text,
                      *LIST_SEPARATOR);
    }
    return list;
}

static NameList all_objects(const TiledMap *map)
{
    NameList list = {""};
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = tiled_object(map, i);
        if (object->role != OBJECT_PASSABLE) {
            name_list_add(&list, tiled_string(map, object->class ? object->class : object->name),
                          *LIST_SEPARATOR);
        }
    }
    return list;
}

void tiled_offer_layers(const TiledMap *map, Reading *reading)
{
    size_t used = 0;
    map->job->detail = map->job->status == STATUS_OK ? "LAYER" : map->job->detail;
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        const char *name = tiled_layer(map, i)->name;
        const size_t size = strlen(name) + 1;
        if (size > 1 && used + size < sizeof reading->layers) {
            memcpy(reading->layers + used, name, size);
            used += size;
        }
    }
}

void tiled_offer(Reading *reading, const char *layers, const char *objects, const char *tiles)
{
    const char *const parts[] = {layers, objects, tiles};
    if (reading->choices_size + strlen(layers) + strlen(objects) + strlen(tiles) +
            COUNT_OF(parts) <=
        sizeof reading->choices) {
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            const size_t size = strlen(parts[i]) + 1;
            memcpy(reading->choices + reading->choices_size, parts[i], size);
            reading->choices_size += size;
        }
    }
}

/* A map that is drawn with a few tiles likely has one of them for its walls. */
typedef struct FewTiles {
    uint32_t gids[8];
    size_t count; /* one more than there is room for, if there are too many */
} FewTiles;

static void collect_tile(void *context, const PlacedTile *placed)
{
    FewTiles *few = context;
    size_t index = 0;
    while (index < MIN(few->count, COUNT_OF(few->gids)) && few->gids[index] != placed->gid) {
        index++;
    }
    if (index == few->count && few->count++ < COUNT_OF(few->gids)) {
        few->gids[index] = placed->gid;
    }
}

static bool offer_everything(const TiledPlan *plan, Reading *reading)
{
    const NameList objects = all_objects(plan->map);
    FewTiles few = {0};
    for (Text rest = text_of(objects.text); rest.length > 0;) {
        char name[MAX_LAYER_NAME + 1];
        layer_name_copy(name, text_take_field(&rest, *LIST_SEPARATOR));
        tiled_offer(reading, "", name, "");
    }
    const bool ok = tiled_visit_tiles(plan, false, collect_tile, &few);
    for (size_t i = 0; few.count > 1 && few.count <= COUNT_OF(few.gids) && i < few.count; i++) {
        char number[16];
        snprintf(number, sizeof number, "%" PRIu32, few.gids[i]);
        tiled_offer(reading, "", "", number);
    }
    tiled_offer_layers(plan->map, reading);
    return ok;
}

static bool fail_for_asset(const TiledMap *map, const Asset *asset)
{
    static const char *const codes[] = {[LOAD_NO_FOLDER] = "tiled-file-not-beside",
                                        [LOAD_NOT_FOLLOWED] = "tiled-file-not-followed",
                                        [LOAD_MISSING] = "tiled-file-missing",
                                        [LOAD_DAMAGED] = "tiled-file-unreadable"};
    return job_fail(map->job, codes[asset->error], tiled_shown_path(map, asset).text);
}

int32_t tiled_first_missing(const TiledMap *map)
{
    for (int32_t i = 0; i < (int32_t)map->assets.count; i++) {
        if (tiled_asset(map, i)->error && tiled_asset(map, i)->is_used) {
            return i;
        }
    }
    return NO_INDEX;
}

bool tiled_ask_for_walls(const TiledPlan *plan, Reading *reading)
{
    const TiledMap *map = plan->map;
    const int32_t missing = tiled_first_missing(map);
    if (!offer_everything(plan, reading)) {
        return false;
    }
    if (missing != NO_INDEX) {
        return fail_for_asset(map, tiled_asset(map, missing));
    }
    return reading->layer[0]
               ? job_fail(map->job, "tiled-layer-is-full",
                          text_excerpt(text_of(reading->layer)).text, all_layers(map).text)
               : job_fail(map->job, "tiled-no-walls", all_layers(map).text);
}

bool tiled_depend_on(const TiledPlan *plan, Reading *reading, int32_t asset)
{
    const TiledMap *map = plan->map;
    Asset *needed = asset == NO_INDEX ? NULL : tiled_asset(map, asset);
    if (!needed || !needed->error || needed->is_reported) {
        return true;
    }
    needed->is_reported = true;
    if (reading->may_guess) {
        return diagnose(map->job, &plan->maze->diagnostics, "tiled-file-left-out",
                        tiled_shown_path(map, needed).text);
    }
    tiled_offer_layers(map, reading);
    return fail_for_asset(map, needed);
}

/* The user's choice */

/* Takes a number, a range or the word for marked tiles, which is the range from 1 to 0. */
static bool take_tiles(Text *list, uint64_t *first, uint64_t *last)
{
    Text item = text_trim(text_take_field(list, ','));
    if (text_is(item, MARKED_TILES)) {
        *first = 1;
        *last = 0;
        return true;
    }
    if (!text_take_unsigned(&item, first)) {
        return false;
    }
    *last = *first;
    return item.length == 0 || (text_take_prefix(&item, "-") && text_take_unsigned(&item, last) &&
                                item.length == 0 && *first <= *last);
}

bool tiled_lists_tile(const char *list, uint32_t gid, const Tile *tile)
{
    uint64_t first;
    uint64_t last;
    for (Text rest = text_of(list); take_tiles(&rest, &first, &last);) {
        /* A number that is copied from the file may have the flags of a flipped tile. */
        if (first > last    ? tile && (tile->solidity >= SOLID_WALLS || tile->is_covered)
            : first == last ? (first & GID_BITS) == gid && first <= UINT32_MAX
                            : first <= gid && gid <= last) {
            return true;
        }
    }
    return false;
}

static bool is_named(const Layer *layer, const void *name)
{
    return strcmp(layer->name, name) == 0;
}

static bool is_named_in_any_case(const Layer *layer, const void *name)
{
    return equals_in_any_case(text_of(layer->name), text_of(name));
}

static bool is_listed(const Layer *layer, const void *list)
{
    return list_has(list, layer->name, ',');
}

static bool choose_named(const TiledMap *map, Reading *reading)
{
    if (tiled_choose(map, is_named, reading->layer) ||
        tiled_choose(map, is_named_in_any_case, reading->layer)) {
        return true;
    }
    for (Text rest = text_of(reading->layer); rest.length > 0;) {
        char name[MAX_LAYER_NAME + 1];
        layer_name_copy(name, text_take_field(&rest, ','));
        if (!tiled_choose(map, is_listed, name)) {
            tiled_offer_layers(map, reading);
            return job_fail(map->job, "tiled-no-such-layer", text_excerpt(text_of(name)).text,
                            all_layers(map).text);
        }
    }
    return tiled_choose(map, is_listed, reading->layer);
}

bool tiled_check_choice(const TiledMap *map, Reading *reading)
{
    for (Meaning meaning = 0; meaning < MEANS_COST; meaning++) {
        const Text list = text_of(reading->tile_numbers.of[meaning]);
        uint64_t first;
        uint64_t last;
        for (Text rest = list; rest.length > 0;) {
            if (!take_tiles(&rest, &first, &last)) {
                return job_fail(map->job, "tiled-bad-legend", text_excerpt(list).text);
            }
        }
    }
    return (!reading->tile_numbers.of[MEANS_COST][0] ||
            job_fail(map->job, "tiled-legend-of-costs")) &&
           (!reading->layer[0] || choose_named(map, reading));
}

/* What the legend says of each cell: a wall anywhere, or else whatever its topmost tile is. */
typedef enum Listing { NO_TILE, UNLISTED, LISTED_FLOOR, LISTED_WALL } Listing;

typedef struct LegendPass {
    WallBuilder *builder;
    Reading *reading;
    uint8_t *listings;
    uint32_t gid; /* the last that was looked up, and what is said of it */
    Listing of_gid;
    bool wants_marks, has_listed;
} LegendPass;

static void apply_legend(void *context, const PlacedTile *placed)
{
    LegendPass *pass = context;
    const Legend *legend = &pass->reading->tile_numbers;
    if (placed->gid != pass->gid) {
        pass->gid = placed->gid;
        pass->of_gid = UNLISTED;
        for (Meaning meaning = 0; pass->of_gid == UNLISTED && meaning < MEANS_COST; meaning++) {
            if (tiled_lists_tile(legend->of[meaning], placed->gid, placed->info.tile)) {
                pass->of_gid = meaning == MEANS_WALL ? LISTED_WALL : LISTED_FLOOR;
            }
        }
        pass->has_listed |=
            pass->of_gid == (legend->of[MEANS_WALL][0] ? LISTED_WALL : LISTED_FLOOR);
        if (pass->wants_marks) {
            tiled_depend_on(pass->builder->plan, pass->reading, placed->info.tileset);
        }
    }
    pass->builder->has_strays |= placed->cell == NO_CELL && pass->of_gid == LISTED_WALL;
    if (pass->listings[placed->cell] != LISTED_WALL) {
        pass->listings[placed->cell] = (uint8_t)pass->of_gid;
    }
}

static bool build_by_legend(WallBuilder *builder, Reading *reading)
{
    const TiledMap *map = builder->plan->map;
    const Grid *grid = &builder->plan->maze->grid;
    const char *walls = reading->tile_numbers.of[MEANS_WALL];
    const char *list = *walls ? walls : reading->tile_numbers.of[MEANS_FLOOR];
    const bool lists_empty = tiled_lists_tile(list, 0, NULL);
    const bool is_wall[] = {
        [NO_TILE] = lists_empty == (*walls != '\0'), [UNLISTED] = !*walls, [LISTED_WALL] = true};
    LegendPass pass = {builder, reading, memory_take(map->job, grid->size, 1),
                       .wants_marks = list_has(list, MARKED_TILES, ','), .has_listed = lists_empty};
    bool ok =
        pass.listings && tiled_visit_tiles(builder->plan, tiled_has_layer(map, LAYER_TILES, true),
                                           apply_legend, &pass);
    for (Cell cell = 1; ok && cell < grid->size; cell++) {
        if (is_wall[pass.listings[cell]]) {
            tiled_block_cell(builder, cell);
        }
        ok = job_pace(map->job, cell, cell, grid->size);
    }
    memory_free(pass.listings);
    for (size_t i = 0; ok && !reading->layer[0] && i < map->objects.count; i++) {
        const MapObject *object = tiled_object(map, i);
        if (object->tile &&
            tiled_lists_tile(walls, object->gid ? object->gid : UINT32_MAX, object->tile)) {
            pass.has_listed = true;
            ok = tiled_depend_on(builder->plan, reading, object->tileset) &&
                 tiled_block_object(builder, object);
        }
    }
    return ok && (pass.has_listed ||
                  job_fail(map->job, "tiled-no-such-tile", text_excerpt(text_of(list)).text));
}

static bool build_by_objects(WallBuilder *builder, Reading *reading)
{
    const TiledPlan *plan = builder->plan;
    const TiledMap *map = plan->map;
    const bool only_chosen = tiled_has_layer(map, LAYER_OBJECTS, true);
    bool has_any = false;
    bool ok = true;
    for (size_t i = 0; ok && i < map->objects.count; i++) {
        const MapObject *object = tiled_object(map, i);
        if (only_chosen && !tiled_layer(map, object->layer)->is_chosen) {
            continue;
        }
        const bool is_wall = lists_object(map, reading->objects, object);
        has_any |= is_wall;
        if (is_wall || (!object->name && !object->class)) {
            ok = tiled_depend_on(plan, reading, object->template) &&
                 tiled_depend_on(plan, reading, object->tileset);
        }
        ok = ok && (!is_wall || tiled_block_object(builder, object)) &&
             job_pace(map->job, i, i, map->objects.count);
    }
    return ok && (has_any || (offer_everything(plan, reading) &&
                              job_fail(map->job, "tiled-no-such-object",
                                       text_excerpt(text_of(reading->objects)).text)));
}

/* The legend picks among the chosen layers' tiles, and the names among their objects. */
bool tiled_build_chosen(WallBuilder *builder, Reading *reading)
{
    const TiledMap *map = builder->plan->map;
    const Legend *legend = &reading->tile_numbers;
    const bool has_legend = legend->of[MEANS_WALL][0] || legend->of[MEANS_FLOOR][0];
    if ((has_legend && !build_by_legend(builder, reading)) ||
        (reading->objects[0] && !build_by_objects(builder, reading))) {
        return false;
    }
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        Layer *layer = tiled_layer(map, i);
        layer->is_chosen &= !(layer->kind == LAYER_TILES && has_legend) &&
                            !(layer->kind == LAYER_OBJECTS && reading->objects[0]);
    }
    if (!tiled_build_layers(builder, reading)) {
        return false;
    }
    if (has_legend || reading->objects[0] || tiled_leaves_floor(builder)) {
        return true;
    }
    /* A layer without a gap holds the floor too, which only its tiles' marks tell apart. */
    if (tiled_build_marked_tiles(builder, reading, true) && builder->added > 0 &&
        tiled_leaves_floor(builder)) {
        return true;
    }
    return tiled_ask_for_walls(builder->plan, reading);
}
