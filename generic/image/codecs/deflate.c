/* Compressing a stream. */
#include "image/codecs/deflate.h"

static voidpf zlib_take(voidpf job, uInt count, uInt size)
{
    return memory_take(job, count, size);
}

static void zlib_give(voidpf job, voidpf block)
{
    memory_free(block);
}

z_stream zlib_stream_for(Job *job)
{
    return (z_stream){.zalloc = zlib_take, .zfree = zlib_give, .opaque = job};
}

/* With no bytes, ends the stream. */
static bool push_deflated(Job *job, void *context, const char *bytes, size_t count)
{
    Deflater *deflater = context;
    z_stream *zlib = &deflater->zlib;
    char chunk[1 << 15];
    zlib->next_in = (Bytef *)bytes;
    zlib->avail_in = (uInt)count;
    do {
        zlib->next_out = (Bytef *)chunk;
        zlib->avail_out = sizeof chunk;
        deflate(zlib, count > 0 ? Z_NO_FLUSH : Z_FINISH);
        if (zlib->avail_out < sizeof chunk &&
            !deflater->push(job, deflater->context, chunk, sizeof chunk - zlib->avail_out)) {
            return false;
        }
    } while (zlib->avail_out == 0);
    return true;
}

bool deflater_open(Job *job, Deflater *deflater, PushBytes *push, void *context)
{
    *deflater = (Deflater){{.job = job, .push = push_deflated, .context = deflater},
                           zlib_stream_for(job),
                           push,
                           context};
    return deflateInit(&deflater->zlib, 3) == Z_OK ||
           job_fail(job, "library-out-of-memory", "zlib");
}

bool deflater_close(Deflater *deflater)
{
    const bool ok =
        sink_close(&deflater->sink) && push_deflated(deflater->sink.job, deflater, NULL, 0);
    deflateEnd(&deflater->zlib);
    return ok;
}
