/* Whether a file that was read may be written over, or holds more than the new one would. */
#ifndef MAZEGEN_REWRITE_H
#define MAZEGEN_REWRITE_H

#include "api/export.h"

typedef enum Rewrite {
    REWRITE_KEEPS_ALL,
    REWRITE_LOSES_EXTRAS, /* the file holds more than a maze: a photo, layers of art, a title */
    REWRITE_LOSES_MAZE,   /* the new format cannot hold all of the file's maze */
} Rewrite;

/*
 * Reads the file again, as `reading` says if that is not NULL, and tries its maze in the format
 * of the export, which need not be prepared. What was edited since does not count. False if the job
 * failed.
 */
bool rewrite_judge(Source *file, const Reading *reading, const Export *export, Rewrite *verdict);

#endif
