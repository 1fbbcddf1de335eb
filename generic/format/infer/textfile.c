/* Holding a file's lines, and telling words from drawings. */
#include "format/infer/textfile.h"

#include <string.h>

#include "base/limit.h"
#include "format/infer/symbolweights.h"

enum { SAMPLED_BYTES = 256 }; /* the start of a line says enough about it */

enum { FULL_WIDTH_LEAD = 0xEF }; /* the first byte of U+FF01 to U+FF5E, which stand for ! to ~ */

/* Returns the length of the copy. */
static size_t copy_as_ascii(char *copy, Text text)
{
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t *at = (const uint8_t *)text.bytes + i;
        const int code = at[0] == FULL_WIDTH_LEAD && i + 2 < text.length
                             ? (at[1] - 0xBC) * 64 + (at[2] & 63) + ' '
                             : 0;
        const bool is_wide = code >= '!' && code <= '~';
        copy[length++] = (char)(is_wide ? code : at[0]);
        i += is_wide ? 2 : 0;
    }
    return length;
}

bool text_file_read(TextFile *file, Lines *lines, size_t cell_bytes, const Legend *legend)
{
    const bool keeps_wide = memchr(legend, FULL_WIDTH_LEAD, sizeof *legend) != NULL;
    Job *job = lines->job;
    *file = (TextFile){.job = job};
    Text text;
    while (lines_take(lines, &text)) {
        if (lines->number > 2 * MAX_SIDE + MAX_IDLE_LINES ||
            file->bytes.count > (uint64_t)MAX_CELLS * cell_bytes + MAX_LINE_BYTES) {
            return job_fail(job, "text-too-large", MAX_CELLS, MAX_SIDE);
        }
        char *copy = array_extend(job, &file->bytes, text.length + 1, 1);
        Line *line = array_extend(job, &file->lines, 1, sizeof *line);
        if (!copy || !line) {
            return false;
        }
        memcpy(copy, text.bytes, text.length);
        if (!keeps_wide && memchr(text.bytes, FULL_WIDTH_LEAD, text.length)) {
            const size_t length = copy_as_ascii(copy, text);
            file->bytes.count -= text.length - length;
            file->was_wide |= length < text.length;
            text.length = length;
        }
        copy[text.length] = '\n';
        *line = (Line){{NULL, text.length}, lines->number};
    }
    const char *bytes = file->bytes.items; /* which no longer move */
    for (size_t i = 0; i < file->lines.count; i++) {
        file_line(file, i)->text.bytes = bytes;
        bytes += file_line(file, i)->text.length + 1;
    }
    return lines_ok(lines);
}

void text_file_free(TextFile *file)
{
    array_free(&file->bytes);
    array_free(&file->lines);
}

size_t common_prefix(Text one, Text other)
{
    size_t same = 0;
    while (same < MIN(one.length, other.length) &&
           lower_case(one.bytes[same]) == lower_case(other.bytes[same])) {
        same++;
    }
    return same;
}

bool is_listed_word(const char *list, Text word)
{
    bool found = false;
    for (Text rest = text_of(list); !found && rest.length > 0;) {
        const Text known = text_take_word(&rest);
        found = known.length == word.length && common_prefix(known, word) == word.length;
    }
    return found;
}

/* Like "wall,floor,wall" or "wall floor wall". */
static bool is_table_row(Text line)
{
    size_t separators = 0;
    size_t spaces = 0; /* between words */
    for (size_t i = 0; i + 1 < line.length; i++) {
        const char *at = line.bytes + i;
        separators += at[0] && strchr(",;\t", at[0]) && !strchr(",;\t", at[1]);
        spaces += i > 0 && at[0] == ' ' && is_letter(at[-1]) && is_letter(at[1]);
    }
    const Text first = text_take_word(&line);
    const Text second = text_take_word(&line);
    return separators >= 2 + spaces || (first.length > 2 && second.length > 2 &&
                                        is_known_symbol(first) && is_known_symbol(second));
}

/* Four different letters together, the last three of them small. */
static bool has_word(Text line)
{
    bool found = false;
    for (const char *at = line.bytes; !found && at + 3 < line.bytes + line.length; at++) {
        uint32_t seen = 0;
        for (size_t i = 0; i < 4 && is_letter(at[i]) && (i == 0 || at[i] == lower_case(at[i])) &&
                           !(seen & BIT(lower_case(at[i]) - 'a'));
             i++) {
            seen |= BIT(lower_case(at[i]) - 'a');
            found = i == 3;
        }
    }
    return found;
}

bool reads_as_words(Text line)
{
    line.length = MIN(line.length, SAMPLED_BYTES);
    line = text_trim(line);
    uint32_t seen = 0;
    size_t marks = 0;
    size_t letters = 0;
    size_t small = 0;
    size_t different = 0;
    for (size_t i = 0; i < line.length; i++) {
        const char letter = line.bytes[i];
        marks += !is_blank(letter) && letter != ',' && letter != ';';
        if (is_letter(letter)) {
            const uint32_t bit = BIT(lower_case(letter) - 'a');
            letters++;
            small += letter == lower_case(letter);
            different += !(seen & bit);
            seen |= bit;
        }
    }
    /* A row repeats a few characters, and words have many. */
    const bool is_capitalised = small >= 2 && letters == small + 1 && is_letter(line.bytes[0]) &&
                                line.bytes[0] != lower_case(line.bytes[0]);
    const bool is_varied = different >= 7 || (2 * small > marks && 2 * different > small &&
                                              (different >= 3 || is_capitalised));
    return (is_varied || (different >= 4 && has_word(line))) && !is_table_row(line);
}

bool is_comment(Text line)
{
    if (!text_take_prefix(&line, "#") && !text_take_prefix(&line, "//") &&
        !text_take_prefix(&line, ";")) {
        return false;
    }
    /* A row that begins with a wall has no word of small letters soon after. */
    size_t run = 0;
    for (size_t i = 1; i < MIN(line.length, SAMPLED_BYTES) && run < 2; i++) {
        const char letter = line.bytes[i];
        run = letter >= 'a' && letter <= 'z' && letter != line.bytes[i - 1] ? run + 1 : 0;
    }
    return (run == 2 && is_blank(line.bytes[0]) && !memchr(line.bytes, '#', line.length)) ||
           (reads_as_words(line) && line.bytes[line.length - 1] != '#');
}
