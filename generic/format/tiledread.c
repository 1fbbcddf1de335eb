/* From a Tiled map to a maze: which layers or tiles are its walls, and where its markers are. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/tiledmap.h"

typedef bool LayerTest(const Layer *layer, const void *wanted);

static bool is_named(const Layer *layer, const void *name)
{
    return strcmp(layer->name, name) == 0;
}

static bool is_named_in_any_case(const Layer *layer, const void *name)
{
    const char *theirs = name;
    size_t i = 0;
    while (theirs[i] && lower_case(theirs[i]) == lower_case(layer->name[i])) {
        i++;
    }
    return theirs[i] == layer->name[i];
}

static bool is_as_solid(const Layer *layer, const void *solidity)
{
    return layer->solidity == *(const Solidity *)solidity;
}

/* A group brings all that is in it. Returns whether any layer passed. */
static bool choose(const TiledMap *map, LayerTest *passes, const void *wanted)
{
    bool any = false;
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        Layer *layer = tiled_layer(map, i);
        layer->is_chosen = passes(layer, wanted) ||
                           (layer->group != NO_LAYER && tiled_layer(map, layer->group)->is_chosen);
        any |= layer->is_chosen;
    }
    return any;
}

typedef struct NameList {
    char text[MESSAGE_SIZE / 2];
} NameList;

static NameList list_layers(const TiledMap *map, bool only_chosen)
{
    NameList list = {""};
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        const Layer *layer = tiled_layer(map, i);
        const size_t used = strlen(list.text);
        if (only_chosen && !layer->is_chosen) {
            continue;
        }
        if (used + sizeof(Excerpt) + sizeof ", \"\", ..." > sizeof list.text) {
            snprintf(list.text + used, sizeof list.text - used, ", ...");
            break;
        }
        snprintf(list.text + used, sizeof list.text - used, "%s\"%s\"", used ? ", " : "",
                 text_excerpt(text_of(layer->name)).text);
    }
    return list;
}

static bool ask_for_layer(const TiledMap *map, Reading *reading, const char *problem)
{
    if (map->job->status != STATUS_OK || map->layers.count == 0) {
        return job_fail_text(map->job, STATUS_FORMAT, "the map has no layer of tiles or objects");
    }
    size_t used = 0;
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        const char *name = tiled_layer(map, i)->name;
        const size_t size = strlen(name) + 1;
        if (size > 1 && used + size < sizeof reading->layers) {
            memcpy(reading->layers + used, name, size);
            used += size;
        }
    }
    map->job->detail = "LAYER";
    return job_fail_text(map->job, STATUS_FORMAT, "%s: name the layer of the walls, one of %s",
                         problem, list_layers(map, false).text);
}

/* A tile's trait of being a wall comes before its costs. */
static int compare_traits(const void *one, const void *other)
{
    const TileTrait *a = one;
    const TileTrait *b = other;
    return a->gid != b->gid ? (a->gid > b->gid) - (a->gid < b->gid) : a->cost - b->cost;
}

static const TileTrait *trait_of(const TiledMap *map, uint32_t gid)
{
    const TileTrait *traits = map->traits.items;
    size_t low = 0;
    for (size_t high = map->traits.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (traits[middle].gid < gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < map->traits.count && traits[low].gid == gid ? &traits[low] : NULL;
}

typedef enum Pass { BLOCK_ALL_TILES, BLOCK_WALL_TILES, SET_COSTS } Pass;

static bool apply_chunk(const TiledPlan *plan, const Chunk *chunk, Pass pass)
{
    const TiledMap *map = plan->map;
    uint32_t *gids = tiled_unpack(map, chunk);
    bool ok = gids != NULL;
    for (int32_t y = 0; ok && y < chunk->size.y; y++) {
        for (int32_t x = 0; ok && x < chunk->size.x; x++) {
            const uint32_t gid = gids[y * chunk->size.x + x];
            const Cell cell =
                gid ? tiled_cell(plan, (Place){chunk->corner.x + x, chunk->corner.y + y}) : NO_CELL;
            const TileTrait *trait = cell ? trait_of(map, gid) : NULL;
            if (pass == SET_COSTS) {
                ok = !trait || trait->cost <= maze_cost(plan->maze, cell) ||
                     maze_set_cost(map->job, plan->maze, cell, trait->cost);
            } else if (cell && (pass == BLOCK_ALL_TILES || (trait && trait->cost == 0))) {
                plan->maze->grid.cells[cell] |= CELL_BLOCK;
            }
        }
        ok = ok && job_pace_rows(map->job, y, chunk->size.y, chunk->size.x);
    }
    memory_free(gids);
    return ok;
}

static bool apply_tiles(const TiledPlan *plan, Pass pass, bool only_chosen)
{
    const TiledMap *map = plan->map;
    bool is_needed = pass == BLOCK_ALL_TILES;
    for (size_t i = 0; i < map->traits.count; i++) {
        is_needed |= (((const TileTrait *)map->traits.items)[i].cost > 0) == (pass == SET_COSTS);
    }
    bool ok = true;
    for (size_t i = 0; is_needed && ok && i < map->chunks.count; i++) {
        const Chunk *chunk = (const Chunk *)map->chunks.items + i;
        ok = (only_chosen && !tiled_layer(map, chunk->layer)->is_chosen) ||
             apply_chunk(plan, chunk, pass);
    }
    return ok;
}

/* If all is blocks, it becomes floor again, for the next attempt. */
static bool leaves_floor(const TiledPlan *plan)
{
    const Grid *grid = &plan->maze->grid;
    if (grid_find_floor(grid, 0, 1) != NO_CELL) {
        return true;
    }
    for (Cell cell = 0; cell < grid->size; cell++) {
        grid->cells[cell] &= (uint8_t)~CELL_BLOCK;
    }
    return false;
}

/* These return whether they found the walls. The job tells if one failed. */

static bool block_by_property(const TiledPlan *plan, bool only_chosen)
{
    return plan->map->job->status == STATUS_OK &&
           apply_tiles(plan, BLOCK_WALL_TILES, only_chosen) && leaves_floor(plan) &&
           grid_has_cells(&plan->maze->grid, CELL_BLOCK);
}

/* A layer without a gap holds the floor too, which only its tiles' properties tell apart. */
static bool block_chosen(const TiledPlan *plan)
{
    return plan->map->job->status == STATUS_OK && apply_tiles(plan, BLOCK_ALL_TILES, true) &&
           tiled_block_objects(plan) && (leaves_floor(plan) || block_by_property(plan, true));
}

static bool block_usual(const TiledPlan *plan, Solidity solidity)
{
    const TiledMap *map = plan->map;
    if (!choose(map, is_as_solid, &solidity) || !block_chosen(plan)) {
        return false;
    }
    bool has_rival = solidity == SOLID_HINTED;
    for (int32_t i = 0; i < (int32_t)map->layers.count; i++) {
        const Layer *layer = tiled_layer(map, i);
        has_rival |=
            !layer->is_chosen && layer->solidity != SOLID_NOT && layer->kind != LAYER_GROUP;
    }
    if (has_rival && !grid_has_cells(&plan->maze->grid, CELL_BLOCK)) {
        return false;
    }
    return !has_rival ||
           diagnose_text(map->job, &plan->maze->diagnostics, "layer", NULL,
                         "the walls are taken from %s: name a layer to choose another",
                         list_layers(map, true).text);
}

static bool find_walls(const TiledPlan *plan, Reading *reading)
{
    const TiledMap *map = plan->map;
    if (reading->layer[0]) {
        return block_chosen(plan) || ask_for_layer(map, reading, "that layer covers every cell");
    }
    return block_usual(plan, SOLID_COLLISION) || block_usual(plan, SOLID_WALLS) ||
           block_by_property(plan, false) || block_usual(plan, SOLID_HINTED) ||
           ask_for_layer(
               map, reading,
               map->has_outer_tileset
                   ? "no layer shows the walls by a usual name, and a tileset in another file is "
                     "not read"
                   : "no layer and no property of a tile shows the walls by a usual name");
}

static bool set_markers(const TiledPlan *plan)
{
    const TiledMap *map = plan->map;
    Maze *maze = plan->maze;
    Array ends = {0};
    Purpose best = PURPOSE_END;
    size_t starts = 0;
    size_t strays = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < map->objects.count; i++) {
        const MapObject *object = (const MapObject *)map->objects.items + i;
        const Cell cell = object->purpose ? tiled_cell_of_object(plan, object) : NO_CELL;
        if (!grid_is_floor(&maze->grid, cell)) {
            strays += object->purpose != PURPOSE_NONE;
        } else if (object->purpose == PURPOSE_END) {
            ok = cells_append(map->job, &ends, cell);
        } else if (object->purpose > best) {
            best = object->purpose;
            maze->start = cell;
            starts = 1;
        } else {
            starts += object->purpose == best;
        }
    }
    ok = ok && maze_set_ends(map->job, maze, cells_in(&ends), ends.count) &&
         (starts < 2 || diagnose_text(map->job, &maze->diagnostics, "marker", NULL,
                                      "%zu objects are starts: the first is used", starts)) &&
         (strays == 0 || diagnose_text(map->job, &maze->diagnostics, "marker", NULL,
                                       "%zu marker%s in a wall or beyond the map, left out", strays,
                                       plural(strays)));
    array_free(&ends);
    return ok;
}

/* What can be refused without making a maze. */
static bool check_map(const TiledMap *map, Reading *reading)
{
    for (size_t i = 0; i < map->chunks.count; i++) {
        if (!tiled_check_chunk(map, (const Chunk *)map->chunks.items + i)) {
            return false;
        }
    }
    char problem[sizeof(Excerpt) + 32];
    snprintf(problem, sizeof problem, "the map has no layer \"%s\"",
             text_excerpt(text_of(reading->layer)).text);
    return (map->layers.count > 0 && (!reading->layer[0] || choose(map, is_named, reading->layer) ||
                                      choose(map, is_named_in_any_case, reading->layer))) ||
           ask_for_layer(map, reading, problem);
}

Maze *tiled_to_maze(TiledMap *map, Reading *reading)
{
    TiledPlan plan = {0};
    if (map->traits.count > 0) {
        qsort(map->traits.items, map->traits.count, sizeof(TileTrait), compare_traits);
    }
    if (!check_map(map, reading) || !tiled_lay_out(&plan, map) || !find_walls(&plan, reading) ||
        !apply_tiles(&plan, SET_COSTS, false) || !set_markers(&plan)) {
        maze_free(plan.maze);
        return NULL;
    }
    return plan.maze;
}
