/* Fills every dead end back to its junction, then searches what is left breadth first. */
#include "solve/search.h"

/* The one cell that a dead end still leads to, itself if it is shut in, or else NO_CELL. */
static Cell only_way_on(const Search *search, Cell cell)
{
    const Grid *grid = search->grid;
    if (!grid_is_floor(grid, cell) || search->state[cell] != 0 || cell == search->query->from) {
        return NO_CELL;
    }
    Cell way = cell;
    for (unsigned exits = grid_exits(grid, cell, false); exits; exits &= exits - 1) {
        const Cell next = grid_step(grid, cell, lowest_bit(exits), false);
        if (!search_has_reached(search, next)) {
            if (way != cell) {
                return NO_CELL;
            }
            way = next;
        }
    }
    return way;
}

bool solve_dead_end_fill(Search *search)
{
    for (Cell first = 0; first < search->grid->size; first++) {
        Cell next;
        for (Cell cell = first; (next = only_way_on(search, cell)) != NO_CELL; cell = next) {
            search_reach(search, cell, 0);
            if (!search_expand(search, cell, false)) {
                return false;
            }
        }
        if (!job_pace(search->job, first, search->answer->visited, search->grid->size)) {
            return false;
        }
    }
    return solve_bfs(search);
}
