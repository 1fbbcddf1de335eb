/*
 * Putting off the signals that end a program, for the mazegen command alone. It is a library of its
 * own so that loading the package never touches a host program's signal handlers.
 */
#include <signal.h>
#include <stdbool.h>
#include <tcl.h>
#ifdef _WIN32
#include <windows.h>
#endif

static volatile sig_atomic_t caught;

#ifdef _WIN32
/* It has a thread of its own. If the console is closing, its return ends the program. */
static BOOL WINAPI remember_event(DWORD event)
{
    caught = SIGINT;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

static void hold_signals(bool holds)
{
    SetConsoleCtrlHandler(remember_event, FALSE);
    if (holds) {
        SetConsoleCtrlHandler(remember_event, TRUE);
    }
}

static void end_by_signal(void)
{
    ExitProcess(CONTROL_C_EXIT);
}
#else
static void remember_signal(int number)
{
    caught = number;
}

static void hold_signals(bool holds)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = holds ? remember_signal : SIG_DFL};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        struct sigaction before;
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(signals[i], &action, NULL);
        }
    }
}

static void end_by_signal(void)
{
    raise(caught);
}
#endif

/*
 * signals hold: a signal that would end the program is only remembered
 * signals caught: whether one has come
 * signals release: if one came meanwhile, it now ends the program
 */
static int dispatch(ClientData unused, Tcl_Interp *interp, int objc, Tcl_Obj *const objv[])
{
    enum { HOLD, CAUGHT, RELEASE };
    static const char *const names[] = {"hold", "caught", "release", NULL};
    int index;
    if (objc != 2) {
        Tcl_WrongNumArgs(interp, 1, objv, "subcommand");
        return TCL_ERROR;
    }
    if (Tcl_GetIndexFromObj(interp, objv[1], names, "subcommand", TCL_EXACT, &index) != TCL_OK) {
        return TCL_ERROR;
    }
    if (index == HOLD) {
        hold_signals(true);
    } else if (index == CAUGHT) {
        Tcl_SetObjResult(interp, Tcl_NewBooleanObj(caught != 0));
    } else {
        hold_signals(false);
        if (caught != 0) {
            end_by_signal();
        }
    }
    return TCL_OK;
}

DLLEXPORT int Mazegensignals_Init(Tcl_Interp *interp);

int Mazegensignals_Init(Tcl_Interp *interp)
{
    if (!Tcl_InitStubs(interp, TCL_VERSION, 0)) {
        return TCL_ERROR;
    }
    Tcl_CreateObjCommand(interp, "::mazegen::internal::signals", dispatch, NULL, NULL);
    return Tcl_PkgProvide(interp, "mazegen::signals", PACKAGE_VERSION);
}
