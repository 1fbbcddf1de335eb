/* Commands that read and write mazes. */
#include <string.h>

#include "tcl/binding.h"

enum { MOST_FORMATS = 32 };

static bool get_format(Call *call, Tcl_Obj *value, bool reading, const Format **format)
{
    const char *names[MOST_FORMATS] = {NULL};
    const Format *fitting[MOST_FORMATS] = {NULL};
    int count = 0;
    for (const Format *const *each = FORMATS; *each; each++) {
        if (reading ? format_is_readable(*each) : (*each)->write != NULL) {
            fitting[count] = *each;
            names[count++] = (*each)->name;
        }
    }
    int index = count;
    const bool ok = get_choice(call, value, names, sizeof *names,
                               reading ? "format to read" : "format to write", &index);
    *format = fitting[index];
    return ok;
}

/* Reading */

static bool get_read_options(Call *call, Arguments arguments, int skipped, const Format **format)
{
    static const char *const names[] = {"-format", "-progress", NULL};
    Tcl_Obj *values[2] = {NULL};
    return get_options(call, arguments, skipped, names, values) &&
           get_format(call, values[0], true, format) && call_use_progress(call, values[1]);
}

static bool read_source(Call *call, Source *source, const Format *format, Tcl_Obj *name)
{
    Job *job = &call->job;
    job_phase(job, 0, 0.7);
    Maze *maze = format_read(source, &format);
    source_close(source);
    if (job->status == STATUS_FORMAT || job->status == STATUS_LIMIT) {
        call->error_subject = name;
    }
    /* A caller who shows progress wants no unreported search later. */
    job_phase(job, 0.7, 1);
    if (maze && call->progress && !maze_settle_markers(job, maze)) {
        maze_free(maze);
        return false;
    }
    MazeHandle *handle = maze_returned(call, maze);
    if (handle) {
        handle->format = format;
    }
    return handle != NULL;
}

/* mazegen read path ?-format format? ?-progress script? */
bool read_command(Call *call, Arguments arguments)
{
    const Format *format;
    ChannelStream stream;
    Source source = {.job = &call->job, .pull = pull_from_channel, .context = &stream};
    if (!get_read_options(call, arguments, 1, &format) ||
        !file_open(call, arguments.at[0], &stream, &source.total)) {
        return false;
    }
    const bool ok = read_source(call, &source, format, stream.name);
    Tcl_Close(NULL, stream.channel);
    return ok;
}

/* mazegen::internal lines path: the number and the UTF-8 bytes of each line that is not empty */
bool lines_command(Call *call, Arguments arguments)
{
    const uint64_t most_bytes = 32 << 20;
    ChannelStream stream;
    Source source = {.job = &call->job, .pull = pull_from_channel, .context = &stream};
    if (!file_open(call, arguments.at[0], &stream, &source.total)) {
        return false;
    }
    Lines lines;
    Text line;
    Tcl_Obj *result = Tcl_NewObj();
    lines_open(&lines, &source);
    while (lines_next(&lines, &line)) {
        list_add(result, new_count(lines.number));
        list_add(result,
                 Tcl_NewByteArrayObj((const unsigned char *)line.bytes, (Tcl_Size)line.length));
        if (source.pulled > most_bytes || lines.number > MAX_SIDE) {
            job_fail(&call->job, STATUS_LIMIT,
                     "the file is too long: the limit is %d MB and %d lines",
                     (int)(most_bytes >> 20), MAX_SIDE);
        }
    }
    lines_close(&lines);
    source_close(&source);
    Tcl_Close(NULL, stream.channel);
    call->error_subject = stream.name;
    if (call->job.status != STATUS_OK) {
        discard(result);
        return false;
    }
    return call_returns(call, result);
}

/* Keeps the channel open even if a script closes it. Release it with Tcl_UnregisterChannel. */
static bool hold_channel(Call *call, Tcl_Obj *channel, Tcl_Obj *name, ChannelStream *stream)
{
    *stream =
        (ChannelStream){call, Tcl_GetChannel(call->interp, Tcl_GetString(channel), NULL), name};
    if (!stream->channel ||
        Tcl_SetChannelOption(call->interp, stream->channel, "-translation", "binary") != TCL_OK) {
        return false;
    }
    Tcl_RegisterChannel(NULL, stream->channel);
    return true;
}

/* mazegen::internal readchannel channel name ?-option value ...? */
bool readchannel_command(Call *call, Arguments arguments)
{
    const Format *format;
    ChannelStream stream;
    Source source = {.job = &call->job, .pull = pull_from_channel, .context = &stream};
    if (!get_read_options(call, arguments, 2, &format) ||
        !hold_channel(call, arguments.at[0], arguments.at[1], &stream)) {
        return false;
    }
    const bool ok = read_source(call, &source, format, stream.name);
    Tcl_UnregisterChannel(NULL, stream.channel);
    return ok;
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

/* A string with characters above 255 is text, not bytes, and is taken in UTF-8. */
static Text bytes_in(Tcl_Obj *value)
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

/* mazegen parse bytes ?-format format? ?-progress script? */
bool parse_command(Call *call, Arguments arguments)
{
    const Format *format;
    if (!get_read_options(call, arguments, 1, &format)) {
        return false;
    }
    /* A script that runs meanwhile could make Tcl free the value's own bytes. */
    Text text = bytes_in(arguments.at[0]);
    char *copy = memory_copy(&call->job, text.bytes, text.length, 1);
    text.bytes = copy;
    Source source = {
        .job = &call->job, .pull = pull_from_text, .context = &text, .total = text.length};
    const bool ok = copy && read_source(call, &source, format, NULL);
    memory_free(copy);
    return ok;
}

/* Writing */

typedef struct Writing {
    Call *call;
    const Format *format;
    Output output;
    Answer answer;
    Notes notes;
} Writing;

static void writing_free(Writing *writing)
{
    answer_free(&writing->answer);
    notes_free(&writing->notes);
}

static bool get_path(Call *call, Tcl_Obj *value, Array *path)
{
    const Grid *grid = &call->maze->grid;
    Arguments values = {0};
    if (!get_list(call, value, &values) || !get_cells(call, grid, values, path)) {
        return false;
    }
    const Cell *cells = cells_in(path);
    for (size_t i = 0; i < path->count; i++) {
        if (!maze_check_floor(&call->job, call->maze, cells[i], "path's cell")) {
            return false;
        }
        const unsigned moves = grid_is_square(grid) ? grid_exits_and_diagonals(grid, cells[i])
                                                    : grid_exits(grid, cells[i], false);
        if (i > 0 && !(moves & BIT(grid_move_between(grid, cells[i], cells[i - 1])))) {
            const Place place = grid_place(grid, cells[i]);
            return job_fail(&call->job, STATUS_VALUE, "bad path: no move leads to its cell %d,%d",
                            place.x, place.y);
        }
    }
    return true;
}

static bool get_route(Call *call, Tcl_Obj *path, Tcl_Obj *wanted, Writing *writing)
{
    const bool shortest = writing->format->needs_shortest_route;
    bool route = path || shortest;
    if (!get_boolean(call, wanted, &route)) {
        return false;
    }
    if (!route) {
        return true;
    }
    writing->output.route = &writing->answer.path;
    if (path && !shortest) {
        return get_path(call, path, &writing->answer.path);
    }
    job_phase(&call->job, 0, 0.3);
    const bool ok = shortest ? solve_plainly(&call->job, call->maze, &writing->answer)
                             : solve_cheapest(call, &writing->answer);
    job_phase(&call->job, 0.3, 1);
    return ok &&
           (path || writing->answer.found ||
            notes_add(&call->job, &writing->notes, "route", NULL, "there is no route to write"));
}

/* `path` may be NULL. Call writing_free whatever this returns. */
static bool prepare_writing(Call *call, Arguments arguments, int skipped, Tcl_Obj *format,
                            Tcl_Obj *path, Writing *writing)
{
    enum { FORMAT, PATH, PROGRESS, ROUTE, OPTION_COUNT };
    static const char *const names[] = {"-format", "-path", "-progress", "-route", NULL};
    Tcl_Obj *values[OPTION_COUNT] = {format};
    *writing = (Writing){.call = call, .output = {.maze = call->maze, .notes = &writing->notes}};
    if (!get_options(call, arguments, skipped, names, values) ||
        !get_format(call, values[FORMAT], false, &writing->format)) {
        return false;
    }
    if (!writing->format && path) {
        writing->format = format_for_path(text_in(path));
    }
    if (!writing->format || !writing->format->write) {
        call->error_subject = path;
        return job_fail(&call->job, STATUS_VALUE,
                        "the extension names no format that can be written: give the format");
    }
    return call_use_progress(call, values[PROGRESS]) &&
           get_route(call, values[PATH], values[ROUTE], writing);
}

static bool write_output(Sink *sink, void *context)
{
    const Writing *writing = context;
    return format_write(sink, writing->format, &writing->output) &&
           call_finish_progress(writing->call);
}

static bool write_to(Writing *writing, PushBytes *push, void *context)
{
    Sink sink = {.job = &writing->call->job, .push = push, .context = context};
    const bool written = write_output(&sink, writing);
    return sink_close(&sink) && written;
}

/* $maze write path ?-option value ...? */
bool write_method(Call *call, Arguments arguments)
{
    Writing writing;
    const bool ok = prepare_writing(call, arguments, 1, NULL, arguments.at[0], &writing) &&
                    file_save(call, arguments.at[0], write_output, &writing) &&
                    call_returns(call, new_messages(&writing.notes));
    writing_free(&writing);
    return ok;
}

/* $maze serialize format ?-option value ...? */
bool serialize_method(Call *call, Arguments arguments)
{
    Writing writing;
    Array bytes = {0};
    const bool ok = prepare_writing(call, arguments, 1, arguments.at[0], NULL, &writing) &&
                    write_to(&writing, push_to_array, &bytes) &&
                    check_bytes_fit(call, bytes.count) &&
                    call_returns(call, Tcl_NewByteArrayObj(bytes.items, (Tcl_Size)bytes.count));
    array_free(&bytes);
    writing_free(&writing);
    return ok;
}

/* mazegen::internal writechannel maze channel name ?-option value ...? */
bool writechannel_command(Call *call, Arguments arguments)
{
    ChannelStream stream;
    if (!get_self(call, arguments.at[0]) ||
        !hold_channel(call, arguments.at[1], arguments.at[2], &stream)) {
        return false;
    }
    Writing writing;
    const bool ok = prepare_writing(call, arguments, 3, NULL, NULL, &writing) &&
                    write_to(&writing, push_to_channel, &stream) &&
                    call_returns(call, new_messages(&writing.notes));
    writing_free(&writing);
    Tcl_UnregisterChannel(NULL, stream.channel);
    return ok;
}

static bool write_bytes(Sink *sink, void *value)
{
    const Text bytes = bytes_in(value);
    return sink_write(sink, bytes.bytes, bytes.length);
}

/* mazegen::internal save path bytes */
bool save_command(Call *call, Arguments arguments)
{
    return file_save(call, arguments.at[0], write_bytes, arguments.at[1]);
}
