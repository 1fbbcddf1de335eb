/* A text file held whole, for readers that must look round before they know what a line is. */
#ifndef MAZEGEN_PAGE_H
#define MAZEGEN_PAGE_H

#include "base/diagnostics.h"
#include "base/lines.h"

typedef struct Line {
    Text text; /* as it stands, without its line end */
    uint64_t number;
} Line;

typedef struct Page {
    Job *job;
    Array bytes; /* of char: the lines, each followed by a newline */
    Array lines; /* of Line */
} Page;

/* `cell_bytes` is the most text that a cell may take. Call page_free whatever this returns. */
bool page_read(Page *page, Lines *lines, size_t cell_bytes);
void page_free(Page *page);

static inline Line *page_line(const Page *page, size_t index)
{
    return (Line *)page->lines.items + index;
}

/* Whether a line is made of words, as far as can be told without its neighbours. */
bool reads_as_words(Text line);

/* Words after "#", "//" or the like. */
bool is_comment(Text line);

/* Like diagnose_line, for what may be said of any number of lines: only the first few are told. */
#define note_line(job, diagnostics, ...) \
    (void)((diagnostics)->list.count >= 12 || diagnose_line(job, diagnostics, __VA_ARGS__))

#endif
