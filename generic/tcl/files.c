/* Tcl's channels as streams, and its paths, which may be those of a virtual file system. */
#include <errno.h>

#include "tcl/binding.h"

static bool fail(const ChannelStream *stream, const char *code)
{
    return job_fail_system(&stream->call->context.job, code, stream->name, Tcl_GetErrno());
}

/* A channel of a virtual file system has none. */
static int descriptor_of(Tcl_Channel channel, int direction)
{
    ClientData handle;
    return Tcl_GetChannelHandle(channel, direction, &handle) == TCL_OK ? (int)(intptr_t)handle
                                                                       : NO_DESCRIPTOR;
}

FileId channel_id_of(Tcl_Channel channel, int direction)
{
    const int descriptor = descriptor_of(channel, direction);
    return descriptor != NO_DESCRIPTOR ? system_id_of_descriptor(descriptor) : (FileId){0};
}

/* An inherited descriptor may be non-blocking. Its mode is our parent's too, so it must stay. */
static bool wait_for(const ChannelStream *stream, int direction)
{
    system_wait(descriptor_of(stream->channel, direction), direction == TCL_WRITABLE);
    return job_tick(&stream->call->context.job, 0, 1);
}

ptrdiff_t read_channel(void *data, void *bytes, size_t room)
{
    const ChannelStream *stream = data;
    do {
        const Tcl_Size count = Tcl_Read(stream->channel, bytes, (Tcl_Size)room);
        if (count > 0 || !Tcl_InputBlocked(stream->channel)) {
            return count >= 0 || fail(stream, "reading-failed") ? count : -1;
        }
    } while (wait_for(stream, TCL_READABLE));
    return -1;
}

static ptrdiff_t pull_from_channel(Job *job, void *stream, char *bytes, size_t room)
{
    return read_channel(stream, bytes, room);
}

Source channel_source(ChannelStream *stream)
{
    return (Source){.job = &stream->call->context.job,
                    .pull = pull_from_channel,
                    .context = stream,
                    .total = channel_id_of(stream->channel, TCL_READABLE).size};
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
    return fail(stream, "writing-failed");
}

bool write_channel(void *data, const void *bytes, size_t count)
{
    const ChannelStream *stream = data;
    return Tcl_Write(stream->channel, bytes, (Tcl_Size)count) >= 0 ? flush_whole(stream)
                                                                   : fail(stream, "writing-failed");
}

/* console flush channel: unlike Tcl's own, it waits on a non-blocking descriptor */
bool flush_command(Call *call, Arguments arguments)
{
    const char *name = Tcl_GetString(arguments.at[0]);
    const ChannelStream stream = {call, Tcl_GetChannel(call->interp, name, NULL), name};
    return stream.channel && flush_whole(&stream);
}

bool flush_channels_to(Call *call, const char *native)
{
    for (int kind = TCL_STDOUT; kind <= TCL_STDERR; kind <<= 1) {
        const ChannelStream stream = {call, Tcl_GetStdChannel(kind), call->context.inner.name};
        if (stream.channel && Tcl_OutputBuffered(stream.channel) > 0 &&
            file_ids_equal(channel_id_of(stream.channel, TCL_WRITABLE), system_facts(native).id) &&
            !flush_whole(&stream)) {
            return false;
        }
    }
    return true;
}

static bool hold(Call *call, Tcl_Channel channel, const char *name, ChannelStream *stream)
{
    *stream = (ChannelStream){call, channel, name};
    if (!channel ||
        Tcl_SetChannelOption(call->interp, channel, "-translation", "binary") != TCL_OK) {
        return false;
    }
    Tcl_RegisterChannel(NULL, channel);
    return true;
}

bool hold_channel(Call *call, Tcl_Obj *channel, Tcl_Obj *name, ChannelStream *stream)
{
    Text text;
    return get_utf8(call, name, &text) &&
           hold(call, Tcl_GetChannel(call->interp, Tcl_GetString(channel), NULL), text.bytes,
                stream);
}

bool get_path_name(Call *call, Tcl_Obj *path, const char **name)
{
    Text text;
    const bool ok = get_utf8(call, path, &text) && (strlen(text.bytes) == text.length ||
                                                    job_fail(&call->context.job, "nul-in-path"));
    *name = text.bytes;
    return ok;
}

bool open_channel(Call *call, Tcl_Obj *path, const char *mode, ChannelStream *stream)
{
    const char *name;
    if (!get_path_name(call, path, &name)) {
        return false;
    }
    Tcl_SetErrno(ENOENT); /* for a path that Tcl turns down before asking the system */
    return hold(call, Tcl_FSOpenFileChannel(NULL, path, mode, 0666), name, stream) ||
           fail(stream, mode[0] == 'r' ? "cannot-open" : "cannot-write");
}

/* POSIX takes bytes, which are those of the locale; on Windows generic/os takes UTF-8. */
char *text_for_system(Tcl_Obj *value, Tcl_DString *storage)
{
#ifdef _WIN32
    return (char *)text_as_utf8(value, storage).bytes;
#else
    return Tcl_UtfToExternalDString(NULL, Tcl_GetString(value), -1, storage);
#endif
}

bool get_native_path(Call *call, Tcl_Obj *value, const char **native)
{
    *native = NULL;
    if (!get_path_name(call, value, &call->context.inner.name)) {
        return false;
    }
    if (!Tcl_FSGetNativePath(value)) {
        return true;
    }
    /* Only a home folder needs Tcl's translation, which would drop the slash after a folder. */
    Tcl_Obj *home = Tcl_GetString(value)[0] == '~' ? Tcl_FSGetTranslatedPath(NULL, value) : NULL;
    Tcl_DString storage;
    const char *text = text_for_system(home ? home : value, &storage);
    *native = call_keep(call, memory_copy(&call->context.job, text, strlen(text) + 1, 1));
    Tcl_DStringFree(&storage);
    if (home) {
        Tcl_DecrRefCount(home);
    }
    return *native != NULL;
}

bool get_path(Call *call, Tcl_Obj *value, Path *path)
{
    const char *native;
    const bool ok = get_native_path(call, value, &native);
    path_init(path, native ? native : "", call->context.inner.name, call->context.inner.folder);
    return ok;
}

static bool write_virtual(Call *call, Tcl_Obj *path, const Array *bytes)
{
    ChannelStream stream;
    if (!open_channel(call, path, "w", &stream)) {
        return false;
    }
    const bool ok = write_channel(&stream, bytes->items, bytes->count);
    return (Tcl_UnregisterChannel(NULL, stream.channel) == TCL_OK ||
            fail(&stream, "writing-failed")) &&
           ok;
}

bool save_to_path(Call *call, Tcl_Obj *path, WriteContents *write, void *context,
                  Diagnostics *diagnostics)
{
    Job *job = &call->context.job;
    Path native;
    if (!get_path(call, path, &native)) {
        return false;
    }
    if (native.text.at[0]) {
        return flush_channels_to(call, native.text.at) &&
               file_save(job, &native, write, context, diagnostics);
    }
    Array bytes = {0};
    Sink sink = {.job = job, .push = push_to_array, .context = &bytes};
    const bool written = write(&sink, context);
    const bool ok = sink_close(&sink) && written && write_virtual(call, path, &bytes);
    array_free(&bytes);
    return ok;
}

static bool write_text(Sink *sink, void *context)
{
    const Text *bytes = context;
    return sink_write(sink, bytes->bytes, bytes->length);
}

bool save_bytes(Call *call, Tcl_Obj *path, Text bytes)
{
    return save_to_path(call, path, write_text, &bytes, NULL);
}
