/* Reading and writing an open file, and remembering which files were read. */
#include "os/files.h"

#include <errno.h>

/* An inherited descriptor may be non-blocking. Its mode is our parent's too, so it must stay. */
static bool may_try_again(Job *job, const File *file, bool to_write)
{
    if (errno != EAGAIN && errno != EINTR) {
        return job_fail_system(job, to_write ? "writing-failed" : "reading-failed", file->name,
                               errno);
    }
    system_wait(file->descriptor, to_write);
    return job_tick(job, 0, 1);
}

ptrdiff_t pull_from_file(Job *job, void *context, char *bytes, size_t room)
{
    const File *file = context;
    ptrdiff_t count;
    do {
        count = system_read(file->descriptor, bytes, room);
    } while (count < 0 && may_try_again(job, file, false));
    return count;
}

bool push_to_file(Job *job, void *context, const char *bytes, size_t count)
{
    const File *file = context;
    for (size_t done = 0; done < count;) {
        const ptrdiff_t written = system_write(file->descriptor, bytes + done, count - done);
        if (written < 0 && !may_try_again(job, file, true)) {
            return false;
        }
        done += (size_t)MAX(written, 0);
    }
    return true;
}

static bool open_to_read(const char *text, const char *name, File *file)
{
    *file = (File){.descriptor = system_open(text, OPEN_READ), .name = name};
    if (file->descriptor == NO_DESCRIPTOR) {
        return false;
    }
    file->id = system_id_of_descriptor(file->descriptor);
    return true;
}

bool file_open(Job *job, Path *path, File *file)
{
    return open_to_read(path_current(path), path->name, file) ||
           job_fail_system(job, "cannot-open", path->name, errno);
}

/* A link's neighbours are those of the file that it leads to. A descriptor has none. */
bool file_open_beside(const Path *path, const char *name, File *file)
{
    Path other = *path;
    int descriptor;
    if (!path_follow_links(&other, &descriptor) || descriptor != NO_DESCRIPTOR) {
        return false;
    }
    path_replace_name(&other.text, name);
    return system_facts(other.text.at).id.is_regular && open_to_read(other.text.at, name, file);
}

bool inputs_contain(const Array *inputs, FileId file)
{
    bool found = false;
    for (size_t i = 0; i < inputs->count; i++) {
        found |= file_ids_equal(((const FileId *)inputs->items)[i], file);
    }
    return found;
}

bool inputs_add(Job *job, Array *inputs, FileId file)
{
    if (!file.is_regular || inputs_contain(inputs, file)) {
        return true;
    }
    FileId *slot = array_extend(job, inputs, 1, sizeof *slot);
    if (slot) {
        *slot = file;
    }
    return slot != NULL;
}

bool inputs_add_all(Job *job, Array *inputs, const Array *more)
{
    bool ok = true;
    for (size_t i = 0; ok && i < more->count; i++) {
        ok = inputs_add(job, inputs, ((const FileId *)more->items)[i]);
    }
    return ok;
}
