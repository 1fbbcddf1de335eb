/* Buffered byte streams. */
#include "base/stream.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/limit.h"

enum { CHUNK = 1 << 16 };

static void pull_chunk(Source *source)
{
    Array *buffer = &source->buffer;
    if (source->used > 0) {
        buffer->count -= source->used;
        memmove(buffer->items, (char *)buffer->items + source->used, buffer->count);
        source->used = 0;
    }
    ptrdiff_t count = -1;
    if (array_reserve(source->job, buffer, buffer->count + CHUNK, 1) &&
        job_tick(source->job, source->pulled, source->total)) {
        count = source->pull(source->job, source->context, (char *)buffer->items + buffer->count,
                             CHUNK);
    }
    source->ended = count <= 0;
    if (count > 0) {
        buffer->count += (size_t)count;
        source->pulled += (uint64_t)count;
    }
    if (source->pulled > MAX_FILE_BYTES) {
        source->ended = true;
        job_fail(source->job, "file-too-long");
    }
}

Text source_peek(Source *source, size_t count)
{
    while (source->buffer.count - source->used < count && !source->ended) {
        pull_chunk(source);
    }
    if (!source->buffer.items) {
        return text_of("");
    }
    return (Text){(const char *)source->buffer.items + source->used,
                  source->buffer.count - source->used};
}

size_t source_read(Source *source, void *bytes, size_t count)
{
    size_t done = 0;
    while (done < count) {
        const Text ready = source_peek(source, 1);
        const size_t piece = MIN(ready.length, count - done);
        if (piece == 0) {
            break;
        }
        memcpy((char *)bytes + done, ready.bytes, piece);
        source_consume(source, piece);
        done += piece;
    }
    return done;
}

ptrdiff_t pull_from_text(Job *job, void *context, char *bytes, size_t room)
{
    Text *text = context;
    const size_t count = MIN(room, text->length);
    memcpy(bytes, text->bytes, count);
    *text = (Text){text->bytes + count, text->length - count};
    return (ptrdiff_t)count;
}

static bool flush(Sink *sink)
{
    const size_t count = sink->buffer.count;
    sink->buffer.count = 0;
    return sink->job->status == STATUS_OK &&
           (count == 0 || sink->push(sink->job, sink->context, sink->buffer.items, count));
}

char *sink_claim(Sink *sink, size_t count)
{
    if (sink->job->status != STATUS_OK || (sink->buffer.count >= CHUNK && !flush(sink))) {
        return NULL;
    }
    return array_extend(sink->job, &sink->buffer, count, 1);
}

bool sink_write(Sink *sink, const void *bytes, size_t count)
{
    char *room = sink_claim(sink, count);
    if (room && count > 0) {
        memcpy(room, bytes, count);
    }
    return room != NULL;
}

bool sink_print(Sink *sink, const char *format, ...)
{
    char line[2 * MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return sink_write(sink, line, strlen(line));
}

bool sink_close(Sink *sink)
{
    const bool ok = flush(sink);
    array_free(&sink->buffer);
    return ok;
}

bool push_to_array(Job *job, void *context, const char *bytes, size_t count)
{
    Array *array = context;
    if (array->count + count > MAX_RESULT_BYTES) {
        return job_fail(job, "result-too-large", MAX_RESULT_BYTES >> 20);
    }
    char *room = array_extend(job, array, count, 1);
    if (room && count > 0) {
        memcpy(room, bytes, count);
    }
    return room != NULL;
}
