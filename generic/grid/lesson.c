/* The lines of a teacher's scene. */
#include "grid/lesson.h"

#include "base/limit.h"
#include "base/lines.h"

Text lesson_take_key(Text *text)
{
    Text key = {text->bytes, 0};
    while (key.length < text->length && (is_letter(key.bytes[key.length]) ||
                                         (key.length > 0 && is_digit(key.bytes[key.length])))) {
        key.length++;
    }
    *text = (Text){text->bytes + key.length, text->length - key.length};
    return key;
}

static size_t stored_length(Text key, Text line)
{
    return key.length + 1 + line.length + 1;
}

bool lesson_has_room(const Lesson *lesson, Text key, Text line)
{
    return lesson->lines.count + stored_length(key, line) <= MAX_LESSON_BYTES;
}

bool lesson_add_line(Job *job, Lesson *lesson, Text key, Text line)
{
    if (!lesson_has_room(lesson, key, line)) {
        return job_fail(job, "scene-too-long", MAX_LESSON_BYTES >> 10);
    }
    char *const first = array_extend(job, &lesson->lines, stored_length(key, line), 1);
    if (!first) {
        return false;
    }
    size_t length = 0;
    for (size_t i = 0; i < key.length; i++) {
        first[length++] = lower_case(key.bytes[i]);
    }
    first[length++] = ' ';
    for (size_t i = 0; i < line.length; i++) {
        const char letter = line.bytes[i];
        first[length++] = (char)((uint8_t)letter < ' ' && letter != '\t' ? ' ' : letter);
    }
    Text trimmed;
    head_take_line(&(Text){first, length}, &trimmed);
    length = trimmed.length;
    first[length++] = '\n';
    lesson->lines.count -= stored_length(key, line) - length;
    return true;
}

bool lesson_copy(Job *job, Lesson *copy, const Lesson *lesson)
{
    const size_t count = lesson->lines.count;
    char *bytes = count > 0 ? memory_copy(job, lesson->lines.items, count, 1) : NULL;
    *copy = (Lesson){bytes ? (Array){bytes, count, count} : (Array){0}};
    return bytes || count == 0;
}
