/*
 * The lifetime of handles. They count their own references: Tcl_Preserve searches one list for the
 * whole process, which thousands of mazes would make slow.
 */
#include <inttypes.h>
#include <stdio.h>

#include "tcl/binding.h"

void package_release(ClientData package)
{
    Package *self = package;
    if (--self->references == 0) {
        workspace_free(&self->workspace);
        cell_values_free(self);
        Tcl_DecrRefCount(self->answer_keys);
        Tcl_Free((char *)self);
    }
}

void handle_release(ClientData handle)
{
    Handle *self = handle;
    if (--self->references == 0) {
        Package *package = self->package;
        self->free_contents(self);
        memory_free(self);
        package_release(package);
    }
}

Tcl_Obj *handle_register(Call *call, Handle *handle, const char *kind, Tcl_ObjCmdProc *run)
{
    char name[64];
    Tcl_CmdInfo taken;
    do {
        snprintf(name, sizeof name, "::mazegen::%s%" PRIu64, kind, ++call->package->handles_made);
    } while (Tcl_GetCommandInfo(call->interp, name, &taken));
    handle->package = call->package;
    handle->package->references++;
    handle->references = 1;
    handle->token = Tcl_CreateObjCommand(call->interp, name, run, handle, handle_release);
    if (!handle->token) {
        handle_release(handle);
        job_fail(&call->context.job, "interpreter-deleted");
        return NULL;
    }
    return new_text(name);
}

Handle *handle_named(Call *call, Tcl_Obj *name, Tcl_ObjCmdProc *run, const char *kind)
{
    Tcl_CmdInfo info;
    if (Tcl_GetCommandInfo(call->interp, Tcl_GetString(name), &info) && info.objProc == run) {
        return info.objClientData;
    }
    job_fail(&call->context.job, "bad-handle", kind, text_excerpt(text_in(name)).text);
    return NULL;
}

int handle_dispatch(Handle *handle, const Method *methods, Tcl_Interp *interp, int objc,
                    Tcl_Obj *const objv[])
{
    Call call;
    call_begin(&call, interp, handle->package);
    call.handle = handle;
    call_hold(&call, handle);
    return call_dispatch(&call, methods, "method", objc, objv);
}

/* $handle destroy */
bool destroy_method(Call *call, Arguments arguments)
{
    Tcl_DeleteCommandFromToken(call->interp, call->handle->token);
    return true;
}
