/*
 * What Tcl lacks, for POSIX and for Windows. Paths are those of Tcl_FSGetNativePath, and a failure
 * leaves its cause for Tcl_GetErrno. On Windows a descriptor is a handle, which fits in 32 bits.
 */
#ifndef MAZEGEN_SYSTEM_H
#define MAZEGEN_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

long system_process_id(void);
long system_core_count(void); /* under 1 if it is not known */
bool system_is_regular(unsigned mode);

/* Which file or folder it is, under any name. The number is 0 if that cannot be told. */
typedef struct FileId {
    uint64_t volume, number;
    bool is_regular;
    uint64_t size, changed; /* of a regular file, whose number is used again once it is deleted */
} FileId;

FileId system_id_of_path(const void *path);
FileId system_id_of_descriptor(int descriptor);

static inline bool file_ids_equal(FileId one, FileId other)
{
    return one.number != 0 && one.volume == other.volume && one.number == other.number &&
           one.size == other.size && one.changed == other.changed;
}

/* Returns when the descriptor is ready, or after a moment, so that the caller can be cancelled. */
void system_wait(int descriptor, bool to_write);

enum { NO_DESCRIPTOR = -1, FOREIGN_DESCRIPTOR = -2 };

/* The descriptor that a name like /dev/fd/1 stands for. A foreign one is another process's. */
int system_descriptor_named(const void *folder, const char *name);

/* Another descriptor for writing to the same place, or NO_DESCRIPTOR. */
int system_duplicate(int descriptor);

/* Gives a new file the owner, permissions and attributes of an old one. False if any is lost. */
bool system_inherit(int descriptor, const void *old_path);

/* At every moment the name is that of the old file or of the new. */
bool system_replace(const void *new_path, const void *old_path);

/* These get a file's bytes, or a folder's names, onto the disk. */
bool system_sync_file(int descriptor);
bool system_sync_folder(const void *path);

/* Another program, with all that it starts. They end when we do, however that comes about. */

typedef enum ChildPipe { CHILD_OUTPUT, CHILD_ERRORS, CHILD_UNREAD, CHILD_PIPES } ChildPipe;

typedef struct Child {
    long id, keeper; /* 0 for none; on Windows, the handles of its process and its job */
    int input;
    int lifeline;           /* only for POSIX */
    bool is_full;           /* only for Windows: the input took less than it was offered */
    int pipes[CHILD_PIPES]; /* CHILD_UNREAD is its own end of the input, for after it is killed */
} Child;

/* Tcl's name for the encoding of a program's words, or NULL for the system's. */
const char *system_child_encoding(void);

/* The words end with NULL, and the first is looked for on the PATH. */
bool system_child_start(Child *child, char *const words[]);

/* Returns when it has printed or can take input, or after a moment. */
void system_child_wait(const Child *child, bool to_write);

/* Neither waits, and both return a count of bytes. */
size_t system_child_write(Child *child, const char *bytes, size_t count);
size_t system_child_read(Child *child, ChildPipe which, char *bytes, size_t room);

void system_child_close(Child *child); /* its input */

/* The status is that of its exit, or the negated number of the signal that ended it. */
bool system_child_has_ended(const Child *child, int64_t *status);

void system_child_kill(Child *child);
void system_child_free(Child *child); /* kills it too */

#endif
