/*
 * Tcl's own console takes UTF-16, and so garbles the bytes of a maze. Its own pipe peeks before it
 * reads, which fails on one that Wine has from a Unix shell.
 */
#include "standard.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"

enum { PIECE = 1024, MOST_BYTES_A_UNIT = 3, CONTROL_Z = 26 };

typedef struct Stream {
    HANDLE handle;
    bool is_console;
    DWORD old_mode;
    char waiting[PIECE * MOST_BYTES_A_UNIT]; /* read and not taken, or the start of a character */
    int count;
} Stream;

static void drop_waiting(Stream *stream, int count)
{
    stream->count -= count;
    memmove(stream->waiting, stream->waiting + count, (size_t)stream->count);
}

static int read_console(Stream *stream, char *bytes, int room)
{
    if (stream->count == 0) {
        wchar_t wide[PIECE];
        DWORD count = 0;
        if (!ReadConsoleW(stream->handle, wide, PIECE, &count, NULL)) {
            return -1;
        }
        if (count == 0 || wide[0] == CONTROL_Z) {
            return 0;
        }
        stream->count = WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, stream->waiting,
                                            sizeof stream->waiting, NULL, NULL);
    }
    const int taken = MIN(room, stream->count);
    memcpy(bytes, stream->waiting, (size_t)taken);
    drop_waiting(stream, taken);
    return taken;
}

/* Leaves out a last character that is cut short. */
static int whole_length(const char *bytes, int count)
{
    for (int back = 1; back <= MIN(count, 3); back++) {
        const unsigned char byte = (unsigned char)bytes[count - back];
        if (byte >= 0xC0) {
            return back < 2 + (byte >= 0xE0) + (byte >= 0xF0) ? count - back : count;
        }
    }
    return count;
}

static bool write_console(Stream *stream, const char *bytes, int count)
{
    for (int done = 0; done < count;) {
        const int taken = MIN(count - done, PIECE - stream->count);
        memcpy(stream->waiting + stream->count, bytes + done, (size_t)taken);
        stream->count += taken;
        done += taken;
        wchar_t wide[PIECE];
        const int whole = whole_length(stream->waiting, stream->count);
        const int units = MultiByteToWideChar(CP_UTF8, 0, stream->waiting, whole, wide, PIECE);
        drop_waiting(stream, whole);
        if (!WriteConsoleW(stream->handle, wide, (DWORD)units, &(DWORD){0}, NULL)) {
            return false;
        }
    }
    return true;
}

static int read_stream(ClientData data, char *bytes, int room, int *cause)
{
    Stream *stream = data;
    DWORD count = 0;
    *cause = EIO;
    if (stream->is_console) {
        return read_console(stream, bytes, room);
    }
    return ReadFile(stream->handle, bytes, (DWORD)room, &count, NULL) ||
                   GetLastError() == ERROR_BROKEN_PIPE
               ? (int)count
               : -1;
}

static int write_stream(ClientData data, const char *bytes, int count, int *cause)
{
    Stream *stream = data;
    DWORD written = (DWORD)count;
    if (stream->is_console ? write_console(stream, bytes, count)
                           : WriteFile(stream->handle, bytes, written, &written, NULL)) {
        return (int)written;
    }
    const DWORD error = GetLastError();
    const bool is_unread =
        error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED;
    *cause = is_unread ? EPIPE : error == ERROR_DISK_FULL ? ENOSPC : EIO;
    return -1;
}

static int get_option(ClientData data, Tcl_Interp *interp, const char *name, Tcl_DString *value)
{
    return !name || (((const Stream *)data)->is_console && strcmp(name, "-mode") == 0)
               ? TCL_OK
               : Tcl_BadChannelOption(interp, name, "");
}

static int close_stream(ClientData data, Tcl_Interp *interp)
{
    return 0;
}

static void watch_stream(ClientData data, int mask)
{
}

static int get_handle(ClientData data, int direction, ClientData *handle)
{
    *handle = ((const Stream *)data)->handle;
    return TCL_OK;
}

static Stream streams[3];

/* Backwards, since output and errors may share one screen. */
static void restore_modes(void)
{
    for (size_t i = COUNT_OF(streams); i-- > 0;) {
        if (streams[i].is_console) {
            SetConsoleMode(streams[i].handle, streams[i].old_mode);
        }
    }
}

void standard_channels_open(void)
{
    static const Tcl_ChannelType type = {.typeName = "standard",
                                         .version = TCL_CHANNEL_VERSION_5,
                                         .closeProc = close_stream,
                                         .inputProc = read_stream,
                                         .outputProc = write_stream,
                                         .getOptionProc = get_option,
                                         .watchProc = watch_stream,
                                         .getHandleProc = get_handle};
    static const struct {
        DWORD which;
        int kind, direction;
        const char *name, *buffering;
    } standard[COUNT_OF(streams)] = {
        {STD_INPUT_HANDLE, TCL_STDIN, TCL_READABLE, "standard0", "line"},
        {STD_OUTPUT_HANDLE, TCL_STDOUT, TCL_WRITABLE, "standard1", "line"},
        {STD_ERROR_HANDLE, TCL_STDERR, TCL_WRITABLE, "standard2", "none"},
    };
    for (size_t i = 0; i < COUNT_OF(standard); i++) {
        Stream *stream = &streams[i];
        stream->handle = GetStdHandle(standard[i].which);
        stream->is_console = GetConsoleMode(stream->handle, &stream->old_mode);
        Tcl_Channel channel =
            Tcl_CreateChannel(&type, standard[i].name, stream, standard[i].direction);
        Tcl_SetChannelOption(NULL, channel, "-buffering", standard[i].buffering);
        if (!stream->is_console) {
            Tcl_SetChannelOption(NULL, channel, "-translation", "auto lf");
        } else if (standard[i].direction == TCL_WRITABLE &&
                   !SetConsoleMode(stream->handle,
                                   stream->old_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {
            Tcl_PutEnv("NO_COLOR=1");
        }
        Tcl_SetStdChannel(channel, standard[i].kind);
        Tcl_RegisterChannel(NULL, channel);
    }
    atexit(restore_modes);
}
