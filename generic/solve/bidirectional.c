/* Breadth-first search from both sides at once, a whole ring at a time, until the two meet. */
#include "solve/search.h"

/* The newest ring of one side: a stretch of the list of touched cells. */
typedef struct Ring {
    uint32_t first, end;
    uint8_t side; /* 0 or STATE_FROM_END */
} Ring;

/* Turns the ways back round on the far half, from where the two met to the end that it grew from.
 */
static bool splice(Search *search, Cell near, Cell far)
{
    for (Cell previous = near, cell = far;;) {
        const Cell onward = grid_step(search->grid, cell, search->state[cell] & STATE_BACK, false);
        search_reach(search, cell, grid_move_between(search->grid, cell, previous));
        if (!(search->state[cell] & STATE_EXPANDED) && !search_expand(search, cell, false)) {
            return false;
        }
        if (search_arrives(search, cell)) {
            return search->state[near] & STATE_EXPANDED || search_expand(search, near, false);
        }
        previous = cell;
        cell = onward;
    }
}

/* The two sides have not met before this ring, so the first meeting in it is as near as any. */
static bool grow(Search *search, Ring *ring)
{
    const Grid *grid = search->grid;
    const uint32_t first_new = search->touched_count;
    for (uint32_t i = ring->first; i < ring->end; i++) {
        const Cell cell = search->touched[i];
        if (!search_expand(search, cell, false)) {
            return false;
        }
        for (unsigned moves = search_moves(search, cell, false); moves; moves &= moves - 1) {
            const unsigned move = lowest_bit(moves);
            const Cell next = grid_step(grid, cell, move, false);
            if (!search_has_reached(search, next)) {
                search_reach(search, next, grid_opposite(grid, cell, move, false));
                search->state[next] |= ring->side;
                search_report_frontier(search, next, cell, 1);
            } else if ((search->state[next] & STATE_FROM_END) != ring->side) {
                return ring->side ? splice(search, next, cell) : splice(search, cell, next);
            }
        }
    }
    *ring = (Ring){first_new, search->touched_count, ring->side};
    return true;
}

bool solve_bidirectional(Search *search)
{
    const Query *query = search->query;
    search_reach(search, query->from, 0);
    if (search_arrives(search, query->from)) {
        return search_expand(search, query->from, false);
    }
    for (size_t i = 0; i < query->end_count; i++) {
        search_reach(search, query->ends[i], 0);
        search->state[query->ends[i]] |= STATE_FROM_END;
        if (search->trace) {
            trace_set_distance(search->trace, query->ends[i], 0);
        }
    }
    Ring rings[] = {{0, 1, 0}, {1, search->touched_count, STATE_FROM_END}};
    for (unsigned turn = 0; search->goal == NO_CELL && rings[turn].first < rings[turn].end;
         turn ^= 1) {
        if (!grow(search, &rings[turn])) {
            return false;
        }
    }
    return true;
}
