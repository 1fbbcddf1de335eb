/* One call of a public function: its context, and the mazes that it holds. */
#include "api/api.h"

/* mg_maze.users: these two bits, plus READER for each call that holds the maze. */
enum { OWNED = 1, CHANGING = 2, READER = 4 };

static bool on_tick(void *data, double share)
{
    mg_context *context = data;
    return !atomic_exchange(&context->is_canceled, false) &&
           (!context->progress || context->progress(context->progress_data, share));
}

bool request_begin(Request *request, mg_context *context)
{
    request->held_count = 0;
    request->changes = false;
    request->slot = NULL;
    request->refusal = MG_OK;
    if (!context) {
        request->temporary = (mg_context){.tag = TAG_CONTEXT};
        context = &request->temporary;
    }
    request->context = context;
    request->job = &context->job;
    if (!has_tag(context, TAG_CONTEXT) || atomic_exchange(&context->is_busy, true)) {
        request->refusal = has_tag(context, TAG_CONTEXT) ? MG_ERROR_BUSY : MG_ERROR_VALUE;
        return false;
    }
    context->diagnostics.list.count = 0;
    job_phase(request->job, 0, 1);
    if (!context->is_inner) {
        context->job.status = STATUS_OK;
        context->job.detail = NULL;
        context->job.system_error = 0;
        context->job.on_tick = on_tick;
        context->job.context = context;
    }
    return true;
}

static void release(mg_maze *maze, unsigned share)
{
    if (atomic_fetch_sub(&maze->users, share) == share) {
        maze_handle_destroy(maze);
    }
}

void mg_maze_free(mg_maze *maze)
{
    if (has_tag(maze, TAG_MAZE) && atomic_fetch_and(&maze->users, ~(unsigned)OWNED) == OWNED) {
        maze_handle_destroy(maze);
    }
}

bool maze_handed_over(Request *request, Maze *maze, const Reading *reading, mg_maze **handle)
{
    Job *job = request->job;
    mg_maze *made = maze ? memory_take(job, 1, sizeof *made) : NULL;
    if (!made) {
        maze_free(maze);
        return false;
    }
    made->tag = TAG_MAZE;
    made->maze = maze;
    atomic_init(&made->users, OWNED);
    bool ok = !reading || (made->reading = memory_copy(job, reading, 1, sizeof *reading)) != NULL;
    for (unsigned i = 0; ok && i < request->held_count; i++) {
        ok = inputs_add_all(job, &made->inputs, &request->held[i]->inputs);
    }
    if (ok) {
        *handle = made;
    } else {
        maze_handle_destroy(made);
    }
    return ok;
}

bool request_path(Request *request, const char *text, Path *path)
{
    if (!request_needs(request, text, "path")) {
        return false;
    }
    path_init(path, text, request->context->inner.name, request->context->inner.folder);
    return true;
}

mg_status request_end(Request *request, bool ok)
{
    if (request->refusal != MG_OK) {
        return request->refusal;
    }
    if (request->slot) {
        atomic_store(&request->slot->is_taken, false);
    }
    for (unsigned i = 0; i < request->held_count; i++) {
        release(request->held[i], i == 0 && request->changes ? READER + CHANGING : READER);
    }
    const mg_status status = ok ? MG_OK : (mg_status)request->job->status;
    if (request->context == &request->temporary) {
        context_release(request->context);
    }
    atomic_store(&request->context->is_busy, false);
    return status;
}

bool request_needs(Request *request, const void *pointer, const char *name)
{
    return pointer || job_fail(request->job, "null-argument", name);
}

bool request_needs_handle(Request *request, const void *handle, Tag tag, const char *name)
{
    return request_needs(request, handle, name) &&
           (has_tag(handle, tag) || job_fail(request->job, "wrong-handle", name));
}

bool request_read(Request *request, const mg_maze *maze)
{
    if (!request_needs_handle(request, maze, TAG_MAZE, "maze")) {
        return false;
    }
    mg_maze *held = request->held[request->held_count++] = (mg_maze *)maze;
    return !(atomic_fetch_add(&held->users, READER) & CHANGING) ||
           job_fail(request->job, "maze-changing");
}

bool request_change(Request *request, mg_maze *maze)
{
    unsigned idle = OWNED;
    if (!request_needs_handle(request, maze, TAG_MAZE, "maze")) {
        return false;
    }
    if (!atomic_compare_exchange_strong(&maze->users, &idle, OWNED + CHANGING + READER)) {
        return job_fail(request->job, "maze-busy");
    }
    request->held[request->held_count++] = maze;
    request->changes = true;
    return true;
}

Index *request_index(Request *request, const mg_maze *maze)
{
    IndexSlot *slot = (IndexSlot *)&maze->indexes;
    while (atomic_exchange(&slot->is_taken, true)) {
        if (!atomic_load(&slot->next)) {
            IndexSlot *none = NULL;
            IndexSlot *more = memory_take(request->job, 1, sizeof *more);
            if (!more) {
                return NULL;
            }
            if (!atomic_compare_exchange_strong(&slot->next, &none, more)) {
                memory_free(more);
            }
        }
        slot = atomic_load(&slot->next);
    }
    if (slot->edits != maze->maze->edits) {
        index_clear(&slot->index);
        slot->edits = maze->maze->edits;
    }
    request->slot = slot;
    return &slot->index;
}

bool copy_sized(void *target, size_t room, const void *source, size_t size)
{
    memset(target, 0, room);
    memcpy(target, source, MIN(room, size));
    return true;
}
