/* Building the graph of corners. */
#include "solve/index/corners.h"

#include "solve/estimate.h"

typedef struct Scan {
    Job *job;
    const Corners *corners;
    const Grid *grid;
    Array *found;
} Scan;

/* Adds the corner that ends a run within `reach` steps. Returns how far the next run may reach. */
SPECIALIZED int32_t run_straight(const Scan *scan, Cell cell, Place place, Side direction,
                                 int32_t reach)
{
    const int32_t steps = stops_ahead(&scan->corners->stops, place, direction);
    const Cell stop = cell + (Cell)(scan->grid->offsets[direction] * steps);
    if (steps <= reach && grid_is_floor(scan->grid, stop)) {
        cells_append(scan->job, scan->found, scan->corners->numbers[stop]);
    }
    return MIN(reach, steps - 1);
}

/* No run reaches past the one before it: a route to what lies there can go by another corner. */
SPECIALIZED void sweep(const Scan *scan, Cell cell, Place place, unsigned move,
                       const int32_t reaches[4])
{
    const Grid *grid = scan->grid;
    const Side sideways = move & 1U;
    const Side upright = NORTH + (move - NORTH_WEST) / 2;
    int32_t across = reaches[sideways];
    int32_t down = reaches[upright];
    for (const uint8_t *at = grid->cells + cell;
         !((at[grid->offsets[move]] | at[grid->offsets[sideways]] | at[grid->offsets[upright]]) &
           CELL_SOLID);
         at = grid->cells + cell) {
        cell = grid_step(grid, cell, move, true);
        place = (Place){place.x + MOVE_STEPS[move].x, place.y + MOVE_STEPS[move].y};
        if (stops_at(&scan->corners->stops, place)) {
            cells_append(scan->job, scan->found, scan->corners->numbers[cell]);
            return;
        }
        across = run_straight(scan, cell, place, sideways, across);
        down = run_straight(scan, cell, place, upright, down);
    }
}

bool corners_around(Job *job, const Corners *corners, const Grid *grid, Place place, Array *numbers)
{
    const Scan scan = {job, corners, grid, numbers};
    const Cell cell = grid_cell(grid, place.x, place.y);
    int32_t reaches[4];
#pragma GCC unroll 4
    for (Side side = 0; side < 4; side++) {
        reaches[side] = run_straight(&scan, cell, place, side, INT32_MAX);
    }
#pragma GCC unroll 4
    for (unsigned move = NORTH_WEST; move < MAX_MOVES; move++) {
        sweep(&scan, cell, place, move, reaches);
    }
    return job->status == STATUS_OK;
}

static bool list_corners(Job *job, const Grid *grid, Corners *corners)
{
    for (int32_t y = 0; y < grid->height; y++) {
        const Cell row = grid_cell(grid, 0, y);
        for (int32_t x = 0; x < grid->width; x++) {
            if (grid_is_floor(grid, row + (Cell)x) && stops_at(&corners->stops, (Place){x, y})) {
                corners->numbers[row + (Cell)x] = (uint32_t)corners->list.count;
                Corner *corner = array_extend(job, &corners->list, 1, sizeof *corner);
                if (corner) {
                    corner->place = (Place){x, y};
                }
            }
        }
        if (!job_pace_rows(job, y, INT32_MAX, grid->width)) {
            return false;
        }
    }
    return array_reserve(job, &corners->list, corners->list.count + 1, sizeof(Corner)) &&
           job->status == STATUS_OK;
}

static bool link_corners(Job *job, const Grid *grid, Corners *corners)
{
    Corner *list = corners->list.items;
    for (size_t i = 0; i < corners->list.count; i++) {
        list[i].first_link = (uint32_t)corners->links.count;
        if (!corners_around(job, corners, grid, list[i].place, &corners->links) ||
            (i % 1024 == 1023 && !job_tick(job, 0, 1))) {
            return false;
        }
    }
    list[corners->list.count].first_link = (uint32_t)corners->links.count;
    return true;
}

/* Dijkstra's algorithm. Returns how many corners it reached. */
static size_t measure_from(Job *job, const Corners *corners, uint32_t landmark, int64_t *distances,
                           Array *heap)
{
    const Corner *list = corners->list.items;
    const uint32_t *links = corners->links.items;
    size_t reached = 0;
    for (size_t i = 0; i < corners->list.count; i++) {
        distances[i] = i == landmark ? 0 : UNREACHED;
    }
    heap_push(job, heap, (Entry){0, 0, landmark});
    while (heap->count > 0 && job_pace(job, reached, 0, 1)) {
        const Entry entry = heap_pop(heap);
        const Corner *corner = &list[entry.cell];
        if (entry.priority != (uint64_t)distances[entry.cell]) {
            continue;
        }
        reached++;
        for (uint32_t link = corner[0].first_link; link < corner[1].first_link; link++) {
            const int64_t distance =
                distances[entry.cell] +
                (int64_t)square_distance(corner->place, list[links[link]].place, true);
            if (distance < distances[links[link]]) {
                distances[links[link]] = distance;
                heap_push(job, heap, (Entry){(uint64_t)distance, 0, links[link]});
            }
        }
    }
    return reached;
}

/* Each landmark is as far as can be from those before, or in a part of the map that they miss. */
static bool place_landmarks(Job *job, Corners *corners)
{
    const size_t count = corners->list.count;
    int64_t *distances = memory_take(job, 2 * count, sizeof *distances);
    corners->landmark_distances = memory_take(job, count, sizeof *corners->landmark_distances);
    Array heap = {0};
    size_t most_reached = 0;
    for (uint32_t turn = 0, landmark = 0; distances && corners->landmark_distances && count > 0 &&
                                          turn < LANDMARKS && job->status == STATUS_OK;
         turn++) {
        int64_t *nearest = distances + count;
        const size_t reached = measure_from(job, corners, landmark, distances, &heap);
        most_reached = MAX(most_reached, reached);
        int64_t farthest = -1;
        for (uint32_t i = 0; i < count; i++) {
            corners->landmark_distances[i].to[turn] = distances[i];
            nearest[i] = turn == 0 ? distances[i] : MIN(nearest[i], distances[i]);
            if (nearest[i] > farthest && (nearest[i] < UNREACHED || 2 * most_reached < count)) {
                farthest = nearest[i];
                landmark = i;
            }
        }
    }
    array_free(&heap);
    memory_free(distances);
    return job->status == STATUS_OK;
}

Corners *corners_build(Job *job, const Grid *grid)
{
    Corners *corners = memory_take(job, 1, sizeof *corners);
    if (corners) {
        corners->numbers = memory_take(job, grid->size, sizeof *corners->numbers);
    }
    if (!corners || !corners->numbers || !stops_build(job, grid, true, &corners->stops) ||
        !list_corners(job, grid, corners) || !link_corners(job, grid, corners) ||
        !place_landmarks(job, corners)) {
        corners_free(corners);
        return NULL;
    }
    return corners;
}

void corners_free(Corners *corners)
{
    if (corners) {
        memory_free(corners->stops.words);
        memory_free(corners->numbers);
        memory_free(corners->landmark_distances);
        array_free(&corners->list);
        array_free(&corners->links);
        memory_free(corners);
    }
}
