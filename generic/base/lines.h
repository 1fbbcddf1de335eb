/*
 * Lines of text as people save them, with any line ends. Every text reader goes through here, so
 * that each accepts all of them.
 */
#ifndef MAZEGEN_LINES_H
#define MAZEGEN_LINES_H

#include "base/decode.h"

typedef struct Lines {
    Job *job;
    TextDecoder decoder;
    char terminator;
    uint64_t number; /* of the line last given, from 1 */
    uint32_t idle;
} Lines;

void lines_open(Lines *lines, Source *source);
void lines_close(Lines *lines);

/* The first few lines, still unread, for telling formats apart. The last may be cut short. */
Text lines_head(Lines *lines);

/* Splits the next line off such a head; like lines_next it trims the right end. */
bool head_take_line(Text *head, Text *line);

/*
 * The next line as it stands, without its line end; valid until the next call.
 * False at the end, and on failure, which the job then shows.
 */
bool lines_take(Lines *lines, Text *line);

/* Likewise the next line that is not empty, without trailing blanks. */
bool lines_next(Lines *lines, Text *line);

/* Call it for each comment or title passed over, so that an endless run of them ends. */
bool lines_skip(Lines *lines);

/* Like job_fail, about the current line. */
#define lines_fail(lines, ...) job_fail_at_line((lines)->job, MAX((lines)->number, 1), __VA_ARGS__)

/* The same, naming the character at `index` of the line as one that does not belong. */
bool lines_fail_character(Lines *lines, Text line, size_t index, const char *expected);

static inline bool lines_ok(const Lines *lines)
{
    return lines->job->status == STATUS_OK;
}

#endif
