/* Taking lines, and noting their flaws. */
#include "format/text/proofread.h"

static void note_at(Proofreader *proof, uint64_t line, const char *code)
{
    const char *what = message_find(code)->text;
    Departure *departure = proof->departures;
    while (departure->what && departure->what != what) {
        departure++;
    }
    *departure = (Departure){what, departure->what ? departure->line : line, departure->count + 1};
}

void proof_note(Proofreader *proof, const char *code)
{
    note_at(proof, proof->lines->number, code);
}

void proof_check_mark(Proofreader *proof)
{
    if (proof->lines->decoder.has_mark) {
        note_at(proof, 1, "style-byte-order-mark");
    }
}

/* `rest` is what the file has after the line's text. */
static void check_line_end(Proofreader *proof, Text rest)
{
    if (rest.length == 0 || rest.bytes[rest.length - 1] != '\n') {
        proof_note(proof, "style-line-end");
    } else if (rest.length > (rest.bytes[0] == '\r' ? 2U : 1U)) {
        proof_note(proof, "style-stray-blank");
    }
}

bool proof_next_line(Proofreader *proof, Text *line)
{
    Lines *lines = proof->lines;
    Source *text = &lines->decoder.text;
    const uint64_t first = lines->number + 1;
    const Text ahead = source_peek(text, 1);
    const bool begins_blank = ahead.length > 0 && is_blank(ahead.bytes[0]);
    const bool found = lines_next(lines, line);
    for (uint64_t number = first; number + found <= lines->number; number++) {
        if (proof->empty_count++ < COUNT_OF(proof->empty_lines)) {
            proof->empty_lines[proof->empty_count - 1] = number;
        }
    }
    if (begins_blank || (found && is_blank(line->bytes[0]))) {
        note_at(proof, begins_blank ? first : lines->number, "style-stray-blank");
    }
    if (found) {
        const char *end = line->bytes + line->length;
        check_line_end(proof, (Text){end, (size_t)(source_peek(text, 0).bytes - end)});
    }
    *line = found ? text_trim(*line) : text_of("");
    return found;
}

void proof_allow_empty_lines(Proofreader *proof, unsigned most)
{
    if (proof->empty_count > most) {
        note_at(proof, proof->empty_lines[most], "style-empty-line");
    }
    proof->empty_count = 0;
}
