/* Threads that share a maze or a field. `make sanitize-threads` watches these for races. */
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

#include "check.h"

enum { SIZE = 48, TURNS = 150 };

typedef struct Shared {
    mg_maze *maze;
    mg_field *field;
    double cost;
    atomic_int stage;
    mg_context *context;
} Shared;

static void run_two(void *(*one)(void *), void *(*other)(void *), Shared *shared)
{
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, one, shared) == 0);
    other(shared);
    CHECK(pthread_join(thread, NULL) == 0);
}

static void wait_for(Shared *shared, int stage)
{
    while (shared->stage < stage) {
        sched_yield();
    }
}

static void *read_in_each_way(void *data)
{
    Shared *shared = data;
    mg_context *context = new_counting_context();
    shared->stage++;
    wait_for(shared, 2);
    for (int turn = 0; turn < TURNS; turn++) {
        CHECK(route_cost(context, shared->maze) == shared->cost);
        if (turn % 15 > 0) {
            continue;
        }
        mg_field *field;
        mg_maze *copy;
        mg_trace *trace;
        mg_route *route;
        mg_stats stats;
        mg_cells path;
        mg_solve_options options = mg_solve_defaults();
        options.trace = &trace;
        options.avoid = (mg_cells){&(mg_cell){5, 5}, 1};
        OK(mg_solve(context, shared->maze, &options, &route));
        OK(mg_field_new(context, shared->maze, NULL, NULL, &field));
        OK(mg_copy(context, shared->maze, &copy));
        OK(mg_measure(context, shared->maze, &stats, sizeof stats));
        OK(mg_field_path(context, shared->field, mg_start(copy), &path));
        CHECK(mg_field_cost(field, mg_start(copy)) == shared->cost && stats.has_route);
        CHECK(fingerprint(copy) == fingerprint(shared->maze) && path.count > SIZE);
        mg_cells_free(&path);
        mg_route_free(route);
        mg_trace_free(trace);
        mg_maze_free(copy);
        mg_field_free(field);
    }
    mg_context_free(context);
    return NULL;
}

/* `auto` builds another kind of index for each of these. */
TEST(threads_read_one_maze)
{
    mg_maze *mazes[] = {NULL, new_maze(context, "square", SIZE, SIZE, 1),
                        new_grid(context, SIZE, SIZE), new_grid(context, SIZE, SIZE)};
    OK(mg_generate(context, SIZE, SIZE, NULL, &mazes[0]));
    OK(mg_set_cost(context, mazes[3], mg_xy(1, 0), 9));
    for (size_t i = 0; i < COUNT(mazes); i++) {
        Shared shared = {.maze = mazes[i]};
        OK(mg_field_new(context, shared.maze, NULL, NULL, &shared.field));
        shared.cost = mg_field_cost(shared.field, mg_start(shared.maze));
        run_two(read_in_each_way, read_in_each_way, &shared);
        mg_field_free(shared.field);
        mg_maze_free(shared.maze);
    }
}

static bool pause_once(void *data, double share)
{
    Shared *shared = data;
    if (shared->stage == 0) {
        shared->stage = 1;
        wait_for(shared, 2);
    }
    return true;
}

static void *solve_with_a_pause(void *data)
{
    Shared *shared = data;
    mg_route *route;
    mg_solve_options options = mg_solve_defaults();
    options.algorithm = "bfs";
    mg_set_progress(shared->context, pause_once, shared);
    CHECK(mg_solve(shared->context, shared->maze, &options, &route) == MG_ERROR_CANCELED);
    return NULL;
}

static void *interfere(void *data)
{
    Shared *shared = data;
    mg_context *context = new_counting_context();
    wait_for(shared, 1);
    FAILS(mg_set_block(context, shared->maze, mg_xy(1, 1), true), BUSY, "maze-busy");
    CHECK(mg_clear(shared->context, shared->maze) == MG_ERROR_BUSY);
    CHECK(route_cost(context, shared->maze) == 398);
    mg_maze_free(shared->maze);
    mg_cancel(shared->context);
    shared->stage = 2;
    mg_context_free(context);
    return NULL;
}

TEST(threads_edit_free_and_cancel_during_a_search)
{
    run_two(solve_with_a_pause, interfere,
            &(Shared){.maze = new_grid(context, 200, 200), .context = context});
}

/* The only gap in a wall of blocks is opened and closed. */
static void *edit_often(void *data)
{
    Shared *shared = data;
    for (int turn = 0; turn < TURNS;) {
        const mg_status status = mg_set_block(NULL, shared->maze, mg_xy(4, 4), turn % 2 == 0);
        CHECK(status == MG_OK || status == MG_ERROR_BUSY);
        turn += status == MG_OK;
        sched_yield();
    }
    shared->stage = 1;
    return NULL;
}

static void *solve_often(void *data)
{
    Shared *shared = data;
    mg_context *context = new_counting_context();
    while (shared->stage == 0) {
        mg_route *route;
        const mg_status status = mg_solve(context, shared->maze, NULL, &route);
        CHECK(status == MG_OK ? !route->found || route->moves == 16 : status == MG_ERROR_BUSY);
        mg_route_free(route);
        sched_yield();
    }
    mg_context_free(context);
    return NULL;
}

TEST(threads_edit_and_solve_in_turn)
{
    Shared shared = {.maze = new_grid(context, 9, 9)};
    for (int y = 0; y < 9; y++) {
        OK(mg_set_block(context, shared.maze, mg_xy(4, y), y != 4));
    }
    run_two(edit_often, solve_often, &shared);
    CHECK(route_cost(context, shared.maze) == 16);
    mg_maze_free(shared.maze);
}
