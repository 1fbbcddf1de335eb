/*
 * Joining the pieces of a floor into a chain. A bridge touches only the two pieces that it joins,
 * so whatever carves the maze, the route from the first piece to the last passes through them all.
 */
#include <stdlib.h>

#include "generate/outlines/cutout.h"
#include "grid/flood.h"

/* What a cell is. From FIRST_PIECE on, the number of its piece. */
enum { PADDING, SPACE, BRIDGE, UNNUMBERED, FIRST_PIECE };

typedef struct Piece {
    Bounds bounds;
    Cell entry;
    uint32_t group;  /* pieces that are read together, like an i and its dot */
    uint16_t number; /* in the plane */
    uint16_t before; /* the piece that it was joined to; its own number for the first */
    bool is_joined;
} Piece;

typedef struct Joining {
    Job *job;
    const Grid *grid;
    uint16_t *kinds; /* a plane */
    Flood flood;
    Piece pieces[MAX_JOINED_PIECES];
    uint32_t count;
} Joining;

static Piece *piece_numbered(Joining *joining, unsigned number)
{
    return &joining->pieces[number - FIRST_PIECE];
}

static bool is_same_kind(const void *kinds, Cell from, Cell to)
{
    return ((const uint16_t *)kinds)[from] == ((const uint16_t *)kinds)[to];
}

/* Adds the cells of the piece at `cell` to the flood, the nearest first. */
static bool flood_piece(Joining *joining, Cell cell)
{
    flood_add(&joining->flood, cell);
    return flood_run_where(joining->job, &joining->flood, is_same_kind, joining->kinds);
}

static bool number_pieces(Joining *joining, const uint8_t *letters)
{
    const Grid *grid = joining->grid;
    const Canvas canvas = canvas_of(grid);
    bool ok = true;
    for (int32_t y = 0; ok && y < grid->height; y++) {
        for (int32_t x = 0; x < grid_row_length(grid, y); x++) {
            const Cell cell = grid_cell(grid, x, y);
            joining->kinds[cell] = grid_is_floor(grid, cell) ? UNNUMBERED : SPACE;
        }
        ok = job_pace_rows(joining->job, y, grid->height, grid->width);
    }
    for (Cell cell = 0; ok && cell < grid->size; cell++) {
        if (joining->kinds[cell] == UNNUMBERED) {
            if (joining->count == MAX_JOINED_PIECES) {
                return job_fail(joining->job, "too-many-pieces", MAX_JOINED_PIECES);
            }
            const uint16_t number = (uint16_t)(FIRST_PIECE + joining->count);
            joining->pieces[joining->count++] =
                (Piece){NO_BOUNDS, cell, letters ? letters[cell] : 0, number, number, false};
            ok = flood_piece(joining, cell);
            for (uint32_t i = 0; i < joining->flood.count; i++) {
                joining->kinds[joining->flood.order[i]] = number;
            }
            flood_reset(&joining->flood);
        }
        if (ok && joining->kinds[cell] >= FIRST_PIECE) {
            bounds_add(&piece_numbered(joining, joining->kinds[cell])->bounds,
                       canvas_center(&canvas, grid_place(grid, cell)));
        }
        ok = ok && job_pace(joining->job, cell, 0, 1);
    }
    return ok;
}

/* Ties go by number, so that any qsort gives the same order. */
static int compare_pieces(const Piece *one, const Piece *other, int64_t difference)
{
    return difference != 0 ? (difference > 0) - (difference < 0) : one->number - other->number;
}

static int compare_tops(const void *first, const void *second)
{
    const Piece *one = first;
    const Piece *other = second;
    return compare_pieces(one, other, one->bounds.low.y - other->bounds.low.y);
}

static int compare_lefts(const void *first, const void *second)
{
    const Piece *one = first;
    const Piece *other = second;
    return compare_pieces(one, other, one->bounds.low.x - other->bounds.low.x);
}

static int compare_numbers(const void *first, const void *second)
{
    return compare_pieces(first, second, 0);
}

/* Of pieces sorted by their tops, those of the first line. A low band of dots joins the next. */
static uint32_t count_first_line(const Piece *pieces, uint32_t count)
{
    const int64_t top = pieces[0].bounds.low.y;
    int64_t bottom = pieces[0].bounds.high.y;
    uint32_t end = 1;
    for (; end < count; end++) {
        const Bounds next = pieces[end].bounds;
        if (next.low.y > bottom && 2 * (bottom - top) >= next.high.y - next.low.y) {
            break;
        }
        bottom = MAX(bottom, next.high.y);
    }
    return end;
}

/* Line by line from the left. Pieces that lie mostly over one another share a group. */
static void group_as_read(Piece *pieces, uint32_t count)
{
    qsort(pieces, count, sizeof *pieces, compare_tops);
    uint32_t group = 0;
    for (uint32_t first = 0, end; first < count; first = end) {
        end = first + count_first_line(pieces + first, count - first);
        qsort(pieces + first, end - first, sizeof *pieces, compare_lefts);
        Bounds held = NO_BOUNDS;
        for (uint32_t i = first; i < end; i++) {
            const Bounds own = pieces[i].bounds;
            if (i == first || (own.low.x + own.high.x > 2 * held.high.x &&
                               held.low.x + held.high.x < 2 * own.low.x)) {
                group++;
                held = own;
            }
            bounds_add(&held, own.high);
            pieces[i].group = group;
        }
    }
    qsort(pieces, count, sizeof *pieces, compare_numbers);
}

/* The first piece of the earliest group that is not yet joined, or NULL. */
static Piece *next_unjoined(Joining *joining)
{
    Piece *next = NULL;
    for (Piece *piece = joining->pieces; piece < joining->pieces + joining->count; piece++) {
        next = !piece->is_joined && (!next || piece->group < next->group) ? piece : next;
    }
    return next;
}

/*
 * Whether a bridge from the piece `from` to one of `group` may cross a cell of space, and if it
 * ends there, at which cell. Without `from`, any bridge to any unjoined piece will do.
 */
static bool may_cross(Joining *joining, Cell cell, const Piece *from, uint32_t group, Cell *landing)
{
    const Adjacent around = cells_around(joining->grid, cell);
    *landing = NO_CELL;
    for (unsigned i = 0; i < around.count; i++) {
        const uint16_t kind = joining->kinds[around.at[i]];
        if (kind <= SPACE || (from && kind == from->number)) {
            continue;
        }
        const Piece *piece = kind == BRIDGE ? NULL : piece_numbered(joining, kind);
        const bool is_unjoined = piece && !piece->is_joined;
        if (from && (!is_unjoined || piece->group != group ||
                     (*landing != NO_CELL && joining->kinds[*landing] != kind))) {
            *landing = NO_CELL;
            return false;
        }
        *landing = is_unjoined ? around.at[i] : *landing;
    }
    return true;
}

/* Searches onward from the cells of the flood, and returns the piece that it joined, if any. */
static Piece *build_bridge(Joining *joining, const Piece *from, uint32_t group)
{
    Flood *flood = &joining->flood;
    Cell landing = NO_CELL;
    Cell end = NO_CELL;
    for (uint32_t head = 0;
         landing == NO_CELL && head < flood->count && job_pace(joining->job, head, 0, 1); head++) {
        const Adjacent around = cells_around(joining->grid, flood->order[head]);
        for (unsigned i = 0; landing == NO_CELL && i < around.count; i++) {
            end = around.at[i];
            if (joining->kinds[end] == SPACE && !flood->reached[end] &&
                may_cross(joining, end, from, group, &landing)) {
                flood_add_from(flood, end, flood->order[head]);
            }
        }
    }
    Piece *piece = landing == NO_CELL ? NULL : piece_numbered(joining, joining->kinds[landing]);
    for (; piece && joining->kinds[end] == SPACE; end = flood->parents[end]) {
        joining->kinds[end] = BRIDGE;
        joining->grid->cells[end] = 0;
    }
    if (piece) {
        piece->entry = landing;
        piece->before = joining->kinds[end];
        piece->is_joined = true;
    }
    flood_reset(flood);
    return piece;
}

/* Of the shortest bridges, the one farthest from where the route came in: it crosses the piece. */
static Piece *bridge_onward(Joining *joining, const Piece *from, uint32_t group)
{
    if (!flood_piece(joining, from->entry)) {
        return NULL;
    }
    cells_reverse(&(Array){joining->flood.order, joining->flood.count, 0});
    return build_bridge(joining, from, group);
}

/* For a piece that is shut in, or shut out by the one before it. */
static Piece *bridge_from_any(Joining *joining)
{
    for (Piece *piece = joining->pieces; piece < joining->pieces + joining->count; piece++) {
        if (piece->is_joined && !flood_piece(joining, piece->entry)) {
            return NULL;
        }
    }
    return build_bridge(joining, NULL, 0);
}

static bool refuse_bridge(const Joining *joining)
{
    return job_fail(joining->job, "no-room-for-bridge");
}

/* Failing a bridge from the latest piece, from the one before it, which makes it a dead end. */
static Piece *bridge_to_group(Joining *joining, const Piece *latest, uint32_t group)
{
    Piece *joined = bridge_onward(joining, latest, group);
    if (!joined && joining->job->status == STATUS_OK) {
        joined = bridge_onward(joining, piece_numbered(joining, latest->before), group);
    }
    return joined || joining->job->status != STATUS_OK ? joined : bridge_from_any(joining);
}

/* Returns how many pieces the route passes through; 0 on failure. */
static uint32_t try_chain(Joining *joining, Chain *chain)
{
    Piece *latest = next_unjoined(joining);
    latest->is_joined = true;
    chain->first = latest->before = latest->number;
    for (const Piece *next = next_unjoined(joining); next; next = next_unjoined(joining)) {
        latest = bridge_to_group(joining, latest, next->group);
        if (!latest) {
            return refuse_bridge(joining);
        }
    }
    chain->last = latest->number;
    uint32_t passed = 1;
    for (; latest->number != chain->first; latest = piece_numbered(joining, latest->before)) {
        passed++;
    }
    return passed;
}

/* A group is taken nearest first. If that leads into a corner, it is taken from the top down. */
static bool build_chain(Joining *joining, Maze *maze, Chain *chain)
{
    uint32_t passed = try_chain(joining, chain);
    if (passed > 0 && passed < joining->count) {
        for (Cell cell = 0; cell < maze->grid.size && job_pace(joining->job, cell, 0, 1); cell++) {
            if (joining->kinds[cell] == BRIDGE) {
                joining->kinds[cell] = SPACE;
                maze->grid.cells[cell] = CELL_OUTSIDE;
            }
        }
        for (uint32_t i = 0; i < joining->count; i++) {
            joining->pieces[i].group = joining->pieces[i].group * MAX_JOINED_PIECES + i;
            joining->pieces[i].is_joined = false;
        }
        passed = try_chain(joining, chain);
    }
    return joining->job->status == STATUS_OK &&
           (passed == joining->count ||
            diagnose(joining->job, &maze->diagnostics, "pieces-off-route", passed, joining->count));
}

static bool build_shortest(Joining *joining)
{
    joining->pieces[0].is_joined = true;
    while (next_unjoined(joining)) {
        if (!bridge_from_any(joining)) {
            return refuse_bridge(joining);
        }
    }
    return true;
}

bool join_pieces(Job *job, Maze *maze, const uint8_t *letters, Chain *chain)
{
    Joining joining = {.job = job, .grid = &maze->grid};
    joining.kinds = memory_take(job, maze->grid.size, sizeof *joining.kinds);
    bool ok = flood_open_with_parents(job, &joining.flood, &maze->grid) && joining.kinds &&
              number_pieces(&joining, letters);
    if (ok && joining.count > 1 && chain) {
        if (!letters) {
            group_as_read(joining.pieces, joining.count);
        }
        ok = build_chain(&joining, maze, chain);
        chain->pieces = joining.kinds;
    } else {
        ok = ok && build_shortest(&joining);
        memory_free(joining.kinds);
    }
    flood_close(&joining.flood);
    return ok;
}
