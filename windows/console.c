/* Tcl's own channel takes UTF-16, and so garbles the bytes of a maze that is written to it. */
#include "console.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "core/compiler.h"

enum { PIECE = 1024, MOST_BYTES_A_UNIT = 3, CONTROL_Z = 26 };

typedef struct Console {
    HANDLE handle;
    DWORD old_mode;
    char waiting[PIECE * MOST_BYTES_A_UNIT]; /* read and not taken, or the start of a character */
    int count;
} Console;

static void drop_waiting(Console *console, int count)
{
    console->count -= count;
    memmove(console->waiting, console->waiting + count, (size_t)console->count);
}

static int read_console(ClientData data, char *bytes, int room, int *cause)
{
    Console *console = data;
    if (console->count == 0) {
        wchar_t wide[PIECE];
        DWORD count = 0;
        if (!ReadConsoleW(console->handle, wide, PIECE, &count, NULL)) {
            *cause = EIO;
            return -1;
        }
        if (count == 0 || wide[0] == CONTROL_Z) {
            return 0;
        }
        console->count = WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, console->waiting,
                                             sizeof console->waiting, NULL, NULL);
    }
    const int taken = MIN(room, console->count);
    memcpy(bytes, console->waiting, (size_t)taken);
    drop_waiting(console, taken);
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

static int write_console(ClientData data, const char *bytes, int count, int *cause)
{
    Console *console = data;
    for (int done = 0; done < count;) {
        const int taken = MIN(count - done, PIECE - console->count);
        memcpy(console->waiting + console->count, bytes + done, (size_t)taken);
        console->count += taken;
        done += taken;
        wchar_t wide[PIECE];
        const int whole = whole_length(console->waiting, console->count);
        const int units = MultiByteToWideChar(CP_UTF8, 0, console->waiting, whole, wide, PIECE);
        drop_waiting(console, whole);
        if (!WriteConsoleW(console->handle, wide, (DWORD)units, &(DWORD){0}, NULL)) {
            *cause = EIO;
            return -1;
        }
    }
    return count;
}

static int get_option(ClientData data, Tcl_Interp *interp, const char *name, Tcl_DString *value)
{
    return !name || strcmp(name, "-mode") == 0 ? TCL_OK
                                               : Tcl_BadChannelOption(interp, name, "mode");
}

static int close_console(ClientData data, Tcl_Interp *interp)
{
    return 0;
}

static void watch_console(ClientData data, int mask)
{
}

static int get_handle(ClientData data, int direction, ClientData *handle)
{
    *handle = ((const Console *)data)->handle;
    return TCL_OK;
}

static Console consoles[3];

/* Backwards, since output and errors may share one screen. */
static void restore_modes(void)
{
    for (size_t i = COUNT_OF(consoles); i-- > 0;) {
        if (consoles[i].handle) {
            SetConsoleMode(consoles[i].handle, consoles[i].old_mode);
        }
    }
}

void console_adopt(void)
{
    static const Tcl_ChannelType type = {.typeName = "terminal",
                                         .version = TCL_CHANNEL_VERSION_5,
                                         .closeProc = close_console,
                                         .inputProc = read_console,
                                         .outputProc = write_console,
                                         .getOptionProc = get_option,
                                         .watchProc = watch_console,
                                         .getHandleProc = get_handle};
    static const struct {
        DWORD which;
        int kind, direction;
        const char *name, *buffering;
    } standard[COUNT_OF(consoles)] = {
        {STD_INPUT_HANDLE, TCL_STDIN, TCL_READABLE, "terminal0", "line"},
        {STD_OUTPUT_HANDLE, TCL_STDOUT, TCL_WRITABLE, "terminal1", "line"},
        {STD_ERROR_HANDLE, TCL_STDERR, TCL_WRITABLE, "terminal2", "none"},
    };
    for (size_t i = 0; i < COUNT_OF(standard); i++) {
        Console *console = &consoles[i];
        HANDLE handle = GetStdHandle(standard[i].which);
        if (!GetConsoleMode(handle, &console->old_mode)) {
            continue;
        }
        console->handle = handle;
        if (standard[i].direction == TCL_WRITABLE &&
            !SetConsoleMode(handle, console->old_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING)) {
            Tcl_PutEnv("NO_COLOR=1");
        }
        Tcl_Channel channel =
            Tcl_CreateChannel(&type, standard[i].name, console, standard[i].direction);
        Tcl_SetChannelOption(NULL, channel, "-buffering", standard[i].buffering);
        Tcl_SetStdChannel(channel, standard[i].kind);
        Tcl_RegisterChannel(NULL, channel);
    }
    atexit(restore_modes);
}
