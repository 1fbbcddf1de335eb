/* Decoding text and cutting it into lines. */
#include "format/lines.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/limit.h"

enum { HEAD_BYTES = 1 << 16, END_OF_FILE_MARK = 0x1A };

/* A surrogate is encoded on its own. No grid holds one, and titles are passed over. */
static size_t encode_utf8(unsigned unit, char *bytes)
{
    if (unit < 0x80) {
        bytes[0] = (char)unit;
        return 1;
    }
    if (unit < 0x800) {
        bytes[0] = (char)(0xC0 | unit >> 6);
        bytes[1] = (char)(0x80 | (unit & 0x3F));
        return 2;
    }
    bytes[0] = (char)(0xE0 | unit >> 12);
    bytes[1] = (char)(0x80 | (unit >> 6 & 0x3F));
    bytes[2] = (char)(0x80 | (unit & 0x3F));
    return 3;
}

static ptrdiff_t pull_from_utf16(Job *job, void *context, char *bytes, size_t room)
{
    Lines *lines = context;
    const Text raw = source_peek(lines->raw, 2);
    const uint8_t *pair = (const uint8_t *)raw.bytes;
    const size_t units = MIN(raw.length / 2, room / 3);
    size_t count = 0;
    for (size_t i = 0; i < units; i++, pair += 2) {
        count += encode_utf8((unsigned)pair[!lines->big_endian] << 8 | pair[lines->big_endian],
                             bytes + count);
    }
    source_consume(lines->raw, 2 * units);
    return job->status == STATUS_OK ? (ptrdiff_t)count : -1;
}

static bool starts_with(Text text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.bytes, prefix, strlen(prefix)) == 0;
}

/* Without a byte order mark, UTF-16 shows by the zero half of each ASCII character. */
static bool is_utf16(Text start, bool big_endian)
{
    const size_t high = !big_endian;
    return starts_with(start, big_endian ? "\xFE\xFF" : "\xFF\xFE") ||
           (start.length >= 4 && !start.bytes[high] && !start.bytes[high + 2] &&
            start.bytes[1 - high] && start.bytes[3 - high]);
}

static char terminator_of(Text head)
{
    return !memchr(head.bytes, '\n', head.length) &&
                   memchr(head.bytes, '\r', head.length - (head.length > 0))
               ? '\r'
               : '\n';
}

void lines_open(Lines *lines, Source *source)
{
    *lines = (Lines){.job = source->job, .raw = source, .text = source};
    const Text start = source_peek(source, 4);
    lines->big_endian = is_utf16(start, true);
    if (lines->big_endian || is_utf16(start, false)) {
        lines->decoded = (Source){.job = source->job, .pull = pull_from_utf16, .context = lines};
        lines->text = &lines->decoded;
    }
    if (starts_with(source_peek(lines->text, 3), "\xEF\xBB\xBF")) {
        source_consume(lines->text, 3);
    }
    lines->terminator = terminator_of(lines_head(lines));
}

void lines_close(Lines *lines)
{
    source_close(&lines->decoded);
}

Text lines_head(Lines *lines)
{
    return source_peek(lines->text, HEAD_BYTES);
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

bool head_take_line(Text *head, Text *line)
{
    *line = (Text){head->bytes, 0};
    while (line->length == 0 && head->length > 0) {
        size_t length = 0;
        while (length < head->length && head->bytes[length] != '\n' &&
               head->bytes[length] != '\r') {
            length++;
        }
        *line = trim_line((Text){head->bytes, length});
        length += length < head->length;
        *head = (Text){head->bytes + length, head->length - length};
    }
    return line->length > 0;
}

static bool take_line(Lines *lines, Text *line)
{
    size_t searched = 0;
    for (;;) {
        const Text ready = source_peek(lines->text, searched + 1);
        const char *end =
            memchr(ready.bytes + searched, lines->terminator, ready.length - searched);
        if (!lines_ok(lines) || ready.length == 0) {
            return false;
        }
        if (end || ready.length == searched) {
            *line = (Text){ready.bytes, end ? (size_t)(end - ready.bytes) : ready.length};
            source_consume(lines->text, line->length + (end ? 1 : 0));
            lines->number++;
            return true;
        }
        searched = ready.length;
        if (searched > MAX_LINE_BYTES) {
            return job_fail(lines->job, STATUS_LIMIT,
                            "line %" PRIu64 " is too long: the limit is %d MB", lines->number + 1,
                            MAX_LINE_BYTES >> 20);
        }
    }
}

bool lines_next(Lines *lines, Text *line)
{
    for (uint32_t empty = 0; take_line(lines, line); empty++) {
        const size_t untrimmed = line->length;
        *line = trim_line(*line);
        if (line->length > 0) {
            return true;
        }
        /* One empty line after each row is double spacing, and the rows are limited already. */
        if ((empty > 0 || untrimmed > 1) && !lines_skip(lines)) {
            break;
        }
    }
    return false;
}

bool lines_skip(Lines *lines)
{
    return ++lines->idle <= MAX_IDLE_LINES ||
           job_fail(lines->job, STATUS_LIMIT,
                    "line %" PRIu64 ": more than %d lines hold no part of a maze", lines->number,
                    MAX_IDLE_LINES);
}

bool lines_fail(Lines *lines, const char *format, ...)
{
    char cause[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return job_fail(lines->job, STATUS_FORMAT, "line %" PRIu64 ": %s", MAX(lines->number, 1),
                    cause);
}

bool lines_fail_character(Lines *lines, Text line, size_t index, const char *expected)
{
    const uint8_t byte = (uint8_t)line.bytes[index];
    if (byte < ' ' || byte > '~') {
        return lines_fail(lines, "unexpected byte 0x%02X in column %zu: expected %s", byte,
                          index + 1, expected);
    }
    return lines_fail(lines, "unexpected \"%c\" in column %zu: expected %s", byte, index + 1,
                      expected);
}
