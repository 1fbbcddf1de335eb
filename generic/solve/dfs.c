/* Depth-first search. The ways back in the state plane are its stack. */
#include "solve/search.h"

static unsigned first_fresh_move(const Search *search, Cell cell)
{
    unsigned moves = search_moves(search, cell, false);
    while (moves &&
           search_has_reached(search, grid_step(search->grid, cell, lowest_bit(moves), false))) {
        moves &= moves - 1;
    }
    return moves ? lowest_bit(moves) : MAX_MOVES;
}

bool solve_dfs(Search *search)
{
    const Grid *grid = search->grid;
    Cell cell = search->query->from;
    search_reach(search, cell, 0);
    bool ok = search_expand(search, cell, false);
    for (uint64_t turn = 0; ok && !search_arrives(search, cell); turn++) {
        const unsigned move = first_fresh_move(search, cell);
        if (move < MAX_MOVES) {
            const Cell next = grid_step(grid, cell, move, false);
            search_reach(search, next, grid_opposite(grid, cell, move, false));
            ok = search_expand(search, next, false);
            search_report_distance(search, next, cell, 1);
            cell = next;
        } else if (cell != search->query->from) {
            cell = grid_step(grid, cell, search->state[cell] & STATE_BACK, false);
            ok = job_pace(search->job, turn, search->answer->visited, grid->size);
        } else {
            break;
        }
        search_report_walker(search, cell);
    }
    return ok;
}
