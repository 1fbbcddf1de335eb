/* Comparing a file with what its maze would be written as. */
#include "api/rewrite.h"

#include <string.h>

#include "image/original.h"
#include "solve/index/index.h"

/* A trial that fails is an answer, and no error, unless the job itself has to stop. */
static bool end_trial(Job *job, const Job *trial)
{
    if (trial->status == STATUS_MEMORY || trial->status == STATUS_CANCELED) {
        job_fail_with(job, &trial->failure);
    }
    return trial->status == STATUS_OK;
}

static bool has_warning(const Diagnostics *diagnostics)
{
    bool found = false;
    for (size_t i = 0; i < diagnostics->list.count; i++) {
        found |= diagnostics_at(diagnostics, i)->diagnostic.message->level != LEVEL_NOTE;
    }
    return found;
}

/* NULL if the bytes are no maze. Sets the format that they have. */
static Maze *read_again(Job *job, Text bytes, const Reading *earlier, const Format **format)
{
    Job trial = *job;
    Reading reading = {0};
    if (earlier) {
        reading.format = earlier->format;
        reading.legend = earlier->legend;
        memcpy(reading.layer, earlier->layer, sizeof reading.layer);
    }
    Source source = {.job = &trial, .pull = pull_from_text, .context = &bytes};
    Maze *maze = format_read(&source, &reading);
    source_close(&source);
    if (maze) {
        maze_settle_markers(&trial, maze);
    }
    *format = reading.format;
    if (end_trial(job, &trial)) {
        return maze;
    }
    maze_free(maze);
    return NULL;
}

/* Returns whether that worked without a warning. The caller frees the bytes. */
static bool write_again(Job *job, const Maze *maze, const Format *format, const Theme *theme,
                        RouteChoice route, Array *bytes)
{
    Job trial = *job;
    Index index = {0};
    Export export = {.maze = maze,
                     .format = format,
                     .styling = styling_usual(),
                     .route = route,
                     .index = &index};
    Sink sink = {.job = &trial, .push = push_to_array, .context = bytes};
    export.styling.theme = theme ? *theme : export.styling.theme;
    const bool written =
        export_prepare(&trial, &export) && format_write(&sink, format, &export.output);
    const bool is_whole = sink_close(&sink) && written && !has_warning(&export.diagnostics);
    export_free(&export);
    index_clear(&index);
    return end_trial(job, &trial) && is_whole;
}

typedef struct Tally {
    int64_t lines, width; /* those that are not empty, and the characters of the longest */
    int64_t symbols;      /* different characters, without blanks, commas and our route's marks */
    int64_t repeated;     /* those of them that occur more than once */
    bool has_blank, has_route;
} Tally;

static void tally_symbol(Tally *tally, uint8_t *counts, Text symbol)
{
    const uint8_t *last = (const uint8_t *)symbol.bytes + symbol.length - 1;
    uint8_t *count = &counts[*last | (symbol.length > 1 ? (unsigned)last[-1] << 8 : 0)];
    if (*count == 2) {
        return;
    }
    ++*count;
    if (is_blank(symbol.bytes[0])) {
        tally->has_blank = true;
    } else if (text_is(symbol, "*") || text_is(symbol, "•")) {
        tally->has_route = true;
    } else if (!text_is(symbol, ",") && !text_is(symbol, ";")) {
        tally->symbols += *count == 1;
        tally->repeated += *count == 2;
    }
}

static Tally tally_of(Job *job, Text bytes)
{
    Tally tally = {0};
    uint8_t *counts = memory_take(job, UINT16_MAX + 1, 1); /* by a character's last two bytes */
    Source source = {.job = job, .pull = pull_from_text, .context = &bytes};
    Lines lines;
    Text line;
    lines_open(&lines, &source);
    while (counts && lines_next(&lines, &line)) {
        int64_t width = 0;
        for (; line.length > 0; width++) {
            tally_symbol(&tally, counts, text_take_character(&line));
        }
        tally.lines++;
        tally.width = MAX(tally.width, width);
    }
    lines_close(&lines);
    source_close(&source);
    memory_free(counts);
    return tally;
}

/*
 * Any characters may draw a grid. But a line more than we would write is a title, a comment or
 * other data, and a symbol more is a route, or a kind of cell that the maze does not know.
 */
static bool is_bare_grid(Job *job, Text file, const Maze *maze, const Format *format,
                         bool has_new_route)
{
    Array bytes = {0};
    write_again(job, maze, format, NULL, ROUTE_IF_GIVEN, &bytes);
    const Tally theirs = tally_of(job, file);
    const Tally ours = tally_of(job, (Text){bytes.items, bytes.count});
    array_free(&bytes);
    /* In longer lines than ours, blanks only part the cells. */
    const int blanks = theirs.width <= ours.width ? theirs.has_blank - ours.has_blank : 0;
    const int more = blanks + (theirs.has_route && !has_new_route);
    const int guessed = maze->start_guessed + maze->end_guessed;
    return theirs.lines <= ours.lines &&
           (format->legend == LEGEND_UNUSED || (theirs.symbols + more <= ours.symbols - guessed &&
                                                theirs.repeated + more <= ours.repeated));
}

static bool is_as_we_write_it(Job *job, Text file, const Maze *maze, const Format *format,
                              RouteChoice route)
{
    Array bytes = {0};
    write_again(job, maze, format, NULL, route, &bytes);
    const bool is_same = bytes.count > 0 && text_equals(file, (Text){bytes.items, bytes.count});
    array_free(&bytes);
    return is_same;
}

/* Our PNG of a route over a photo carries its maze too, and must keep the photo. */
static bool is_photo(const OriginalPicture *picture)
{
    const double *view = picture->view.at;
    return picture->grain == GRAIN_PIXELS || view[1] != 0 || view[3] != 0 || view[6] != 0 ||
           view[7] != 0;
}

static bool holds_only_maze(Job *job, Text file, const Maze *maze, const Format *format,
                            const Export *export)
{
    /* Any other picture has only its pixels, and a route drawn over those cannot be taken off. */
    if (maze->original) {
        return maze->original->is_sealed &&
               (export->styling.on_original || !is_photo(maze->original));
    }
    if (format == &MAZEGEN_FORMAT) {
        return true;
    }
    if (!format->write || has_warning(&maze->diagnostics)) {
        return false;
    }
    const bool has_new_route =
        export->format->holds & HOLDS_ROUTE && export->route != ROUTE_NEVER &&
        (export->route == ROUTE_ALWAYS || export->has_path || export->styling.trace);
    /* The others have room for anything, on any number of lines. */
    if (format->read_text && !format->has_layers && !(format->holds & HOLDS_SHAPES)) {
        return is_bare_grid(job, file, maze, format, has_new_route);
    }
    return is_as_we_write_it(job, file, maze, format, ROUTE_NEVER) ||
           (has_new_route && is_as_we_write_it(job, file, maze, format, ROUTE_ALWAYS));
}

/* No writer warns that a seed is lost, or that a picture gives back only what its pixels tell. */
static bool holds_all_of(Job *job, const Maze *maze, const Format *old, const Format *format,
                         const Theme *theme)
{
    Array bytes = {0};
    const bool keeps_seed = !maze->has_seed || format->holds & HOLDS_SHAPES;
    const bool holds = (format == old || (!format->is_picture && keeps_seed)) &&
                       write_again(job, maze, format, theme, ROUTE_NEVER, &bytes);
    array_free(&bytes);
    return holds;
}

static void compare(Source *file, const char *name, const Reading *reading, const Export *export)
{
    const Format *format = export->format;
    Job *job = file->job;
    if (format == &MAZEGEN_FORMAT && format->score(source_peek(file, 4096)) == CERTAIN) {
        return;
    }
    const Text bytes = source_peek(file, SIZE_MAX);
    const Format *old = NULL;
    Maze *maze = job->status == STATUS_OK ? read_again(job, bytes, reading, &old) : NULL;
    if (!maze || !holds_only_maze(job, bytes, maze, old, export)) {
        job_fail(job, "input-holds-more", name);
    } else if (!holds_all_of(job, maze, old, format, &export->styling.theme)) {
        job_fail(job, "format-holds-less", name);
    }
    maze_free(maze);
}

bool rewrite_check(Job *job, Path *path, const Reading *reading, const Export *export)
{
    File file;
    if (!file_open(job, path, &file)) {
        return false;
    }
    Source source = {.job = job, .pull = pull_from_file, .context = &file};
    job_phase(job, 0, 0);
    compare(&source, path->name, reading, export);
    job_phase(job, 0, 1);
    source_close(&source);
    system_close(file.descriptor);
    return job->status == STATUS_OK;
}
