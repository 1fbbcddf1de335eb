/* What the solvers call to make their workspace ready. */
#include "solve/search.h"

#include <string.h>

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
    buckets_free(workspace->buckets);
    array_free(&workspace->joined);
    *workspace = (Workspace){0};
}

static bool prepare_costs(Search *search)
{
    Workspace *workspace = search->workspace;
    if (!workspace->costs) {
        workspace->costs = memory_take(search->job, workspace->size, sizeof *workspace->costs);
    }
    return workspace->costs != NULL;
}

bool search_prepare_buckets(Search *search)
{
    Workspace *workspace = search->workspace;
    if (!workspace->buckets) {
        workspace->buckets = memory_take(search->job, 1, sizeof *workspace->buckets);
    }
    return workspace->buckets && prepare_costs(search);
}

bool search_prepare_queue(Search *search)
{
    Workspace *workspace = search->workspace;
    if (!workspace->queue) {
        workspace->queue = memory_take(search->job, 1, sizeof *workspace->queue);
    }
    if (!workspace->queue || !prepare_costs(search)) {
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

void search_flag_ends(const Search *search, uint8_t state)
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
    search_flag_ends(search, STATE_END);
}
