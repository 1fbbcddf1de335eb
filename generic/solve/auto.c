/* Chooses the fastest way to a cheapest route, and builds an index once queries have paid for it.
 */
#include "solve/index.h"
#include "solve/search.h"

/* Among thin walls, or those of a picture, a guess misleads, and A*'s queue only costs time. */
static bool seems_walled(const Search *search)
{
    return search->maze->original || (grid_walls(search->grid, search->query->from, false) &&
                                      grid_walls(search->grid, search->query->ends[0], false));
}

static bool solve_unaided(Search *search)
{
    const bool uniform = search->maze->costly_cells == 0 && !search->query->diagonal;
    return uniform && seems_walled(search) ? solve_bfs(search) : solve_astar(search);
}

bool solve_auto(Search *search)
{
    const Query *query = search->query;
    Index *index = query->index;
    /* No index knows of the moves that cut corners. */
    if (search->watched || query->diagonal == DIAGONALS_CUTTING || search->maze->costly_cells > 0) {
        return solve_unaided(search);
    }
    if (!index_catch_up(search->job, index, search->grid, query->diagonal)) {
        return false;
    }
    const Cell meeting = index->branches && query->end_count == 1
                             ? trees_meeting(index->branches, query->from, query->ends[0])
                             : NO_CELL;
    if (meeting != NO_CELL) {
        return trees_answer(search->job, index->branches, query, meeting, search->answer);
    }
    if (index->corners && query->diagonal && query->end_count == 1) {
        return solve_by_corners(search);
    }
    const bool jumps = index->stops.words && query->end_count == 1;
    const bool ok = jumps ? solve_jps(search) : solve_unaided(search);
    if (!index->is_shared) {
        index->cells_visited += (uint64_t)search->answer->visited * (jumps ? 4 : 1);
    }
    return ok;
}
