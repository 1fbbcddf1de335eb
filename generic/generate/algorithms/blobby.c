/* Division along the line where two growing blobs meet. A region is a stretch of one list of cells.
 */
#include "generate/carver.h"

const Pseudocode BLOBBY_PSEUDOCODE = {
    .lines =
        {
            "blobby division:",
            "let the whole field be a region",
            "while a region has more than two cells:",
            "    grow two blobs from random cells, until they fill it",
            "    build a wall between them, with one door",
            "    divide each blob in the same way",
            AFTERWARDS,
        },
    .steps =
        {
            [ACT_BEGIN] = {1, "Every wall is open."},
            [ACT_OTHER] = {3, "Two blobs grew from %1$s and %2$s, until they filled the region."},
            [ACT_TAKE] = {4, "The wall between the blobs now parts %1$s from %2$s."},
            [ACT_ARRIVE] = {6, "The maze is complete."},
            [ACT_AFTERWARDS] = {6, NULL},
        },
};

/* A byte for each cell, of which one bit is set. */
enum { ELSEWHERE = 1, UNCLAIMED = 2, FIRST_BLOB = 4, SECOND_BLOB = 8, ANYWHERE = 15 };

/* The smaller blob is divided first, so each region on the stack is twice the next or more. */
enum { DEEPEST = 64 };

typedef struct Region {
    uint32_t first, count;
} Region;

typedef struct Divider {
    Grid claims;
    Cell *cells, *grown;
    Array border; /* of a cell and a side in one word */
    uint32_t turn, finished;
} Divider;

SPECIALIZED unsigned sides_to(const Grid *claims, Cell cell, unsigned claim, bool plain)
{
    return grid_sides_without(claims, cell, grid_sides(claims, cell, plain),
                              (uint8_t)(ANYWHERE & ~claim), plain);
}

SPECIALIZED bool grow_blobs(Carver *carver, Divider *divider, Region region, bool plain)
{
    const Grid *claims = &divider->claims;
    Cell *cells = divider->cells + region.first;
    Cell *grown = divider->grown;
    for (uint32_t i = 0; i < region.count; i++) {
        claims->cells[cells[i]] = UNCLAIMED;
    }
    for (uint32_t i = 0; i < 2; i++) {
        grown[i] = random_deal(&carver->random, cells, i, region.count);
        claims->cells[grown[i]] = (uint8_t)(FIRST_BLOB << i);
    }
    set_action(carver, ACT_OTHER, grown[0], grown[1], plain);
    divider->border.count = 0;
    bool ok = true;
    for (uint32_t i = 0, count = 2; ok && i < count; i++) {
        const Cell cell = random_deal(&carver->random, grown, i, count);
        const uint8_t blob = claims->cells[cell];
        for (unsigned sides = sides_to(claims, cell, UNCLAIMED, plain); sides; sides &= sides - 1) {
            grown[count] = grid_step(claims, cell, lowest_bit(sides), plain);
            claims->cells[grown[count++]] = blob;
        }
        for (unsigned sides = blob == FIRST_BLOB ? sides_to(claims, cell, SECOND_BLOB, plain) : 0;
             ok && sides; sides &= sides - 1) {
            ok = cells_append(carver->job, &divider->border, cell << SIDE_BITS | lowest_bit(sides));
        }
        show_mark(carver, cell, blob == FIRST_BLOB ? MARK_VISITED : MARK_TRAIL, plain);
        ok = ok && job_pace(carver->job, divider->turn++, divider->finished, carver->floor_count);
    }
    show_walker(carver, NO_CELL, MARK_NONE, plain);
    return ok;
}

/* The blobs know no bias, so the door is one that the bias favours if a few draws find it. */
SPECIALIZED void build_wall(Carver *carver, const Array *border, bool plain)
{
    const uint32_t *walls = border->items;
    const uint32_t side_mask = BIT(SIDE_BITS) - 1;
    uint32_t door = 0;
    for (unsigned draw = 0; draw < (carver->favoured ? 2 * FAVOURED_WEIGHT : 1); draw++) {
        door = random_below(&carver->random, (uint32_t)border->count);
        if (carver->favoured & BIT(walls[door] & side_mask)) {
            break;
        }
    }
    for (uint32_t i = 0; i < border->count; i++) {
        if (i != door) {
            const Cell cell = walls[i] >> SIDE_BITS;
            set_action(carver, ACT_TAKE, cell,
                       set_wall(carver, cell, walls[i] & side_mask, false, plain), plain);
            show_walker(carver, NO_CELL, MARK_NONE, plain);
        }
    }
}

/* Sorts the region's cells by blob, and returns the size of the first. */
SPECIALIZED uint32_t part_blobs(const Carver *carver, const Divider *divider, Region region,
                                bool plain)
{
    Cell *cells = divider->cells + region.first;
    uint32_t low = 0;
    for (uint32_t i = 0; i < region.count; i++) {
        const Cell cell = cells[i];
        cells[i] = cells[low];
        cells[low] = cell;
        low += divider->claims.cells[cell] == FIRST_BLOB;
        divider->claims.cells[cell] = ELSEWHERE;
        show_mark(carver, cell, MARK_NONE, plain);
    }
    return low;
}

SPECIALIZED bool run(Carver carver, Divider *divider, bool plain)
{
    Region stack[DEEPEST] = {{0, 0}};
    for (Cell cell = 0; cell < carver.grid.size; cell++) {
        divider->claims.cells[cell] = ELSEWHERE;
        if (grid_is_floor(&carver.grid, cell)) {
            divider->cells[stack[0].count++] = cell;
        }
    }
    for (uint32_t depth = 1; depth > 0;) {
        const Region region = stack[--depth];
        if (region.count <= 2) {
            divider->finished += region.count;
            continue;
        }
        if (!grow_blobs(&carver, divider, region, plain)) {
            return false;
        }
        build_wall(&carver, &divider->border, plain);
        const uint32_t size = part_blobs(&carver, divider, region, plain);
        const Region parts[] = {{region.first, size}, {region.first + size, region.count - size}};
        const unsigned larger = parts[1].count > size;
        stack[depth++] = parts[larger];
        stack[depth++] = parts[!larger];
    }
    set_action(&carver, ACT_ARRIVE, NO_CELL, NO_CELL, plain);
    return true;
}

bool carve_blobby(const Carver *carver)
{
    Job *job = carver->job;
    Divider divider = {.claims = carver->grid,
                       .cells = memory_resize(job, NULL, carver->floor_count, sizeof(Cell)),
                       .grown = memory_resize(job, NULL, carver->floor_count, sizeof(Cell))};
    divider.claims.cells = memory_take(job, carver->grid.size, 1);
    const bool ok = divider.claims.cells && divider.cells && divider.grown &&
                    (carver->plain ? run(*carver, &divider, true) : run(*carver, &divider, false));
    memory_free(divider.claims.cells);
    memory_free(divider.cells);
    memory_free(divider.grown);
    array_free(&divider.border);
    return ok;
}
