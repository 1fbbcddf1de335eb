/* Checking the files that a command is to write, before its work and against those that it read. */
#include <inttypes.h>
#include <stdio.h>

#include "api/rewrite.h"
#include "tcl/binding.h"

static bool is_among(const Array *inputs, FileId file)
{
    bool found = false;
    for (size_t i = 0; inputs && i < inputs->count; i++) {
        found |= file_ids_equal(((const FileId *)inputs->items)[i], file);
    }
    return found;
}

bool inputs_add(Job *job, Array *inputs, const FileId *files, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (files[i].is_regular && !is_among(inputs, files[i])) {
            FileId *slot = array_extend(job, inputs, 1, sizeof *slot);
            if (!slot) {
                return false;
            }
            *slot = files[i];
        }
    }
    return true;
}

/* The name may be that of a frame, which is freed before the call's error is worded. */
static bool refuse(Call *call, const char *code, Tcl_Obj *path)
{
    Tcl_DString utf8;
    job_fail(&call->context.job, code, text_as_utf8(path, &utf8));
    Tcl_DStringFree(&utf8);
    return false;
}

/* False if an earlier target has that place: the same file, or the same name in the same folder. */
static bool claim_place(Tcl_HashTable *places, const Target *target)
{
    const FileId id = target->exists ? target->file : target->folder;
    char numbers[48];
    snprintf(numbers, sizeof numbers, "%" PRIx64 ":%" PRIx64 "/", id.volume, id.number);
    Tcl_Obj *key = new_text(numbers);
    if (!target->exists) {
        Tcl_AppendObjToObj(key, target->name);
    }
    int is_new;
    Tcl_CreateHashEntry(places, Tcl_GetString(key), &is_new);
    discard(key);
    return is_new || id.number == 0;
}

/* `printed` is the file that standard output leads to, if the command also prints there. */
static bool check_targets(Call *call, Arguments paths, const Array *inputs, FileId printed)
{
    Tcl_HashTable places;
    Tcl_InitHashTable(&places, TCL_STRING_KEYS);
    Target target = {0};
    bool ok = true;
    for (int i = 0; ok && i < paths.count; i++) {
        Tcl_Obj *path = paths.at[i];
        ok = file_check_target(call, path, &target) &&
             job_pace(&call->context.job, (uint64_t)i, 0, 1);
        if (ok && target.is_replaced && is_among(inputs, target.file)) {
            ok = refuse(call, "output-is-input", path);
        } else if (ok && (!claim_place(&places, &target) ||
                          (target.is_replaced && file_ids_equal(target.file, printed)))) {
            ok = refuse(call, "outputs-share-file", path);
        }
    }
    target_free(&target);
    Tcl_DeleteHashTable(&places);
    return ok;
}

bool check_outputs(Call *call, Arguments paths, const Array *inputs)
{
    return check_targets(call, paths, inputs, (FileId){0});
}

static bool check_rewrite(Call *call, Tcl_Obj *path, const Export *export)
{
    ChannelStream stream;
    Source source = {.job = &call->context.job, .pull = pull_from_channel, .context = &stream};
    if (!file_open(call, path, &stream, &source.total)) {
        return false;
    }
    Rewrite verdict;
    job_phase(&call->context.job, 0, 0);
    const bool ok =
        rewrite_judge(&source, call->self ? call->self->maze->reading : NULL, export, &verdict);
    job_phase(&call->context.job, 0, 1);
    source_close(&source);
    Tcl_Close(NULL, stream.channel);
    return ok &&
           (verdict == REWRITE_KEEPS_ALL ||
            refuse(call, verdict == REWRITE_LOSES_EXTRAS ? "input-holds-more" : "format-holds-less",
                   path));
}

bool check_output(Call *call, Tcl_Obj *path, const Export *export)
{
    Target target = {0};
    const bool ok = file_check_target(call, path, &target) &&
                    (!target.is_replaced || !is_among(&call->self->inputs, target.file) ||
                     check_rewrite(call, path, export));
    target_free(&target);
    return ok;
}

bool get_output_format(Call *call, Tcl_Obj *name, Tcl_Obj *path, const Format **format)
{
    if (!get_format(call, name, false, format)) {
        return false;
    }
    if (!*format && path) {
        *format = format_for_path(text_in(path));
    }
    if (!*format) {
        call->error_subject = path;
        return job_fail(&call->context.job, "unknown-extension");
    }
    return format_check_built(&call->context.job, *format);
}

static bool get_inputs(Call *call, Tcl_Obj *paths, Tcl_Obj *mazes, Array *inputs)
{
    Arguments items = {0};
    bool ok = get_list(call, paths, &items);
    for (int i = 0; ok && i < items.count; i++) {
        const FileId file = file_id_of(items.at[i]);
        ok = inputs_add(&call->context.job, inputs, &file, 1);
    }
    items = (Arguments){0};
    ok = ok && get_list(call, mazes, &items);
    for (int i = 0; ok && i < items.count; i++) {
        const MazeHandle *handle = maze_named(call, items.at[i]);
        ok = handle &&
             inputs_add(&call->context.job, inputs, handle->inputs.items, handle->inputs.count);
    }
    return ok;
}

/*
 * output check paths ?-inputs paths? ?-mazes mazes? ?-channel channel?: fails unless each can be
 * written, and is neither another of them, nor an input, nor a file behind a maze or the channel
 */
static bool check_command(Call *call, Arguments arguments)
{
    enum { CHANNEL, INPUTS, MAZES, OPTION_COUNT };
    static const char *const names[] = {"-channel", "-inputs", "-mazes", NULL};
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    Arguments paths = {0};
    Array inputs = {0};
    bool ok = get_options(call, arguments, 1, names, values) &&
              get_inputs(call, values[INPUTS], values[MAZES], &inputs) &&
              get_list(call, arguments.at[0], &paths);
    Tcl_Channel channel = ok && values[CHANNEL]
                              ? Tcl_GetChannel(call->interp, Tcl_GetString(values[CHANNEL]), NULL)
                              : NULL;
    ok = ok && check_targets(call, paths, &inputs,
                             channel ? channel_id_of(channel, TCL_WRITABLE) : (FileId){0});
    array_free(&inputs);
    return ok;
}

/* output format path ?format?: the format that `write` would take */
static bool format_command(Call *call, Arguments arguments)
{
    const Format *format;
    return get_output_format(call, arguments.count > 1 ? arguments.at[1] : NULL, arguments.at[0],
                             &format) &&
           call_returns(call, new_text(format->name));
}

/* output rewrite path format: fails if even a solved maze in that format would hold less */
static bool rewrite_command(Call *call, Arguments arguments)
{
    Export export = {.styling = styling_usual(), .route = WISH_YES};
    return get_output_format(call, arguments.at[1], NULL, &export.format) &&
           check_rewrite(call, arguments.at[0], &export);
}

/* output same path path: whether they are one file, which exists */
static bool same_command(Call *call, Arguments arguments)
{
    return call_returns(call, Tcl_NewBooleanObj(file_ids_equal(file_id_of(arguments.at[0]),
                                                               file_id_of(arguments.at[1]))));
}

const Method OUTPUT[] = {
    {"check", check_command, "paths ?-option value ...?", 1, ANY_NUMBER, 0},
    {"format", format_command, "path ?format?", 1, 2, 0},
    {"rewrite", rewrite_command, "path format", 2, 2, 0},
    {"same", same_command, "path path", 2, 2, 0},
    {"save", save_command, "path bytes", 2, 2, 0},
    {NULL, NULL, NULL, 0, 0, 0},
};
