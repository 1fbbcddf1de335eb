/* The frames of an animation. A film has cursors of its own, and leaves the traces' alone. */
#ifndef MAZEGEN_FILM_H
#define MAZEGEN_FILM_H

#include "render/figure.h"

typedef struct Film {
    Styling styling;           /* of the present frame; it points to the traces below */
    Trace traces[MOST_RACERS]; /* each owns its cursor, and borrows its recording */
    size_t trace_count;
    uint32_t steps; /* of the longest trace */
    uint32_t frame_count;
} Film;

/* The film must stay where it is. Call film_close whatever this returns. */
bool film_open(Job *job, Film *film, const Styling *styling, uint32_t most_frames);
void film_close(Film *film);

/* The first frame is of step 0, the last of the end, and the others lie evenly between. */
void film_seek(Film *film, uint32_t frame);

#endif
