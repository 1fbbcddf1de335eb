/* Taking lines, and noting their flaws. */
#include "format/text/strictlines.h"

static void note_at(StrictLines *strict, uint64_t line, const char *code)
{
    const char *what = message_find(code)->text;
    Departure *departure = strict->departures;
    while (departure->what && departure->what != what) {
        departure++;
    }
    *departure = (Departure){what, departure->what ? departure->line : line, departure->count + 1};
}

void strict_report(StrictLines *strict, const char *code)
{
    note_at(strict, strict->lines->number, code);
}

void strict_check_bom(StrictLines *strict)
{
    if (strict->lines->decoder.has_mark) {
        note_at(strict, 1, "style-byte-order-mark");
    }
}

/* `rest` is what the file has after the line's text. */
static void check_line_end(StrictLines *strict, Text rest)
{
    if (rest.length == 0 || rest.bytes[rest.length - 1] != '\n') {
        strict_report(strict, "style-line-end");
    } else if (rest.length > (rest.bytes[0] == '\r' ? 2U : 1U)) {
        strict_report(strict, "style-stray-blank");
    }
}

bool strict_next_line(StrictLines *strict, Text *line)
{
    Lines *lines = strict->lines;
    Source *text = &lines->decoder.text;
    const uint64_t first = lines->number + 1;
    const Text ahead = source_peek(text, 1);
    const bool begins_blank = ahead.length > 0 && is_blank(ahead.bytes[0]);
    const bool found = lines_next(lines, line);
    for (uint64_t number = first; number + found <= lines->number; number++) {
        if (strict->empty_count++ < COUNT_OF(strict->empty_lines)) {
            strict->empty_lines[strict->empty_count - 1] = number;
        }
    }
    if (begins_blank || (found && is_blank(line->bytes[0]))) {
        note_at(strict, begins_blank ? first : lines->number, "style-stray-blank");
    }
    if (found) {
        const char *end = line->bytes + line->length;
        check_line_end(strict, (Text){end, (size_t)(source_peek(text, 0).bytes - end)});
    }
    *line = found ? text_trim(*line) : text_of("");
    return found;
}

void strict_allow_empty_lines(StrictLines *strict, unsigned most)
{
    if (strict->empty_count > most) {
        note_at(strict, strict->empty_lines[most], "style-empty-line");
    }
    strict->empty_count = 0;
}
