/* The first draft of a route that paints: deep into a piece of the picture, then on to the nearest.
 */
#include "generate/outlines/cutout.h"
#include "generate/puzzles/strands.h"

/* Until the route is linked, a cell's `next` is its place in it. */
typedef struct Tour {
    Strands *strands;
    const TourOptions *options;
    Array *route;
    uint8_t *goals; /* a plane */
    size_t entered; /* the place in the route where it came into the latest piece */
} Tour;

static Cell tail_of(const Tour *tour)
{
    return cells_in(tour->route)[tour->route->count - 1];
}

static bool extend(Tour *tour, Cell cell)
{
    strands_assign(tour->strands, cell, OWNER_ROUTE);
    tour->strands->next[cell] = (Cell)tour->route->count;
    return cells_append(tour->strands->job, tour->route, cell);
}

static bool is_set(const void *plane, Cell from, Cell to)
{
    return ((const uint8_t *)plane)[to];
}

static bool is_floor(const void *grid, Cell from, Cell to)
{
    return grid_is_floor(grid, to);
}

/* Floods from a cell over those that are set in a plane. */
static bool flood_within(Strands *strands, Cell cell, const uint8_t *plane)
{
    flood_add(&strands->flood, cell);
    return flood_run_where(strands->job, &strands->flood, is_set, plane);
}

/* Makes goals of the pieces that are large enough, and finds their leftmost cell. */
static bool choose_pieces(Tour *tour, Cell *leftmost)
{
    Strands *strands = tour->strands;
    Flood *flood = &strands->flood;
    const Canvas canvas = canvas_of(strands->grid);
    int64_t least = INT64_MAX;
    bool ok = true;
    for (Cell cell = 0; ok && cell < strands->grid->size; cell++) {
        if (strands->picture[cell] && !flood->reached[cell]) {
            const uint32_t first = flood->count;
            ok = flood_within(strands, cell, strands->picture);
            const bool counts =
                share_of(flood->count - first, strands->area[1]) >= tour->options->least_piece;
            for (uint32_t i = first; counts && i < flood->count; i++) {
                tour->goals[flood->order[i]] = 1;
            }
        }
        if (tour->goals[cell] || (strands->picture[cell] && *leftmost == NO_CELL)) {
            const int64_t x = canvas_center(&canvas, grid_place(strands->grid, cell)).x;
            *leftmost = x < least ? cell : *leftmost;
            least = tour->goals[cell] ? MIN(least, x) : least;
        }
        ok = ok && job_pace(strands->job, cell, 0, 1);
    }
    flood_reset(flood);
    return ok;
}

/* The cell of `rim` nearest to the piece at `cell`; without a rim, a far end of the piece. */
static bool choose_start(Strands *strands, const uint8_t *rim, Cell *cell)
{
    Flood *flood = &strands->flood;
    bool ok = flood_within(strands, *cell, strands->picture);
    const uint32_t in_piece = flood->count;
    flood->expanded = 0;
    ok = ok && flood_run_where(strands->job, flood, is_floor, strands->grid);
    Cell chosen = NO_CELL;
    for (uint32_t i = 0; i < flood->count && (chosen == NO_CELL || (!rim && i < in_piece)); i++) {
        const Cell each = flood->order[i];
        chosen = strands->owners[each] == OWNER_NONE && (!rim || rim[each]) ? each : chosen;
    }
    /* The end may be the rim's only cell. */
    *cell = chosen != NO_CELL ? chosen : flood->order[strands->owners[*cell] != OWNER_NONE];
    flood_reset(flood);
    return ok;
}

static bool cross_piece(Tour *tour)
{
    Strands *strands = tour->strands;
    Flood *flood = &strands->flood;
    bool ok = flood_within(strands, tail_of(tour), tour->goals);
    for (uint32_t i = 0; i < flood->count; i++) {
        tour->goals[flood->order[i]] = 0;
    }
    flood_reset(flood);
    tour->entered = tour->route->count - 1;
    ok = ok && strands_wander(strands, tour->route, 1);
    for (size_t i = tour->entered; ok && i < tour->route->count; i++) {
        strands->next[cells_in(tour->route)[i]] = (Cell)i;
    }
    return ok;
}

typedef struct Departure {
    int64_t score;
    size_t place; /* in the route */
    Cell towards; /* NO_CELL if it is at a goal already */
} Departure;

/* Going back before the latest piece would lose it, so that is the last resort. */
static int64_t departure_score(const Tour *tour, size_t place, uint32_t moves)
{
    return (int64_t)place - (int64_t)tour->options->distance_weight * moves -
           (place < tour->entered ? INT64_C(1) << 48 : 0);
}

static void consider(const Tour *tour, Departure *best, Cell cell, Cell towards, uint32_t moves)
{
    const size_t place = tour->strands->next[cell];
    if (tour->strands->owners[cell] == OWNER_ROUTE &&
        departure_score(tour, place, moves) > best->score) {
        *best = (Departure){departure_score(tour, place, moves), place, towards};
    }
}

/* Leaves the route where that costs least, for the nearest goal. Returns whether there was one. */
static bool go_to_goal(Tour *tour)
{
    Strands *strands = tour->strands;
    Flood *flood = &strands->flood;
    Departure best = {INT64_MIN, 0, NO_CELL};
    for (Cell cell = 0; cell < strands->grid->size && job_pace(strands->job, cell, 0, 1); cell++) {
        if (tour->goals[cell] && strands->owners[cell] == OWNER_NONE) {
            flood_add_from(flood, cell, cell);
        } else if (tour->goals[cell]) {
            consider(tour, &best, cell, NO_CELL, 0);
        }
    }
    for (uint32_t head = 0, level_end = 0, moves = 0;
         head < flood->count && departure_score(tour, tour->route->count - 1, moves) > best.score &&
         job_pace(strands->job, head, 0, 1);
         head++) {
        if (head == level_end) {
            level_end = flood->count;
            moves++;
        }
        const Adjacent around = cells_around(strands->grid, flood->order[head]);
        for (unsigned i = 0; i < around.count; i++) {
            consider(tour, &best, around.at[i], flood->order[head], moves);
            if (strands->owners[around.at[i]] == OWNER_NONE) {
                flood_add_from(flood, around.at[i], flood->order[head]);
            }
        }
    }
    bool ok = best.score > INT64_MIN && strands->job->status == STATUS_OK;
    for (; ok && tour->route->count > best.place + 1; tour->route->count--) {
        strands_assign(strands, tail_of(tour), OWNER_NONE);
    }
    for (Cell cell = best.towards; ok && cell != NO_CELL;) {
        ok = extend(tour, cell);
        cell = flood->parents[cell] == cell ? NO_CELL : flood->parents[cell];
    }
    flood_reset(flood);
    return ok;
}

/* Makes the only goals `end` or, without it, the cells of `rim` that are not near the start. */
static void set_end_goals(Tour *tour, Cell end, const uint8_t *rim)
{
    const Grid *grid = tour->strands->grid;
    const Canvas canvas = canvas_of(grid);
    const Exact start = canvas_center(&canvas, grid_place(grid, cells_in(tour->route)[0]));
    int64_t farthest = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (Cell cell = 0; cell < grid->size && job_pace(tour->strands->job, cell, 0, 1); cell++) {
            const int64_t squared =
                end == NO_CELL && rim[cell]
                    ? exact_squared(start, canvas_center(&canvas, grid_place(grid, cell)))
                    : 0;
            farthest = MAX(farthest, squared);
            tour->goals[cell] = (uint8_t)(end == NO_CELL ? squared > farthest / 4 : cell == end);
        }
    }
}

static bool walk(Tour *tour, const Cell ends[2], const uint8_t *rim, const bool on_rim[2])
{
    Strands *strands = tour->strands;
    Cell start = NO_CELL;
    /* A given end is kept free for the last move. */
    strands->owners[ends[1]] = OWNER_SOLID;
    bool ok = choose_pieces(tour, &start) &&
              (ends[0] != NO_CELL || choose_start(strands, on_rim[0] ? rim : NULL, &start));
    start = ends[0] != NO_CELL ? ends[0] : start;
    ok = ok && extend(tour, start);
    while (ok && (tour->goals[tail_of(tour)] || go_to_goal(tour))) {
        ok = cross_piece(tour);
    }
    strands->owners[ends[1]] = ends[1] == NO_CELL ? OWNER_SOLID : OWNER_NONE;
    /* A route of one cell is none, so that goes to the rim in any case. */
    if (ok && (ends[1] != NO_CELL || on_rim[1] || tour->route->count == 1)) {
        set_end_goals(tour, ends[1], rim);
        go_to_goal(tour);
    }
    return strands->job->status == STATUS_OK;
}

bool tour_picture(Strands *strands, const TourOptions *options, const Recipe *recipe,
                  const Cell ends[2], Array *route)
{
    Tour tour = {strands, options, route, memory_take(strands->job, strands->grid->size, 1), 0};
    uint8_t *rim = tour.goals ? find_rim(strands->job, strands->grid) : NULL;
    const bool on_rim[] = {options->on_rim || recipe->start.placing == MG_AT_BORDER,
                           options->on_rim || recipe->end.placing == MG_AT_BORDER};
    const bool ok = rim && walk(&tour, ends, rim, on_rim);
    memory_free(tour.goals);
    memory_free(rim);
    return ok;
}
