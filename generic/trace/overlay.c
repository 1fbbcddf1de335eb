/* The planes of an overlay, and gradients. */
#include "trace/overlay.h"

#include "grid/flood.h"

const char *const MARK_NAMES[] = {"none", "frontier", "visited", "current", "trail", "route", NULL};

bool overlay_add_plane(Job *job, Overlay *overlay, const Grid *grid, Plane plane)
{
    if (plane == PLANE_MARK) {
        overlay->marks = overlay->marks ? overlay->marks : memory_take(job, grid->size, 1);
        return overlay->marks != NULL;
    }
    uint32_t **words = &overlay->words[plane];
    *words = *words ? *words : memory_take(job, grid->size, sizeof **words);
    return *words != NULL;
}

void overlay_free(Overlay *overlay)
{
    memory_free(overlay->marks);
    for (Plane plane = 0; plane < PLANE_COUNT; plane++) {
        memory_free(overlay->words[plane]);
    }
    *overlay = (Overlay){0};
}

bool overlay_measure(Job *job, Overlay *overlay, const Grid *grid, const Cell *sources,
                     size_t count)
{
    Flood flood;
    if (flood_open(job, &flood, grid) && overlay_add_plane(job, overlay, grid, PLANE_DISTANCE)) {
        flood.moves = overlay->words[PLANE_DISTANCE];
        for (size_t i = 0; i < count; i++) {
            flood_add(&flood, sources[i]);
        }
        flood_run(job, &flood);
        for (uint32_t i = 0; i < flood.count && job_pace(job, i, 1, 1); i++) {
            flood.moves[flood.order[i]] |= WORD_WHOLE;
        }
        overlay->farthest = flood.depth;
    }
    flood_close(&flood);
    return job->status == STATUS_OK;
}
