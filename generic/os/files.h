/* Files as byte streams, and saving one without risk to what it replaces. */
#ifndef MAZEGEN_FILES_H
#define MAZEGEN_FILES_H

#include "base/diagnostics.h"
#include "base/stream.h"
#include "os/path.h"

/* files.c */

typedef struct File {
    int descriptor;
    const char *name; /* for messages */
    FileId id;
} File;

/* The context of both is a File. */
PullBytes pull_from_file;
PushBytes push_to_file;

/* For reading. After success, call system_close. */
bool file_open(Job *job, Path *path, File *file);

/* Only a regular file, by a name relative to another. False is no failure. */
bool file_open_beside(const Path *path, const char *name, File *file);

/* Inputs are arrays of FileId, of regular files only and each once. */
bool inputs_add(Job *job, Array *inputs, FileId file);
bool inputs_add_all(Job *job, Array *inputs, const Array *more);
bool inputs_contain(const Array *inputs, FileId file);

/* save.c */

typedef bool WriteContents(Sink *sink, void *context);

/*
 * Writes through a temporary file, so that a failure leaves the old file whole. `diagnostics` may
 * be NULL, and receives a warning for what the new file lacks of the old one's links and
 * attributes.
 */
bool file_save(Job *job, const Path *path, WriteContents *write, void *context,
               Diagnostics *diagnostics);

/* Where file_save would write. It begins as zeros, and may serve for many paths. */
typedef struct Target {
    bool exists;
    bool is_replaced; /* a regular file, and not by way of a descriptor */
    FileId file, folder;
    uint64_t name_hash; /* of its name in that folder, where the links lead */
} Target;

/* Fails as file_save would before its first byte. */
bool file_check_target(Job *job, const Path *path, Target *target);

/* Gives one of several paths, whose name must last until the next call. */
typedef bool PathAt(void *context, size_t index, Path *path);

/*
 * Fails unless each can be written, and is neither another of them nor an input. `printed` is the
 * file that standard output leads to, if the caller also prints there, and else all zeros.
 */
bool files_check_targets(Job *job, size_t count, PathAt *path_at, void *context,
                         const Array *inputs, FileId printed);

#endif
