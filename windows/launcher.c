/*
 * mazegen.exe and mazegen-editor.exe: each runs start.tcl in the Tcl of its own folder. That Tcl is
 * loaded by hand, so that its DLLs need not lie among the programs.
 */
#include <stdbool.h>
#include <stdio.h>
#include <wchar.h>

#include "standard.h"

enum { LONGEST_PATH = 32768, FAILURE = 2 };

static int fail(const wchar_t *message)
{
    if (IS_EDITOR) {
        MessageBoxW(NULL, message, L"mazegen", MB_ICONERROR);
    } else {
        fwprintf(stderr, L"mazegen: %ls\n", message);
    }
    return FAILURE;
}

/* NULL if it is not there. The path lasts until the next call. */
static const wchar_t *beside_program(const wchar_t *name)
{
    static wchar_t path[LONGEST_PATH + MAX_PATH];
    wchar_t *slash = GetModuleFileNameW(NULL, path, LONGEST_PATH) ? wcsrchr(path, L'\\') : NULL;
    if (!slash) {
        return NULL;
    }
    wcscpy(slash + 1, name);
    return GetFileAttributesW(path) == INVALID_FILE_ATTRIBUTES ? NULL : path;
}

typedef void Function(void);

static Tcl_Interp *start_tcl(void)
{
    const wchar_t *path = beside_program(L"bin\\tcl86.dll");
    HMODULE tcl = path ? LoadLibraryExW(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH) : NULL;
    if (!tcl) {
        return NULL;
    }
    ((void (*)(const char *))(Function *)GetProcAddress(tcl, "Tcl_FindExecutable"))("mazegen");
    Tcl_Interp *interp =
        ((Tcl_Interp * (*)(void))(Function *)GetProcAddress(tcl, "Tcl_CreateInterp"))();
    return Tcl_InitStubs(interp, "8.6", 0) ? interp : NULL;
}

static Tcl_Obj *new_text(const wchar_t *text)
{
    return Tcl_NewUnicodeObj(text, -1);
}

int wmain(int count, wchar_t *words[]);

int wmain(int count, wchar_t *words[])
{
    Tcl_Interp *interp = start_tcl();
    const wchar_t *script = beside_program(L"lib\\start.tcl");
    if (!interp || !script) {
        return fail(L"This program needs the folders bin and lib beside it. Extract the whole zip, "
                    L"and start it from there.");
    }
    Tcl_SetSystemEncoding(NULL, "utf-8"); /* the manifest does so only from Windows 10 1903 on */
    if (!IS_EDITOR) {
        standard_channels_open();
    }
    Tcl_Obj *arguments = Tcl_NewObj();
    for (int i = 1; i < count; i++) {
        Tcl_ListObjAppendElement(NULL, arguments, new_text(words[i]));
    }
    Tcl_SetVar2Ex(interp, "argv", NULL, arguments, 0);
    Tcl_SetVar2Ex(interp, "isEditor", NULL, Tcl_NewBooleanObj(IS_EDITOR), 0);
    Tcl_Obj *path = new_text(script);
    Tcl_IncrRefCount(path);
    Tcl_Exit(Tcl_FSEvalFile(interp, path) == TCL_OK
                 ? 0
                 : fail(Tcl_GetUnicode(Tcl_GetObjResult(interp))));
    return FAILURE;
}
