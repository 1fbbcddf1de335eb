/* Reading what was just written, and comparing. */
#include "format/readback.h"

static bool has_same_cells(Job *job, const Grid *written, const Grid *read, bool with_mask)
{
    bool same = written->width == read->width && written->height == read->height;
    for (Cell cell = 0; same && cell < written->size && job_pace(job, cell, 1, 1); cell++) {
        same = grid_is_floor(written, cell)
                   ? grid_is_floor(read, cell) &&
                         grid_exits(written, cell, true) == grid_exits(read, cell, true)
                   : !grid_is_floor(read, cell) &&
                         !(with_mask && (written->cells[cell] ^ read->cells[cell]) & CELL_OUTSIDE);
    }
    return same;
}

static bool reads_back(Job *job, Text text, const Grid *written)
{
    Job trial = *job;
    Source source = {.job = &trial, .pull = pull_from_text, .context = &text};
    Reading reading = {0};
    trial.phase_from = trial.phase_to;
    Maze *maze = format_read(&source, &reading);
    const bool same =
        maze && has_same_cells(&trial, written, &maze->grid, reading.format->holds & HOLDS_MASK);
    source_close(&source);
    maze_free(maze);
    if (trial.status == STATUS_MEMORY || trial.status == STATUS_CANCELED) {
        job_fail_with(job, &trial.failure);
    }
    job->phase_from = job->phase_to; /* progress must not go back */
    return same;
}

bool write_and_read_back(Sink *sink, const Output *output,
                         bool (*write)(Sink *sink, const Output *output), const char *code)
{
    Array bytes = {0};
    Sink copy = {.job = sink->job, .push = push_to_array, .context = &bytes};
    write(&copy, output);
    const bool ok = sink_close(&copy) && sink_write(sink, bytes.items, bytes.count) &&
                    (reads_back(sink->job, (Text){bytes.items, bytes.count}, &output->maze->grid) ||
                     diagnose(sink->job, output->diagnostics, code,
                              legend_as_list(&(Legend){.of = {"1", "0"}}).text));
    array_free(&bytes);
    return ok && sink->job->status == STATUS_OK;
}
