/* Reading and writing the comments that hold a scene. */
#include "format/text/annotationlines.h"

#include <inttypes.h>

#include "base/limit.h"

static const char MARK[] = "#:";
static const char NO_BREAK_SPACE[] = "\xC2\xA0"; /* as copying from a web page leaves */

bool annotations_read_comment(AnnotationsReader *reader, const Lines *lines, Text comment)
{
    if (reader->surplus != 0 || !text_take_prefix(&comment, MARK)) {
        return true;
    }
    text_take_prefix(&comment, NO_BREAK_SPACE);
    comment = text_trim(comment);
    const Text key = annotations_take_key(&comment);
    const Text gap = text_take_character(&comment); /* any further blanks are the text's own */
    if (key.length == 0 || (text_trim(gap).length > 0 && !text_starts_with(gap, NO_BREAK_SPACE))) {
        reader->malformed = reader->malformed != 0 ? reader->malformed : lines->number;
        return true;
    }
    if (!annotations_has_room(&reader->taken, key, comment)) {
        reader->surplus = lines->number;
        return true;
    }
    return annotations_add_line(lines->job, &reader->taken, key, comment);
}

bool annotations_hand_over(AnnotationsReader *reader, Job *job, Maze *maze)
{
    maze->annotations = reader->taken;
    reader->taken = (Annotations){0};
    /* In a maze that is no scene, such a line is a comment like any other. */
    const bool has_slip = reader->malformed != 0 && annotations_text(&maze->annotations).length > 0;
    return (!has_slip || diagnose_line(job, &maze->diagnostics, reader->malformed,
                                       "scene-line-malformed", MARK)) &&
           (reader->surplus == 0 || diagnose_line(job, &maze->diagnostics, reader->surplus,
                                                  "scene-cut", MAX_ANNOTATIONS_BYTES >> 10));
}

void annotations_write_comments(Sink *sink, const Annotations *annotations)
{
    for (Text rest = annotations_text(annotations); rest.length > 0;) {
        const Text line = text_take_field(&rest, '\n');
        sink_print(sink, "%s ", MARK);
        sink_write(sink, line.bytes, line.length);
        sink_print(sink, "\n");
    }
}
