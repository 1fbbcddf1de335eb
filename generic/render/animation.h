/* The frames of an animation. An animation has cursors of its own, and leaves the traces' alone. */
#ifndef MAZEGEN_ANIMATION_H
#define MAZEGEN_ANIMATION_H

#include "render/figure.h"

typedef struct Animation {
    Styling styling;           /* of the present frame; it points to the traces below */
    Trace traces[MOST_RACERS]; /* each owns its cursor, and borrows its recording */
    size_t trace_count;
    uint32_t steps; /* of the longest trace */
    uint32_t frame_count;
} Animation;

/* The animation must stay where it is. Call animation_close whatever this returns. */
bool animation_open(Job *job, Animation *animation, const Styling *styling, uint32_t most_frames);
void animation_close(Animation *animation);

/* The first frame is of step 0, the last of the end, and the others lie evenly between. */
void animation_seek(Animation *animation, uint32_t frame);

#endif
