/* Which parts of a window need repainting after some steps of a trace. */
#ifndef MAZEGEN_DAMAGE_H
#define MAZEGEN_DAMAGE_H

#include "render/scene.h"

typedef struct Patch {
    int32_t left, top, width, height; /* in pixels */
} Patch;

enum { MOST_PATCHES = 24 };

/* Fills an array of Patch, with few enough to hand each to the window system. */
bool damage_find(Job *job, const Scene *scene, const Recording *recording, Range steps, Point size,
                 Array *patches);

#endif
