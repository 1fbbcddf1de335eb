/* Files and channels as byte streams, all through Tcl's own file layer. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tcl/binding.h"

enum { MOST_LINKS = 40, MOST_TEMPORARY_NAMES = 100 };

static bool fail_with_errno(Call *call, const char *doing, Tcl_Obj *name)
{
    if (call->job.status == STATUS_OK) {
        const int cause = Tcl_GetErrno();
        Tcl_ResetResult(call->interp);
        Tcl_SetErrno(cause);
        Tcl_SetObjResult(call->interp, Tcl_ObjPrintf("%s \"%s\": %s", doing, Tcl_GetString(name),
                                                     Tcl_PosixError(call->interp)));
    }
    return call_keep_tcl_error(call);
}

ptrdiff_t pull_from_channel(Job *job, void *context, char *bytes, size_t room)
{
    const ChannelStream *stream = context;
    const Tcl_Size count = Tcl_Read(stream->channel, bytes, (Tcl_Size)room);
    if (count < 0) {
        fail_with_errno(stream->call, "error reading", stream->name);
    }
    return count;
}

bool push_to_channel(Job *job, void *context, const char *bytes, size_t count)
{
    const ChannelStream *stream = context;
    return (Tcl_Write(stream->channel, bytes, (Tcl_Size)count) >= 0 &&
            Tcl_Flush(stream->channel) == TCL_OK) ||
           fail_with_errno(stream->call, "error writing", stream->name);
}

static Tcl_Channel open_binary(Tcl_Obj *path, const char *mode, int permissions)
{
    Tcl_SetErrno(ENOENT); /* for a path that Tcl turns down before asking the system */
    Tcl_Channel channel = Tcl_FSOpenFileChannel(NULL, path, mode, permissions);
    if (channel) {
        Tcl_SetChannelOption(NULL, channel, "-translation", "binary");
        Tcl_SetChannelBufferSize(channel, 1 << 16);
    }
    return channel;
}

bool file_open(Call *call, Tcl_Obj *path, ChannelStream *stream, uint64_t *size)
{
    Tcl_StatBuf status;
    *size = Tcl_FSStat(path, &status) == 0 ? Tcl_GetSizeFromStat(&status) : 0;
    *stream = (ChannelStream){call, open_binary(path, "r", 0), path};
    return stream->channel || fail_with_errno(call, "couldn't open", path);
}

/* These two return a path that the caller must release. */

static Tcl_Obj *beside(Tcl_Obj *path, Tcl_Obj *name)
{
    Tcl_Size count;
    Tcl_Obj *parts = Tcl_FSSplitPath(path, &count);
    Tcl_IncrRefCount(parts);
    Tcl_ListObjReplace(NULL, parts, count - 1, 1, 1, &name);
    Tcl_Obj *joined = Tcl_FSJoinPath(parts, -1);
    Tcl_IncrRefCount(joined);
    Tcl_DecrRefCount(parts);
    return joined;
}

static Tcl_Obj *follow_links(Tcl_Obj *path)
{
    Tcl_IncrRefCount(path);
    for (int hops = 0; hops < MOST_LINKS; hops++) {
        Tcl_Obj *link = Tcl_FSLink(path, NULL, 0);
        if (!link) {
            return path;
        }
        Tcl_Obj *next = beside(path, link);
        Tcl_DecrRefCount(link);
        Tcl_DecrRefCount(path);
        path = next;
    }
    Tcl_DecrRefCount(path);
    Tcl_SetErrno(ELOOP);
    return NULL;
}

typedef struct Saving {
    ChannelStream stream;
    bool (*write)(Sink *sink, void *context);
    void *context;
} Saving;

/* Gives the new file the old one's owner and permissions, and gets its bytes onto the disk. */
static bool seal(const ChannelStream *stream, const Tcl_StatBuf *old)
{
    ClientData handle;
    if (Tcl_GetChannelHandle(stream->channel, TCL_WRITABLE, &handle) != TCL_OK) {
        return true; /* a virtual file system */
    }
    const int descriptor = (int)(intptr_t)handle;
    if (old) {
        /* Only root may give a file away; anyone else's save keeps what it can. */
        const bool same_owner = fchown(descriptor, old->st_uid, old->st_gid) == 0;
        fchmod(descriptor, old->st_mode & (same_owner ? 07777U : 0777U));
    }
    return fsync(descriptor) == 0 || errno == EINVAL ||
           fail_with_errno(stream->call, "error writing", stream->name);
}

static bool write_and_close(Saving *saving, bool seals, const Tcl_StatBuf *old)
{
    Call *call = saving->stream.call;
    Sink sink = {.job = &call->job, .push = push_to_channel, .context = &saving->stream};
    const bool written = saving->write(&sink, saving->context);
    const bool ok = sink_close(&sink) && written && (!seals || seal(&saving->stream, old));
    return (Tcl_Close(NULL, saving->stream.channel) == TCL_OK ||
            fail_with_errno(call, "error writing", saving->stream.name)) &&
           ok;
}

static bool replace_file(Saving *saving, Tcl_Obj *target, const Tcl_StatBuf *old)
{
    ChannelStream *stream = &saving->stream;
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        Tcl_Obj *temporary =
            beside(target, Tcl_ObjPrintf(".mazegen-%ld-%d.tmp", (long)getpid(), attempt));
        stream->channel = open_binary(temporary, "WRONLY CREAT EXCL", old ? 0600 : 0666);
        const int cause = Tcl_GetErrno();
        bool ok = false;
        if (stream->channel) {
            ok = write_and_close(saving, true, old) &&
                 (Tcl_FSRenameFile(temporary, target) == TCL_OK ||
                  fail_with_errno(stream->call, "couldn't replace", stream->name));
            if (!ok) {
                Tcl_FSDeleteFile(temporary);
            }
        }
        Tcl_DecrRefCount(temporary);
        if (stream->channel) {
            return ok;
        }
        Tcl_SetErrno(cause);
        if (cause != EEXIST) {
            break;
        }
    }
    return fail_with_errno(stream->call, "couldn't write", stream->name);
}

bool file_save(Call *call, Tcl_Obj *path, bool (*write)(Sink *sink, void *context), void *context)
{
    Saving saving = {{call, NULL, path}, write, context};
    Tcl_StatBuf old;
    const bool exists = Tcl_FSStat(path, &old) == 0;
    if (text_in(path).length == 0 ||
        (exists && !S_ISREG(old.st_mode))) { /* a pipe or a device cannot be replaced */
        saving.stream.channel = open_binary(path, "w", 0666);
        return saving.stream.channel ? write_and_close(&saving, false, NULL)
                                     : fail_with_errno(call, "couldn't write", path);
    }
    Tcl_Obj *target = exists && Tcl_FSAccess(path, W_OK) != 0 ? NULL : follow_links(path);
    if (!target) {
        return fail_with_errno(call, "couldn't write", path);
    }
    const bool ok = replace_file(&saving, target, exists ? &old : NULL);
    Tcl_DecrRefCount(target);
    return ok;
}
