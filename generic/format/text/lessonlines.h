/*
 * A teacher's scene in our own format. Its lines are comments, "#: key text", so that every version
 * of mazegen reads the maze round them.
 */
#ifndef MAZEGEN_LESSONLINES_H
#define MAZEGEN_LESSONLINES_H

#include "base/lines.h"
#include "grid/maze.h"

typedef struct LessonReader {
    Lesson taken;                /* owned until it is handed over */
    uint64_t malformed, surplus; /* the first line that was left out as such, or 0 */
} LessonReader;

/* Fails only for want of memory: no comment may keep a file from opening. */
bool lesson_read_comment(LessonReader *reader, const Lines *lines, Text comment);

/* Gives the maze its lesson, and a warning for what was left out of it. */
bool lesson_hand_over(LessonReader *reader, Job *job, Maze *maze);

void lesson_write_comments(Sink *sink, const Lesson *lesson);

#endif
