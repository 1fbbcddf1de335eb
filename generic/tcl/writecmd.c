/* Commands that write mazes. */
#include <string.h>

#include "api/export.h"
#include "tcl/binding.h"

enum {
    CELLSIZE,
    COLORS,
    DIAGNOSTICS,
    EXPLORED,
    FORMAT,
    FRAMES,
    GRADIENT,
    MARGIN,
    MARKERS,
    OPENINGS,
    ORIGINAL,
    PAPER,
    PATH,
    PROGRESS,
    RACE,
    ROUTE,
    SECONDS,
    SHOW,
    SIZE,
    THEME,
    TITLE,
    TRACE,
    TRANSPARENT,
    WALLWIDTH,
    WAYPOINTS,
    WIDTH,
    WORDS,
    OPTION_COUNT
};

static const char *const OPTIONS[] = {
    "-cellsize", "-colors",      "-diagnostics", "-explored",  "-format", "-frames", "-gradient",
    "-margin",   "-markers",     "-openings",    "-original",  "-paper",  "-path",   "-progress",
    "-race",     "-route",       "-seconds",     "-show",      "-size",   "-theme",  "-title",
    "-trace",    "-transparent", "-wallwidth",   "-waypoints", "-width",  "-words",  NULL};

typedef struct Writing {
    Call *call;
    Export export;
    Tcl_Obj *path;
    Tcl_Obj *variable; /* for the diagnostics; may be NULL */
} Writing;

static bool read_color(Call *call, Text text, Color *color)
{
    return color_from_text(text, color) ||
           job_fail(&call->context.job, "bad-color", text_excerpt(text).text);
}

bool get_color(Call *call, Tcl_Obj *value, Color *color)
{
    return !value || read_color(call, text_in(value), color);
}

bool get_lengths(Call *call, Tcl_Obj *value, const char *what, size_t count, double *points)
{
    return !value || lengths_from_text(text_in(value), count, points) ||
           job_fail(&call->context.job, count == 1 ? "bad-length" : "bad-lengths", what,
                    text_excerpt(text_in(value)).text);
}

static bool get_colors(Call *call, Tcl_Obj *value, Theme *theme)
{
    Arguments items = {0};
    Color colors[ROLE_COUNT] = {0};
    bool given[ROLE_COUNT] = {false};
    if (!get_list(call, value, &items)) {
        return false;
    }
    for (int i = 0; i < items.count; i += 2) {
        int role = 0;
        if (!get_choice(call, items.at[i], ROLE_NAMES, sizeof *ROLE_NAMES, "color role", &role)) {
            return false;
        }
        if (!read_color(call, i + 1 < items.count ? text_in(items.at[i + 1]) : text_of(""),
                        &colors[role])) {
            return false;
        }
        given[role] = true;
    }
    theme_recolor(theme, colors, given);
    return true;
}

static bool get_styling(Call *call, Tcl_Obj *const values[], Styling *styling)
{
    Trace *trace = NULL;
    bool explored = true;
    *styling = styling_usual();
    const bool ok =
        get_theme(call, values[THEME], &styling->theme) &&
        get_colors(call, values[COLORS], &styling->theme) &&
        get_number(call, values[CELLSIZE], "cell size", 1, 1000, &styling->cell_size) &&
        get_number(call, values[WALLWIDTH], "wall width", 0.1, 500, &styling->wall_width) &&
        get_number(call, values[MARGIN], "margin", 0, 10000, &styling->margin) &&
        get_boolean(call, values[TRANSPARENT], &styling->transparent) &&
        get_boolean(call, values[OPENINGS], &styling->openings) &&
        get_boolean(call, values[MARKERS], &styling->markers) &&
        get_boolean(call, values[ORIGINAL], &styling->on_original) &&
        get_boolean(call, values[EXPLORED], &explored) &&
        get_fitting_trace(call, values[TRACE], &trace);
    styling->trace = trace;
    styling->hides_explored = !explored;
    return ok;
}

static bool get_title(Call *call, Tcl_Obj *value, Array *kept, const char **title)
{
    Tcl_DString utf8;
    kept->count = 0;
    *title = export_keep_text(&call->context.job, kept, text_as_utf8(value, &utf8), "title",
                              MAX_TITLE_LENGTH)
                 ? kept->items
                 : NULL;
    Tcl_DStringFree(&utf8);
    return *title != NULL;
}

static bool get_race(Call *call, Tcl_Obj *value, Export *export)
{
    Styling *styling = &export->styling;
    Arguments items = {0};
    if (!get_list(call, value, &items)) {
        return false;
    }
    if (items.count == 0) {
        return true;
    }
    if (items.count % 2 != 0 || items.count < 4 || items.count > 2 * MOST_RACERS ||
        styling->trace) {
        return job_fail(&call->context.job, "bad-race", MOST_RACERS);
    }
    for (int i = 0; i < items.count; i += 2) {
        Racer *racer = &styling->racers[styling->racer_count++];
        Trace *trace = NULL;
        if (!get_title(call, items.at[i], &export->titles[styling->racer_count], &racer->title) ||
            !get_trace(call, items.at[i + 1], &trace) ||
            !check_fit(call, &trace->cursor.maze->grid, "trace")) {
            return false;
        }
        racer->trace = trace;
    }
    styling->trace = styling->racers[0].trace;
    return true;
}

static bool get_extras(Call *call, Tcl_Obj *value, unsigned *extras)
{
    Arguments items = {0};
    bool ok = get_list(call, value, &items);
    for (int i = 0; ok && i < items.count; i++) {
        int extra = 0;
        ok = get_choice(call, items.at[i], EXTRA_NAMES, sizeof *EXTRA_NAMES, "thing to show",
                        &extra);
        *extras |= BIT(extra);
    }
    return ok;
}

static bool get_words(Call *call, Tcl_Obj *value, Export *export)
{
    Arguments items = {0};
    bool ok = get_list(call, value, &items) &&
              (items.count % 2 == 0 || job_fail(&call->context.job, "bad-words"));
    for (int i = 0; ok && i < items.count; i += 2) {
        int word = 0;
        ok = get_choice(call, items.at[i], WORD_NAMES, sizeof *WORD_NAMES, "word", &word) &&
             get_title(call, items.at[i + 1], &export->words[word], &export->styling.words[word]);
    }
    return ok;
}

static bool get_printed_width(Call *call, Tcl_Obj *value, double *points)
{
    return get_lengths(call, value, "size", 1, points) &&
           (!value || (*points >= 10 * POINTS_PER_MM && *points <= 10000 * POINTS_PER_MM) ||
            job_fail(&call->context.job, "bad-printed-size", text_excerpt(text_in(value)).text));
}

/* What makes a picture one for a slide, or for paper. */
static bool get_presentation(Call *call, Tcl_Obj *const values[], Export *export)
{
    Styling *styling = &export->styling;
    static const struct {
        const char *name;
        Point size;
    } papers[] = {{"a4", {595.28, 841.89}}, {"letter", {612, 792}}, {NULL, {0, 0}}};
    int paper = 0;
    int64_t width = 0;
    int64_t frames = 0;
    const bool ok =
        get_choice(call, values[PAPER], papers, sizeof *papers, "paper", &paper) &&
        get_bounded(call, values[WIDTH], "width", 64, 16384, &width) &&
        get_bounded(call, values[FRAMES], "number of frames", 1, MAX_FRAMES, &frames) &&
        get_number(call, values[SECONDS], "number of seconds", 0.1, 600, &styling->seconds) &&
        get_printed_width(call, values[SIZE], &styling->printed_width) &&
        get_words(call, values[WORDS], export) &&
        get_extras(call, values[SHOW], &styling->extras) && get_race(call, values[RACE], export) &&
        (!values[TITLE] || text_in(values[TITLE]).length == 0 ||
         get_title(call, values[TITLE], &export->titles[0], &styling->title));
    styling->paper = papers[paper].size;
    styling->width = (double)width;
    styling->frames = (uint32_t)frames;
    /* Someone else's picture has no room for any of it. */
    styling->on_original &= !width && !styling->extras && !styling->title && !styling->racer_count;
    return ok;
}

static bool get_contents(Call *call, Tcl_Obj *const values[], Export *export)
{
    static const char *const gradients[] = {"none", "start", "end", "both", NULL};
    int chosen = 0;
    bool route = false;
    Arguments path = {0};
    Arguments waypoints = {0};
    const bool ok =
        get_choice(call, values[GRADIENT], gradients, sizeof *gradients, "gradient", &chosen) &&
        get_boolean(call, values[ROUTE], &route) && get_list(call, values[PATH], &path) &&
        get_cells(call, &call->maze->grid, path, &export->answer.path) &&
        get_list(call, values[WAYPOINTS], &waypoints) &&
        get_cells(call, &call->maze->grid, waypoints, &export->waypoints);
    export->gradients = (unsigned)chosen;
    export->route = !values[ROUTE] ? WISH_NONE : route ? WISH_YES : WISH_NO;
    export->has_path = values[PATH] != NULL;
    return ok;
}

static Writing begin_writing(Call *call, Tcl_Obj *path)
{
    return (Writing){call, {.maze = call->maze, .index = maze_index(call->self)}, path, NULL};
}

/* Once the format is chosen. Frames are checked when their number is known. */
static bool prepare_export(Writing *writing, Tcl_Obj *const values[])
{
    Call *call = writing->call;
    Export *export = &writing->export;
    writing->variable = values[DIAGNOSTICS];
    return format_check_built(&call->context.job, export->format) &&
           call_use_progress(call, values[PROGRESS]) &&
           get_styling(call, values, &export->styling) && get_presentation(call, values, export) &&
           get_contents(call, values, export) &&
           (!writing->path || export_has_frames(export) ||
            check_output(call, writing->path, export)) &&
           export_prepare(&call->context.job, export);
}

/* `path` may be NULL. Call export_free whatever this returns. */
static bool prepare_writing(Call *call, Arguments arguments, int skipped, Tcl_Obj *format,
                            Tcl_Obj *path, Writing *writing)
{
    Tcl_Obj *values[OPTION_COUNT] = {[FORMAT] = format};
    *writing = begin_writing(call, path);
    return get_options(call, arguments, skipped, OPTIONS, values) &&
           get_output_format(call, values[FORMAT], path, &writing->export.format) &&
           prepare_export(writing, values);
}

static bool keep_diagnostics(const Writing *writing)
{
    return !writing->variable ||
           Tcl_ObjSetVar2(writing->call->interp, writing->variable, NULL,
                          new_diagnostics(&writing->export.diagnostics), TCL_LEAVE_ERR_MSG);
}

static bool return_warnings(const Writing *writing)
{
    return keep_diagnostics(writing) &&
           call_returns(writing->call, new_messages(&writing->export.diagnostics));
}

static bool write_output(Sink *sink, void *context)
{
    const Writing *writing = context;
    return format_write(sink, writing->export.format, &writing->export.output) &&
           call_finish_progress(writing->call);
}

static bool write_to(Writing *writing, PushBytes *push, void *context)
{
    Sink sink = {.job = &writing->call->context.job, .push = push, .context = context};
    const bool written = write_output(&sink, writing);
    return sink_close(&sink) && written;
}

static bool write_frame(Sink *sink, void *context)
{
    const Export *export = context;
    return format_write(sink, export->format, &export->output);
}

/* step.png becomes step-07.png. */
static Tcl_Obj *new_frame_path(Tcl_Obj *whole, uint32_t number, uint32_t count)
{
    const char *name = Tcl_GetString(whole);
    const char *dot = strrchr(name, '.');
    const char *extension = dot && !strchr(dot, '/') ? dot : name + strlen(name);
    Tcl_Obj *path = Tcl_NewStringObj(name, (Tcl_Size)(extension - name));
    Tcl_AppendPrintfToObj(path, "-%0*d%s", (int)log10(count) + 1, (int)number, extension);
    return path;
}

static bool check_frames(const Writing *writing, uint32_t count)
{
    Call *call = writing->call;
    Tcl_Obj *list = Tcl_NewObj();
    Arguments paths = {0};
    for (uint32_t number = 1; number <= count; number++) {
        list_add(list, new_frame_path(writing->path, number, count));
    }
    const bool ok = get_list(call, list, &paths) && check_outputs(call, paths, &call->self->inputs);
    discard(list);
    return ok;
}

/* The progress script is called only between frames. */
static bool save_frame(void *context, uint32_t number, uint32_t count)
{
    Writing *writing = context;
    Call *call = writing->call;
    Export *export = &writing->export;
    if (number == 1 && !check_frames(writing, count)) {
        return false;
    }
    Tcl_Obj *path = new_frame_path(writing->path, number, count);
    Tcl_IncrRefCount(path);
    Tcl_Obj *progress = call->progress;
    Diagnostics repeated = {0};
    export->output.diagnostics = number == count ? &export->diagnostics : &repeated;
    call->progress = NULL;
    const bool ok = file_save(call, path, write_frame, export, export->output.diagnostics);
    call->progress = progress;
    diagnostics_free(&repeated);
    Tcl_DecrRefCount(path);
    job_phase(&call->context.job, 0, 1);
    return ok && job_tick(&call->context.job, number, count);
}

static bool save(Writing *writing)
{
    Call *call = writing->call;
    return export_has_frames(&writing->export)
               ? export_frames(&call->context.job, &writing->export, save_frame, writing) &&
                     call_finish_progress(call)
               : file_save(call, writing->path, write_output, writing,
                           &writing->export.diagnostics);
}

/* $maze write path ?-option value ...? */
bool write_method(Call *call, Arguments arguments)
{
    Writing writing;
    const bool ok = prepare_writing(call, arguments, 1, NULL, arguments.at[0], &writing) &&
                    save(&writing) && return_warnings(&writing);
    export_free(&writing.export);
    return ok;
}

/* $maze serialize format ?-option value ...? */
bool serialize_method(Call *call, Arguments arguments)
{
    Writing writing;
    Array bytes = {0};
    const bool ok = prepare_writing(call, arguments, 1, arguments.at[0], NULL, &writing) &&
                    write_to(&writing, push_to_array, &bytes) &&
                    check_bytes_fit(call, bytes.count) && keep_diagnostics(&writing) &&
                    call_returns(call, Tcl_NewByteArrayObj(bytes.items, (Tcl_Size)bytes.count));
    array_free(&bytes);
    export_free(&writing.export);
    return ok;
}

/* $maze draw photo ?-option value ...? */
bool draw_method(Call *call, Arguments arguments)
{
    Tcl_Obj *values[OPTION_COUNT] = {NULL};
    Writing writing = begin_writing(call, NULL);
    Export *export = &writing.export;
    Array bytes = {0};
    bool is_clear = false;
    bool ok = get_options(call, arguments, 1, OPTIONS, values) &&
              get_boolean(call, values[TRANSPARENT], &is_clear) &&
              check_photo(call, arguments.at[0]);
    if (ok && (values[FORMAT] || values[FRAMES])) {
        ok = job_fail(&call->context.job, "photo-has-no-format",
                      OPTIONS[values[FORMAT] ? FORMAT : FRAMES]);
    }
    export->format = is_clear ? format_for_path(text_of(".png")) : &PHOTO_FORMAT;
    ok = ok && prepare_export(&writing, values) &&
         check_photo_size(&call->context.job,
                          figure_of(call->maze, export->output.route, &export->styling).size) &&
         write_to(&writing, push_to_array, &bytes) &&
         fill_photo(call, arguments.at[0], export->format, &bytes) && return_warnings(&writing);
    array_free(&bytes);
    export_free(export);
    return ok;
}

/* console writechannel maze channel name ?-option value ...? */
bool writechannel_command(Call *call, Arguments arguments)
{
    ChannelStream stream;
    if (!get_self(call, arguments.at[0]) ||
        !hold_channel(call, arguments.at[1], arguments.at[2], &stream)) {
        return false;
    }
    Writing writing;
    const bool ok = prepare_writing(call, arguments, 3, NULL, NULL, &writing) &&
                    write_to(&writing, push_to_channel, &stream) && return_warnings(&writing);
    export_free(&writing.export);
    Tcl_UnregisterChannel(NULL, stream.channel);
    return ok;
}

/* draw size maze format ?-option value ...?: the width and height of that picture */
bool size_command(Call *call, Arguments arguments)
{
    if (!get_self(call, arguments.at[0])) {
        return false;
    }
    Writing writing;
    Export *export = &writing.export;
    const bool ok = prepare_writing(call, arguments, 2, arguments.at[1], NULL, &writing);
    if (ok) {
        const Point size = figure_of(call->maze, export->output.route, &export->styling).size;
        call_returns(call, new_pair(new_count((uint64_t)size.x), new_count((uint64_t)size.y)));
    }
    export_free(export);
    return ok;
}

static bool write_bytes(Sink *sink, void *value)
{
    const Text bytes = bytes_in(value);
    return sink_write(sink, bytes.bytes, bytes.length);
}

/* output save path bytes */
bool save_command(Call *call, Arguments arguments)
{
    return file_save(call, arguments.at[0], write_bytes, arguments.at[1], NULL);
}
