/* Commands that read mazes. */
#include <string.h>

#include "tcl/binding.h"

enum { MOST_FORMATS = 32 };

bool get_format(Call *call, Tcl_Obj *value, bool reading, const Format **format)
{
    const char *names[MOST_FORMATS] = {NULL};
    const Format *fitting[MOST_FORMATS] = {NULL};
    int count = 0;
    for (const Format *const *each = FORMATS; *each; each++) {
        if (value && strcmp(Tcl_GetString(value), (*each)->name) == 0 &&
            !(reading ? format_check_reader_built : format_check_built)(&call->context.job,
                                                                        *each)) {
            return false;
        }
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

/* A role may come several times, and its characters add up, as do its numbers of tiles. */
static bool get_legend(Call *call, Tcl_Obj *value, Reading *reading)
{
    Legend *legend = &reading->legend;
    Arguments items = {0};
    bool ok = get_list(call, value, &items) &&
              (items.count % 2 == 0 || job_fail(&call->context.job, "legend-not-in-pairs"));
    for (int i = 0; ok && i < items.count; i += 2) {
        int meaning = MEANS_WALL;
        Tcl_DString utf8;
        const Text names = text_as_utf8(items.at[i + 1], &utf8);
        ok = (text_is(text_in(items.at[i]), "block") ||
              get_choice(call, items.at[i], MEANING_NAMES, sizeof *MEANING_NAMES,
                         "role in the legend", &meaning)) &&
             ((legend_add(legend, (Meaning)meaning, names,
                          legend_has_word(legend, (Meaning)meaning, names)) &&
               legend_add(&reading->tile_numbers, (Meaning)meaning, names, true)) ||
              job_fail(&call->context.job, "legend-too-long", LEGEND_SIZE - 2));
        Tcl_DStringFree(&utf8);
    }
    return ok;
}

static bool get_given_ends(Call *call, Tcl_Obj *axes, Tcl_Obj *between, GivenEnds *given)
{
    static const char *const orders[] = {"xy", "yx", NULL};
    int order = -1;
    Arguments cells = {0};
    bool ok =
        get_choice(call, axes, orders, sizeof *orders, "axes", &order) &&
        get_list(call, between, &cells) &&
        (!between || cells.count == 2 || job_fail(&call->context.job, "between-needs-two-cells"));
    for (int i = 0; ok && i < cells.count; i++) {
        int64_t x = 0;
        int64_t y = 0;
        ok = get_pair(call, cells.at[i], &x, &y);
        given->cells[i] =
            (Place){(int32_t)CLAMP(x, -1, MAX_SIDE), (int32_t)CLAMP(y, -MAX_SIDE - 1, MAX_SIDE)};
    }
    given->order = order < 0 ? ORDER_UNKNOWN : order == 0 ? ORDER_X_FIRST : ORDER_ROW_FIRST;
    given->has_cells = between != NULL;
    return ok;
}

static bool get_name(Tcl_Obj *value, char name[MAX_LAYER_NAME + 1])
{
    if (value) {
        Tcl_DString utf8;
        layer_name_copy(name, text_as_utf8(value, &utf8));
        Tcl_DStringFree(&utf8);
    }
    return true;
}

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

static bool get_read_options(Call *call, Arguments arguments, int skipped, Reading *reading)
{
    enum {
        AXES,
        BETWEEN,
        CORNERS,
        CROP,
        FORMAT,
        FROM,
        GUESS,
        LAYER,
        LEGEND,
        OBJECTS,
        PROGRESS,
        SILHOUETTE,
        STAGE,
        THRESHOLD,
        TO,
        WALLS
    };
    static const char *const names[] = {
        "-axes",  "-between",   "-corners", "-crop",    "-format",   "-frompixel",
        "-guess", "-layer",     "-legend",  "-objects", "-progress", "-silhouette",
        "-stage", "-threshold", "-topixel", "-walls",   NULL};
    Tcl_Obj *values[COUNT_OF(names)] = {NULL};
    return get_options(call, arguments, skipped, names, values) &&
           get_name(values[LAYER], reading->layer) && get_name(values[OBJECTS], reading->objects) &&
           get_given_ends(call, values[AXES], values[BETWEEN], &reading->ends) &&
           get_guidance(call,
                        &(GuidanceValues){values[CROP],
                                          values[CORNERS],
                                          {values[FROM], values[TO]},
                                          values[THRESHOLD],
                                          values[WALLS],
                                          values[STAGE]},
                        &reading->guidance) &&
           get_format(call, values[FORMAT], true, &reading->format) &&
           get_legend(call, values[LEGEND], reading) &&
           get_boolean(call, values[GUESS], &reading->may_guess) &&
           get_boolean(call, values[SILHOUETTE], &reading->wants_silhouette) &&
           call_use_progress(call, values[PROGRESS]);
}

static bool abandon(Reading *reading)
{
    array_free(&reading->guidance.daubs);
    return false;
}

static bool read_source(Call *call, Source *source, Reading *reading, Tcl_Obj *name)
{
    Job *job = &call->context.job;
    job_phase(job, 0, 0.7);
    Maze *maze = format_read(source, reading);
    source_close(source);
    reading->neighbors = (Neighbors){0};
    array_free(&reading->guidance.daubs);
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
    job_phase(job, 0.7, 1);
    if (maze && call->progress && !maze_settle_markers(job, maze)) {
        maze_free(maze);
        return false;
    }
    return maze_returned_as_read(call, maze, reading);
}

typedef struct Beside {
    Call *call;
    Tcl_Obj *path; /* of the file that is read */
    ChannelStream stream;
} Beside;

static bool open_beside(void *context, const char *name, Source *source)
{
    Beside *beside = context;
    source->pull = pull_from_channel;
    source->context = &beside->stream;
    return file_open_beside(beside->call, beside->path, text_of(name), &beside->stream);
}

static void close_beside(void *context)
{
    const Beside *beside = context;
    Tcl_Close(NULL, beside->stream.channel);
    Tcl_DecrRefCount(beside->stream.name);
}

/* mazegen read path ?-option value ...? */
bool read_command(Call *call, Arguments arguments)
{
    Reading reading = {0};
    ChannelStream stream;
    Source source = {.job = &call->context.job, .pull = pull_from_channel, .context = &stream};
    if (!get_read_options(call, arguments, 1, &reading) ||
        !file_open(call, arguments.at[0], &stream, &source.total)) {
        return abandon(&reading);
    }
    Beside beside = {.call = call, .path = arguments.at[0]};
    reading.neighbors = (Neighbors){open_beside, close_beside, &beside};
    const bool ok = read_source(call, &source, &reading, stream.name);
    Tcl_Close(NULL, stream.channel);
    return ok;
}

/* textfile lines path ?channel?: the number and the text of each line that is not empty */
bool lines_command(Call *call, Arguments arguments)
{
    const uint64_t most_bytes = 32 << 20;
    ChannelStream stream;
    Source source = {.job = &call->context.job, .pull = pull_from_channel, .context = &stream};
    const bool has_channel = arguments.count > 1;
    if (has_channel ? !hold_channel(call, arguments.at[1], arguments.at[0], &stream)
                    : !file_open(call, arguments.at[0], &stream, &source.total)) {
        return false;
    }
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
    if (has_channel) {
        Tcl_UnregisterChannel(NULL, stream.channel);
    } else {
        Tcl_Close(NULL, stream.channel);
    }
    call->error_subject = stream.name;
    if (call->context.job.status != STATUS_OK) {
        discard(result);
        return false;
    }
    return call_returns(call, result);
}

/* console readchannel channel name ?-option value ...? */
bool readchannel_command(Call *call, Arguments arguments)
{
    Reading reading = {0};
    ChannelStream stream;
    Source source = {.job = &call->context.job, .pull = pull_from_channel, .context = &stream};
    if (!get_read_options(call, arguments, 2, &reading) ||
        !hold_channel(call, arguments.at[0], arguments.at[1], &stream)) {
        return abandon(&reading);
    }
    const bool ok = read_source(call, &source, &reading, stream.name);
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
    Reading reading = {0};
    Source source = {.job = &call->context.job, .pull = pull_from_text};
    if (!get_read_options(call, arguments, 1, &reading)) {
        return abandon(&reading);
    }
    /* A script that runs meanwhile could make Tcl free the value's own bytes. */
    Text text = bytes_in(arguments.at[0]);
    char *copy = memory_copy(&call->context.job, text.bytes, text.length, 1);
    text.bytes = copy;
    source.context = &text;
    source.total = text.length;
    const bool ok = copy ? read_source(call, &source, &reading, NULL) : abandon(&reading);
    memory_free(copy);
    return ok;
}
