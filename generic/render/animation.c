/* Choosing the step of each frame. */
#include "render/animation.h"

bool animation_open(Job *job, Animation *animation, const Styling *styling, uint32_t most_frames)
{
    const size_t count = styling->trace ? MAX(styling->racer_count, 1) : 0;
    *animation = (Animation){.styling = *styling};
    animation->styling.on_original = false;
    animation->styling.is_frame = count > 0;
    for (size_t i = 0; i < count; i++) {
        const Trace *trace = i == 0 ? styling->trace : styling->racers[i].trace;
        Trace *own = &animation->traces[animation->trace_count++];
        own->recording = trace->recording;
        if (!cursor_copy(job, &own->cursor, &trace->cursor)) {
            return false;
        }
        animation->styling.trace = animation->traces;
        animation->styling.racers[i].trace = own;
        animation->steps = MAX(animation->steps, trace_length(trace));
    }
    animation->frame_count = MIN(animation->steps + 1, most_frames);
    return true;
}

void animation_close(Animation *animation)
{
    for (size_t i = 0; i < animation->trace_count; i++) {
        cursor_free(&animation->traces[i].cursor);
    }
}

void animation_seek(Animation *animation, uint32_t frame)
{
    const uint32_t last = animation->frame_count - 1;
    const uint64_t step =
        frame == last ? animation->steps : (uint64_t)animation->steps * frame / last;
    for (size_t i = 0; i < animation->trace_count; i++) {
        Trace *trace = &animation->traces[i];
        cursor_seek(&trace->cursor, &trace->recording, (uint32_t)MIN(step, trace_length(trace)));
    }
}
