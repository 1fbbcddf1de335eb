/* Running a solver: preparing its workspace, and turning what it leaves there into an answer. */
#include "solve/search.h"

#include <string.h>

/* After a search of more cells, giving the memory back is quicker than cleaning it, and kinder. */
enum { MOST_CLEANED = 1 << 22 };

void workspace_free(Workspace *workspace)
{
    memory_free(workspace->state);
    memory_free(workspace->touched);
    memory_free(workspace->costs);
    memory_free(workspace->parents);
    if (workspace->queue) {
        queue_free(workspace->queue);
    }
    memory_free(workspace->queue);
    array_free(&workspace->joined);
    *workspace = (Workspace){0};
}

static bool workspace_fit(Job *job, Workspace *workspace, uint32_t size)
{
    if (workspace->size < size) {
        workspace_free(workspace);
        workspace->state = memory_take(job, size, 1);
        workspace->touched = memory_take(job, size, sizeof(Cell));
        workspace->size = workspace->state && workspace->touched ? size : 0;
    }
    return workspace->state && workspace->touched;
}

bool search_prepare_queue(Search *search)
{
    Workspace *workspace = search->workspace;
    if (!workspace->costs) {
        workspace->costs = memory_take(search->job, workspace->size, sizeof *workspace->costs);
    }
    if (!workspace->queue) {
        workspace->queue = memory_take(search->job, 1, sizeof *workspace->queue);
    }
    if (!workspace->costs || !workspace->queue) {
        return false;
    }
    queue_clear(workspace->queue);
    return true;
}

bool search_begin_queue(Search *search)
{
    if (!search_prepare_queue(search)) {
        return false;
    }
    const Workspace *workspace = search->workspace;
    const Cell from = search->query->from;
    search_reach(search, from, 0);
    workspace->costs[from] = 0;
    queue_push(search->job, workspace->queue, (Entry){0, 0, from});
    return true;
}

bool search_prepare_parents(Search *search)
{
    Workspace *workspace = search->workspace;
    if (!workspace->parents) {
        workspace->parents = memory_take(search->job, workspace->size, sizeof *workspace->parents);
    }
    return workspace->parents != NULL;
}

static void flag_ends(const Search *search, uint8_t state)
{
    for (size_t i = 0; i < search->query->end_count; i++) {
        search->state[search->query->ends[i]] = state;
    }
}

void search_restart(Search *search)
{
    uint8_t *state = search->state;
    const Cell *touched = search->touched;
    const uint32_t count = search->touched_count;
    if (count > search->grid->size / 16) {
        memset(state, 0, search->grid->size); /* faster than that many scattered writes */
    } else {
        for (uint32_t i = 0; i < count; i++) {
            state[touched[i]] = 0;
        }
    }
    search->touched_count = 0;
    search->goal = NO_CELL;
    flag_ends(search, STATE_END);
}

void search_report_expansion(Search *search, Cell cell)
{
    if (search->query->wants_explored) {
        cells_append(search->job, &search->answer->explored, cell);
    }
    if (search->trace) {
        trace_end_step(search->trace);
        trace_expand(search->trace, cell);
        if (cell == search->query->from) {
            trace_set_distance(search->trace, cell, 0);
        }
    }
}

void search_report_distance(const Search *search, Cell cell, Cell parent, double step)
{
    Trace *trace = search->trace;
    if (trace) {
        trace_set_distance(trace, cell, trace_distance(trace->distances[parent]) + step);
    }
}

void search_report_frontier(const Search *search, Cell cell, Cell parent, double step)
{
    if (search->trace) {
        trace_mark(search->trace, cell, MARK_FRONTIER);
        search_report_distance(search, cell, parent, step);
    }
}

void search_report_walker(const Search *search, Cell cell)
{
    if (search->trace) {
        trace_walk(search->trace, cell, MARK_VISITED);
        trace_end_step(search->trace);
    }
}

SPECIALIZED bool walk_back(const Search *search, uint64_t costs[2], bool square)
{
    Answer *answer = search->answer;
    const bool keeps_path = search->query->wants_path || search->trace;
    const Cell from = search->query->from;
    uint32_t expanded = 0;
    uint32_t moves = 0;
    for (Cell cell = search->goal;; moves++) {
        const unsigned state = search->state[cell];
        expanded += !!(state & STATE_EXPANDED);
        if ((keeps_path && !cells_append(search->job, &answer->path, cell)) ||
            !job_pace(search->job, moves, 1, 1)) {
            return false;
        }
        if (cell == from) {
            break;
        }
        costs[square && (state & STATE_BACK) >= NORTH_WEST] += maze_cost(search->maze, cell);
        cell = grid_step(search->grid, cell, state & STATE_BACK, square);
    }
    answer->moves = moves;
    answer->wrong = answer->visited - expanded;
    return true;
}

static bool collect_route(const Search *search)
{
    Answer *answer = search->answer;
    uint64_t costs[2] = {0,
                         0}; /* of straight and of diagonal moves, so that rounding happens once */
    if (!(grid_is_square(search->grid) ? walk_back(search, costs, true)
                                       : walk_back(search, costs, false))) {
        return false;
    }
    answer->found = true;
    answer->cost = (double)costs[0] + (double)costs[1] * SQRT_2;
    cells_reverse(&answer->path);
    return true;
}

/* Of the cells touched, the nearest to any end as the crow flies. */
static bool find_nearest(const Search *search)
{
    const size_t most_ends = 64; /* keeps the work linear in the size of the maze */
    double best = INFINITY;
    for (size_t end = 0; end < MIN(search->query->end_count, most_ends); end++) {
        const Point target = grid_center(search->grid, search->query->ends[end]);
        for (uint32_t i = 0; i < search->touched_count; i++) {
            const double distance =
                point_distance(grid_center(search->grid, search->touched[i]), target);
            if (distance < best - 1e-9) {
                best = distance;
                search->answer->nearest = search->touched[i];
            }
            if (!job_pace(search->job, i, 1, 1)) {
                return false;
            }
        }
    }
    return true;
}

/* Unseen and uncounted, for a solver that gave up without touching all that it could reach. */
static bool reach_all(Search *search)
{
    Answer uncounted = {0};
    search_restart(search);
    Search flood = *search;
    flood.answer = &uncounted;
    flood.trace = NULL;
    flood.watched = false;
    const bool ok = solve_bfs(&flood);
    search->touched_count = flood.touched_count;
    return ok;
}

static bool explain_failure(Search *search)
{
    Answer *answer = search->answer;
    answer->wrong = answer->visited;
    if (!search->exhaustive && !reach_all(search)) {
        return false;
    }
    if (!answer->reason) {
        answer->reason = search->query->end_count > 1 ? "no end can be reached from the start"
                                                      : "the end cannot be reached from the start";
    }
    return find_nearest(search);
}

static bool check_query(Job *job, const Maze *maze, const Query *query)
{
    bool ok = (!query->diagonal || grid_check_diagonals(job, &maze->grid)) &&
              maze_check_floor(job, maze, query->from, "start");
    for (size_t i = 0; ok && i < query->end_count; i++) {
        ok = maze_check_floor(job, maze, query->ends[i], "end");
    }
    return ok;
}

bool solve(Job *job, const Maze *maze, const Query *query, Workspace *workspace, Answer *answer)
{
    *answer = (Answer){0};
    if (!check_query(job, maze, query) || !workspace_fit(job, workspace, maze->grid.size)) {
        return false;
    }
    Search search = {
        .job = job,
        .maze = maze,
        .grid = &maze->grid,
        .query = query,
        .workspace = workspace,
        .answer = answer,
        .trace = query->trace,
        .watched = query->trace || query->wants_explored,
        .state = workspace->state,
        .touched = workspace->touched,
    };
    flag_ends(&search, STATE_END);
    const bool ok = query->solver->run(&search) &&
                    (answer->found ||
                     (search.goal != NO_CELL ? collect_route(&search) : explain_failure(&search)));
    if (search.touched_count > MOST_CLEANED) {
        workspace_free(workspace);
    } else {
        search_restart(&search);
        flag_ends(&search, 0);
    }
    if (ok && query->trace) {
        trace_walk(query->trace, NO_CELL, MARK_VISITED);
        trace_end_step(query->trace);
        trace_route(query->trace, &answer->path);
    }
    return ok && job->status == STATUS_OK;
}

bool solve_plainly(Job *job, const Maze *maze, Answer *answer)
{
    const Query query = {.solver = &PLAIN_SOLVER,
                         .from = maze->start,
                         .ends = cells_in(&maze->ends),
                         .end_count = maze->ends.count,
                         .wants_path = true};
    Workspace workspace = {0};
    const bool ok = solve(job, maze, &query, &workspace, answer);
    workspace_free(&workspace);
    return ok;
}

void answer_free(Answer *answer)
{
    array_free(&answer->path);
    array_free(&answer->explored);
}
