/* A robot's occupancy map, as ROS's map server has it: any picture, and a YAML file about it. */
#include "format/format.h"

/* The value of a key at the start of a line, without its quotes and its comment. */
static Text value_of_key(Text head, const char *key)
{
    Text line;
    text_take_prefix(&head, "\xEF\xBB\xBF");
    while (head_take_line(&head, &line)) {
        if (text_take_prefix(&line, key) && text_take_prefix(&line, ":")) {
            const char end = (char)(text_take_prefix(&line, "\"")  ? '"'
                                    : text_take_prefix(&line, "'") ? '\''
                                                                   : '#');
            return text_trim(text_take_field(&line, end));
        }
    }
    return text_of("");
}

static size_t score_description(Text head)
{
    return value_of_key(head, "image").length > 0 && value_of_key(head, "resolution").length > 0
               ? CERTAIN
               : 0;
}

static Maze *read_occupancy(Source *source, Reading *reading)
{
    const Text head = source_peek(source, 1 << 20);
    for (const Format *const *each = FORMATS; *each; each++) {
        const Format *format = *each;
        if (format != &OCCUPANCY_FORMAT && (format->is_picture || format->lacks) &&
            format_claims_bytes(format, head)) {
            if (!format_check_reader_built(source->job, format)) {
                return NULL;
            }
            if (format->read_bytes) {
                return format->read_bytes(source, reading);
            }
        }
    }
    if (!score_description(head)) {
        job_fail(source->job, "occupancy-not-a-picture");
        return NULL;
    }
    const Text negate = value_of_key(head, "negate");
    const PathExcerpt picture = path_excerpt(value_of_key(head, "image"));
    if (text_is(negate, "1") || text_is(negate, "true")) {
        job_fail(source->job, "occupancy-negated", picture.text);
    } else {
        job_fail(source->job, "occupancy-description", picture.text);
    }
    return NULL;
}

const Format OCCUPANCY_FORMAT = {
    .name = "occupancy",
    .title = "Occupancy map",
    .extensions = "",
    .is_picture = true,
    .score = score_description,
    .read_bytes = read_occupancy,
};
