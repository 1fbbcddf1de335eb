/* Whether a file that was read may be written over, or holds more than the new one would. */
#ifndef MAZEGEN_REWRITE_H
#define MAZEGEN_REWRITE_H

#include "api/export.h"

/*
 * Reads the file again, as `reading` says if that is not NULL, and tries its maze in the format
 * of the export, which need not be prepared. Fails if the file holds more than a maze, such as a
 * photo or a title, or if that format cannot hold all of it. What was edited since does not count.
 */
bool rewrite_check(Job *job, Path *path, const Reading *reading, const Export *export);

#endif
