/*
 * A teacher's scene in our own format. Its lines are comments, "#: key text", so that every version
 * of mazegen reads the maze round them.
 */
#ifndef MAZEGEN_ANNOTATIONLINES_H
#define MAZEGEN_ANNOTATIONLINES_H

#include "base/lines.h"
#include "grid/maze.h"

typedef struct AnnotationsReader {
    Annotations taken;           /* owned until it is handed over */
    uint64_t malformed, surplus; /* the first line that was left out as such, or 0 */
} AnnotationsReader;

/* Fails only for want of memory: no comment may keep a file from opening. */
bool annotations_read_comment(AnnotationsReader *reader, const Lines *lines, Text comment);

/* Gives the maze its annotations, and a warning for what was left out of it. */
bool annotations_hand_over(AnnotationsReader *reader, Job *job, Maze *maze);

void annotations_write_comments(Sink *sink, const Annotations *annotations);

#endif
