/*
 * Leptonica's images, held until their tray is emptied. Its calls give NULL for NULL, so a chain of
 * them needs no checks: after a failure or a cancellation the rest of it does nothing.
 */
#ifndef MAZEGEN_TRAY_H
#define MAZEGEN_TRAY_H

#include <allheaders.h>

#include "grid/grid.h"

typedef struct Tray {
    Job *job;
    double last_fraction; /* of the job's progress, which creeps towards it with each image */
    Array held;           /* of PIX * */
} Tray;

/* Takes a new image. NULL, with the job failed, if there is none or the job is to stop. */
PIX *tray_keep(Tray *tray, PIX *image);
void tray_empty(Tray *tray);

/* Frees one of its images early, and leaves NULL in its place. */
void tray_drop(Tray *tray, PIX **image);

static inline Tray tray_beside(const Tray *tray)
{
    return (Tray){tray->job, tray->last_fraction, {0}};
}

static inline bool tray_is_sound(const Tray *tray)
{
    return tray->job->status == STATUS_OK;
}

/* An image, for loops over its pixels. That of NULL has none. */
typedef struct Layer {
    l_uint32 *words;
    int32_t width, height;
    size_t stride;
} Layer;

Layer layer_of(PIX *image);

static inline l_uint32 *layer_row(const Layer *layer, int32_t y)
{
    return layer->words + (size_t)y * layer->stride;
}

static inline bool layer_holds(const Layer *layer, Place place)
{
    return place.x >= 0 && place.y >= 0 && place.x < layer->width && place.y < layer->height;
}

/* Both are 0 beyond the image. */
static inline bool layer_bit(const Layer *layer, Place place)
{
    return layer_holds(layer, place) && l_getDataBit(layer_row(layer, place.y), place.x);
}

static inline int layer_byte(const Layer *layer, Place place)
{
    return layer_holds(layer, place) ? l_getDataByte(layer_row(layer, place.y), place.x) : 0;
}

static inline Place place_of(Point point)
{
    return (Place){coordinate_below(point.x), coordinate_below(point.y)};
}

#endif
