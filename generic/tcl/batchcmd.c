/* Many queries on one maze, shared out among threads. */
#include "os/system.h"
#include "tcl/binding.h"

enum { MOST_THREADS = 256, QUERIES_A_TURN = 8 };

typedef struct Batch {
    const Maze *maze;
    Query query;       /* all but its two cells */
    const Cell *cells; /* from and to, by turns; NO_CELL where one is not floor */
    double *costs;     /* negative for no route */
    size_t count;
    atomic_size_t next;
    atomic_bool stopped;
} Batch;

typedef struct BatchThread {
    Batch *batch;
    Job job;
    Tcl_ThreadId thread;
} BatchThread;

static bool may_go_on(void *batch, double fraction)
{
    return !atomic_load(&((Batch *)batch)->stopped);
}

static void work(Job *job, Batch *batch)
{
    Workspace workspace = {0};
    Query query = batch->query;
    for (size_t first; (first = atomic_fetch_add(&batch->next, QUERIES_A_TURN)) < batch->count;) {
        job_phase(job, (double)first / (double)batch->count, (double)first / (double)batch->count);
        for (size_t i = first; i < MIN(first + QUERIES_A_TURN, batch->count); i++) {
            Answer answer = {0};
            query.from = batch->cells[2 * i];
            query.ends = &batch->cells[2 * i + 1];
            if (query.from != NO_CELL && query.ends[0] != NO_CELL && job->status == STATUS_OK) {
                solve(job, batch->maze, &query, &workspace, &answer);
            }
            batch->costs[i] = answer.found ? answer.cost : -1;
            answer_free(&answer);
        }
        if (!job_tick(job, 0, 1)) {
            atomic_store(&batch->stopped, true);
            break;
        }
    }
    workspace_free(&workspace);
}

static Tcl_ThreadCreateType run_worker(ClientData context)
{
    BatchThread *worker = context;
    work(&worker->job, worker->batch);
    Tcl_ExitThread(0); /* on Windows a thread that only returns is never joined */
    TCL_THREAD_CREATE_RETURN;
}

/* The calling thread works too, so a thread that cannot be started only costs time. */
static bool run_batch(Job *job, Batch *batch, size_t threads)
{
    BatchThread *workers = memory_take(job, threads, sizeof *workers);
    size_t started = 0;
    for (; workers && started + 1 < threads; started++) {
        BatchThread *worker = &workers[started];
        *worker = (BatchThread){.batch = batch, .job = job_begin(job->heap)};
        worker->job.on_tick = may_go_on;
        worker->job.context = batch;
        if (Tcl_CreateThread(&worker->thread, run_worker, worker, TCL_THREAD_STACK_DEFAULT,
                             TCL_THREAD_JOINABLE) != TCL_OK) {
            break;
        }
    }
    work(job, batch);
    for (size_t i = 0; i < started; i++) {
        Tcl_JoinThread(workers[i].thread, &(int){0}); /* Windows takes no NULL */
    }
    for (size_t i = 0; i < started; i++) {
        if (workers[i].job.status != STATUS_OK && workers[i].job.status != STATUS_CANCELED) {
            job_fail_with(job, &workers[i].job.failure);
        }
    }
    memory_free(workers);
    return job->status == STATUS_OK;
}

static bool get_floor_cells(Call *call, Arguments coordinates, Array *cells)
{
    const Grid *grid = &call->maze->grid;
    for (int i = 0; i + 1 < coordinates.count; i += 2) {
        int64_t x = 0;
        int64_t y = 0;
        if (!get_integer(call, coordinates.at[i], &x) ||
            !get_integer(call, coordinates.at[i + 1], &y)) {
            return false;
        }
        const Cell cell = grid_cell_checked(grid, x, y);
        if (!cells_append(&call->context.job, cells, grid_is_floor(grid, cell) ? cell : NO_CELL)) {
            return false;
        }
    }
    return true;
}

/* console batch maze {x y x y ...} threads ?-option value ...?: the cost of each, or ""
 */
bool batch_command(Call *call, Arguments arguments)
{
    Batch batch = {0};
    Arguments coordinates = {0};
    Array cells = {0};
    int64_t threads = 0;
    if (!get_maze(call, arguments.at[0], &call->self)) {
        return false;
    }
    batch.maze = call->maze = call->self->maze->maze;
    mg_solve_options options = mg_solve_defaults();
    options.path = false;
    bool ok = get_list(call, arguments.at[1], &coordinates) &&
              get_floor_cells(call, coordinates, &cells) &&
              get_bounded(call, arguments.at[2], "number of jobs", 0, MOST_THREADS, &threads) &&
              get_library_options(call, arguments, 3, MG_SOLVE, &options, NULL) &&
              query_from_options(&call->context.job, &options, &batch.query);
    batch.cells = cells_in(&cells);
    batch.count = cells.count / 2;
    batch.costs = ok ? memory_take(&call->context.job, batch.count, sizeof *batch.costs) : NULL;
    /* An index of its own, complete before the threads begin, which only read it. */
    Index index = {0};
    batch.query.index = &index;
    const long cores = system_core_count();
    ok = batch.costs &&
         index_complete(&call->context.job, &index, batch.maze, &batch.query, batch.count) &&
         run_batch(&call->context.job, &batch,
                   (size_t)(threads > 0 ? threads : CLAMP(cores, 1, MOST_THREADS)));
    Tcl_Obj *costs = ok ? Tcl_NewObj() : NULL;
    for (size_t i = 0; ok && i < batch.count; i++) {
        list_add(costs, batch.costs[i] < 0 ? Tcl_NewObj() : Tcl_NewDoubleObj(batch.costs[i]));
    }
    index_clear(&index);
    memory_free(batch.costs);
    array_free(&cells);
    return call_returns(call, costs);
}
