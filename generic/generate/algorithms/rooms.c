/*
 * Rooms and corridors. The map is cut into bands, and each band into plots with a room in each.
 * Corridors join the rooms of neighbouring plots: a random tree of them, and a few more for loops.
 *
 * All of it is planned on a lattice of every other cell, so that rock always parts two corridors.
 */
#include "generate/algorithms/sets.h"
#include "generate/terrain.h"

enum { ACROSS_AXIS, DOWN_AXIS, AXES };

/* In points of the lattice. A plot ends in a lane, where corridors turn. */
enum { NARROWEST_PLOT = 5, WIDEST_PLOT = 9, LOWEST_BAND = 4, HIGHEST_BAND = 7 };
enum { LOOP_PERCENT = 15 };

typedef struct Room {
    Range sides[AXES];
    int32_t lanes[AXES];
} Room;

typedef struct Corridor {
    uint32_t from, to; /* rooms */
    unsigned axis;
} Corridor;

typedef struct Dungeon {
    Digger *digger;
    int32_t top;     /* the first row of its level */
    int32_t columns; /* of a triangle's lattice, two make one */
    Place size;      /* of the lattice */
    Array rooms, corridors;
} Dungeon;

static int32_t between(const Dungeon *dungeon, int32_t low, int32_t high)
{
    return low + (int32_t)random_below(&dungeon->digger->random, (uint32_t)(high - low + 1));
}

/* On rings, the lattice's columns are those of the rim, and narrow towards the middle. */
static void dig_box(const Dungeon *dungeon, Range across, Range down)
{
    const Grid *grid = dungeon->digger->grid;
    const int32_t border = dungeon->digger->border;
    const int64_t left = 2 * MIN(across.first, across.last) * dungeon->columns + border;
    const int64_t right = (2 * MAX(across.first, across.last) + 1) * dungeon->columns + border - 1;
    const int32_t top = dungeon->top + border;
    for (int32_t y = top + 2 * MIN(down.first, down.last);
         y <= top + 2 * MAX(down.first, down.last); y++) {
        const int64_t length = grid_row_length(grid, y);
        const int64_t last =
            MIN(right * length / grid->width, digger_columns(dungeon->digger, y).last);
        for (int64_t x = left * length / grid->width; x <= last; x++) {
            grid_row(grid, y)[x] &= (uint8_t)~CELL_BLOCK;
        }
    }
}

static void dig_line(const Dungeon *dungeon, unsigned axis, Range along, int32_t at)
{
    const Range aside = {at, at};
    dig_box(dungeon, axis == ACROSS_AXIS ? along : aside, axis == ACROSS_AXIS ? aside : along);
}

/* Straight where the rooms face each other, and else with two turns in the lane between them. */
static void dig_corridor(const Dungeon *dungeon, const Corridor *corridor)
{
    const unsigned axis = corridor->axis;
    const Room *from = (const Room *)dungeon->rooms.items + corridor->from;
    const Room *to = (const Room *)dungeon->rooms.items + corridor->to;
    const Range near = from->sides[!axis];
    const Range far = to->sides[!axis];
    const Range facing = {MAX(near.first, far.first), MIN(near.last, far.last)};
    Range doors;
    if (facing.first <= facing.last) {
        doors.first = doors.last = between(dungeon, facing.first, facing.last);
    } else {
        doors.first = between(dungeon, near.first, near.last);
        doors.last = between(dungeon, far.first, far.last);
    }
    dig_line(dungeon, axis, (Range){from->sides[axis].last, from->lanes[axis]}, doors.first);
    dig_line(dungeon, !axis, doors, from->lanes[axis]);
    dig_line(dungeon, axis, (Range){from->lanes[axis], to->sides[axis].first}, doors.last);
}

/* The lane of the plot that begins at `first`. The last plot's lies beyond the lattice. */
static int32_t next_lane(const Dungeon *dungeon, int32_t first, int32_t size, Range lengths)
{
    const int32_t left = size + 1 - first;
    if (left < 2 * lengths.first) {
        return size;
    }
    return first - 1 + between(dungeon, lengths.first, MIN(lengths.last, left - lengths.first));
}

/* At least half of what lies between `first` and the lane. */
static Range room_side(const Dungeon *dungeon, int32_t first, int32_t lane)
{
    const int32_t most = lane - first;
    const int32_t length = between(dungeon, most / 2 + (most < 6), most);
    const int32_t start = between(dungeon, first, lane - length);
    return (Range){start, start + length - 1};
}

static bool plan_corridor(Dungeon *dungeon, size_t from, unsigned axis)
{
    Corridor *slot = array_extend(dungeon->digger->job, &dungeon->corridors, 1, sizeof *slot);
    if (slot) {
        *slot = (Corridor){(uint32_t)from, (uint32_t)dungeon->rooms.count - 1, axis};
    }
    return slot != NULL;
}

/* `above` is the first room of the band before. */
static bool dig_band(Dungeon *dungeon, int32_t top, int32_t lane, size_t above)
{
    const Grid *grid = dungeon->digger->grid;
    const size_t first = dungeon->rooms.count;
    const int32_t middle = MIN(top + lane, grid_plan(grid)->height - 1);
    const int32_t stretch = grid->width / grid_row_length(grid, dungeon->top + middle);
    const Range widths = {NARROWEST_PLOT * stretch, WIDEST_PLOT * stretch};
    for (int32_t x = 0; x < dungeon->size.x;) {
        Room *room = array_extend(dungeon->digger->job, &dungeon->rooms, 1, sizeof *room);
        if (!room) {
            return false;
        }
        const Room *rooms = dungeon->rooms.items;
        const int32_t end = next_lane(dungeon, x, dungeon->size.x, widths);
        room->lanes[ACROSS_AXIS] = end;
        room->lanes[DOWN_AXIS] = lane;
        room->sides[ACROSS_AXIS] = room_side(dungeon, x, end);
        room->sides[DOWN_AXIS] = room_side(dungeon, top, lane);
        dig_box(dungeon, room->sides[ACROSS_AXIS], room->sides[DOWN_AXIS]);
        while (above < first && rooms[above].lanes[ACROSS_AXIS] < (x + end) / 2) {
            above++;
        }
        if ((x > 0 && !plan_corridor(dungeon, dungeon->rooms.count - 2, ACROSS_AXIS)) ||
            (above < first && !plan_corridor(dungeon, above, DOWN_AXIS))) {
            return false;
        }
        x = end + 1;
    }
    return true;
}

static bool dig_corridors(Dungeon *dungeon)
{
    Job *job = dungeon->digger->job;
    Corridor *corridors = dungeon->corridors.items;
    int32_t *sets = memory_take(job, dungeon->rooms.count, sizeof *sets);
    bool ok = sets != NULL;
    for (size_t i = 0; ok && i < dungeon->rooms.count; i++) {
        sets[i] = -1;
    }
    for (size_t left = dungeon->corridors.count; ok && left > 0; left--) {
        Corridor *chosen = &corridors[between(dungeon, 0, (int32_t)left - 1)];
        if (unite(sets, chosen->from, chosen->to) || between(dungeon, 1, 100) <= LOOP_PERCENT) {
            dig_corridor(dungeon, chosen);
        }
        *chosen = corridors[left - 1];
        ok = job_pace(job, left, 1, 1);
    }
    memory_free(sets);
    return ok;
}

static bool dig_level(Digger *digger, int32_t level)
{
    const Grid *plan = grid_plan(digger->grid);
    const int32_t columns = plan->shape->columns_per_dot > 1 ? 2 : 1;
    Dungeon dungeon = {
        .digger = digger,
        .top = level * plan->height,
        .columns = columns,
        .size = {MAX(((plan->width - 2 * digger->border) / columns + 1) / 2, 1),
                 (plan->height - 2 * digger->border + 1) / 2},
    };
    bool ok = true;
    size_t above = 0;
    for (int32_t y = 0; ok && y < dungeon.size.y;) {
        const size_t first = dungeon.rooms.count;
        const int32_t lane =
            next_lane(&dungeon, y, dungeon.size.y, (Range){LOWEST_BAND, HIGHEST_BAND});
        ok = dig_band(&dungeon, y, lane, above) &&
             job_tick(digger->job, (uint64_t)dungeon.top + 2 * (uint64_t)y,
                      (uint64_t)digger->grid->height);
        above = first;
        y = lane + 1;
    }
    ok = ok && dig_corridors(&dungeon);
    array_free(&dungeon.rooms);
    array_free(&dungeon.corridors);
    return ok;
}

bool dig_rooms(Digger *digger)
{
    bool ok = true;
    for (int32_t level = 0; ok && level < grid_level_count(digger->grid); level++) {
        ok = dig_level(digger, level);
    }
    return ok;
}
