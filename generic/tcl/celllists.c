/*
 * Lists of cells. Making and freeing a Tcl value for each cell takes longer than most searches, so
 * an interpreter keeps the values that it has listed, and lists them again.
 *
 * Since we hold a reference, Tcl copies such a value before a script changes it. A script may give
 * it any other internal form, so nothing here looks inside one.
 */
#include <string.h>

#include "tcl/binding.h"

enum {
    SHARED_SPAN = 2048, /* places further out get new values each time */
    TILE_SPAN = 32,
    TILES_ACROSS = SHARED_SPAN / TILE_SPAN,
    MOST_KEPT = 300000, /* a whole map of 512 by 512, in about 35 MB */
    TILE_WEIGHT = 80,   /* a tile takes the memory of this many values */
    LONGEST_SHARING = MOST_KEPT / 4,
    BATCH = 256,
};

typedef struct Tile {
    Tcl_Obj *cells[TILE_SPAN * TILE_SPAN];
} Tile;

/* Any pointer may be NULL. */
struct CellValues {
    size_t kept;
    Tcl_Obj *numbers[SHARED_SPAN];
    Tile *tiles[TILES_ACROSS * TILES_ACROSS];
};

/* Without the memory, lists are only slower. */
static void *try_zeroed(unsigned size)
{
    void *block = Tcl_AttemptAlloc(size);
    return block ? memset(block, 0, size) : NULL;
}

static void release_all(Tcl_Obj *const values[], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (values[i]) {
            Tcl_DecrRefCount(values[i]);
        }
    }
}

void cell_values_free(Package *package)
{
    CellValues *values = package->cell_values;
    package->cell_values = NULL;
    if (!values) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(values->tiles); i++) {
        if (values->tiles[i]) {
            release_all(values->tiles[i]->cells, COUNT_OF(values->tiles[i]->cells));
            Tcl_Free((char *)values->tiles[i]);
        }
    }
    release_all(values->numbers, SHARED_SPAN);
    Tcl_Free((char *)values);
}

/* Starts afresh when they are too many. May be NULL. */
static CellValues *values_with_room(Call *call)
{
    Package *package = call->package;
    if (package->cell_values && package->cell_values->kept > MOST_KEPT) {
        cell_values_free(package);
    }
    if (!package->cell_values) {
        package->cell_values = try_zeroed(sizeof(CellValues));
    }
    package->cell_values_user = call->self;
    return package->cell_values;
}

static Tcl_Obj *shared_number(CellValues *values, uint32_t number)
{
    if (!values->numbers[number]) {
        values->numbers[number] = new_count(number);
        Tcl_IncrRefCount(values->numbers[number]);
    }
    return values->numbers[number];
}

static Tcl_Obj *shared_place(CellValues *values, Place place, bool keeps)
{
    const uint32_t x = (uint32_t)place.x;
    const uint32_t y = (uint32_t)place.y;
    if (RARELY(!values || x >= SHARED_SPAN || y >= SHARED_SPAN)) {
        return new_place(place);
    }
    Tile **tile = &values->tiles[y / TILE_SPAN * TILES_ACROSS + x / TILE_SPAN];
    if (RARELY(!*tile) && keeps) {
        *tile = try_zeroed(sizeof **tile);
        values->kept += TILE_WEIGHT;
    }
    Tcl_Obj **slot = *tile ? &(*tile)->cells[y % TILE_SPAN * TILE_SPAN + x % TILE_SPAN] : NULL;
    if (slot && *slot) {
        return *slot;
    }
    Tcl_Obj *value = new_pair(shared_number(values, x), shared_number(values, y));
    if (slot && keeps) {
        *slot = value;
        Tcl_IncrRefCount(value);
        values->kept++;
    }
    return value;
}

/* Copies the kept values of squares that follow one at `place` in its row. Returns how many. */
static size_t copy_run(const CellValues *values, Place place, const Cell *cells, size_t count,
                       Tcl_Obj **copies)
{
    const uint32_t x = (uint32_t)place.x;
    const uint32_t y = (uint32_t)place.y;
    const Tile *tile = values && x < SHARED_SPAN && y < SHARED_SPAN
                           ? values->tiles[y / TILE_SPAN * TILES_ACROSS + x / TILE_SPAN]
                           : NULL;
    if (!tile) {
        return 0;
    }
    Tcl_Obj *const *kept = &tile->cells[y % TILE_SPAN * TILE_SPAN + x % TILE_SPAN];
    const size_t end = MIN(count, TILE_SPAN - x % TILE_SPAN);
    size_t i = 1;
    for (; i < end && cells[i] == cells[0] + i && kept[i]; i++) {
        copies[i] = kept[i];
    }
    return i - 1;
}

Tcl_Obj *new_cells(Call *call, const Grid *grid, const Cell *cells, size_t count)
{
    if (!check_list_fits(call, count)) {
        return NULL;
    }
    Tcl_Obj *list = Tcl_NewListObj((Tcl_Size)count, NULL); /* empty, with room for all */
    for (size_t first = 0; first < count; first += BATCH) {
        /* Anew for each batch, since a -progress script may have freed them. */
        CellValues *values = values_with_room(call);
        const size_t size = MIN(BATCH, count - first);
        Tcl_Obj *batch[BATCH];
        for (size_t i = 0; i < size; i++) {
            const Cell cell = cells[first + i];
            const Place place =
                grid_is_square(grid) ? rows_place(grid, cell) : grid_place(grid, cell);
            batch[i] = shared_place(values, place, count <= LONGEST_SHARING);
            PREFETCH(batch[i]); /* the list is about to count a reference */
            if (i + 4 < size && cells[first + i + 4] == cell + 4 && grid_is_square(grid)) {
                i += copy_run(values, place, cells + first + i, size - i, batch + i);
            }
        }
        Tcl_ListObjReplace(NULL, list, (Tcl_Size)first, 0, (Tcl_Size)size, batch);
        if (!job_pace(&call->context.job, first + BATCH - 1, 1, 1)) {
            discard(list);
            return NULL;
        }
    }
    return list;
}

bool cells_returned(Call *call, const Grid *grid, mg_cells *cells)
{
    const bool ok = call_returns(call, new_cells(call, grid, indices_in(*cells), cells->count));
    mg_cells_free(cells);
    return ok;
}
