/* The one move that shapes a strand: a few of its cells make way for another path between. */
#include "generate/puzzles/strands.h"

enum {
    MOST_RELEASED = 5,
    MOST_GAINED = 4, /* it takes that many to go round a corner of triangles */
    MOST_TAKEN = MOST_RELEASED + MOST_GAINED,
    MOST_STEPS = 48, /* of the search for one bend */
    CELL_WORTH = 3,  /* against -4 for a stray one, or -2 while the route may stray */
    TRIES_TO_GROW = 4,
    SWEEPS = 48,
    SHORTENING_SWEEPS = 12,
    ENOUGH = 9300, /* coverage, beyond which the route does not stray for more */
};

typedef enum Aim { AIM_GAIN, AIM_NO_LOSS, AIM_LOSS, AIM_DETOUR } Aim;

/* Cells between two that stay. */
typedef struct Stretch {
    Cell cells[MOST_TAKEN];
    unsigned count;
    int worth;
} Stretch;

static int worth_of(const Strands *strands, Owner owner, Cell cell)
{
    if (owner == OWNER_DECOY || strands->picture[cell]) {
        return CELL_WORTH;
    }
    return strands->may_stray ? -2 : -4;
}

static bool meets(Aim aim, int gain)
{
    const bool met[] = {[AIM_GAIN] = gain > 0,
                        [AIM_NO_LOSS] = gain >= 0,
                        [AIM_LOSS] = gain < 0 && gain >= -2 * CELL_WORTH,
                        [AIM_DETOUR] = true};
    return met[aim];
}

static Cell take_any(Random *random, Adjacent *around)
{
    const unsigned index = around->count > 1 ? random_bits(random, 12) * around->count >> 12 : 0;
    const Cell cell = around->at[index];
    around->at[index] = around->at[--around->count];
    return cell;
}

/* A depth-first search among free cells, cut short. It leaves them free. */
static bool find_bend(Strands *strands, Cell from, Cell to, const Stretch *old, Aim aim,
                      Stretch *bend)
{
    const Owner owner = strands->owners[from];
    const unsigned longest = old->count + (aim == AIM_LOSS ? 0 : MOST_GAINED);
    Adjacent ways[MOST_TAKEN + 1];
    ways[0] = cells_around(strands->grid, from);
    bool found = false;
    for (unsigned steps = 0; !found && steps < MOST_STEPS;) {
        if (ways[bend->count].count == 0) {
            if (bend->count == 0) {
                break;
            }
            const Cell last = bend->cells[--bend->count];
            strands->owners[last] = OWNER_NONE;
            bend->worth -= worth_of(strands, owner, last);
            continue;
        }
        const Cell cell = take_any(&strands->random, &ways[bend->count]);
        if (bend->count == 0 && cell == strands->next[from]) {
            continue;
        }
        found = cell == to && meets(aim, bend->worth - old->worth);
        if (strands->owners[cell] == OWNER_NONE && bend->count < longest) {
            strands->owners[cell] = (uint8_t)owner;
            bend->worth += worth_of(strands, owner, cell);
            bend->cells[bend->count++] = cell;
            ways[bend->count] = cells_around(strands->grid, cell);
            steps++;
        }
    }
    for (unsigned i = 0; i < bend->count; i++) {
        strands->owners[bend->cells[i]] = OWNER_NONE;
    }
    return found;
}

/* Tries one change of the strand after `from`. If it is made, `bend` holds the new cells. */
static bool try_bend(Strands *strands, Cell from, Aim aim, Stretch *bend)
{
    const Owner owner = strands->owners[from];
    const unsigned wanted =
        aim == AIM_DETOUR ? 0 : random_below(&strands->random, MOST_RELEASED + 1);
    Stretch old = {0};
    Cell to = strands->next[from];
    if (to == NO_CELL) {
        return false;
    }
    for (; old.count < wanted && strands->next[to] != NO_CELL; to = strands->next[to]) {
        old.cells[old.count++] = to;
        old.worth += worth_of(strands, owner, to);
        strands_assign(strands, to, OWNER_NONE);
    }
    *bend = (Stretch){0};
    const bool found = find_bend(strands, from, to, &old, aim, bend);
    const Stretch *kept = found ? bend : &old;
    for (unsigned i = 0; i < kept->count; i++) {
        strands_assign(strands, kept->cells[i], owner);
        from = strands->next[from] = kept->cells[i];
    }
    strands->next[from] = to;
    bend->worth -= old.worth;
    return found;
}

static bool has_room(const Strands *strands, Cell cell)
{
    const Adjacent around = cells_around(strands->grid, cell);
    const bool keeps_to_picture = strands->owners[cell] == OWNER_ROUTE && !strands->may_stray;
    for (unsigned i = 0; i < around.count; i++) {
        if (strands->owners[around.at[i]] == OWNER_NONE &&
            (!keeps_to_picture || strands->picture[around.at[i]] || !strands->picture[cell])) {
            return true;
        }
    }
    return false;
}

static bool note_bend(Strands *strands, Cell from, const Stretch *bend)
{
    bool ok = cells_append(strands->job, &strands->cells, from);
    for (unsigned i = 0; ok && i < bend->count; i++) {
        ok = cells_append(strands->job, &strands->cells, bend->cells[i]);
    }
    return ok;
}

static bool should_stray(const Strands *strands)
{
    return strands_coverage(strands) < MIN(ENOUGH, strands_purity(strands));
}

/* Bends at the listed cells, and then at those that it gained, for as long as it gains. */
static bool grow(Strands *strands, Owner owner)
{
    Array *list = &strands->cells;
    bool ok = true;
    for (uint64_t turn = 0; ok && list->count > 0; turn++) {
        Cell *cells = list->items;
        const uint32_t index = random_below(&strands->random, (uint32_t)list->count);
        const Cell cell = cells[index];
        cells[index] = cells[--list->count];
        for (int tries = strands->owners[cell] == owner && has_room(strands, cell) ? TRIES_TO_GROW
                                                                                   : 0;
             tries > 0; tries--) {
            Stretch bend;
            if (try_bend(strands, cell, AIM_GAIN, &bend)) {
                ok = note_bend(strands, cell, &bend);
                strands->may_stray = strands->may_stray && should_stray(strands);
                break;
            }
        }
        ok = ok && job_pace(strands->job, turn, 0, 1);
    }
    return ok;
}

bool strands_wander(Strands *strands, Array *path, uint8_t kind)
{
    Flood *flood = &strands->flood;
    const Cell first = cells_in(path)[path->count - 1];
    Cell deepest = first;
    uint32_t most = 0;
    flood_add_from(flood, first, first);
    Cell cell = first;
    for (uint32_t depth = 0, turn = 0; job_pace(strands->job, turn, 0, 1); turn++) {
        Adjacent around = cells_around(strands->grid, cell);
        Cell onward = NO_CELL;
        while (onward == NO_CELL && around.count > 0) {
            const Cell next = take_any(&strands->random, &around);
            onward = strands->owners[next] == OWNER_NONE && strands->picture[next] == kind &&
                             !flood->reached[next]
                         ? next
                         : NO_CELL;
        }
        if (onward != NO_CELL) {
            flood_add_from(flood, onward, cell);
            cell = onward;
            deepest = ++depth > most ? cell : deepest;
            most = MAX(most, depth);
        } else if (depth-- > 0) {
            cell = flood->parents[cell];
        } else {
            break;
        }
    }
    Cell *added = array_extend(strands->job, path, most, sizeof(Cell));
    for (; added && most > 0; deepest = flood->parents[deepest]) {
        added[--most] = deepest;
        strands_assign(strands, deepest, strands->owners[first]);
    }
    flood_reset(flood);
    return strands->job->status == STATUS_OK;
}

bool strands_lay(Strands *strands, const Array *path)
{
    const Cell *cells = cells_in(path);
    bool ok = true;
    for (size_t i = 0; ok && i < path->count; i++) {
        strands->next[cells[i]] = i + 1 < path->count ? cells[i + 1] : NO_CELL;
        ok = cells_append(strands->job, &strands->cells, cells[i]);
    }
    return ok && grow(strands, strands->owners[cells[0]]);
}

bool strands_fill_gaps(Strands *strands, Owner owner)
{
    const uint32_t size = strands->grid->size;
    bool ok = true;
    for (uint32_t sweep = 0; ok && sweep < SWEEPS; sweep++) {
        strands->may_stray = owner == OWNER_ROUTE && sweep >= SWEEPS / 2 && should_stray(strands);
        for (Cell cell = 0; ok && cell < size; cell++) {
            Stretch bend;
            if (strands->owners[cell] == owner && has_room(strands, cell) &&
                try_bend(strands, cell, AIM_NO_LOSS, &bend) && bend.worth > 0) {
                strands->may_stray = strands->may_stray && should_stray(strands);
                ok = note_bend(strands, cell, &bend) && grow(strands, owner);
            }
            ok = ok && job_pace(strands->job, cell, (uint64_t)sweep * size + cell,
                                (uint64_t)SWEEPS * size);
        }
    }
    strands->may_stray = false;
    return ok;
}

bool strands_add_bends(Strands *strands, uint32_t least_purity)
{
    const uint32_t *owned = strands->owned[OWNER_ROUTE];
    Array *strays = &strands->cells;
    bool ok = true;
    for (Cell cell = 0; ok && cell < strands->grid->size; cell++) {
        const Cell next = strands->owners[cell] == OWNER_ROUTE ? strands->next[cell] : NO_CELL;
        ok = (next == NO_CELL || strands->picture[cell] || strands->picture[next] ||
              cells_append(strands->job, strays, cell)) &&
             job_pace(strands->job, cell, 0, 1);
    }
    for (uint32_t i = 0;
         ok && i < strays->count / 3 &&
         share_of(owned[1], (uint64_t)owned[0] + owned[1] + MOST_GAINED) >= least_purity;
         i++) {
        Stretch bend;
        try_bend(strands, random_deal(&strands->random, strays->items, i, (uint32_t)strays->count),
                 AIM_DETOUR, &bend);
    }
    strays->count = 0;
    return ok;
}

static bool is_on_edge(const Strands *strands, Cell cell)
{
    const Adjacent around = cells_around(strands->grid, cell);
    bool is_so = false;
    for (unsigned i = 0; i < around.count; i++) {
        is_so = is_so || (grid_is_floor(strands->grid, around.at[i]) &&
                          strands->picture[around.at[i]] != strands->picture[cell]);
    }
    return is_so;
}

/* The route begins at the picture's edge, whose notches break up what would be one long wall. */
bool strands_shorten(Strands *strands, Owner owner, uint32_t count)
{
    const uint64_t size = strands->grid->size;
    const uint32_t *owned = strands->owned[owner];
    const uint64_t before = (uint64_t)owned[0] + owned[1];
    uint64_t lost = 0;
    for (uint64_t turn = 0; turn < SHORTENING_SWEEPS * size && lost < count; turn++) {
        const Cell cell = random_below(&strands->random, (uint32_t)size);
        const bool is_route = owner == OWNER_ROUTE;
        Stretch bend;
        if (strands->owners[cell] == owner && strands->picture[cell] == is_route &&
            (!is_route || lost >= count / 3 || turn > 4 * size || is_on_edge(strands, cell))) {
            try_bend(strands, cell, AIM_LOSS, &bend);
            lost = before - MIN(before, (uint64_t)owned[0] + owned[1]);
        }
        if (!job_pace(strands->job, turn, 0, 1)) {
            return false;
        }
    }
    return true;
}
