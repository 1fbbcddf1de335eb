/*
 * What makes a maze a teacher's scene: its title, note, solvers and views. The engine only carries
 * them, as lines of a key and its text. A text of several lines repeats its key.
 */
#ifndef MAZEGEN_LESSON_H
#define MAZEGEN_LESSON_H

#include "base/memory.h"
#include "base/text.h"

typedef struct Lesson {
    Array lines; /* of char: "key text\n" in UTF-8, again and again */
} Lesson;

/* Takes a letter and then any letters and digits from the front. Empty if there is no letter. */
Text lesson_take_key(Text *text);

/* Whether one more line would stay within the limit. */
bool lesson_has_room(const Lesson *lesson, Text key, Text line);

/* As a file will give it back: the key in lower case, with no control character or last blank. */
bool lesson_add_line(Job *job, Lesson *lesson, Text key, Text line);

bool lesson_copy(Job *job, Lesson *copy, const Lesson *lesson);

static inline void lesson_free(Lesson *lesson)
{
    array_free(&lesson->lines);
}

/* Empty if the maze is no scene. */
static inline Text lesson_text(const Lesson *lesson)
{
    return (Text){lesson->lines.items, lesson->lines.count};
}

#endif
