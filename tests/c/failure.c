/* Calls that are stopped at each allocation and each report of progress, or disturbed there. */
#include "check.h"

typedef struct State {
    uint64_t maze;
    bool has_id;
    uint32_t step;
} State;

static State state_of(const Scene *scene)
{
    const mg_maze *maze = scene->handles[MAZE];
    return (State){fingerprint(maze), mg_id(maze)[0], mg_trace_step(scene->handles[TRACE])};
}

/* After a failure all is as it was, and the same call succeeds, unless a recording was lost. */
static void check_recovery(Scene *scene, size_t number, State before)
{
    mg_context *context = scene->context;
    const State after = state_of(scene);
    mg_status status;
    CHECK(after.maze == before.maze && after.has_id == before.has_id && after.step == before.step);
    make_call(scene, number, &status);
    if (scene->used[RECORDING] && status != MG_OK) {
        FAILS(status, VALUE, "recording-lost");
        FAILS(mg_trace_seek(context, scene->handles[RECORDING], 0), VALUE, "recording-lost");
    } else {
        OK(status);
    }
}

TEST(failure_of_each_allocation)
{
    long refusals = 0;
    bool has_more = true;
    for (size_t number = 0; has_more; number++) {
        bool was_refused = true;
        for (long allocation = 1; was_refused; allocation++) {
            mg_context *fresh = new_counting_context();
            Scene scene = new_scene(context, 12);
            const State before = state_of(&scene);
            mg_status status = MG_OK;
            scene.context = fresh;
            refuse_allocation(allocation);
            has_more = make_call(&scene, number, &status);
            refuse_allocation(0);
            was_refused = has_refused();
            refusals += was_refused;
            CHECK(status == (was_refused ? MG_ERROR_MEMORY : MG_OK));
            if (was_refused) {
                CHECK(same_text(mg_diagnostic_code(mg_error(fresh)), "no-memory"));
                check_recovery(&scene, number, before);
            }
            free_scene(&scene);
            mg_context_free(fresh);
        }
    }
    CHECK(refusals > 300);
}

/* `auto` builds its index only after several searches. */
TEST(failure_of_each_allocation_of_an_index)
{
    for (int kind = 0; kind < 3; kind++) {
        bool was_refused = true;
        for (long allocation = 1; was_refused; allocation++) {
            mg_maze *maze =
                kind ? new_grid(context, 40, 40) : new_maze(context, "square", 40, 40, 1);
            OK(mg_set_cost(context, maze, mg_xy(1, 0), kind == 2 ? 9 : 1));
            const double cost = route_cost(NULL, maze);
            refuse_allocation(allocation);
            for (int turn = 0; turn < 60; turn++) {
                mg_route *route;
                const mg_status status = mg_solve(context, maze, NULL, &route);
                CHECK(status == MG_OK ? route->cost == cost : status == MG_ERROR_MEMORY && !route);
                mg_route_free(route);
            }
            refuse_allocation(0);
            was_refused = has_refused();
            mg_maze_free(maze);
        }
    }
}

enum { LARGE = 100 }; /* enough cells for a report of progress */

static bool count_down(void *data, double share)
{
    CHECK(share >= 0 && share <= 1);
    return --*(long *)data > 0;
}

TEST(failure_by_cancelling_at_each_report)
{
    long cancelled = 0;
    bool has_more = true;
    for (size_t number = 0; has_more; number++) {
        long left = 0;
        for (long report = 1; left == 0; report += 1 + report / 3) {
            Scene scene = new_scene(context, LARGE);
            const State before = state_of(&scene);
            mg_status status = MG_OK;
            left = report;
            mg_set_progress(context, count_down, &left);
            has_more = make_call(&scene, number, &status);
            mg_set_progress(context, NULL, NULL);
            if (left > 0) {
                OK(status);
            } else {
                FAILS(status, CANCELED, "canceled");
                check_recovery(&scene, number, before);
                cancelled++;
            }
            free_scene(&scene);
        }
    }
    CHECK(cancelled > 20);
}

static bool note_share(void *data, double share)
{
    double *last = data;
    CHECK(share >= *last);
    *last = share;
    return true;
}

TEST(progress_rises_and_a_cancel_stops_one_call)
{
    mg_maze *maze;
    double last = 0;
    mg_cancel(context);
    FAILS(mg_generate(context, 300, 300, NULL, &maze), CANCELED, "canceled");
    mg_set_progress(context, note_share, &last);
    OK(mg_generate(context, 300, 300, NULL, &maze));
    CHECK(last > 0.5 && last <= 1);
    mg_maze_free(maze);
}

static unsigned disturbances;

/* Tries to change all that the call is using, and then frees it. */
static bool disturb(void *data, double share)
{
    Scene *scene = data;
    mg_maze *maze;
    mg_set_progress(scene->context, NULL, NULL);
    CHECK(mg_create(scene->context, 1, 1, NULL, &maze) == MG_ERROR_BUSY && !maze);
    CHECK(!scene->used[MAZE] || mg_clear(NULL, scene->handles[MAZE]) == MG_ERROR_BUSY);
    CHECK(!scene->used[TRACE] || mg_trace_seek(NULL, scene->handles[TRACE], 0) == MG_ERROR_BUSY);
    CHECK(!scene->used[RECORDING] ||
          mg_record_abandon(NULL, scene->handles[RECORDING]) == MG_ERROR_BUSY);
    const long long before = live_blocks();
    for (int kind = 0; kind < HANDLE_KINDS; kind++) {
        if (scene->used[kind]) {
            free_handle(scene, kind);
        }
    }
    mg_context_free(scene->context);
    CHECK(live_blocks() == before);
    for (int kind = 0; kind < HANDLE_KINDS; kind++) {
        free_handle(scene, kind);
    }
    scene->context = NULL;
    disturbances++;
    return true;
}

TEST(progress_function_changes_and_frees)
{
    bool has_more = true;
    for (size_t number = 0; has_more; number++) {
        Scene scene = new_scene(context, LARGE);
        mg_status status = MG_OK;
        scene.context = new_counting_context();
        mg_set_progress(scene.context, disturb, &scene);
        has_more = make_call(&scene, number, &status);
        CHECK(status == MG_OK);
        mg_context_free(scene.context);
        free_scene(&scene);
    }
    CHECK(disturbances > 10);
}
