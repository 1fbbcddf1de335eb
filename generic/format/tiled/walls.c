/*
 * The walls that a Tiled map shows by itself. A layer of collisions is its author's whole answer.
 * Without one, all that is called a wall counts: layers, tiles and objects.
 */
#include "format/tiled/walls.h"

bool tiled_leaves_floor(WallBuilder *builder)
{
    const Grid *grid = &builder->plan->maze->grid;
    if (grid_find_floor(grid, 0, 1) != NO_CELL) {
        return true;
    }
    for (Cell cell = 0; cell < grid->size; cell++) {
        grid->cells[cell] &= (uint8_t)~CELL_BLOCK;
    }
    *builder = (WallBuilder){builder->plan, .tests = builder->tests};
    grid_open_all(builder->plan->map->job, &builder->plan->maze->grid);
    return false;
}

/* Which tiles a pass blocks, and what it has seen. */
typedef struct TilePass {
    WallBuilder *builder;
    Solidity least; /* of a tile that it blocks */
    bool takes_shapes;
    bool has_marked, has_unmarked, has_partial;
    int32_t missing, missing_elsewhere; /* tilesets, or NO_INDEX; the second in an unchosen layer */
} TilePass;

static void block_tile(void *context, const PlacedTile *placed)
{
    TilePass *pass = context;
    const Tile *tile = placed->info.tile;
    const int32_t tileset = placed->info.tileset;
    if (tileset != NO_INDEX && tiled_asset(pass->builder->plan->map, tileset)->error) {
        pass->missing = tileset;
        pass->missing_elsewhere = placed->layer->is_chosen ? pass->missing_elsewhere : tileset;
    }
    if (tile->solidity == SOLID_WALKABLE) {
        return;
    }
    pass->has_marked |= tile->solidity == SOLID_COLLISION;
    pass->has_unmarked |= tile->solidity < SOLID_WALLS;
    pass->has_partial |= tile->has_shapes && !tile->is_covered;
    if (tile->solidity >= pass->least ||
        (pass->takes_shapes && tile->is_covered && !tile->solidity)) {
        tiled_block_cell(pass->builder, placed->cell);
    }
}

static TilePass block_tiles(WallBuilder *builder, bool only_chosen, Solidity least,
                            bool takes_shapes)
{
    TilePass pass = {builder, least, takes_shapes, .missing = NO_INDEX,
                     .missing_elsewhere = NO_INDEX};
    const TiledMap *map = builder->plan->map;
    if (least == SOLID_UNSAID || map->tiles.count > 0 || tiled_first_missing(map) != NO_INDEX) {
        tiled_visit_tiles(builder->plan, only_chosen, block_tile, &pass);
    }
    return pass;
}

/* The objects that have one of these roles, as bits. */
static bool block_objects(WallBuilder *builder, Reading *reading, bool only_chosen, unsigned roles)
{
    const TiledPlan *plan = builder->plan;
    const TiledMap *map = plan->map;
    bool ok = map->job->status == STATUS_OK;
    for (size_t i = 0; ok && i < map->objects.count; i++) {
        const MapObject *object = tiled_object(map, i);
        if (roles & BIT(object->role) &&
            (!only_chosen || tiled_layer(map, object->layer)->is_chosen)) {
            ok = (builder->only_counts || (tiled_depend_on(plan, reading, object->template) &&
                                           tiled_depend_on(plan, reading, object->tileset))) &&
                 tiled_block_object(builder, object);
        }
    }
    return ok;
}

enum { SURE_ROLES = 1 << OBJECT_UNNAMED | 1 << OBJECT_SCENERY | 1 << OBJECT_WALL };

static bool note_passable(const TiledPlan *plan, unsigned roles)
{
    const TiledMap *map = plan->map;
    NameList names = {""};
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = tiled_object(map, i);
        if (roles & BIT(object->role) && !object->purpose &&
            tiled_layer(map, object->layer)->is_chosen) {
            name_list_add(&names,
                          text_excerpt(text_of(tiled_string(map, object->name ? object->name
                                                                              : object->class)))
                              .text,
                          *LIST_SEPARATOR);
        }
    }
    return !names.text[0] ||
           diagnose(map->job, &plan->maze->diagnostics, "tiled-passable-objects", names.text);
}

bool tiled_build_layers(WallBuilder *builder, Reading *reading)
{
    block_tiles(builder, true, SOLID_UNSAID, false);
    return block_objects(builder, reading, true, SURE_ROLES | BIT(OBJECT_UNKNOWN)) &&
           note_passable(builder->plan, BIT(OBJECT_PASSABLE));
}

bool tiled_build_marked_tiles(WallBuilder *builder, Reading *reading, bool only_chosen)
{
    const TiledPlan *plan = builder->plan;
    const uint64_t before = builder->added;
    TilePass pass = block_tiles(builder, only_chosen, SOLID_WALLS, false);
    if (builder->added == before) {
        pass = block_tiles(builder, only_chosen, SOLID_WALLS, true);
        if (builder->added > before && pass.has_partial) {
            diagnose(plan->map->job, &plan->maze->diagnostics, "tiled-partial-shapes");
        }
    }
    return plan->map->job->status == STATUS_OK &&
           (builder->added == before || tiled_depend_on(plan, reading, pass.missing));
}

/*
 * In a layer of walls, an object with an unknown name is one too. But where others are plainly the
 * walls, it may as well be a pickup. It is one where both walls and pickups go by their names.
 */
static bool block_unknown_objects(WallBuilder *builder, Reading *reading, Solidity solidity)
{
    const TiledMap *map = builder->plan->map;
    NameList sure = {""};
    NameList unknown = {""};
    bool names_walls = false;
    bool names_others = false;
    bool has_unnamed = false;
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = tiled_object(map, i);
        const bool is_chosen = tiled_layer(map, object->layer)->is_chosen;
        names_others |=
            is_chosen && object->role == OBJECT_PASSABLE && (object->name || object->class);
        if (is_chosen && object->role != OBJECT_PASSABLE) {
            const char *label =
                object->class ? tiled_string(map, object->class) : tiled_object_label(map, object);
            name_list_add(object->role == OBJECT_UNKNOWN ? &unknown : &sure, label, ',');
            names_walls |= object->role == OBJECT_WALL;
            has_unnamed |= object->role == OBJECT_UNNAMED;
        }
    }
    const bool is_of_collisions = solidity == SOLID_COLLISION || solidity == SOLID_HINTS_COLLISION;
    const bool is_mixed = names_walls ? !names_others : has_unnamed && !is_of_collisions;
    WallBuilder counter = {builder->plan, .only_counts = true};
    if (is_mixed && block_objects(&counter, reading, true, BIT(OBJECT_UNKNOWN)) &&
        counter.added > 0) {
        const NameList layers = tiled_chosen_layers(map, ',');
        tiled_offer(reading, layers.text, sure.text, "");
        tiled_offer(reading, layers.text, "", "");
        diagnose(map->job, &builder->plan->maze->diagnostics, "tiled-unknown-objects",
                 text_excerpt(text_of(unknown.text)).text, layers.text, sure.text);
    }
    return (names_walls || block_objects(builder, reading, true, BIT(OBJECT_UNKNOWN))) &&
           note_passable(builder->plan,
                         BIT(OBJECT_PASSABLE) | (names_walls ? BIT(OBJECT_UNKNOWN) : 0));
}

typedef struct SolidityRange {
    Solidity least, most;
} SolidityRange;

static bool is_within(const Layer *layer, const void *wanted)
{
    const SolidityRange *range = wanted;
    return layer->solidity >= range->least && layer->solidity <= range->most;
}

static bool doubt_marks(const TiledPlan *plan, Reading *reading)
{
    const NameList layers = tiled_chosen_layers(plan->map, ',');
    tiled_offer(reading, layers.text, "", "");
    tiled_offer(reading, "", "", MARKED_TILES);
    return diagnose(plan->map->job, &plan->maze->diagnostics, "tiled-layer-or-marks", layers.text,
                    "wall" LIST_SEPARATOR MARKED_TILES LIST_SEPARATOR);
}

/* Returns whether those layers have walls, and leave floor. */
static bool build_from_layers(WallBuilder *builder, Reading *reading, Solidity solidity)
{
    const TiledPlan *plan = builder->plan;
    const TiledMap *map = plan->map;
    if (!tiled_choose(map, is_within, &(SolidityRange){solidity, solidity})) {
        return false;
    }
    const TilePass pass = block_tiles(builder, true, SOLID_UNSAID, false);
    if (!block_objects(builder, reading, true, SURE_ROLES) || !tiled_leaves_floor(builder) ||
        !block_unknown_objects(builder, reading, solidity) || !tiled_leaves_floor(builder) ||
        builder->added == 0) {
        return false;
    }
    WallBuilder counter = {builder->plan, .only_counts = true};
    if (solidity == SOLID_COLLISION && tiled_has_layer(map, LAYER_TILES, false)) {
        block_tiles(&counter, false, SOLID_COLLISION, false);
    }
    if (solidity == SOLID_COLLISION ? counter.added > 0 : pass.has_marked && pass.has_unmarked) {
        doubt_marks(plan, reading);
    }
    diagnose(map->job, &plan->maze->diagnostics, "tiled-walls-by-layer",
             tiled_chosen_layers(map, *LIST_SEPARATOR).text);
    return true;
}

static bool has_chosen_objects(const TiledMap *map)
{
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = tiled_object(map, i);
        if (tiled_layer(map, object->layer)->is_chosen && !object->tile &&
            object->role != OBJECT_PASSABLE) {
            return true;
        }
    }
    return false;
}

/*
 * A layer such as "water collision" may hold more of the walls, or something else. Objects without
 * a picture are drawn only to collide with, so beside them a layer like "wall tops" is just a look.
 */
static void check_hinted_layers(const WallBuilder *builder, Reading *reading, Solidity found)
{
    const TiledMap *map = builder->plan->map;
    const NameList layers = tiled_chosen_layers(map, ',');
    const Solidity least = found == SOLID_COLLISION || has_chosen_objects(map)
                               ? SOLID_HINTS_COLLISION
                               : SOLID_HINTS_WALLS;
    WallBuilder counter = {builder->plan, .only_counts = true};
    if (!tiled_choose(map, is_within,
                      &(SolidityRange){least, MIN(found - 1, SOLID_HINTS_COLLISION)})) {
        return;
    }
    block_tiles(&counter, true, SOLID_UNSAID, false);
    if (block_objects(&counter, reading, true, SURE_ROLES | BIT(OBJECT_UNKNOWN)) &&
        counter.added > 0 && counter.added < grid_floor_count(&builder->plan->maze->grid)) {
        NameList both = layers;
        name_list_add(&both, tiled_chosen_layers(map, ',').text, ',');
        tiled_offer(reading, layers.text, "", "");
        tiled_offer(reading, both.text, "", "");
        diagnose(map->job, &builder->plan->maze->diagnostics, "tiled-which-layers", layers.text,
                 both.text);
    }
}

/* Returns whether there are any, and they leave floor. */
static bool build_from_tiles(WallBuilder *builder, Reading *reading)
{
    const TiledPlan *plan = builder->plan;
    return tiled_build_marked_tiles(builder, reading, false) && tiled_leaves_floor(builder) &&
           builder->added > 0 &&
           diagnose(plan->map->job, &plan->maze->diagnostics, "tiled-walls-by-tile");
}

static bool build_from_objects(WallBuilder *builder, Reading *reading)
{
    const TiledPlan *plan = builder->plan;
    const TiledMap *map = plan->map;
    const uint64_t before = builder->added;
    bool ok = block_objects(builder, reading, false, BIT(OBJECT_WALL));
    /* An object without a name of its own might inherit that of a wall. */
    for (size_t i = 0; ok && builder->added > before && i < map->objects.count; i++) {
        const MapObject *object = tiled_object(map, i);
        ok = object->role != OBJECT_UNNAMED || (tiled_depend_on(plan, reading, object->template) &&
                                                tiled_depend_on(plan, reading, object->tileset));
    }
    return ok && (builder->added == before ||
                  diagnose(map->job, &plan->maze->diagnostics, "tiled-walls-by-object"));
}

/* Such as the one that we write for a maze without blocks. */
static bool has_only_empty_layers(const WallBuilder *builder, Reading *reading)
{
    const TiledMap *map = builder->plan->map;
    WallBuilder counter = {builder->plan, .only_counts = true};
    if (tiled_first_missing(map) != NO_INDEX ||
        !tiled_choose(map, is_within, &(SolidityRange){SOLID_WALLS, SOLID_COLLISION})) {
        return false;
    }
    block_tiles(&counter, true, SOLID_UNSAID, false);
    return block_objects(&counter, reading, true, SURE_ROLES | BIT(OBJECT_UNKNOWN)) &&
           counter.added == 0 &&
           diagnose(map->job, &builder->plan->maze->diagnostics, "tiled-walls-by-layer",
                    tiled_chosen_layers(map, *LIST_SEPARATOR).text);
}

bool tiled_infer_walls(WallBuilder *builder, Reading *reading)
{
    const TiledMap *map = builder->plan->map;
    Solidity found = SOLID_COLLISION;
    bool has_tiles = false;
    for (; found >= SOLID_HINTS_WALLS && !build_from_layers(builder, reading, found); found--) {
        has_tiles = found == SOLID_WALLS && build_from_tiles(builder, reading);
        if (has_tiles) {
            break;
        }
    }
    const bool has_layers = !has_tiles && found >= SOLID_HINTS_WALLS;
    if (has_layers && found == SOLID_WALLS && tiled_has_layer(map, LAYER_TILES, false)) {
        const uint64_t before = builder->added;
        const TilePass pass = block_tiles(builder, false, SOLID_WALLS, false);
        if (tiled_depend_on(builder->plan, reading, pass.missing_elsewhere) &&
            builder->added > before) {
            diagnose(map->job, &builder->plan->maze->diagnostics, "tiled-walls-by-tile");
        }
    }
    if (!build_from_objects(builder, reading)) {
        return false;
    }
    if (has_layers) {
        check_hinted_layers(builder, reading, found);
    }
    return map->job->status == STATUS_OK &&
           (builder->added > 0 || has_only_empty_layers(builder, reading) ||
            tiled_ask_for_walls(builder->plan, reading));
}
