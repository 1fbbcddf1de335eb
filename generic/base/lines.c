/* Cutting text into lines. */
#include "base/lines.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/limit.h"

enum { HEAD_BYTES = 1 << 16, END_OF_FILE_MARK = 0x1A };

static char terminator_of(Text head)
{
    return !memchr(head.bytes, '\n', head.length) &&
                   memchr(head.bytes, '\r', head.length - (head.length > 0))
               ? '\r'
               : '\n';
}

void lines_open(Lines *lines, Source *source)
{
    *lines = (Lines){.job = source->job};
    decoder_open(&lines->decoder, source);
    lines->terminator = terminator_of(lines_head(lines));
}

void lines_close(Lines *lines)
{
    decoder_close(&lines->decoder);
}

Text lines_head(Lines *lines)
{
    return source_peek(&lines->decoder.text, HEAD_BYTES);
}

static Text trim_line(Text line)
{
    while (line.length > 0) {
        const char last = line.bytes[line.length - 1];
        if (line.length > 1 && memcmp(line.bytes + line.length - 2, "\xC2\xA0", 2) == 0) {
            line.length -= 2; /* a no-break space, as copying from a web page leaves */
        } else if (is_blank(last) || last == '\r' || last == END_OF_FILE_MARK) {
            line.length--;
        } else {
            break;
        }
    }
    return line;
}

/* Searches a part at a time, since a text may have only one of the two line ends. */
static size_t line_length(Text text)
{
    const size_t part = 256;
    for (size_t done = 0; done < text.length; done += part) {
        const char *at = text.bytes + done;
        const size_t size = MIN(text.length - done, part);
        const char *newline = memchr(at, '\n', size);
        const char *carriage = memchr(at, '\r', newline ? (size_t)(newline - at) : size);
        if (carriage || newline) {
            return (size_t)((carriage ? carriage : newline) - text.bytes);
        }
    }
    return text.length;
}

bool head_take_line(Text *head, Text *line)
{
    *line = (Text){head->bytes, 0};
    while (line->length == 0 && head->length > 0) {
        size_t length = line_length(*head);
        *line = trim_line((Text){head->bytes, length});
        length += length < head->length;
        *head = (Text){head->bytes + length, head->length - length};
    }
    return line->length > 0;
}

bool lines_take(Lines *lines, Text *line)
{
    size_t searched = 0;
    for (;;) {
        const Text ready = source_peek(&lines->decoder.text, searched + 1);
        const char *end =
            memchr(ready.bytes + searched, lines->terminator, ready.length - searched);
        if (!lines_ok(lines) || ready.length == 0) {
            return false;
        }
        if (end || ready.length == searched) {
            *line = (Text){ready.bytes, end ? (size_t)(end - ready.bytes) : ready.length};
            source_consume(&lines->decoder.text, line->length + (end ? 1 : 0));
            while (line->length > 0 && (line->bytes[line->length - 1] == '\r' ||
                                        line->bytes[line->length - 1] == END_OF_FILE_MARK)) {
                line->length--;
            }
            lines->number++;
            return true;
        }
        searched = ready.length;
        if (searched > MAX_LINE_BYTES) {
            return job_fail(lines->job, "line-too-long", lines->number + 1, MAX_LINE_BYTES >> 20);
        }
    }
}

bool lines_next(Lines *lines, Text *line)
{
    for (uint32_t empty = 0; lines_take(lines, line); empty++) {
        const size_t untrimmed = line->length;
        *line = trim_line(*line);
        if (line->length > 0) {
            return true;
        }
        /* One empty line after each row is double spacing, and the rows are limited already. */
        if ((empty > 0 || untrimmed > 0) && !lines_skip(lines)) {
            break;
        }
    }
    return false;
}

bool lines_skip(Lines *lines)
{
    return ++lines->idle <= MAX_IDLE_LINES ||
           job_fail_at_line(lines->job, lines->number, "too-many-idle-lines", MAX_IDLE_LINES);
}

bool lines_fail_character(Lines *lines, Text line, size_t index, const char *expected)
{
    const uint8_t byte = (uint8_t)line.bytes[index];
    if (byte < ' ' || byte > '~') {
        char hex[sizeof "0xFF"];
        snprintf(hex, sizeof hex, "0x%02X", byte);
        return lines_fail(lines, "unexpected-byte", hex, index + 1, expected);
    }
    return lines_fail(lines, "unexpected-character", ((Text){line.bytes + index, 1}), index + 1,
                      expected);
}
