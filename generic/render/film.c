/* Thinning traces to frames. */
#include "render/film.h"

bool film_open(Job *job, Film *film, const Styling *styling, uint32_t most_frames)
{
    const size_t count = styling->trace ? MAX(styling->racer_count, 1) : 0;
    *film = (Film){.styling = *styling};
    film->styling.on_original = false;
    film->styling.is_frame = count > 0;
    for (size_t i = 0; i < count; i++) {
        const Trace *trace = i == 0 ? styling->trace : styling->racers[i].trace;
        Trace *own = &film->traces[film->trace_count++];
        own->recording = trace->recording;
        if (!cursor_copy(job, &own->cursor, &trace->cursor)) {
            return false;
        }
        film->styling.trace = film->traces;
        film->styling.racers[i].trace = own;
        film->steps = MAX(film->steps, trace_length(trace));
    }
    film->frame_count = MIN(film->steps + 1, most_frames);
    return true;
}

void film_close(Film *film)
{
    for (size_t i = 0; i < film->trace_count; i++) {
        cursor_free(&film->traces[i].cursor);
    }
}

void film_seek(Film *film, uint32_t frame)
{
    const uint32_t last = film->frame_count - 1;
    const uint64_t step = frame == last ? film->steps : (uint64_t)film->steps * frame / last;
    for (size_t i = 0; i < film->trace_count; i++) {
        Trace *trace = &film->traces[i];
        cursor_seek(&trace->cursor, &trace->recording, (uint32_t)MIN(step, trace_length(trace)));
    }
}
