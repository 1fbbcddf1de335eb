/* Holding images. */
#include "image/recognize/photo/tray.h"

PIX *tray_keep(Tray *tray, PIX *image)
{
    Job *job = tray->job;
    if (!image) {
        job_fail(job, "library-out-of-memory", "Leptonica");
        return NULL;
    }
    job_next_phase(job, 0.015, tray->last_fraction);
    PIX **slot = job->status == STATUS_OK && job_tick(job, 0, 1)
                     ? array_extend(job, &tray->held, 1, sizeof(PIX *))
                     : NULL;
    if (!slot) {
        pixDestroy(&image);
        return NULL;
    }
    return *slot = image;
}

void tray_empty(Tray *tray)
{
    for (size_t i = 0; i < tray->held.count; i++) {
        pixDestroy((PIX **)tray->held.items + i);
    }
    array_free(&tray->held);
}

void tray_drop(Tray *tray, PIX **image)
{
    PIX **held = tray->held.items;
    for (size_t i = 0; *image && i < tray->held.count; i++) {
        if (held[i] == *image) {
            pixDestroy(&held[i]);
            *image = NULL;
        }
    }
}

Layer layer_of(PIX *image)
{
    return image ? (Layer){pixGetData(image), pixGetWidth(image), pixGetHeight(image),
                           (size_t)pixGetWpl(image)}
                 : (Layer){0};
}
