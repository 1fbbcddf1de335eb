/* Commands that read mazes. */
#include <string.h>

#include "tcl/binding.h"

/* The options of `read` for each of the reader's choices. */
static Tcl_Obj *new_choices(const Reading *reading)
{
    static const char *const options[] = {"-layer", "-objects", "-legend"};
    Tcl_Obj *choices = Tcl_NewObj();
    for (const char *part = reading->choices; part < reading->choices + reading->choices_size;) {
        Tcl_Obj *choice = Tcl_NewObj();
        for (size_t i = 0; i < COUNT_OF(options); i++, part += strlen(part) + 1) {
            if (*part) {
                Tcl_Obj *value = new_utf8(text_of(part));
                dict_add(choice, options[i],
                         i + 1 < COUNT_OF(options) ? value : new_pair(new_text("wall"), value));
            }
        }
        list_add(choices, choice);
    }
    return choices;
}

static Tcl_Obj *new_layer_details(const Reading *reading)
{
    Tcl_Obj *names = Tcl_NewObj();
    for (const char *name = reading->layers; *name; name += strlen(name) + 1) {
        list_add(names, new_utf8(text_of(name)));
    }
    return reading->choices_size > 0 ? new_pair(names, new_choices(reading))
                                     : Tcl_NewListObj(1, &names);
}

typedef struct ReadCall {
    mg_read_options options;
    Reading reading;
    mg_maze *maze;
} ReadCall;

static bool begin_reading(Call *call, Arguments arguments, int skipped, ReadCall *read)
{
    *read = (ReadCall){.options = mg_read_defaults()};
    call->context.inner.reading = &read->reading;
    return get_library_options(call, arguments, skipped, MG_READ, &read->options, NULL);
}

/* `name` is that of the file, and may be NULL. */
static bool finish_reading(Call *call, const ReadCall *read, Tcl_Obj *name)
{
    Job *job = &call->context.job;
    const Reading *reading = &read->reading;
    if (job->status == STATUS_FORMAT || job->status == STATUS_LIMIT) {
        call->error_subject = name;
    }
    if (job->detail && strcmp(job->detail, "LEGEND") == 0) {
        call->error_details =
            new_pair(new_legend(&reading->inference.legend), new_legend(&reading->inference.rival));
    } else if (job->detail && strcmp(job->detail, "LAYER") == 0) {
        call->error_details = new_layer_details(reading);
    }
    /* A caller who shows progress wants no unreported search later. */
    if (job->status != STATUS_OK ||
        (call->progress && !maze_settle_markers(job, read->maze->maze))) {
        mg_maze_free(read->maze);
        return false;
    }
    return maze_handle_returned(call, read->maze);
}

/* Releases the channel. */
static bool read_from_channel(Call *call, ReadCall *read, ChannelStream *stream, Tcl_Obj *name)
{
    if (mg_read_stream(&call->context, read_channel, stream, &read->options, &read->maze) ==
        MG_OK) {
        inputs_add(&call->context.job, &read->maze->inputs,
                   channel_id_of(stream->channel, TCL_READABLE));
    }
    Tcl_UnregisterChannel(NULL, stream->channel);
    return finish_reading(call, read, name);
}

typedef struct VirtualFile {
    Tcl_Obj *path;
    Tcl_Obj *neighbor; /* the bytes of the last one */
} VirtualFile;

static bool read_virtual_neighbor(void *data, const char *name, mg_bytes *bytes)
{
    const VirtualFile *file = data;
    Tcl_Obj *path = Tcl_ObjPrintf("%s/../", Tcl_GetString(file->path));
    Tcl_Obj *last = new_text(name);
    Tcl_AppendObjToObj(path, last);
    discard(last);
    Tcl_IncrRefCount(path);
    Tcl_Obj *normal = Tcl_FSGetNormalizedPath(NULL, path);
    Tcl_Channel channel = normal && !Tcl_FSGetNativePath(normal)
                              ? Tcl_FSOpenFileChannel(NULL, normal, "rb", 0)
                              : NULL;
    Tcl_DecrRefCount(path);
    if (!channel) {
        return false;
    }
    const bool ok = Tcl_ReadChars(channel, file->neighbor, MAX_ASSET_BYTES + 1, 0) >= 0;
    const Text text = bytes_in(file->neighbor);
    *bytes = (mg_bytes){text.bytes, text.length};
    Tcl_Close(NULL, channel);
    return ok;
}

/* mazegen read path ?-option value ...? */
bool read_command(Call *call, Arguments arguments)
{
    ReadCall read;
    Tcl_Obj *path = arguments.at[0];
    const char *native;
    if (!get_native_path(call, path, &native) || !begin_reading(call, arguments, 1, &read)) {
        return false;
    }
    if (native) {
        mg_read_file(&call->context, native, &read.options, &read.maze);
        return finish_reading(call, &read, path);
    }
    ChannelStream stream;
    VirtualFile file = {path, Tcl_NewObj()};
    read.options.neighbor = read_virtual_neighbor;
    read.options.neighbor_data = &file;
    const bool ok =
        open_channel(call, path, "r", &stream) && read_from_channel(call, &read, &stream, path);
    discard(file.neighbor);
    return ok;
}

/* textfile lines path ?channel?: the number and the text of each line that is not empty */
bool lines_command(Call *call, Arguments arguments)
{
    const uint64_t most_bytes = 32 << 20;
    ChannelStream stream;
    if (arguments.count > 1 ? !hold_channel(call, arguments.at[1], arguments.at[0], &stream)
                            : !open_channel(call, arguments.at[0], "r", &stream)) {
        return false;
    }
    Source source = channel_source(&stream);
    Lines lines;
    Text line;
    Tcl_Obj *result = Tcl_NewObj();
    lines_open(&lines, &source);
    while (lines_next(&lines, &line)) {
        list_add(result, new_count(lines.number));
        list_add(result, new_utf8(line));
        if (source.pulled > most_bytes || lines.number > MAX_SIDE) {
            job_fail(&call->context.job, "text-file-too-long", (int)(most_bytes >> 20), MAX_SIDE);
        }
    }
    lines_close(&lines);
    source_close(&source);
    Tcl_UnregisterChannel(NULL, stream.channel);
    call->error_subject = call->context.job.system_error ? NULL : arguments.at[0];
    if (call->context.job.status != STATUS_OK) {
        discard(result);
        return false;
    }
    return call_returns(call, result);
}

/* console readchannel channel name ?-option value ...? */
bool readchannel_command(Call *call, Arguments arguments)
{
    ReadCall read;
    ChannelStream stream;
    return begin_reading(call, arguments, 2, &read) &&
           hold_channel(call, arguments.at[0], arguments.at[1], &stream) &&
           read_from_channel(call, &read, &stream, arguments.at[1]);
}

static bool has_wide_characters(Text text)
{
    for (size_t i = 0; i < text.length; i++) {
        if ((uint8_t)text.bytes[i] > 0xC3) {
            return true;
        }
    }
    return false;
}

Text bytes_in(Tcl_Obj *value)
{
    const bool pure_bytes =
        !value->bytes && value->typePtr && strcmp(value->typePtr->name, "bytearray") == 0;
    if (!pure_bytes && has_wide_characters(text_in(value))) {
        return text_in(value);
    }
    Tcl_Size length = 0;
    const char *bytes = (const char *)Tcl_GetByteArrayFromObj(value, &length);
    return bytes ? (Text){bytes, (size_t)length} : text_in(value);
}

/* textfile decode bytes: their text, as any file's would be */
bool decode_command(Call *call, Arguments arguments)
{
    Text bytes = bytes_in(arguments.at[0]);
    Source source = {.job = &call->context.job, .pull = pull_from_text, .context = &bytes};
    TextDecoder decoder;
    decoder_open(&decoder, &source);
    const Text text = source_peek(&decoder.text, SIZE_MAX);
    const bool ok = call->context.job.status == STATUS_OK && call_returns(call, new_utf8(text));
    decoder_close(&decoder);
    source_close(&source);
    return ok;
}

/* mazegen parse bytes ?-option value ...? */
bool parse_command(Call *call, Arguments arguments)
{
    ReadCall read;
    if (!begin_reading(call, arguments, 1, &read)) {
        return false;
    }
    /* A script that runs meanwhile could make Tcl free the value's own bytes. */
    const Text text = bytes_in(arguments.at[0]);
    char *copy = memory_copy(&call->context.job, text.bytes, text.length, 1);
    if (copy) {
        mg_read_memory(&call->context, copy, text.length, &read.options, &read.maze);
    }
    memory_free(copy);
    return finish_reading(call, &read, NULL);
}
