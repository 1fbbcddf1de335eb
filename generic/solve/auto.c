/* Chooses the fastest way to a cheapest route. */
#include "solve/search.h"

/* Among thin walls a guess misleads, and A*'s queue only costs time. */
static bool seems_walled(const Search *search)
{
    return grid_walls(search->grid, search->query->from, false) &&
           grid_walls(search->grid, search->query->ends[0], false);
}

bool solve_auto(Search *search)
{
    const bool uniform = search->maze->costly_cells == 0 && !search->query->diagonal;
    return uniform && seems_walled(search) ? solve_bfs(search) : solve_astar(search);
}
