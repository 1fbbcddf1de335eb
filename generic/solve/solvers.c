/* The table of solvers. The first is the default. */
#include "solve/search.h"

const Solver SOLVERS[] = {
    {"bfs", "Breadth-first search",
     "Explores in rings, every cell one move away before any that is two. It finds the fewest "
     "moves and ignores costs.",
     solve_bfs},
    {NULL, NULL, NULL, NULL},
};

const Solver PLAIN_SOLVER = {.name = "bfs", .run = solve_bfs};
