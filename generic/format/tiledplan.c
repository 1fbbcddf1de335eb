/*
 * The geometry of a Tiled map. Our hexagons lie in rows, of which the odd ones are shifted. So a
 * map that staggers its columns is transposed, and one that shifts its first row gets a row before
 * it. Staggered diamonds are squares that are turned by an eighth.
 */
#include "format/tiledmap.h"
#include "shape/shapes.h"

/* How many times over the objects may cover the map, counting each corner of a polygon. */
enum { MOST_COATS = 256, FREE_TESTS = 1 << 24 };

static Place transposed(const TiledMap *map, Place place)
{
    return map->staggers_columns ? (Place){place.y, place.x} : place;
}

static Point transposed_point(const TiledMap *map, Point point)
{
    return map->staggers_columns ? (Point){point.y, point.x} : point;
}

static int32_t shift_of_row(const TiledMap *map, int32_t row)
{
    return (row & 1) ^ map->shifts_even;
}

static Place place_of(const TiledMap *map, Place tile)
{
    const Place at = transposed(map, tile);
    if (map->orientation != STAGGERED) {
        return at;
    }
    const int32_t across = 2 * at.x + shift_of_row(map, at.y) - map->shifts_even;
    return (Place){(at.y + across) / 2, (at.y - across) / 2};
}

Cell tiled_cell(const TiledPlan *plan, Place tile)
{
    if (tile.x < plan->low.x || tile.x > plan->high.x || tile.y < plan->low.y ||
        tile.y > plan->high.y) {
        return NO_CELL;
    }
    const Place place = place_of(plan->map, tile);
    return grid_cell(&plan->maze->grid, place.x - plan->origin.x, place.y - plan->origin.y);
}

static void include(Place *low, Place *high, Place place)
{
    *low = (Place){MIN(low->x, place.x), MIN(low->y, place.y)};
    *high = (Place){MAX(high->x, place.x), MAX(high->y, place.y)};
}

/* An infinite map is as large as its tiles reach, in any layer. */
static bool measure(TiledPlan *plan)
{
    const TiledMap *map = plan->map;
    plan->low = (Place){INT32_MAX, INT32_MAX};
    plan->high = (Place){INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < map->chunks.count; i++) {
        const Chunk *chunk = (const Chunk *)map->chunks.items + i;
        uint32_t *gids = tiled_unpack(map, chunk);
        if (!gids) {
            return false;
        }
        for (int32_t at = 0; at < chunk->size.x * chunk->size.y; at++) {
            if (gids[at]) {
                include(&plan->low, &plan->high,
                        (Place){chunk->corner.x + at % chunk->size.x,
                                chunk->corner.y + at / chunk->size.x});
            }
        }
        memory_free(gids);
    }
    return plan->low.x <= plan->high.x ||
           job_fail_text(map->job, STATUS_FORMAT,
                         "the map is infinite and has no tiles, so it has no size");
}

static bool note_moves(const TiledPlan *plan)
{
    const TiledMap *map = plan->map;
    Diagnostics *diagnostics = &plan->maze->diagnostics;
    if (map->orientation == STAGGERED) {
        return diagnose_text(
            map->job, diagnostics, "layout", NULL,
            "the staggered diamonds are turned into squares, with other coordinates");
    }
    const Place tile = transposed(map, plan->origin);
    return (!map->staggers_columns && tile.x == 0 && tile.y == 0) ||
           diagnose_text(
               map->job, diagnostics, "layout", NULL, "%scell 0,0 is the map's tile %d,%d",
               map->staggers_columns ? "the hexagons are read with x and y swapped, and " : "",
               tile.x, tile.y);
}

bool tiled_lay_out(TiledPlan *plan, const TiledMap *map)
{
    *plan = (TiledPlan){.map = map, .high = {map->size.x - 1, map->size.y - 1}};
    if (map->is_infinite && !measure(plan)) {
        return false;
    }
    Place last = plan->origin = place_of(map, plan->low);
    include(&plan->origin, &last, place_of(map, plan->high));
    include(&plan->origin, &last, place_of(map, (Place){plan->low.x, plan->high.y}));
    include(&plan->origin, &last, place_of(map, (Place){plan->high.x, plan->low.y}));
    const bool is_hex = map->orientation == HEXAGONAL;
    plan->origin.y -= is_hex ? shift_of_row(map, plan->origin.y) : 0;
    plan->maze =
        maze_create(map->job, is_hex ? shape_named(text_of("hex")) : &SQUARE,
                    (int64_t)last.x - plan->origin.x + 1, (int64_t)last.y - plan->origin.y + 1);
    if (!plan->maze) {
        return false;
    }
    Grid *grid = &plan->maze->grid;
    for (Cell cell = 0; cell < grid->size; cell++) {
        grid->cells[cell] = CELL_OUTSIDE;
    }
    for (int32_t y = plan->low.y; y <= plan->high.y; y++) {
        for (int32_t x = plan->low.x; x <= plan->high.x; x++) {
            grid->cells[tiled_cell(plan, (Place){x, y})] = 0;
        }
        if (!job_pace_rows(map->job, y - plan->low.y, plan->high.y - plan->low.y + 1,
                           grid->width)) {
            return false;
        }
    }
    return grid_open_all(map->job, grid) && note_moves(plan);
}

/* From one tile to the next, in the pixels of objects. An isometric map has square ones for them.
 */
static Point pitch_of(const TiledMap *map)
{
    if (map->orientation < STAGGERED) {
        return (Point){map->orientation == ISOMETRIC ? map->tile.y : map->tile.x, map->tile.y};
    }
    const Point size = transposed_point(map, map->tile);
    return transposed_point(map, (Point){size.x, (size.y + map->hex_side) / 2});
}

static Point center_of(const TiledMap *map, Place tile)
{
    const Point pitch = transposed_point(map, pitch_of(map));
    if (map->orientation < STAGGERED) {
        return (Point){(tile.x + 0.5) * pitch.x, (tile.y + 0.5) * pitch.y};
    }
    const Place at = transposed(map, tile);
    return transposed_point(map, (Point){(at.x + 0.5 + 0.5 * shift_of_row(map, at.y)) * pitch.x,
                                         at.y * pitch.y + transposed_point(map, map->tile).y / 2});
}

static Place tile_near(const TiledMap *map, Point point)
{
    const Point pitch = pitch_of(map);
    return (Place){coordinate_below(point.x / pitch.x), coordinate_below(point.y / pitch.y)};
}

static Point turned(Point point, double turn)
{
    return (Point){point.x * cos(turn) - point.y * sin(turn),
                   point.x * sin(turn) + point.y * cos(turn)};
}

static Point on_map(const MapObject *object, Point point)
{
    const Point offset = turned(point, object->turn);
    return (Point){object->origin.x + offset.x, object->origin.y + offset.y};
}

Cell tiled_cell_of_object(const TiledPlan *plan, const MapObject *object)
{
    const TiledMap *map = plan->map;
    const Point point = on_map(object, point_between(object->box.low, object->box.high, 0.5));
    const Place near = tile_near(map, point);
    Place best = near;
    double least = INFINITY;
    for (int32_t i = 0; map->orientation >= STAGGERED && i < 4; i++) {
        const Place tile = {near.x - i % 2, near.y - i / 2};
        const Point center = center_of(map, tile);
        const double distance =
            hypot((center.x - point.x) / map->tile.x, (center.y - point.y) / map->tile.y);
        if (distance < least) {
            least = distance;
            best = tile;
        }
    }
    return tiled_cell(plan, best);
}

static bool covers(const TiledMap *map, const MapObject *object, Point point)
{
    const Box box = object->box;
    const Point at =
        turned((Point){point.x - object->origin.x, point.y - object->origin.y}, -object->turn);
    if (!(at.x >= box.low.x && at.x < box.high.x && at.y >= box.low.y && at.y < box.high.y)) {
        return false;
    }
    if (object->contour == CONTOUR_ELLIPSE) {
        return hypot((at.x - box.low.x) / box_size(box).x - 0.5,
                     (at.y - box.low.y) / box_size(box).y - 0.5) <= 0.5;
    }
    const Point *points = map->points.items;
    bool is_inside = object->contour == CONTOUR_BOX;
    for (size_t i = object->first_point;
         object->contour == CONTOUR_POLYGON && i <= object->last_point; i++) {
        const Point a = points[i];
        const Point b = points[i < object->last_point ? i + 1 : object->first_point];
        is_inside ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    return is_inside;
}

static bool block_object(const TiledPlan *plan, const MapObject *object, double *tests_left,
                         bool *covers_any)
{
    const TiledMap *map = plan->map;
    const Box box = object->box;
    const Point corners[] = {box.low, box.high, {box.low.x, box.high.y}, {box.high.x, box.low.y}};
    Place low = {INT32_MAX, INT32_MAX};
    Place high = {INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        include(&low, &high, tile_near(map, on_map(object, corners[i])));
    }
    low = (Place){MAX(low.x - 1, plan->low.x), MAX(low.y - 1, plan->low.y)};
    high = (Place){MIN(high.x, plan->high.x), MIN(high.y, plan->high.y)};
    *tests_left -= fmax(high.x - low.x + 1, 1) * fmax(high.y - low.y + 1, 0) *
                   (double)(object->last_point - object->first_point + 1);
    if (*tests_left < 0) {
        return job_fail_text(map->job, STATUS_LIMIT,
                             "the objects overlap too much: the limit is %d times the map",
                             MOST_COATS);
    }
    bool ok = true;
    for (int32_t y = low.y; ok && y <= high.y; y++) {
        for (int32_t x = low.x; x <= high.x; x++) {
            if (covers(map, object, center_of(map, (Place){x, y}))) {
                plan->maze->grid.cells[tiled_cell(plan, (Place){x, y})] |= CELL_BLOCK;
                *covers_any = true;
            }
        }
        ok = job_tick(map->job, 0, 1);
    }
    return ok;
}

bool tiled_block_objects(const TiledPlan *plan)
{
    const TiledMap *map = plan->map;
    double tests_left = FREE_TESTS + (double)MOST_COATS * plan->maze->grid.size;
    bool has_lines = false;
    bool has_slivers = false;
    for (size_t i = 0; i < map->objects.count; i++) {
        const MapObject *object = (const MapObject *)map->objects.items + i;
        if (tiled_layer(map, object->layer)->is_chosen && object->purpose == PURPOSE_NONE) {
            bool covers_any = false;
            if (!block_object(plan, object, &tests_left, &covers_any)) {
                return false;
            }
            const bool is_line = object->contour == CONTOUR_LINE;
            const Point size = box_size(object->box);
            has_lines |= is_line;
            has_slivers |= !is_line && !covers_any && size.x + size.y > 0;
        }
    }
    Diagnostics *diagnostics = &plan->maze->diagnostics;
    return (!has_lines ||
            diagnose_text(map->job, diagnostics, "layer", NULL,
                          "polylines cover no cell, so they are not read as walls")) &&
           (!has_slivers ||
            diagnose_text(map->job, diagnostics, "layer", NULL,
                          "objects that cover no cell's centre are not read as walls"));
}
