/* A* over the graph of corners. The workspace's planes are indexed by corner here, not by cell. */
#include "solve/estimate.h"
#include "solve/index/index.h"
#include "solve/search.h"

/* The state of a corner that is joined to the end, and the parent of one joined to the start. */
enum { STATE_SEES_END = STATE_FROM_END, THE_START = MOST_CORNERS };

typedef struct CornerRoute {
    Search *search;
    const Corners *corners;
    const Corner *list;
    Place from, to;
    LandmarkDistances landmark_distances; /* of the end */
    uint32_t slanted;                     /* diagonal moves of the answer so far */
} CornerRoute;

static Place step_towards(Place from, Place to)
{
    return (Place){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

/* Whether going diagonally first and then straight meets no block. */
static bool is_in_the_open(const Grid *grid, Place from, Place to)
{
    const uint8_t *at = grid->cells + grid_cell(grid, from.x, from.y);
    while (from.x != to.x || from.y != to.y) {
        const Place step = step_towards(from, to);
        const ptrdiff_t down = (ptrdiff_t)step.y * grid->stride;
        if ((at[step.x] | at[down] | at[step.x + down]) & CELL_SOLID) {
            return false;
        }
        at += step.x + down;
        from = (Place){from.x + step.x, from.y + step.y};
    }
    return true;
}

/* The route is put together backwards. A failure stays in the job. */
static void add_leg(CornerRoute *route, Place from, Place to, bool diagonal_first)
{
    const Search *search = route->search;
    Answer *answer = search->answer;
    const uint32_t across = (uint32_t)abs(to.x - from.x);
    const uint32_t down = (uint32_t)abs(to.y - from.y);
    const uint32_t moves = MAX(across, down);
    route->slanted += MIN(across, down);
    answer->moves += moves;
    Cell *cells = search->query->wants_path
                      ? array_extend(search->job, &answer->path, moves, sizeof *cells)
                      : NULL;
    const Place aim = diagonal_first ? to : from;
    Place at = diagonal_first ? from : to;
    for (uint32_t i = 0; cells && i < moves; i++) {
        const Place step = step_towards(at, aim);
        const Place next = {at.x + step.x, at.y + step.y};
        const Place listed = diagonal_first ? next : at;
        cells[diagonal_first ? moves - 1 - i : i] = grid_cell(search->grid, listed.x, listed.y);
        at = next;
    }
}

static bool give_answer(CornerRoute *route, uint32_t last)
{
    Search *search = route->search;
    Answer *answer = search->answer;
    Place at = route->to;
    answer->wrong = answer->visited;
    /* Each leg is walked from the side that found it, since that way is known to be free. */
    for (uint32_t corner = last; corner != THE_START; corner = search->workspace->parents[corner]) {
        add_leg(route, route->list[corner].place, at, corner != last);
        at = route->list[corner].place;
        answer->wrong--;
    }
    add_leg(route, route->from, at, true);
    if (search->query->wants_path &&
        cells_append(search->job, &answer->path, search->query->from)) {
        cells_reverse(&answer->path);
    }
    answer->found = true;
    answer->visited = answer->wrong + answer->moves + 1;
    answer->cost = (double)(answer->moves - route->slanted) + route->slanted * SQRT_2;
    return search->job->status == STATUS_OK;
}

static inline uint64_t estimate_from(const CornerRoute *route, uint32_t corner)
{
    const LandmarkDistances *landmark_distances = &route->corners->landmark_distances[corner];
    int64_t most = (int64_t)square_distance(route->list[corner].place, route->to, true);
#pragma GCC unroll 16
    for (size_t i = 0; i < LANDMARKS; i++) {
        const int64_t apart = llabs(landmark_distances->to[i] - route->landmark_distances.to[i]);
        most = MAX(most, apart);
    }
    return (uint64_t)most;
}

static inline void relax(const CornerRoute *route, const uint32_t *corners, size_t count,
                         uint32_t parent, Place from, uint64_t so_far)
{
    Search *search = route->search;
    Workspace *workspace = search->workspace;
    const uint8_t *state = search->state;
    const uint64_t *costs = workspace->costs;
    for (size_t first = 0; first < count; first += 64) {
        /* Which corners gain is found for many at once, which avoids branch mispredictions. */
        uint64_t gaining = 0;
        for (size_t i = first; i < MIN(first + 64, count); i++) {
            PREFETCH(&route->corners->landmark_distances[corners[i]]);
            PREFETCH(&route->corners->landmark_distances[corners[i]].to[LANDMARKS - 1]);
            const uint64_t cost =
                so_far + square_distance(from, route->list[corners[i]].place, true);
            gaining |= (uint64_t)((unsigned)!(state[corners[i]] & STATE_REACHED) |
                                  (cost < costs[corners[i]]))
                       << (i - first);
        }
        for (; gaining; gaining &= gaining - 1) {
            const uint32_t corner = corners[first + lowest_bit(gaining)];
            const uint64_t cost = so_far + square_distance(from, route->list[corner].place, true);
            search_reach(search, corner, 0);
            workspace->costs[corner] = cost;
            workspace->parents[corner] = parent;
            PREFETCH(cells_in(&route->corners->links) + route->list[corner].first_link);
            const uint64_t heuristic = estimate_from(route, corner);
            queue_push(search->job, workspace->queue,
                       (Entry){cost + heuristic, tie_of(heuristic), corner});
        }
    }
}

static bool join_end(CornerRoute *route, Array *joined)
{
    Search *search = route->search;
    const Corners *corners = route->corners;
    joined->count = 0;
    if (!corners_around(search->job, corners, search->grid, route->to, joined) ||
        (stops_at(&corners->stops, route->to) &&
         !cells_append(search->job, joined, corners->numbers[search->query->ends[0]]))) {
        return false;
    }
    for (size_t i = 0; i < LANDMARKS; i++) {
        route->landmark_distances.to[i] = UNREACHED;
    }
    for (size_t k = 0; k < joined->count; k++) {
        const uint32_t corner = cells_in(joined)[k];
        const int64_t distance =
            (int64_t)square_distance(route->list[corner].place, route->to, true);
        for (size_t i = 0; i < LANDMARKS; i++) {
            route->landmark_distances.to[i] =
                MIN(route->landmark_distances.to[i],
                    corners->landmark_distances[corner].to[i] + distance);
        }
        search_reach(search, corner, 0);
        search->state[corner] |= STATE_SEES_END;
        search->workspace->costs[corner] = UINT64_MAX;
    }
    return true;
}

bool solve_by_corners(Search *search)
{
    const Corners *corners = search->query->index->corners;
    Workspace *workspace = search->workspace;
    CornerRoute route = {search,
                         corners,
                         corners->list.items,
                         rows_place(search->grid, search->query->from),
                         rows_place(search->grid, search->query->ends[0]),
                         {{0}},
                         0};
    if (is_in_the_open(search->grid, route.from, route.to)) {
        return give_answer(&route, THE_START);
    }
    if (!search_prepare_queue(search) || !search_prepare_parents(search)) {
        return false;
    }
    Array *joined = &workspace->joined;
    if (!join_end(&route, joined)) {
        return false;
    }
    joined->count = 0;
    corners_around(search->job, corners, search->grid, route.from, joined);
    relax(&route, cells_in(joined), joined->count, THE_START, route.from, 0);
    Queue *queue = workspace->queue;
    while (queue->near.count > 0 ||
           queue_advance(search->job, queue, search->state, STATE_EXPANDED)) {
        const uint32_t number = heap_pop(&queue->near).cell;
        const Corner *corner = &route.list[number];
        if (search->state[number] & STATE_EXPANDED) {
            continue;
        }
        if (!search_expand(search, number, true)) {
            return false;
        }
        if (search->state[number] & STATE_SEES_END) {
            return give_answer(&route, number);
        }
        relax(&route, cells_in(&corners->links) + corner[0].first_link,
              corner[1].first_link - corner[0].first_link, number, corner->place,
              workspace->costs[number]);
    }
    return search->job->status == STATUS_OK;
}
