/* Byte streams. Readers and writers see nothing else, so they know no files and no Tcl. */
#ifndef MAZEGEN_STREAM_H
#define MAZEGEN_STREAM_H

#include "base/memory.h"
#include "base/text.h"

/* Returns how many bytes it gave, 0 at the end, or -1 after failing the job. */
typedef ptrdiff_t PullBytes(Job *job, void *context, char *bytes, size_t room);

typedef struct Source {
    Job *job;
    PullBytes *pull;
    void *context;
    uint64_t pulled, total; /* `total` is only for progress, and 0 if unknown */
    Array buffer;           /* of char */
    size_t used;            /* bytes of `buffer` already consumed */
    bool ended;
} Source;

/* The unconsumed bytes: at least `count`, unless the stream ends or fails first. */
Text source_peek(Source *source, size_t count);

/* Returns fewer than `count` only at the end or on failure. */
size_t source_read(Source *source, void *bytes, size_t count);

static inline void source_consume(Source *source, size_t count)
{
    source->used += count;
}

static inline void source_close(Source *source)
{
    array_free(&source->buffer);
}

/* A `pull` whose context is a Text. */
PullBytes pull_from_text;

/* Returns false after failing the job. */
typedef bool PushBytes(Job *job, void *context, const char *bytes, size_t count);

/* Failure stays in the job and later writes do nothing, so a writer need only check now and then.
 */
typedef struct Sink {
    Job *job;
    PushBytes *push;
    void *context;
    Array buffer; /* of char */
} Sink;

/* Room for exactly `count` bytes, which the caller must fill; NULL on failure. */
char *sink_claim(Sink *sink, size_t count);
bool sink_write(Sink *sink, const void *bytes, size_t count);
bool sink_print(Sink *sink, const char *format, ...) PRINTF_LIKE(2, 3);

/* Pushes what is left and frees the buffer. False if anything failed. */
bool sink_close(Sink *sink);

/* A `push` whose context is an Array of char. It holds no more than a Tcl value can. */
PushBytes push_to_array;

#endif
