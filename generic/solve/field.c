/*
 * Dijkstra's search outward from the goals, without a heap. Cells wait in a ring of buckets, each
 * as wide as the cheapest move. No cell can then improve another of its bucket, so they need no
 * order.
 */
#include "solve/field.h"

#include "solve/estimate.h"

enum {
    WAY_MOVE = 0x07,
    WAY_SETTLED = 0x08,
    RING = 512, /* more buckets than the dearest move spans */
    FIRST_SLOTS = 256,
};

_Static_assert(DIAGONAL / STRAIGHT + 1 <= RING / MAX_COST, "a move must stay within the ring");

typedef struct Spread {
    Job *job;
    Field *field;
    const Maze *maze;
    uint64_t turn; /* the whole cost of the cells whose bucket is being emptied */
    size_t waiting;
    uint32_t settled;
    Array buckets[RING]; /* of Cell */
    Array unused;        /* of Array: buckets that were emptied, for their memory */
} Spread;

/* Where a cell is, or where it would go. `dense` promises that there are no keys. */
SPECIALIZED uint32_t slot_of(const Slots *slots, Cell cell, bool dense)
{
    if (dense || !slots->keys) {
        return cell;
    }
    uint32_t slot = (uint32_t)(cell * UINT64_C(0x9E3779B97F4A7C15) >> 32 & (slots->count - 1));
    while (slots->keys[slot] != cell && slots->keys[slot] != NO_CELL) {
        slot = (slot + 1) & (slots->count - 1);
    }
    return slot;
}

static void slots_free(const Slots *slots)
{
    memory_free(slots->keys);
    memory_free(slots->spare);
    memory_free(slots->ways);
}

SPECIALIZED void store(const Slots *slots, Cell cell, uint64_t spare, unsigned way, bool dense)
{
    const uint32_t slot = slot_of(slots, cell, dense);
    if (!dense && slots->keys) {
        slots->keys[slot] = cell;
    }
    slots->spare[slot] = spare;
    slots->ways[slot] = (uint8_t)way;
}

/* Moves into a table of `count` slots or, if that would save little, into whole planes. */
static bool resize(Job *job, Field *field, uint32_t count)
{
    const Slots old = field->slots;
    const bool dense = count > field->grid.size / 8;
    Slots *slots = &field->slots;
    slots->count = dense ? field->grid.size : count;
    slots->keys = dense ? NULL : memory_take(job, count, sizeof *slots->keys);
    slots->spare = memory_take(job, slots->count, sizeof *slots->spare);
    slots->ways = memory_take(job, slots->count, sizeof *slots->ways);
    for (uint32_t i = 0; job->status == STATUS_OK && i < old.count && job_pace(job, i, 0, 1); i++) {
        if (old.keys[i] != NO_CELL) {
            store(slots, old.keys[i], old.spare[i], old.ways[i], false);
        }
    }
    slots_free(&old);
    return job->status == STATUS_OK;
}

/* Keeps a table at most half full, were every waiting cell and every move of one more new. */
static bool make_room(const Spread *spread)
{
    const Slots *slots = &spread->field->slots;
    return !slots->keys || spread->settled + spread->waiting + MAX_MOVES <= slots->count / 2 ||
           resize(spread->job, spread->field, 4 * slots->count);
}

static bool widen(Spread *spread, Array *bucket)
{
    if (!bucket->items && spread->unused.count > 0) {
        *bucket = ((Array *)spread->unused.items)[--spread->unused.count];
    }
    return array_reserve(spread->job, bucket, MAX(2 * bucket->count, 256), sizeof(Cell));
}

/* Offers the cells beyond `moves` a way through `cell`, which leaves them `spare`. */
SPECIALIZED bool offer(Spread *spread, Cell cell, unsigned moves, unsigned first, uint64_t spare,
                       bool plain)
{
    const Grid *grid = &spread->maze->grid;
    const Slots slots = spread->field->slots;
    Array *bucket = &spread->buckets[(spread->field->budget - spare) / STRAIGHT % RING];
    if (RARELY(bucket->count + MAX_MOVES > bucket->capacity) && !widen(spread, bucket)) {
        return false;
    }
    Cell *const begin = (Cell *)bucket->items + bucket->count;
    Cell *end = begin;
    if (plain) {
        /* Without a branch, since each would be a wrong guess. A loser writes to cell 0's slot. */
#pragma GCC unroll 4
        for (unsigned move = first; move < first + 4; move++) {
            const Cell next = grid_step(grid, cell, move, true);
            const Cell gains = (moves >> move) & (spare > slots.spare[next]);
            store(&slots, next & -gains, spare, move ^ (first ? 3U : 1U), true);
            *end = next;
            end += gains;
        }
    }
    for (; !plain && moves; moves &= moves - 1) {
        const unsigned move = lowest_bit(moves);
        const Cell next = grid_step(grid, cell, move, false);
        if (spare > slots.spare[slot_of(&slots, next, false)]) {
            store(&slots, next, spare, grid_opposite(grid, cell, move, false), false);
            *end++ = next;
        }
    }
    bucket->count += (size_t)(end - begin);
    spread->waiting += (size_t)(end - begin);
    return true;
}

/* `plain` promises squares, and whole planes. */
SPECIALIZED bool settle(Spread *spread, Cell cell, Diagonals diagonal, bool plain)
{
    const Slots *slots = &spread->field->slots;
    const Grid *grid = &spread->maze->grid;
    const uint32_t slot = slot_of(slots, cell, plain);
    if (slots->ways[slot] & WAY_SETTLED) {
        return true;
    }
    slots->ways[slot] |= WAY_SETTLED;
    const uint64_t spare = slots->spare[slot];
    const uint64_t straight = maze_cost(spread->maze, cell) * STRAIGHT;
    const uint64_t slanted = maze_cost(spread->maze, cell) * DIAGONAL;
    const unsigned moves = grid_moves(grid, cell, diagonal, plain);
    const unsigned corners = diagonal ? moves & ~(unsigned)SQUARE_SIDES : 0;
    const uint32_t done = spread->settled++;
    return job_pace(spread->job, done, done, grid->size) &&
           (spare <= straight ||
            offer(spread, cell, moves ^ corners, WEST, spare - straight, plain)) &&
           (!corners || spare <= slanted ||
            offer(spread, cell, corners, NORTH_WEST, spare - slanted, plain));
}

SPECIALIZED bool settle_all(Spread *spread, const Array *bucket, Diagonals diagonal, bool plain)
{
    const Cell *cells = cells_in(bucket);
    for (size_t i = 0, count = bucket->count; i < count; i++) {
        if ((!plain && !make_room(spread)) || !settle(spread, cells[i], diagonal, plain)) {
            return false;
        }
    }
    return true;
}

static bool empty_bucket(Spread *spread, Array *bucket, Diagonals diagonal)
{
    const bool plain = grid_is_square(&spread->field->grid) && !spread->field->slots.keys;
    const bool ok = !plain                       ? settle_all(spread, bucket, diagonal, false)
                    : diagonal == DIAGONALS_NONE ? settle_all(spread, bucket, DIAGONALS_NONE, true)
                    : diagonal == DIAGONALS_CLEAR
                        ? settle_all(spread, bucket, DIAGONALS_CLEAR, true)
                        : settle_all(spread, bucket, diagonal, true);
    Array *kept = ok ? array_extend(spread->job, &spread->unused, 1, sizeof *kept) : NULL;
    if (kept) {
        spread->waiting -= bucket->count;
        *kept = (Array){bucket->items, 0, bucket->capacity};
        *bucket = (Array){0};
    }
    return kept != NULL;
}

static bool spread_from_goals(Spread *spread, const FieldQuery *query)
{
    Field *field = spread->field;
    for (size_t i = 0; i < query->goal_count; i++, spread->waiting++) {
        if (!maze_check_floor(spread->job, spread->maze, query->goals[i], "goal") ||
            !make_room(spread) || !cells_append(spread->job, spread->buckets, query->goals[i])) {
            return false;
        }
        store(&field->slots, query->goals[i], field->budget, 0, false);
    }
    for (; spread->waiting > 0; spread->turn++) {
        Array *bucket = &spread->buckets[spread->turn % RING];
        if (bucket->count > 0 && !empty_bucket(spread, bucket, query->diagonal)) {
            return false;
        }
    }
    if (!field->slots.keys) {
        field->slots.spare[NO_CELL] = 0;
    }
    field->reached = spread->settled;
    return true;
}

bool field_build(Job *job, Field *field, const Maze *maze, const FieldQuery *query)
{
    const double beyond_any_route = 2.0 * MAX_COST * MAX_CELLS;
    field->grid = maze->grid;
    field->grid.cells = NULL;
    if (maze->storeys) {
        field->storeys = *maze->storeys;
        field->grid.shape = &field->storeys.shape;
    }
    /* A hair over, so that a cost which was given out is within a limit of the same number. */
    field->budget =
        1 + (uint64_t)(fmin(query->limit, beyond_any_route) * (double)STRAIGHT * (1 + 1e-14));
    Spread spread = {.job = job, .field = field, .maze = maze};
    const bool ok =
        (!query->diagonal || grid_check_diagonals(job, &maze->grid)) &&
        resize(job, field, query->limit < beyond_any_route ? FIRST_SLOTS : maze->grid.size) &&
        spread_from_goals(&spread, query);
    for (size_t i = 0; i < RING; i++) {
        array_free(&spread.buckets[i]);
    }
    for (size_t i = 0; i < spread.unused.count; i++) {
        array_free((Array *)spread.unused.items + i);
    }
    array_free(&spread.unused);
    return ok;
}

void field_free(Field *field)
{
    slots_free(&field->slots);
}

static uint64_t spare_of(const Field *field, Cell cell)
{
    return field->slots.spare[slot_of(&field->slots, cell, false)];
}

bool field_reaches(const Field *field, Cell cell)
{
    return spare_of(field, cell) > 0;
}

/*
 * `solve` sums straight and diagonal moves apart. Both sums can be had back from the total, since
 * DIAGONAL squared leaves 1 when it is divided by STRAIGHT.
 */
double field_cost(const Field *field, Cell cell)
{
    const uint64_t total = field->budget - spare_of(field, cell);
    const uint64_t slanted = total % STRAIGHT * DIAGONAL % STRAIGHT;
    const uint64_t straight = (total - slanted * DIAGONAL) / STRAIGHT;
    return (double)straight + (double)slanted * SQRT_2;
}

Cell field_next(const Field *field, Cell cell)
{
    const uint32_t slot = slot_of(&field->slots, cell, false);
    const uint64_t spare = field->slots.spare[slot];
    return spare == 0 || spare == field->budget
               ? NO_CELL
               : grid_step(&field->grid, cell, field->slots.ways[slot] & WAY_MOVE, false);
}

bool field_path(Job *job, const Field *field, Cell cell, Array *path)
{
    for (cell = field_reaches(field, cell) ? cell : NO_CELL; cell != NO_CELL;
         cell = field_next(field, cell)) {
        if (!cells_append(job, path, cell) || !job_pace(job, path->count, 0, 1)) {
            return false;
        }
    }
    return true;
}

static int compare_cells(const void *one, const void *other)
{
    return (*(const Cell *)one > *(const Cell *)other) -
           (*(const Cell *)one < *(const Cell *)other);
}

bool field_cells(Job *job, const Field *field, Array *cells)
{
    const Slots *slots = &field->slots;
    for (uint32_t i = 0; i < slots->count; i++) {
        if ((slots->spare[i] > 0 && !cells_append(job, cells, slots->keys ? slots->keys[i] : i)) ||
            !job_pace(job, i, 0, 1)) {
            return false;
        }
    }
    if (slots->keys && cells->count > 0) {
        qsort(cells->items, cells->count, sizeof(Cell), compare_cells);
    }
    return true;
}
