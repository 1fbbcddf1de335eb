/* Breadth-first search. The list of touched cells is its queue. */
#include "solve/search.h"

SPECIALIZED bool run(Search *search, bool plain)
{
    const Grid *grid = search->grid;
    const uint32_t first = search->touched_count;
    search->exhaustive = first == 0;
    search_reach(search, search->query->from, 0);
    for (uint32_t head = first; head < search->touched_count; head++) {
        const Cell cell = search->touched[head];
        if (!search_expand(search, cell, plain)) {
            return false;
        }
        if (search_arrives(search, cell)) {
            break;
        }
        for (unsigned moves = search_moves(search, cell, plain); moves; moves &= moves - 1) {
            const unsigned move = lowest_bit(moves);
            const Cell next = grid_step(grid, cell, move, plain);
            if (!search_has_reached(search, next)) {
                search_reach(search, next, grid_opposite(grid, cell, move, plain));
                if (!plain) {
                    search_report_frontier(search, next, cell, 1);
                }
            }
        }
    }
    return true;
}

bool solve_bfs(Search *search)
{
    return search_is_plain(search) ? run(search, true) : run(search, false);
}
