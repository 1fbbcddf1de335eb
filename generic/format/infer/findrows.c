/* Choosing the block of lines that is the grid, and accounting for every other line. */
#include "format/infer/matrix.h"

#include <string.h>

#include "format/infer/classify.h"
#include "format/infer/symbolweights.h"

enum { USUAL_INDENT = 4 };

typedef struct Entry {
    Span span;
    LineType type;
} Entry;

typedef struct Finder {
    SymbolMatrix *matrix;
    const TextFile *file;
    RowPattern pattern;
    Entry *entries; /* one for each line */
} Finder;

/* Lines from `first` to `last`, both of which are rows. */
typedef struct Block {
    size_t first, last;
    size_t rows, cells, empty_lines;
} Block;

static Text text_at(const Finder *finder, size_t index)
{
    return file_line(finder->file, index)->text;
}

static uint64_t number_at(const Finder *finder, size_t index)
{
    return file_line(finder->file, index)->number;
}

static bool is_row(const Finder *finder, size_t index)
{
    return index < finder->file->lines.count &&
           (finder->entries[index].type == LINE_ROW || finder->entries[index].type == LINE_MISFIT);
}

/* Rows as a program's source, a column of a spreadsheet or a list in YAML has them: "#..#", */
static void strip_quotes(const TextFile *file)
{
    bool is_in_list = false;
    for (size_t i = 0; i < file->lines.count; i++) {
        Text text = text_trim(file_line(file, i)->text);
        if (is_in_list && text_starts_with(text, "- ") &&
            (text.bytes[2] == '"' || !memchr(text.bytes + 2, ' ', text.length - 2))) {
            text = file_line(file, i)->text = (Text){text.bytes + 2, text.length - 2};
        } else {
            is_in_list = text.length > 1 && text.bytes[text.length - 1] == ':';
        }
        text.length -= text.length > 0 && text.bytes[text.length - 1] == ',';
        if (text.length > 2 && text.bytes[0] == '"' &&
            memchr(text.bytes + 1, '"', text.length - 1) == text.bytes + text.length - 1) {
            file_line(file, i)->text = (Text){text.bytes + 1, text.length - 2};
        }
    }
}

/* Takes a number like "12 " or "12:" off a line. UINT64_MAX if it begins with none. */
static uint64_t take_row_number(Text *line)
{
    uint64_t number;
    const bool found = text_take_unsigned(line, &number) &&
                       (text_take_prefix(line, ":") || text_starts_with(*line, " "));
    return found && line->length > 2 ? number : UINT64_MAX;
}

/* Cuts the numbers off four or more rows that are counted from 0 or 1. Returns whether it did. */
static bool strip_row_numbers(const TextFile *file)
{
    for (size_t first = 0, end = 0; first < file->lines.count; first = MAX(end, first + 1)) {
        const uint64_t origin = take_row_number(
            &(Text){file_line(file, first)->text.bytes, file_line(file, first)->text.length});
        size_t column = 0;
        for (end = first; origin <= 1 && end < file->lines.count; end++) {
            Text rest = file_line(file, end)->text;
            if (take_row_number(&rest) != origin + end - first) {
                break;
            }
            column = MAX(column,
                         file_line(file, end)->text.length - rest.length + (rest.bytes[0] == ' '));
        }
        for (size_t i = first; end - first >= 4 && i < end; i++) {
            Text *text = &file_line(file, i)->text;
            *text = (Text){text->bytes + MIN(column, text->length),
                           text->length - MIN(column, text->length)};
        }
        if (end - first >= 4) {
            return true;
        }
    }
    return false;
}

/* The name that most of a line is made of, like the outer wall of a maze; blank if none is. */
static Name solid_name(const Finder *finder, size_t index, size_t most_others)
{
    Text line = text_at(finder, index);
    const Span span = finder->entries[index].span;
    Name leader = {" "};
    size_t lead = 0;
    size_t x = 0;
    for (Name name; x < span.end && split_next(finder->pattern.split, &line, &name); x++) {
        leader = lead == 0 ? name : leader;
        lead += x < span.first ? 0 : strcmp(name.text, leader.text) == 0 ? 1 : (size_t)-1;
    }
    return lead + 2 * most_others >= span.end - span.first ? leader : (Name){" "};
}

static Name name_at(const Finder *finder, size_t index, size_t column)
{
    Text line = text_at(finder, index);
    Name name = {" "};
    for (size_t x = 0; x <= column; x++) {
        if (!split_next(finder->pattern.split, &line, &name)) {
            return (Name){" "};
        }
    }
    return name;
}

static bool is_outer_wall(const Finder *finder, size_t index)
{
    const Name name = solid_name(finder, index, finder->entries[index].span.end / 10);
    return wall_weight(text_of(name.text)) > 0;
}

/* A line like "#" or "#####" that sets off comments, or the grid from them. */
static bool is_banner(const Finder *finder, size_t index)
{
    const Entry *entry = &finder->entries[index];
    const size_t count = finder->file->lines.count;
    if (finder->pattern.split != SPLIT_CHARACTERS || entry->span.end == finder->pattern.width ||
        solid_name(finder, index, 0).text[0] != '#') {
        return false;
    }
    const bool after_words = index > 0 && finder->entries[index - 1].type == LINE_COMMENT;
    const bool before_words = index + 1 < count && finder->entries[index + 1].type == LINE_COMMENT;
    const bool is_inner = index > 0 && is_row(finder, index - 1) && is_row(finder, index + 1);
    if (finder->pattern.blank_is_floor) { /* then a row may be as short */
        return !is_inner && entry->span.all != finder->pattern.width &&
               (after_words || before_words);
    }
    return !is_inner && (entry->span.end == 1 || after_words || before_words ||
                         entry->span.end > finder->pattern.width + 2 ||
                         entry->span.end + 2 < finder->pattern.width);
}

/* A few characters, like "0" or "$", against the outside of a wall and not at an opening of it. */
static bool is_stray_mark(const Finder *finder, size_t index)
{
    const bool is_below = index > 0 && is_row(finder, index - 1);
    const Span span = finder->entries[index].span;
    if (is_below == is_row(finder, index + 1) || span.end - span.first > 3 ||
        2 * span.all > finder->pattern.width) {
        return false;
    }
    const size_t wall = is_below ? index - 1 : index + 1;
    const Name name = solid_name(finder, wall, 2);
    return finder->entries[wall].span.first == span.first &&
           finder->entries[wall].span.end == finder->pattern.width &&
           wall_weight(text_of(name.text)) > (finder->pattern.blank_is_floor ? -2 : 0) &&
           strcmp(name_at(finder, wall, span.first).text, name.text) == 0;
}

/* Words of just the rows' width, between two rows that are not the walls of two grids. */
static bool is_lettered_row(const Finder *finder, size_t index)
{
    const Entry *entry = &finder->entries[index];
    return entry->type == LINE_DOUBTFUL ||
           (entry->type == LINE_WORDS && entry->span.end == finder->pattern.width &&
            !(is_outer_wall(finder, index - 1) && is_outer_wall(finder, index + 1)));
}

/* Avoids classifying each line of a large grid: after many rows, one like them is another. */
static bool is_more_of_the_same(const Finder *finder, size_t index, const bool row_bytes[256])
{
    const Text line = text_at(finder, index);
    bool is_alike = index > 16 && finder->entries[index - 1].type == LINE_ROW &&
                    finder->entries[index].span.end == finder->pattern.width;
    for (size_t i = 0; is_alike && i < MIN(line.length, 32); i++) {
        is_alike = row_bytes[(uint8_t)line.bytes[i]];
    }
    return is_alike;
}

static bool classify_lines(Finder *finder)
{
    bool row_bytes[256] = {false}; /* a few from each row */
    Job *job = finder->file->job;
    const size_t count = finder->file->lines.count;
    Entry *entries = finder->entries = memory_take(job, count, sizeof *entries);
    for (size_t i = 0; entries && i < count && job_tick(job, 1, 1); i++) {
        entries[i].span = split_span(finder->pattern.split, text_at(finder, i));
        entries[i].type =
            is_more_of_the_same(finder, i, row_bytes)
                ? LINE_ROW
                : classify_line(&finder->pattern, text_at(finder, i), entries[i].span);
        const Text line = text_at(finder, i);
        for (size_t j = 0; entries[i].type == LINE_ROW && j < MIN(line.length, 8); j++) {
            row_bytes[(uint8_t)line.bytes[(j * 97 + i) % line.length]] = true;
        }
    }
    for (size_t i = 0; entries && i < count; i++) {
        const bool is_inner = i > 0 && is_row(finder, i - 1) && is_row(finder, i + 1);
        if (is_inner && entries[i].type == LINE_NUMBERS) {
            entries[i].type = LINE_MISFIT;
        } else if (is_inner && is_lettered_row(finder, i)) {
            entries[i].type = LINE_ROW;
        } else if (is_row(finder, i) && is_banner(finder, i)) {
            const bool may_be_row = finder->pattern.blank_is_floor &&
                                    entries[i].span.end < finder->pattern.width &&
                                    (is_row(finder, i + 1) || (i > 0 && is_row(finder, i - 1)));
            entries[i].type = may_be_row ? LINE_DOUBTFUL : LINE_COMMENT;
        } else if (is_row(finder, i) && is_stray_mark(finder, i)) {
            entries[i].type = LINE_WORDS;
        }
    }
    return job->status == STATUS_OK;
}

static bool has_start(const Finder *finder, size_t index)
{
    Text line = text_at(finder, index);
    for (Name name; split_next(finder->pattern.split, &line, &name);) {
        if (name.text[0] == 'S' && !name.text[1]) {
            return true;
        }
    }
    return false;
}

/* Whether empty lines part two grids: both are walled in, or the second repeats the start. */
static bool gap_parts(const Finder *finder, const Block *block, size_t next)
{
    if (block->rows < 2 || block->empty_lines + 1 >= block->rows || !is_row(finder, next + 1)) {
        return false;
    }
    if (block->rows >= 3 && is_outer_wall(finder, block->last) && is_outer_wall(finder, next)) {
        return true;
    }
    bool repeats = false;
    for (size_t i = 0; block->empty_lines == 0 && i < block->rows && is_row(finder, next + i);
         i++) {
        repeats = repeats || (has_start(finder, block->first + i) && has_start(finder, next + i));
    }
    return repeats;
}

/* The first block from a line on. It has no rows if there is none. */
static Block block_from(const Finder *finder, size_t index)
{
    Block block = {0};
    size_t gap = 0;
    for (; index < finder->file->lines.count; index++) {
        const Entry *entry = &finder->entries[index];
        if (!is_row(finder, index)) {
            if (block.rows > 0 && entry->type != LINE_BLANK && entry->type != LINE_COMMENT) {
                break;
            }
            gap += block.rows > 0 && entry->type == LINE_BLANK &&
                   entry->span.all < finder->pattern.width;
            continue;
        }
        if (gap > 0 && gap_parts(finder, &block, index)) {
            break;
        }
        block.first = block.rows++ == 0 ? index : block.first;
        block.last = index;
        block.cells += entry->span.end;
        block.empty_lines += gap > 0;
        gap = 0;
    }
    return block;
}

/* The first block, unless a later one is far larger. */
static Block choose_block(const Finder *finder)
{
    Block chosen = block_from(finder, 0);
    for (Block block = chosen; block.rows > 0; block = block_from(finder, block.last + 1)) {
        chosen = block.cells > 2 * chosen.cells ? block : chosen;
    }
    return chosen;
}

/* Letters as wide as a row are a title, unless they touch the grid and share its characters. */
static void skip_doubtful(const Finder *finder, size_t index)
{
    SymbolMatrix *matrix = finder->matrix;
    const Line *line = file_line(finder->file, index);
    Legend unknown = {0};
    if (list_unknown_cells(&finder->pattern, line->text, &unknown) > 0 &&
        !legend_is_empty(&unknown) && !matrix->given->of[MEANS_WALL][0] &&
        !reads_as_words(line->text) && finder->entries[index].span.end == finder->pattern.width &&
        (is_row(finder, index + 1) || (index > 0 && is_row(finder, index - 1)))) {
        diagnose_line(matrix->job, &matrix->diagnostics, line->number, "doubt-row",
                      text_excerpt(line->text).text, legend_as_list(&unknown).text);
    } else {
        note_line(matrix->job, &matrix->diagnostics, line->number, "line-like-row",
                  text_excerpt(line->text).text);
    }
}

static void read_margin(const Finder *finder, size_t from, size_t to)
{
    SymbolMatrix *matrix = finder->matrix;
    for (size_t i = from; i < to; i++) {
        const LineType type = finder->entries[i].type;
        const Line *line = file_line(finder->file, i);
        if (type >= LINE_NUMBERS && !is_column_header(matrix->split, line->text) &&
            metadata_take_line(&matrix->metadata, line)) {
            matrix->is_bare = false;
        } else if (type == LINE_DOUBTFUL) {
            skip_doubtful(finder, i);
        }
    }
}

/* Numbers between two blocks belong to the second. */
static void read_margins(const Finder *finder, const Block *grid)
{
    SymbolMatrix *matrix = finder->matrix;
    size_t from = 0;
    bool is_last = true;
    for (Block block = block_from(finder, 0); block.rows > 0;
         block = block_from(finder, block.last + 1)) {
        if (block.first != grid->first) {
            note_line(matrix->job, &matrix->diagnostics, number_at(finder, block.first),
                      "line-other-grid", block.rows, number_at(finder, grid->first),
                      number_at(finder, grid->last));
        }
        from = block.last < grid->first ? block.last + 1 : from;
        is_last = block.first <= grid->first;
    }
    read_margin(finder, from, grid->first);
    size_t end = is_last ? finder->file->lines.count : 0;
    size_t numbered = 0;
    for (size_t i = grid->last + 1; i < end; i++) {
        numbered += count_bare_numbers(text_at(finder, i)) > 0;
    }
    /* Among other numbers, "0 0" is a cell. */
    for (size_t i = grid->last + 1; i < end && numbered == 1; i++) {
        end = is_closing_mark(text_at(finder, i)) ? i : end;
    }
    read_margin(finder, grid->last + 1, end);
}

/* Where the cells of all rows of a block lie; `all` is the least of theirs. */
static Span span_of(const Finder *finder, const Block *block)
{
    Span whole = {SIZE_MAX, 0, SIZE_MAX};
    for (size_t i = block->first; i <= block->last; i++) {
        const Span span = finder->entries[i].span;
        if (is_row(finder, i)) {
            whole = (Span){MIN(whole.first, span.first), MAX(whole.end, span.end),
                           MIN(whole.all, span.all)};
        }
    }
    return whole;
}

/* As a table's first column numbers its rows. */
static bool has_index_column(const Finder *finder, const Block *block, size_t column)
{
    size_t above = block->first;
    while (above > 0 && finder->entries[above - 1].type == LINE_BLANK) {
        above--;
    }
    const bool has_heading = above > 0 && finder->entries[above - 1].type == LINE_WORDS;
    Name before = name_at(finder, block->first, column);
    bool all = finder->pattern.split != SPLIT_CHARACTERS &&
               block->rows >= (has_heading ? 3U : 4U) && strchr("01Aa", before.text[0]);
    for (size_t i = block->first + 1; all && i <= block->last; i++) {
        if (is_row(finder, i)) {
            const Name name = name_at(finder, i, column);
            all = is_next_index(&before, &name);
            before = name;
        }
    }
    return all;
}

/* Whether a column is an outer wall: alike from corner to corner, but for one opening. */
static bool is_closed_column(const Finder *finder, const Block *block, size_t column)
{
    const Name corner = name_at(finder, block->first, column);
    size_t open = 0;
    bool is_open = false;
    for (size_t i = block->first; i <= block->last && open < 2; i++) {
        is_open = strcmp(name_at(finder, i, column).text, corner.text) != 0;
        open += is_row(finder, i) && is_open;
    }
    return open < 2 && !is_open && !name_is_blank(&corner) && block->rows >= 3;
}

/* Blanks beyond an outer wall are no cells. Beside an open edge they may be, which is a doubt. */
static void choose_width(const Finder *finder, const Block *block, Span span)
{
    SymbolMatrix *matrix = finder->matrix;
    const int64_t height = (int64_t)matrix->rows.count;
    matrix->indent = span.first + has_index_column(finder, block, span.first);
    matrix->width = span.end - matrix->indent;
    if (!finder->pattern.blank_is_floor ||
        metadata_has_size(&matrix->metadata, (int64_t)matrix->width, height)) {
        return;
    }
    const size_t ends[] = {span.end, span.all};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (ends[i] >= span.end && metadata_has_size(&matrix->metadata, (int64_t)ends[i], height)) {
            matrix->indent = 0;
            matrix->width = ends[i];
            return;
        }
    }
    const bool is_open_before = span.first > 0 && matrix->indent == span.first &&
                                !is_closed_column(finder, block, span.first);
    if (is_open_before && span.first < USUAL_INDENT &&
        text_at(finder, block->first).bytes[0] != '\t') {
        matrix->indent = 0;
        matrix->width = span.end;
    }
    if ((is_open_before && (span.first > 1 || matrix->indent > 0)) ||
        (span.all > span.end && !is_closed_column(finder, block, span.end - 1))) {
        diagnose_line(matrix->job, &matrix->diagnostics, number_at(finder, block->first),
                      "doubt-margin");
    }
}

/* Where blanks are floor, a row may hold nothing else. */
static bool is_blank_row(const Finder *finder, size_t index, Span span, bool is_inner)
{
    const Entry *entry = &finder->entries[index];
    /* The last cell of ",,," is not counted, as nothing stands in it. */
    const size_t cells = entry->span.all + (finder->pattern.split != SPLIT_CHARACTERS);
    return finder->pattern.blank_is_floor && entry->type == LINE_BLANK && entry->span.all > 0 &&
           (is_inner ? cells >= span.end
                     : finder->pattern.split == SPLIT_CHARACTERS && cells == span.all &&
                           cells >= span.end);
}

static bool gather_rows(const Finder *finder, const Block *block)
{
    SymbolMatrix *matrix = finder->matrix;
    const Span span = span_of(finder, block);
    size_t first = block->first;
    size_t last = block->last;
    while (first > 0 && is_blank_row(finder, first - 1, span, false)) {
        first--;
    }
    while (last + 1 < finder->file->lines.count && is_blank_row(finder, last + 1, span, false)) {
        last++;
    }
    const bool counts_empty = finder->pattern.blank_is_floor &&
                              metadata_has_size(&matrix->metadata, (int64_t)(span.end - span.first),
                                                (int64_t)(last - first + 1));
    uint64_t empty_line = 0;
    const bool is_double_spaced = block->empty_lines + 1 == block->rows && block->rows > 2;
    for (size_t i = first; i <= last; i++) {
        const Entry *entry = &finder->entries[i];
        /* Where floor is drawn like a blank, as with "_", people leave it off the end too. */
        if (entry->type == LINE_MISFIT && !finder->pattern.is_usual &&
            matrix->split == SPLIT_CHARACTERS && !finder->pattern.is_numeric &&
            entry->span.end < finder->pattern.width &&
            10 * entry->span.end >= 9 * finder->pattern.width) {
            note_line(matrix->job, &matrix->diagnostics, number_at(finder, i), "row-filled");
        } else if (entry->type == LINE_MISFIT) {
            return job_fail_at_line(matrix->job, number_at(finder, i), "row-length",
                                    entry->span.end - span.first,
                                    finder->pattern.width - span.first);
        }
        if (is_row(finder, i) || is_blank_row(finder, i, span, true) ||
            (entry->type == LINE_BLANK && counts_empty)) {
            matrix_add_row(matrix, *file_line(finder->file, i));
        } else if (entry->type == LINE_BLANK && !is_double_spaced &&
                   (finder->pattern.blank_is_floor ||
                    (block->empty_lines == 1 && 2 * matrix->rows.count == block->rows &&
                     block->rows >= 10))) {
            empty_line = empty_line ? empty_line : number_at(finder, i);
        }
    }
    if (empty_line) { /* a row of floor would open both sides */
        const bool may_be_row =
            finder->pattern.blank_is_floor && !is_closed_column(finder, block, span.first) &&
            !metadata_has_size(&matrix->metadata, (int64_t)(span.end - span.first),
                               (int64_t)matrix->rows.count);
        diagnose_line(matrix->job, &matrix->diagnostics, empty_line,
                      may_be_row ? "doubt-empty-line" : "line-empty");
    }
    choose_width(finder, block, span);
    return matrix->job->status == STATUS_OK;
}

/* Whether the size above the grid is complete without its last line, which does not fit. */
static bool ends_in_other_line(const Finder *finder, const Block *block)
{
    Metadata metadata = {0};
    return finder->entries[block->last].type == LINE_MISFIT && block->first > 0 &&
           metadata_take_line(&metadata, file_line(finder->file, 0)) &&
           metadata_has_size(&metadata, (int64_t)finder->pattern.width, (int64_t)block->rows - 1);
}

/* Rules above and below rows that begin with a bar are the rest of a frame. */
static bool is_ruled_in(const Finder *finder, const Block *block)
{
    const size_t beside[] = {block->first - 1, block->last + 1};
    bool both =
        name_at(finder, block->first, finder->entries[block->first].span.first).text[0] == '|';
    for (size_t i = 0; both && i < COUNT_OF(beside); i++) {
        both = beside[i] < finder->file->lines.count &&
               finder->entries[beside[i]].span.end == finder->pattern.width &&
               strchr("-=", solid_name(finder, beside[i], 0).text[0]);
    }
    return both;
}

bool matrix_find_rows(SymbolMatrix *matrix, const TextFile *file)
{
    Finder finder = {.matrix = matrix, .file = file};
    strip_quotes(file);
    pattern_learn(&finder.pattern, file, matrix->given);
    if (finder.pattern.split == SPLIT_CHARACTERS && strip_row_numbers(file)) {
        pattern_learn(&finder.pattern, file, matrix->given);
    }
    matrix->split = finder.pattern.split;
    matrix->is_bare = true;
    Block block = classify_lines(&finder) ? choose_block(&finder) : (Block){0};
    if (block.rows > 1 && ends_in_other_line(&finder, &block)) {
        finder.entries[block.last].type = LINE_NUMBERS;
        block = choose_block(&finder);
    } else if (block.rows > 0 && is_ruled_in(&finder, &block)) {
        finder.entries[block.first - 1].type = finder.entries[block.last + 1].type = LINE_ROW;
        block = choose_block(&finder);
    }
    if (block.rows > 0) {
        read_margins(&finder, &block);
        gather_rows(&finder, &block);
    }
    memory_free(finder.entries);
    return matrix->job->status == STATUS_OK;
}
