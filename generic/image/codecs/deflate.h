/* zlib on the engine's memory and streams. */
#ifndef MAZEGEN_DEFLATE_H
#define MAZEGEN_DEFLATE_H

#include <zlib.h>

#include "base/stream.h"

z_stream zlib_stream_for(Job *job);

/* What is written to `sink` goes on to `push`, compressed. It must stay where it was opened. */
typedef struct Deflater {
    Sink sink;
    z_stream zlib;
    PushBytes *push;
    void *context;
} Deflater;

/* Call deflater_close whatever this returns. */
bool deflater_open(Job *job, Deflater *deflater, PushBytes *push, void *context);

/* Ends the stream. False if anything failed. */
bool deflater_close(Deflater *deflater);

#endif
