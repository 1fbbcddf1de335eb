/* Files and channels as byte streams, through Tcl's own file layer. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "tcl/binding.h"

enum { MOST_LINKS = 40, MOST_TEMPORARY_NAMES = 100, TEMPORARY_NAME_SIZE = 64, MAY_WRITE = 2 };

/* Its errorCode is that of POSIX, as for Tcl's own files. */
static bool fail_with_errno(Call *call, const char *code, Tcl_Obj *name)
{
    if (call->context.job.status == STATUS_OK) {
        const char *const cause[] = {"POSIX", Tcl_ErrnoId(), Tcl_ErrnoMsg(Tcl_GetErrno())};
        Tcl_Obj *words[] = {new_text(cause[0]), new_text(cause[1]), new_text(cause[2])};
        Tcl_DString utf8;
        const Diagnostic failure =
            diagnostic_make(CODE_AND_VALUES(code, text_as_utf8(name, &utf8), cause[2]));
        Tcl_DStringFree(&utf8);
        Tcl_Obj *options = new_text("-code error -level 0");
        dict_add(options, "-errorcode", Tcl_NewListObj(COUNT_OF(words), words));
        dict_add(options, "-diagnostic", new_diagnostic(&failure));
        Tcl_ResetResult(call->interp);
        Tcl_SetReturnOptions(call->interp, options);
        Tcl_SetObjResult(call->interp, new_message(&failure));
    }
    return call_keep_tcl_error(call);
}

/* A channel of a virtual file system has none. */
static int descriptor_of(Tcl_Channel channel, int direction)
{
    ClientData handle;
    return Tcl_GetChannelHandle(channel, direction, &handle) == TCL_OK ? (int)(intptr_t)handle
                                                                       : NO_DESCRIPTOR;
}

FileId file_id_of(Tcl_Obj *path)
{
    const void *native = Tcl_FSGetNativePath(path);
    return native ? system_id_of_path(native) : (FileId){0};
}

FileId channel_id_of(Tcl_Channel channel, int direction)
{
    const int descriptor = descriptor_of(channel, direction);
    return descriptor != NO_DESCRIPTOR ? system_id_of_descriptor(descriptor) : (FileId){0};
}

static bool note_input(const ChannelStream *stream)
{
    const FileId file = channel_id_of(stream->channel, TCL_READABLE);
    return inputs_add(&stream->call->context.job, &stream->call->inputs, &file, 1);
}

/* An inherited descriptor may be non-blocking. Its mode is our parent's too, so it must stay. */
static bool wait_for(const ChannelStream *stream, int direction)
{
    system_wait(descriptor_of(stream->channel, direction), direction == TCL_WRITABLE);
    return job_tick(&stream->call->context.job, 0, 1);
}

ptrdiff_t pull_from_channel(Job *job, void *context, char *bytes, size_t room)
{
    const ChannelStream *stream = context;
    do {
        const Tcl_Size count = Tcl_Read(stream->channel, bytes, (Tcl_Size)room);
        if (count > 0 || !Tcl_InputBlocked(stream->channel)) {
            if (count < 0) {
                fail_with_errno(stream->call, "reading-failed", stream->name);
            }
            return count;
        }
    } while (wait_for(stream, TCL_READABLE));
    return -1;
}

/* What the descriptor has no room for, Tcl keeps until it is told that there is some. */
static bool flush_whole(const ChannelStream *stream)
{
    while (Tcl_Flush(stream->channel) == TCL_OK) {
        if (Tcl_OutputBuffered(stream->channel) == 0) {
            return true;
        }
        if (!wait_for(stream, TCL_WRITABLE)) {
            return false;
        }
        Tcl_NotifyChannel(stream->channel, TCL_WRITABLE);
    }
    return fail_with_errno(stream->call, "writing-failed", stream->name);
}

bool push_to_channel(Job *job, void *context, const char *bytes, size_t count)
{
    const ChannelStream *stream = context;
    return Tcl_Write(stream->channel, bytes, (Tcl_Size)count) >= 0
               ? flush_whole(stream)
               : fail_with_errno(stream->call, "writing-failed", stream->name);
}

/* console flush channel: unlike Tcl's own, it waits on a non-blocking descriptor */
bool flush_command(Call *call, Arguments arguments)
{
    Tcl_Obj *name = arguments.at[0];
    const ChannelStream stream = {call, Tcl_GetChannel(call->interp, Tcl_GetString(name), NULL),
                                  name};
    return stream.channel && flush_whole(&stream);
}

bool hold_channel(Call *call, Tcl_Obj *channel, Tcl_Obj *name, ChannelStream *stream)
{
    *stream =
        (ChannelStream){call, Tcl_GetChannel(call->interp, Tcl_GetString(channel), NULL), name};
    if (!stream->channel ||
        Tcl_SetChannelOption(call->interp, stream->channel, "-translation", "binary") != TCL_OK ||
        !note_input(stream)) {
        return false;
    }
    Tcl_RegisterChannel(NULL, stream->channel);
    return true;
}

static Tcl_Channel made_binary(Tcl_Channel channel)
{
    if (channel) {
        Tcl_SetChannelOption(NULL, channel, "-translation", "binary");
        Tcl_SetChannelBufferSize(channel, 1 << 16);
    }
    return channel;
}

static Tcl_Channel open_binary(Tcl_Obj *path, const char *mode, int permissions)
{
    Tcl_SetErrno(ENOENT); /* for a path that Tcl turns down before asking the system */
    return made_binary(Tcl_FSOpenFileChannel(NULL, path, mode, permissions));
}

typedef struct FileFacts {
    bool exists, is_regular, is_folder;
    uint64_t size;
    int names;   /* its hard links */
    int absence; /* the errno that says why it does not exist */
} FileFacts;

static FileFacts facts_of(Tcl_Obj *path)
{
    FileFacts facts = {0};
    Tcl_StatBuf *status = Tcl_AllocStatBuf();
    Tcl_SetErrno(ENOENT); /* for a path that Tcl turns down before asking the system */
    if (Tcl_FSStat(path, status) == 0) {
        const unsigned mode = Tcl_GetModeFromStat(status);
        facts = (FileFacts){.exists = true,
                            .is_regular = system_is_regular(mode),
                            .is_folder = S_ISDIR(mode),
                            .size = Tcl_GetSizeFromStat(status),
                            .names = Tcl_GetLinkCountFromStat(status)};
    } else {
        facts.absence = Tcl_GetErrno();
    }
    Tcl_Free((char *)status);
    return facts;
}

static bool check_path(Call *call, Tcl_Obj *path)
{
    return !strstr(Tcl_GetString(path), "\xC0\x80") || /* as Tcl keeps a NUL */
           job_fail(&call->context.job, "nul-in-path");
}

Tcl_Obj *working_folder(void)
{
    Tcl_Obj *folder = Tcl_FSGetCwd(NULL);
    if (!folder) {
        folder = Tcl_NewObj();
        Tcl_IncrRefCount(folder);
    }
    return folder;
}

/*
 * The path as it was meant when the call began, though a script has called `cd` since. Otherwise it
 * stays relative, since the folders above may be closed to us. The caller must release it.
 */
static Tcl_Obj *as_first_meant(const Call *call, Tcl_Obj *path)
{
    if (call->folder && text_in(path).length > 0 && Tcl_FSGetPathType(path) != TCL_PATH_ABSOLUTE) {
        Tcl_Obj *now = working_folder();
        if (!text_equals(text_in(now), text_in(call->folder))) {
            /* A deleted folder holds no file, and the empty name is that of none. */
            path = text_in(call->folder).length > 0 ? Tcl_FSJoinToPath(call->folder, 1, &path)
                                                    : call->folder;
        }
        Tcl_DecrRefCount(now);
    }
    Tcl_IncrRefCount(path);
    return path;
}

bool file_open(Call *call, Tcl_Obj *path, ChannelStream *stream, uint64_t *size)
{
    if (!check_path(call, path)) {
        return false;
    }
    Tcl_Obj *meant = as_first_meant(call, path);
    *size = facts_of(meant).size;
    *stream = (ChannelStream){call, open_binary(meant, "r", 0), path};
    const bool ok = stream->channel || fail_with_errno(call, "cannot-open", path);
    Tcl_DecrRefCount(meant);
    if (ok && !note_input(stream)) {
        Tcl_Close(NULL, stream->channel);
        return false;
    }
    return ok;
}

/* Returns a path that the caller must release. */
static Tcl_Obj *beside(Tcl_Obj *path, const char *name)
{
    /* Tcl 8.6 would take a leading ~ for a home folder. */
    Tcl_Obj *last = Tcl_ObjPrintf("%s%s", name[0] == '~' ? "./" : "", name);
    Tcl_Size count;
    Tcl_Obj *parts = Tcl_FSSplitPath(path, &count);
    Tcl_IncrRefCount(parts);
    Tcl_ListObjReplace(NULL, parts, count - 1, 1, 1, &last);
    Tcl_Obj *joined = Tcl_FSJoinPath(parts, -1);
    Tcl_IncrRefCount(joined);
    Tcl_DecrRefCount(parts);
    return joined;
}

static int descriptor_named(Tcl_Obj *path)
{
    Tcl_Obj *folder = beside(path, ".");
    const void *native = Tcl_FSGetNativePath(folder);
    const char *whole = Tcl_GetString(path);
    const char *slash = strrchr(whole, '/');
    const int descriptor =
        native ? system_descriptor_named(native, slash ? slash + 1 : whole) : NO_DESCRIPTOR;
    Tcl_DecrRefCount(folder);
    return descriptor;
}

/* Stops at the name of a descriptor. Returns a path that the caller must release, or NULL. */
static Tcl_Obj *follow_links(Tcl_Obj *path, int *descriptor)
{
    Tcl_IncrRefCount(path);
    for (int hops = 0; hops < MOST_LINKS; hops++) {
        *descriptor = descriptor_named(path);
        Tcl_Obj *link = *descriptor == NO_DESCRIPTOR ? Tcl_FSLink(path, NULL, 0) : NULL;
        if (!link) {
            return path;
        }
        Tcl_Obj *next = beside(path, Tcl_GetString(link));
        Tcl_DecrRefCount(link);
        Tcl_DecrRefCount(path);
        path = next;
    }
    Tcl_DecrRefCount(path);
    Tcl_SetErrno(ELOOP);
    return NULL;
}

/* A link's neighbours are those of the file that it leads to. A descriptor has none. */
bool file_open_beside(Call *call, Tcl_Obj *path, Text name, ChannelStream *stream)
{
    int descriptor;
    Tcl_Obj *meant = as_first_meant(call, path);
    Tcl_Obj *file = follow_links(meant, &descriptor);
    Tcl_DecrRefCount(meant);
    if (!file) {
        return false;
    }
    Tcl_Obj *relative = new_utf8(name);
    Tcl_Obj *whole = beside(file, Tcl_GetString(relative));
    const bool is_regular = descriptor == NO_DESCRIPTOR && facts_of(whole).is_regular;
    *stream = (ChannelStream){call, is_regular ? open_binary(whole, "r", 0) : NULL, whole};
    discard(relative);
    Tcl_DecrRefCount(file);
    if (stream->channel && !note_input(stream)) {
        Tcl_Close(NULL, stream->channel);
        stream->channel = NULL;
    }
    if (!stream->channel) {
        Tcl_DecrRefCount(whole);
    }
    return stream->channel != NULL;
}

typedef struct Saving {
    ChannelStream stream;
    bool (*write)(Sink *sink, void *context);
    void *context;
    Diagnostics *diagnostics;
    Tcl_Obj *target; /* owned; where the links lead */
    int descriptor;  /* if they lead to one */
    FileFacts old;
} Saving;

static bool warn(const Saving *saving, const char *code)
{
    return !saving->diagnostics ||
           diagnose(&saving->stream.call->context.job, saving->diagnostics, code);
}

/* Makes the new file like the old one, and gets its bytes onto the disk. */
static bool seal(const Saving *saving)
{
    const ChannelStream *stream = &saving->stream;
    const int descriptor = descriptor_of(stream->channel, TCL_WRITABLE);
    const void *old_path = Tcl_FSGetNativePath(saving->target);
    if (descriptor == NO_DESCRIPTOR || !old_path) {
        return true;
    }
    /* Only writing in place would keep hard links, and a failure would then ruin the file. */
    return (saving->old.names < 2 || warn(saving, "hard-links-split")) &&
           (!saving->old.exists || system_inherit(descriptor, old_path) ||
            warn(saving, "attributes-lost")) &&
           (system_sync_file(descriptor) ||
            fail_with_errno(stream->call, "writing-failed", stream->name));
}

static bool write_and_close(Saving *saving, bool seals)
{
    Call *call = saving->stream.call;
    Sink sink = {.job = &call->context.job, .push = push_to_channel, .context = &saving->stream};
    const bool written = saving->write(&sink, saving->context);
    const bool whole = sink_close(&sink) && written;
    Tcl_Obj *target = as_first_meant(call, saving->target);
    Tcl_DecrRefCount(saving->target);
    saving->target = target;
    const bool ok = whole && (!seals || seal(saving));
    return (Tcl_Close(NULL, saving->stream.channel) == TCL_OK ||
            fail_with_errno(call, "writing-failed", saving->stream.name)) &&
           ok;
}

/* Without this, a power cut could undo the rename. */
static bool sync_folder(const Saving *saving)
{
    Tcl_Obj *folder = beside(saving->target, ".");
    const void *native = Tcl_FSGetNativePath(folder);
    const bool ok = !native || system_sync_folder(native) ||
                    fail_with_errno(saving->stream.call, "writing-failed", saving->stream.name);
    Tcl_DecrRefCount(folder);
    return ok;
}

/* On Windows, Tcl's own renaming first moves the old file away. */
static bool rename_over(Tcl_Obj *from, Tcl_Obj *to)
{
    const void *new_path = Tcl_FSGetNativePath(from);
    const void *old_path = Tcl_FSGetNativePath(to);
    return new_path && old_path ? system_replace(new_path, old_path)
                                : Tcl_FSRenameFile(from, to) == TCL_OK;
}

/* Writing may run a script, so the temporary file's path is worked out only afterwards. */
static bool write_and_rename(Saving *saving, const char *temporary_name)
{
    const bool written = write_and_close(saving, true);
    Tcl_Obj *temporary = beside(saving->target, temporary_name);
    const bool ok =
        written && (rename_over(temporary, saving->target) ||
                    fail_with_errno(saving->stream.call, "cannot-replace", saving->stream.name));
    if (!ok) {
        Tcl_FSDeleteFile(temporary);
    }
    Tcl_DecrRefCount(temporary);
    return ok && sync_folder(saving);
}

static bool open_temporary(Saving *saving, char name[TEMPORARY_NAME_SIZE])
{
    ChannelStream *stream = &saving->stream;
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        snprintf(name, TEMPORARY_NAME_SIZE, ".mazegen-%ld-%d.tmp", system_process_id(), attempt);
        Tcl_Obj *temporary = beside(saving->target, name);
        stream->channel =
            open_binary(temporary, "WRONLY CREAT EXCL", saving->old.exists ? 0600 : 0666);
        const int cause = Tcl_GetErrno();
        Tcl_DecrRefCount(temporary);
        if (stream->channel) {
            return true;
        }
        Tcl_SetErrno(cause);
        if (cause != EEXIST) {
            break;
        }
    }
    return fail_with_errno(stream->call, "cannot-write", stream->name);
}

static bool replace_file(Saving *saving)
{
    char name[TEMPORARY_NAME_SIZE];
    return open_temporary(saving, name) && write_and_rename(saving, name);
}

/* Opening the name anew would not share the descriptor's position, nor work for a socket. */
static Tcl_Channel open_descriptor(const ChannelStream *stream, int descriptor)
{
    for (int kind = TCL_STDOUT; kind <= TCL_STDERR; kind <<= 1) {
        const ChannelStream earlier = {stream->call, Tcl_GetStdChannel(kind), stream->name};
        if (earlier.channel && descriptor_of(earlier.channel, TCL_WRITABLE) == descriptor &&
            !flush_whole(&earlier)) {
            return NULL;
        }
    }
    const intptr_t copy = system_duplicate(descriptor);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Tcl takes a descriptor */
    return copy < 0 ? NULL : made_binary(Tcl_MakeFileChannel((ClientData)copy, TCL_WRITABLE));
}

/* For descriptors, pipes and devices, which cannot be replaced. */
static bool write_in_place(Saving *saving)
{
    ChannelStream *stream = &saving->stream;
    stream->channel = saving->descriptor >= 0
                          ? open_descriptor(stream, saving->descriptor)
                          : open_binary(saving->target, saving->old.is_regular ? "a" : "w", 0666);
    return stream->channel ? write_and_close(saving, false)
                           : fail_with_errno(stream->call, "cannot-write", stream->name);
}

static bool is_in_place(const Saving *saving)
{
    return saving->descriptor != NO_DESCRIPTOR || (saving->old.exists && !saving->old.is_regular);
}

/* The errno that writing would meet, as far as the file itself tells; or 0. */
static int obstacle_to(const Saving *saving)
{
    if (saving->old.is_folder) {
        return EISDIR;
    }
    /* Tcl would drop the slash, and make a file of what was meant as a folder. */
    const Text name = text_in(saving->stream.name);
    if (name.bytes[name.length - 1] == '/') {
        return saving->old.exists ? ENOTDIR : ENOENT;
    }
    if (is_in_place(saving)) {
        return 0;
    }
    if (!saving->old.exists) {
        return saving->old.absence == ENAMETOOLONG ? ENAMETOOLONG : 0;
    }
    return Tcl_FSAccess(saving->target, MAY_WRITE) == 0 ? 0 : Tcl_GetErrno();
}

/* On success the caller must release its target. */
static bool begin_saving(Call *call, Tcl_Obj *path, Saving *saving)
{
    *saving = (Saving){.stream = {call, NULL, path}, .descriptor = NO_DESCRIPTOR};
    if (!check_path(call, path)) {
        return false;
    }
    Tcl_Obj *meant = as_first_meant(call, path);
    saving->old = facts_of(meant);
    Tcl_SetErrno(ENOENT); /* for the empty name */
    saving->target = text_in(meant).length > 0 ? follow_links(meant, &saving->descriptor) : NULL;
    const int cause = saving->target ? obstacle_to(saving) : Tcl_GetErrno();
    Tcl_DecrRefCount(meant);
    if (saving->target && cause == 0) {
        return true;
    }
    if (saving->target) {
        Tcl_DecrRefCount(saving->target);
    }
    Tcl_SetErrno(cause);
    fail_with_errno(call, "cannot-write", path);
    return false;
}

bool file_save(Call *call, Tcl_Obj *path, bool (*write)(Sink *sink, void *context), void *context,
               Diagnostics *diagnostics)
{
    Saving saving;
    if (!begin_saving(call, path, &saving)) {
        return false;
    }
    saving.write = write;
    saving.context = context;
    saving.diagnostics = diagnostics;
    const bool ok = is_in_place(&saving) ? write_in_place(&saving) : replace_file(&saving);
    Tcl_DecrRefCount(saving.target);
    return ok;
}

/* Only trying tells: permissions say too little of shared, read-only and virtual folders. */
static bool try_folder(Saving *saving)
{
    char name[TEMPORARY_NAME_SIZE];
    if (!open_temporary(saving, name)) {
        return false;
    }
    Tcl_Obj *temporary = beside(saving->target, name);
    Tcl_Close(NULL, saving->stream.channel);
    Tcl_FSDeleteFile(temporary);
    Tcl_DecrRefCount(temporary);
    return true;
}

bool file_check_target(Call *call, Tcl_Obj *path, Target *target)
{
    Saving saving;
    if (!begin_saving(call, path, &saving)) {
        return false;
    }
    const FileId tried = target->folder;
    Tcl_Size count;
    Tcl_Obj *parts = Tcl_FSSplitPath(saving.target, &count);
    target_free(target);
    *target = (Target){.exists = saving.old.exists,
                       .is_replaced = saving.old.exists && !is_in_place(&saving),
                       .file = file_id_of(saving.target)};
    Tcl_ListObjIndex(NULL, parts, count - 1, &target->name);
    Tcl_IncrRefCount(target->name);
    discard(parts);
    bool ok = true;
    if (!is_in_place(&saving)) {
        Tcl_Obj *folder = beside(saving.target, ".");
        target->folder = file_id_of(folder);
        Tcl_DecrRefCount(folder);
        ok = file_ids_equal(target->folder, tried) || try_folder(&saving);
    }
    Tcl_DecrRefCount(saving.target);
    return ok;
}

void target_free(Target *target)
{
    if (target->name) {
        Tcl_DecrRefCount(target->name);
    }
}
