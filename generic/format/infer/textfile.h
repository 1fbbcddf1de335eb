/* A text file held whole, for readers that must look round before they know what a line is. */
#ifndef MAZEGEN_TEXTFILE_H
#define MAZEGEN_TEXTFILE_H

#include "base/diagnostics.h"
#include "base/lines.h"
#include "format/infer/legend.h"

typedef struct Line {
    Text text; /* as it stands, without its line end */
    uint64_t number;
} Line;

typedef struct TextFile {
    Job *job;
    Array bytes;   /* of char: the lines, each followed by a newline */
    Array lines;   /* of Line */
    bool was_wide; /* it had full-width characters */
} TextFile;

/*
 * `cell_bytes` is the most text that a cell may take. Full-width characters become ASCII, unless
 * the user's legend has such characters. Call text_file_free whatever this returns.
 */
bool text_file_read(TextFile *file, Lines *lines, size_t cell_bytes, const Legend *legend);
void text_file_free(TextFile *file);

static inline Line *file_line(const TextFile *file, size_t index)
{
    return (Line *)file->lines.items + index;
}

/* How many bytes the two begin with alike, in either letter case. */
size_t common_prefix(Text one, Text other);

/* Whether a list with blanks between its words has this one, in either letter case. */
bool is_listed_word(const char *list, Text word);

/* Whether a line is made of words, as far as can be told without its neighbours. */
bool reads_as_words(Text line);

/* Words after "#", "//" or the like. */
bool is_comment(Text line);

/* Like diagnose_line, for what may be said of any number of lines: only the first few are told. */
#define note_line(job, diagnostics, ...) \
    (void)((diagnostics)->list.count >= 12 || diagnose_line(job, diagnostics, __VA_ARGS__))

#endif
