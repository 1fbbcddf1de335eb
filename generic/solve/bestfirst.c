/* Dijkstra, A* and greedy search, which differ only in what orders their queue. */
#include "solve/estimate.h"
#include "solve/queue.h"
#include "solve/search.h"

static bool run(Search *search, const Estimator *estimator, bool counts_cost)
{
    const Grid *grid = search->grid;
    const Query *query = search->query;
    if (!search_prepare_costs(search)) {
        return false;
    }
    uint64_t *costs = search->workspace->costs;
    Array *queue = &search->workspace->queue;
    search_reach(search, query->from, 0);
    costs[query->from] = 0;
    queue_push(search->job, queue, (Entry){0, 0, query->from});
    while (queue->count > 0) {
        const Cell cell = queue_pop(queue).cell;
        if (search->state[cell] & STATE_EXPANDED) {
            continue;
        }
        if (!search_expand(search, cell, false)) {
            return false;
        }
        if (search_arrives(search, cell)) {
            break;
        }
        for (unsigned moves = search_moves(search, cell, false); moves; moves &= moves - 1) {
            const unsigned move = lowest_bit(moves);
            const Cell next = grid_step(grid, cell, move, false);
            const uint64_t step = maze_cost(search->maze, next) *
                                  (query->diagonal && move >= NORTH_WEST ? DIAGONAL : STRAIGHT);
            const uint64_t cost = costs[cell] + step;
            if (search->state[next] & STATE_EXPANDED ||
                (search_has_reached(search, next) && cost >= costs[next])) {
                continue;
            }
            search_reach(search, next, grid_opposite(grid, cell, move, false));
            costs[next] = cost;
            const uint64_t guess = estimator ? estimate(estimator, grid_place(grid, next)) : 0;
            queue_push(search->job, queue,
                       (Entry){(counts_cost ? cost : 0) + guess, tie_of(guess), next});
            search_report_frontier(search, next, cell, (double)step / (double)STRAIGHT);
        }
    }
    return search->job->status == STATUS_OK;
}

bool solve_dijkstra(Search *search)
{
    return run(search, NULL, true);
}

bool solve_astar(Search *search)
{
    Estimator estimator;
    estimator_init(&estimator, search->grid, search->query);
    return run(search, &estimator, true);
}

bool solve_greedy(Search *search)
{
    Estimator estimator;
    estimator_init(&estimator, search->grid, search->query);
    return run(search, &estimator, false);
}
