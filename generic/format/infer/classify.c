/* Learning what rows look like from a sample of the lines, and classifying each line by that. */
#include "format/infer/classify.h"

#include <stdlib.h>
#include <string.h>

#include "format/infer/metadata.h"
#include "format/infer/symbolweights.h"

enum { SAMPLE = 64, SAMPLED_CELLS = 256 };

/* Like "Start: 1, 2". */
static bool is_labelled_value(Text line)
{
    line = text_trim(line);
    return line.length > 4 && is_letter(line.bytes[0]) && is_letter(line.bytes[2]) &&
           metadata_take_line(&(Metadata){0}, &(Line){line, 1});
}

static bool is_named(const Legend *legend, Text name, const Alphabet *words)
{
    Meaning meaning = 0;
    while (meaning < MEANS_COST && !legend_gives(legend, meaning, name, words)) {
        meaning++;
    }
    return meaning < MEANS_COST;
}

static bool may_be_row(Text line, const Legend *legend)
{
    line = text_trim(line);
    Text rest = {line.bytes, MIN(line.length, SAMPLED_CELLS)};
    bool is_all_named = true;
    while (is_all_named && rest.length > 0) {
        is_all_named = is_named(legend, text_take_character(&rest), NULL);
    }
    return line.length > 0 && (is_all_named || (!reads_as_words(line) && !is_comment(line) &&
                                                !is_labelled_value(line)));
}

/* Spread evenly over the lines that could be rows. */
static size_t take_sample(const TextFile *file, const Legend *legend, Line sample[SAMPLE])
{
    size_t count = 0;
    size_t stride = 1;
    for (size_t i = 0, seen = 0; i < file->lines.count && job_pace(file->job, i, 1, 1); i++) {
        if (!may_be_row(file_line(file, i)->text, legend) || seen++ % stride != 0) {
            continue;
        }
        if (count == SAMPLE) {
            for (count = 0; count < SAMPLE / 2; count++) {
                sample[count] = sample[2 * count];
            }
            stride *= 2;
        }
        sample[count++] = *file_line(file, i);
    }
    return count;
}

/* What a line's first cells are made of. */
typedef struct LineContent {
    size_t marks;    /* cells that are not blank */
    size_t known;    /* those that other rows have too */
    size_t letters;  /* those that are letters or words */
    size_t distinct; /* different ones, counted up to 3 */
    bool has_gap;    /* a blank between two marks */
    Name first;
} LineContent;

static LineContent content_of(const RowPattern *pattern, Text line, unsigned fewest_lines)
{
    LineContent content = {0};
    Name seen[3];
    bool after_blank = false;
    for (Name name; content.marks < SAMPLED_CELLS && split_next(pattern->split, &line, &name);) {
        if (name_is_blank(&name)) {
            after_blank = content.marks > 0;
            continue;
        }
        const unsigned index = alphabet_find(&pattern->alphabet, &name);
        const bool is_shared = index < MAX_NAMES && pattern->lines_with[index] >= fewest_lines;
        content.marks++;
        content.known += is_shared || (fewest_lines > 1 && pattern->is_usual &&
                                       usual_meaning(text_of(name.text)) != MEANS_UNKNOWN);
        content.letters += is_letter(name.text[0]);
        content.has_gap = content.has_gap || after_blank;
        size_t same = 0;
        while (same < content.distinct && strcmp(seen[same].text, name.text) != 0) {
            same++;
        }
        if (same == content.distinct && same < COUNT_OF(seen)) {
            seen[content.distinct++] = name;
        }
    }
    content.first = content.distinct > 0 ? seen[0] : (Name){" "};
    return content;
}

/* Like "-----", which may underline a title. */
static bool is_rule(const LineContent *content)
{
    return content->distinct == 1 && !content->has_gap && !content->first.text[1] &&
           strchr("-=_~", content->first.text[0]);
}

static void learn_names(RowPattern *pattern, Text line)
{
    bool met[MAX_NAMES] = {false};
    size_t count = 0;
    for (Name name; count < SAMPLED_CELLS && split_next(pattern->split, &line, &name);) {
        const unsigned index =
            name_is_blank(&name) ? MAX_NAMES : alphabet_add(&pattern->alphabet, &name);
        count += !name_is_blank(&name);
        if (index < MAX_NAMES && !met[index]) {
            met[index] = true;
            pattern->lines_with[index]++;
        }
    }
}

static void learn_legend(RowPattern *pattern, bool has_gap)
{
    size_t digits = 0;
    size_t unusual = 0;
    size_t plain = 0;
    bool has_floor = false;
    for (unsigned i = 0; i < pattern->alphabet.count; i++) {
        const Text name = text_of(pattern->alphabet.names[i].text);
        const bool is_common = pattern->lines_with[i] > 1;
        digits += is_digit(name.bytes[0]);
        unusual += is_common && usual_meaning(name) == MEANS_UNKNOWN;
        plain += is_common;
        has_floor = has_floor || wall_weight(name) < 0;
    }
    pattern->is_usual = unusual == 0;
    pattern->is_numeric = digits >= 3 && 2 * digits > pattern->alphabet.count;
    pattern->blank_is_floor = has_gap || (!has_floor && plain <= 1 && !pattern->is_numeric);
}

/* As in a row like "0   0", where 0 is the wall. */
static bool has_wide_gap(Text line)
{
    line = text_trim(line);
    size_t i = 1;
    while (i + 1 < line.length && !(line.bytes[i] == ' ' && line.bytes[i + 1] == ' ')) {
        i++;
    }
    return i + 1 < line.length;
}

/* Takes lines of a few numbers off the ends of the sample, unless the rows are such lines too. */
static size_t drop_number_lines(Line sample[SAMPLE], size_t count, size_t most_numbers)
{
    bool is_numbers[SAMPLE];
    size_t widest_other = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t numbers = count_bare_numbers(sample[i].text);
        is_numbers[i] = numbers >= 2 && numbers <= most_numbers;
        const Span words = split_span(SPLIT_BLANKS, sample[i].text);
        const size_t length = text_trim(sample[i].text).length;
        const bool is_two_cells = words.all == 2 && length == 3;
        widest_other = MAX(widest_other, is_numbers[i] || is_two_cells ? 0 : length);
    }
    for (size_t i = 0; i < count; i++) {
        const Text line = text_trim(sample[i].text);
        const bool is_short_number =
            count_bare_numbers(line) == 1 && line.length <= 3 && 2 * line.length < widest_other;
        is_numbers[i] =
            widest_other >= 2 && !has_wide_gap(line) && (is_numbers[i] || is_short_number);
    }
    size_t first = 0;
    size_t end = count;
    while (first < end && is_numbers[first]) {
        first++;
    }
    while (first < end && is_numbers[end - 1]) {
        end--;
    }
    size_t kept = 0;
    for (size_t i = first; i < end; i++) {
        if ((i >= 3 && i + 3 < count) || !is_numbers[i]) {
            sample[kept++] = sample[i];
        }
    }
    return kept;
}

static size_t commonest_width(Split split, const Line *sample, size_t count)
{
    size_t widths[SAMPLE];
    size_t commonest = 0;
    size_t most_cells = 0;
    for (size_t i = 0; i < count; i++) {
        widths[i] = split_span(split, sample[i].text).end;
        size_t cells = 0;
        for (size_t j = 0; j <= i; j++) {
            cells += widths[j] == widths[i] ? widths[j] : 0;
        }
        commonest = cells > most_cells ? widths[i] : commonest;
        most_cells = MAX(most_cells, cells);
    }
    return commonest;
}

void pattern_learn(RowPattern *pattern, const TextFile *file, const Legend *legend)
{
    Line sample[SAMPLE] = {0};
    size_t count = drop_number_lines(sample, take_sample(file, legend, sample), 2);
    *pattern = (RowPattern){.legend = legend, .split = split_choose(sample, count)};
    count = pattern->split == SPLIT_CHARACTERS ? drop_number_lines(sample, count, SIZE_MAX) : count;
    pattern->width = commonest_width(pattern->split, sample, count);
    for (size_t i = 0; i < count; i++) {
        const LineContent content = content_of(pattern, sample[i].text, 1);
        if (!is_rule(&content) && !is_column_header(pattern->split, sample[i].text)) {
            learn_names(pattern, sample[i].text);
        }
    }
    /* Beside nothing but walls, the rules must be the floor. */
    for (size_t i = 0; i < count && pattern->alphabet.count == 1; i++) {
        learn_names(pattern, sample[i].text);
    }
    learn_legend(pattern, false);
    bool has_gap = false;
    size_t indent = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        const LineContent content = content_of(pattern, sample[i].text, 2);
        const size_t first = split_span(pattern->split, sample[i].text).first;
        if (2 * content.known >= content.marks && content.marks > 0 &&
            !is_column_header(pattern->split, sample[i].text)) {
            has_gap = has_gap || content.has_gap || (indent != SIZE_MAX && first != indent);
            indent = first;
        }
    }
    learn_legend(pattern, has_gap);
}

bool is_next_index(const Name *before, const Name *name)
{
    if (is_digit(before->text[0]) && is_digit(name->text[0])) {
        return strtol(name->text, NULL, 10) - 1 == strtol(before->text, NULL, 10);
    }
    return is_letter(before->text[0]) && !before->text[1] && !name->text[1] &&
           name->text[0] == before->text[0] + 1;
}

bool is_column_header(Split split, Text line)
{
    Name before = {""};
    size_t blanks = 0;
    size_t count = 0;
    for (Name name; split_next(split, &line, &name) && !(count > 0 && name_is_blank(&name));
         before = name) {
        const bool wraps =
            split == SPLIT_CHARACTERS && before.text[0] == '9' && name.text[0] == '0';
        if (name_is_blank(&name)) {
            blanks++;
        } else if (count++ == 0 ? name.text[1] || !strchr("01Aa", name.text[0])
                                : !wraps && !is_next_index(&before, &name)) {
            return false;
        }
    }
    return count + (blanks > 0) > 3;
}

/* For a line of nothing but numbers, which a row of digits is too. */
static bool states_numbers(const RowPattern *pattern, Text line, Span span)
{
    const size_t numbers = count_bare_numbers(line);
    if (numbers == 0) {
        return false;
    }
    const LineContent content = content_of(pattern, line, 1);
    const bool all_known = content.known == content.marks;
    if (numbers > MOST_BARE_NUMBERS) {
        return span.end != pattern->width && 2 * content.known < content.marks;
    }
    if (pattern->split != SPLIT_CHARACTERS) {
        return span.end != pattern->width &&
               (!all_known || numbers <= 2 || 2 * numbers <= pattern->width);
    }
    if (numbers > 1 || !is_digit(content.first.text[0])) {
        /* A row like "88x88x8-" only begins like a size. */
        const bool is_row = span.end == pattern->width && !content.has_gap &&
                            content.known + 2 >= content.marks && content.marks > 7;
        return !is_row && (!all_known || (content.has_gap && !pattern->blank_is_floor));
    }
    if (span.end == pattern->width) {
        return !pattern->is_numeric && content_of(pattern, line, 2).known + content.known == 0;
    }
    return !all_known || (!pattern->blank_is_floor && content.marks <= 4 &&
                          2 * content.marks <= pattern->width && content.first.text[0] != '0');
}

size_t list_unknown_cells(const RowPattern *pattern, Text line, Legend *unknown)
{
    size_t familiar = 0;
    for (Name name; split_next(pattern->split, &line, &name);) {
        const Text text = text_of(name.text);
        const unsigned index = alphabet_find(&pattern->alphabet, &name);
        if (is_named(pattern->legend, text, pattern->split ? &pattern->alphabet : NULL) ||
            (index < MAX_NAMES && pattern->lines_with[index] > 1)) {
            familiar += usual_meaning(text) != MEANS_START && usual_meaning(text) != MEANS_END;
        } else if (!name_is_blank(&name) &&
                   !legend_add(unknown, MEANS_FLOOR, text, pattern->split)) {
            break;
        }
    }
    return familiar;
}

static LineType classify_by_content(const RowPattern *pattern, Text line, Span span)
{
    if (span.end == 0) {
        return LINE_BLANK;
    }
    const bool fits = span.end == pattern->width;
    const bool is_prose = reads_as_words(line);
    const LineContent content = content_of(pattern, line, is_prose ? 1 : 2);
    const bool is_familiar = 2 * content.known > content.marks;
    const bool is_table_rule =
        pattern->split == '|' && strstr(content.first.text, "--"); /* Markdown's */
    if (is_table_rule || (is_comment(line) && content.known + 1 < content.marks)) {
        return LINE_COMMENT;
    }
    if (is_column_header(pattern->split, line) &&
        (!pattern->is_numeric || span.first > 0 || content.marks > 5)) {
        return LINE_WORDS;
    }
    if ((!fits || pattern->split == SPLIT_CHARACTERS) && is_labelled_value(line)) {
        return LINE_NUMBERS;
    }
    if (states_numbers(pattern, line, span)) {
        return LINE_NUMBERS;
    }
    if (is_rule(&content) && alphabet_find(&pattern->alphabet, &content.first) == MAX_NAMES) {
        return LINE_WORDS;
    }
    const bool is_lettered = 4 * content.letters >= 3 * content.marks && content.distinct >= 3;
    if (fits && pattern->split != SPLIT_CHARACTERS &&
        is_lettered) { /* a table's heading, perhaps */
        return content.known > 0 ? LINE_ROW : content.first.text[1] ? LINE_WORDS : LINE_DOUBTFUL;
    }
    if (!is_familiar && (is_prose || is_lettered)) {
        const bool may_fit = fits || (pattern->blank_is_floor && span.all == pattern->width);
        const bool is_sentence = is_prose && content.has_gap && 3 * content.known < content.marks;
        return may_fit && !is_sentence ? LINE_DOUBTFUL : LINE_WORDS;
    }
    if (fits) {
        return LINE_ROW;
    }
    /* With two cells, one may well be a marker that no other row has. */
    if (!is_familiar && !(content.marks == 2 && content.known == 1 && !is_prose) &&
        !(content.marks == 1 && pattern->blank_is_floor && content.letters == 1 && !is_prose &&
          usual_meaning(text_of(content.first.text)) != MEANS_UNKNOWN)) {
        return LINE_WORDS;
    }
    return pattern->blank_is_floor && !is_prose ? LINE_ROW : LINE_MISFIT;
}

LineType classify_line(const RowPattern *pattern, Text line, Span span)
{
    const LineType type = classify_by_content(pattern, line, span);
    if (type < LINE_WORDS || span.end != pattern->width || legend_is_empty(pattern->legend) ||
        is_column_header(pattern->split, line)) {
        return type;
    }
    Legend unknown = {0};
    return list_unknown_cells(pattern, line, &unknown) > 0 && legend_is_empty(&unknown) ? LINE_ROW
                                                                                        : type;
}
