/*
 * A thin binding of ncurses, for the mazegen command alone. It is a library of its own so that
 * loading the package never touches a host program's terminal.
 */
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <tcl.h>
#include <unistd.h>

enum { COLOR_COUNT = 8, BRIGHT = 8, FILLED = 16, UNDERLINED = 32 };

static int fail(Tcl_Interp *interp, const char *message)
{
    Tcl_SetObjResult(interp, Tcl_NewStringObj(message, -1));
    return TCL_ERROR;
}

/* open: returns whether the terminal takes UTF-8 */
static int open_screen(Tcl_Interp *interp, Tcl_Obj *const objv[])
{
    setlocale(LC_CTYPE, "");
    if (!newterm(NULL, stdout, stdin)) {
        return fail(interp, "this terminal is of an unknown type: check TERM");
    }
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    curs_set(0);
    if (has_colors() && start_color() == OK) {
        const short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
        for (int color = 1; color < COLOR_COUNT; color++) {
            init_pair((short)color, (short)color, background);
        }
    }
    Tcl_SetObjResult(interp, Tcl_NewBooleanObj(strcmp(nl_langinfo(CODESET), "UTF-8") == 0));
    return TCL_OK;
}

static int close_screen(Tcl_Interp *interp, Tcl_Obj *const objv[])
{
    endwin();
    return TCL_OK;
}

/* size: columns and rows */
static int report_size(Tcl_Interp *interp, Tcl_Obj *const objv[])
{
    Tcl_SetObjResult(interp, Tcl_ObjPrintf("%d %d", getmaxx(stdscr), getmaxy(stdscr)));
    return TCL_OK;
}

static int erase_screen(Tcl_Interp *interp, Tcl_Obj *const objv[])
{
    erase();
    return TCL_OK;
}

/* put column row text style: a colour from 0 (plain) to 7, plus BRIGHT, FILLED or UNDERLINED */
static int put_text(Tcl_Interp *interp, Tcl_Obj *const objv[])
{
    int column;
    int row;
    int style;
    if (Tcl_GetIntFromObj(interp, objv[0], &column) != TCL_OK ||
        Tcl_GetIntFromObj(interp, objv[1], &row) != TCL_OK ||
        Tcl_GetIntFromObj(interp, objv[3], &style) != TCL_OK) {
        return TCL_ERROR;
    }
    if (column >= 0 && row >= 0 && column < getmaxx(stdscr) && row < getmaxy(stdscr)) {
        attr_set((style & BRIGHT ? A_BOLD : 0) | (style & FILLED ? A_REVERSE : 0) |
                     (style & UNDERLINED ? A_UNDERLINE : 0),
                 (short)(has_colors() ? style & (COLOR_COUNT - 1) : 0), NULL);
        const char *text = Tcl_GetString(objv[2]);
        const char *end = text;
        for (int room = getmaxx(stdscr) - column; room > 0 && *end; room--) {
            end = Tcl_UtfNext(end);
        }
        mvaddnstr(row, column, text, (int)(end - text));
    }
    return TCL_OK;
}

/*
 * key milliseconds: shows what was put, then returns a key's name, "" if none came in time, or
 * "closed" if the terminal is gone and none ever will
 */
static int wait_for_key(Tcl_Interp *interp, Tcl_Obj *const objv[])
{
    int milliseconds;
    if (Tcl_GetIntFromObj(interp, objv[0], &milliseconds) != TCL_OK) {
        return TCL_ERROR;
    }
    timeout(milliseconds);
    errno = 0;
    const int key = getch();
    const char *name = key == ERR ? NULL : keyname(key);
    if (key == ERR && (errno == EIO || !isatty(STDIN_FILENO))) {
        name = "closed";
    }
    Tcl_SetObjResult(interp, Tcl_NewStringObj(name ? name : "", -1));
    return TCL_OK;
}

static int dispatch(ClientData unused, Tcl_Interp *interp, int objc, Tcl_Obj *const objv[])
{
    static const struct Subcommand {
        const char *name;
        int (*run)(Tcl_Interp *interp, Tcl_Obj *const objv[]);
        int arguments;
        bool needs_screen;
    } table[] = {
        {"open", open_screen, 0, false}, {"close", close_screen, 0, true},
        {"size", report_size, 0, true},  {"erase", erase_screen, 0, true},
        {"put", put_text, 4, true},      {"key", wait_for_key, 1, true},
        {NULL, NULL, 0, false},
    };
    int index = 0;
    if (objc > 1 && Tcl_GetIndexFromObjStruct(interp, objv[1], table, sizeof *table, "subcommand",
                                              TCL_EXACT, &index) != TCL_OK) {
        return TCL_ERROR;
    }
    if (objc != table[index].arguments + 2) {
        Tcl_WrongNumArgs(interp, 1, objv, "subcommand ?arg ...?");
        return TCL_ERROR;
    }
    return table[index].needs_screen && !stdscr ? fail(interp, "the screen is not open")
                                                : table[index].run(interp, objv + 2);
}

DLLEXPORT int Mazegencurses_Init(Tcl_Interp *interp);

int Mazegencurses_Init(Tcl_Interp *interp)
{
    if (!Tcl_InitStubs(interp, TCL_VERSION, 0)) {
        return TCL_ERROR;
    }
    Tcl_CreateObjCommand(interp, "::mazegen::internal::curses", dispatch, NULL, NULL);
    return Tcl_PkgProvide(interp, "mazegen::curses", PACKAGE_VERSION);
}
