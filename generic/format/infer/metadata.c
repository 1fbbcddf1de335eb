/* Reading sizes and cells from the lines round a grid, and checking them against it. */
#include "format/infer/metadata.h"

#include <string.h>

enum { LONGEST_LINE = 200 }; /* bytes */

static bool take_filler(Text *text)
{
    const bool found = text->length > 0 && text->bytes[0] && strchr(" \t,;()[]\"", text->bytes[0]);
    *text = found ? (Text){text->bytes + 1, text->length - 1} : *text;
    return found;
}

/* Keeps the first `room` numbers. Returns how many there are, or 0 if there is anything else. */
static size_t take_numbers(Text line, int64_t *numbers, size_t room)
{
    size_t count = 0;
    bool is_product = false;
    const char *first = line.bytes;
    if (line.length > LONGEST_LINE) {
        return 0;
    }
    while (line.length > 0 && !(is_product && count == 2)) {
        int64_t number;
        const bool is_negative =
            line.bytes[0] == '-' && (line.bytes == first || is_blank(line.bytes[-1]));
        if ((is_digit(line.bytes[0]) || is_negative) && text_take_whole(&line, &number)) {
            if (count < room) {
                numbers[count] = number;
            }
            if (++count == 1) {
                is_product = text_take_prefix(&line, "x") || text_take_prefix(&line, "\u00D7");
            }
        } else if (!take_filler(&line)) {
            return 0;
        }
    }
    return is_product && count < 2 ? 0 : count;
}

size_t count_bare_numbers(Text line)
{
    return take_numbers(line, NULL, 0);
}

bool is_closing_mark(Text line)
{
    int64_t numbers[3] = {0};
    const size_t count = take_numbers(line, numbers, COUNT_OF(numbers));
    return count > 0 && count <= COUNT_OF(numbers) &&
           MAX(numbers[0], MAX(numbers[1], numbers[2])) <= 0;
}

/* Two numbers, perhaps named like "x": 1, "y": 2 or row=2 col=1. */
static bool take_pair(Text value, Pair *pair)
{
    char first_letter = '\0';
    size_t count = 0;
    while (value.length > 0 && count <= 2) {
        int64_t number;
        if ((is_digit(value.bytes[0]) || value.bytes[0] == '-') &&
            text_take_whole(&value, &number)) {
            pair->numbers[count++ % 2] = number;
            continue;
        }
        if (count == 0 && !first_letter && is_letter(value.bytes[0])) {
            first_letter = lower_case(value.bytes[0]);
        }
        value = (Text){value.bytes + 1, value.length - 1};
    }
    if (first_letter) {
        pair->order = strchr("xcw", first_letter)   ? ORDER_X_FIRST
                      : strchr("yrh", first_letter) ? ORDER_ROW_FIRST
                                                    : ORDER_UNKNOWN;
    }
    return count == 2;
}

static void add_cell(Metadata *metadata, bool is_end, Pair pair)
{
    size_t index = is_end;
    while (is_end && index + 1 < MOST_STATED_CELLS && metadata->cells[index].line) {
        index++;
    }
    if (metadata->cells[index].line && !metadata->surplus_line) {
        metadata->surplus_line = pair.line;
    } else if (!metadata->cells[index].line) {
        metadata->cells[index] = pair;
    }
}

/* Under a label like "start_x" or "endRow". */
static bool take_coordinate(Pair *cell, Text label, int64_t number, uint64_t line)
{
    const Text last = {label.bytes + label.length - 1, 1};
    const Text last_three = {label.bytes + label.length - 3, 3};
    const bool is_down =
        text_is(last, "y") ? !text_is(last_three, "try") : text_is(last_three, "row");
    if (!is_down && !text_is(last, "x") && !text_is(last_three, "col")) {
        return false;
    }
    if (!cell->line) { /* a half that is never stated fits no grid */
        *cell = (Pair){{-1, -1}, ORDER_X_FIRST, line};
    }
    cell->numbers[is_down] = number;
    return true;
}

bool metadata_take_labelled(Metadata *metadata, Text label, Text value, uint64_t line)
{
    enum { WIDTH, HEIGHT, SIZE, START, END };
    static const char *const beginnings[] = {
        [WIDTH] = "width cols columns",
        [HEIGHT] = "height rows",
        [SIZE] = "size dim shape",
        [START] = "start entr begin source src origin inicio",
        [END] = "end goal exit finish target dest dst",
    };
    size_t kind = COUNT_OF(beginnings);
    for (size_t i = 0; i < COUNT_OF(beginnings); i++) {
        for (Text words = text_of(beginnings[i]); words.length > 0;) {
            const Text word = text_take_word(&words);
            kind = common_prefix(word, label) == word.length ? i : kind;
        }
    }
    Pair pair = {.line = line};
    if (kind <= HEIGHT && take_numbers(value, pair.numbers, 1) == 1) {
        metadata->size.numbers[kind] = pair.numbers[0];
        metadata->size.order = ORDER_X_FIRST;
        metadata->size.line = metadata->size.line ? metadata->size.line : line;
        return true;
    }
    if ((kind == START || kind == END) && take_numbers(value, pair.numbers, 1) == 1) {
        return take_coordinate(&metadata->cells[kind == END], label, pair.numbers[0], line);
    }
    if (kind <= HEIGHT || kind > END || value.length > LONGEST_LINE || !take_pair(value, &pair)) {
        return false;
    }
    if (kind == SIZE) {
        metadata->size = pair;
    } else {
        add_cell(metadata, kind == END, pair);
    }
    return true;
}

bool metadata_take_line(Metadata *metadata, const Line *line)
{
    int64_t numbers[MOST_BARE_NUMBERS];
    const size_t count = take_numbers(line->text, numbers, COUNT_OF(numbers));
    if (count == 0) {
        Text value = text_trim(line->text);
        size_t length = 0;
        while (length < value.length &&
               (is_letter(value.bytes[length]) || value.bytes[length] == '_')) {
            length++;
        }
        const Text label = {value.bytes, length};
        value = (Text){value.bytes + length, value.length - length};
        if (memchr(value.bytes, ':', value.length)) {
            text_take_field(&value, ':');
        } else {
            text_take_prefix(&value, "=");
        }
        return metadata_take_labelled(metadata, label, value, line->number);
    }
    /* Sizes and cells are not negative, and after the first line they come alone or in pairs. */
    if (metadata->bare_count + count > MOST_BARE_NUMBERS ||
        memchr(line->text.bytes, '-', line->text.length) ||
        (metadata->bare_count > 0 && count > 1 && count % 2)) {
        metadata->surplus_line = metadata->surplus_line ? metadata->surplus_line : line->number;
        return true;
    }
    for (size_t i = 0; i < count; i++, metadata->bare_count++) {
        metadata->bare[metadata->bare_count] = numbers[i];
        metadata->bare_lines[metadata->bare_count] = line->number;
        metadata->begins_line[metadata->bare_count] = i == 0;
    }
    return true;
}

static bool is_size(const int64_t numbers[2], int64_t first, int64_t second)
{
    return (numbers[0] == first || numbers[0] == 0) && (numbers[1] == second || numbers[1] == 0) &&
           (numbers[0] > 0 || numbers[1] > 0);
}

static bool fits(const Pair *size, int64_t width, int64_t height)
{
    return (size->order != ORDER_ROW_FIRST && is_size(size->numbers, width, height)) ||
           (size->order != ORDER_X_FIRST && is_size(size->numbers, height, width));
}

/* A number before the pairs is the side of a square, or a count of mazes. */
static Pair bare_size(const Metadata *metadata, int64_t width, int64_t height, unsigned *taken)
{
    const int64_t *bare = metadata->bare;
    const bool is_odd =
        metadata->bare_count % 2 ||
        (metadata->bare_count > 2 && metadata->begins_line[1] && !metadata->begins_line[2]);
    if (is_odd && metadata->bare_count >= 3 && metadata->begins_line[1]) {
        const Pair after_count = {{bare[1], bare[2]}, ORDER_UNKNOWN, metadata->bare_lines[1]};
        if (fits(&after_count, width, height)) {
            *taken = 3;
            return after_count;
        }
    }
    *taken = MIN(metadata->bare_count, is_odd ? 1U : 2U);
    return (Pair){{bare[0], bare[!is_odd]}, ORDER_UNKNOWN, metadata->bare_lines[0]};
}

bool metadata_has_size(const Metadata *metadata, int64_t width, int64_t height)
{
    unsigned taken;
    const Pair size =
        metadata->size.line ? metadata->size : bare_size(metadata, width, height, &taken);
    return size.line && fits(&size, width, height) && size.numbers[0] && size.numbers[1];
}

/* A size may also leave out the border, or count the cells between walls that are blocks. */
static bool fits_loosely(const Pair *size, int64_t width, int64_t height)
{
    return fits(size, width, height) || fits(size, width - 2, height - 2) ||
           fits(size, 2 * width + 1, 2 * height + 1) ||
           (width % 2 && height % 2 && fits(size, width / 2, height / 2));
}

bool metadata_check_size(Job *job, Metadata *metadata, int64_t width, int64_t height,
                         Diagnostics *diagnostics)
{
    Pair *size = &metadata->size;
    const bool is_labelled = size->line > 0;
    unsigned taken = 0;
    Order order = ORDER_UNKNOWN;
    if (!is_labelled && metadata->bare_count > 0) {
        *size = bare_size(metadata, width, height, &taken);
        if (fits_loosely(size, width, height)) {
            if (width != height && fits(size, width, height)) {
                order = size->numbers[0] == width ? ORDER_X_FIRST : ORDER_ROW_FIRST;
            }
        } else if (taken == 1) { /* a count of something else, which the rest then lists */
            metadata->surplus_line = size->line;
            *size = (Pair){0};
            taken = metadata->bare_count;
        } else if (metadata->bare_count == 4 &&
                   MAX(metadata->bare[0], metadata->bare[1]) < MAX(width, height)) {
            *size = (Pair){0}; /* a start and an end, without a size */
            taken = 0;
        } else {
            taken = metadata->bare_count; /* nor can the rest be trusted */
        }
    }
    for (unsigned i = taken; i < metadata->bare_count; i += 2) {
        if (i + 1 < metadata->bare_count) {
            add_cell(
                metadata, i > taken,
                (Pair){{metadata->bare[i], metadata->bare[i + 1]}, order, metadata->bare_lines[i]});
        } else {
            metadata->surplus_line = metadata->bare_lines[i];
        }
    }
    if (size->line && !fits_loosely(size, width, height)) {
        /* With one length right, it is a size indeed, and rows or columns are lost or added. */
        const bool is_size = is_labelled || size->numbers[0] == width ||
                             size->numbers[0] == height || size->numbers[1] == width ||
                             size->numbers[1] == height;
        diagnose_line(job, diagnostics, size->line, is_size ? "doubt-size" : "line-size", width,
                      height);
    }
    if (metadata->surplus_line) {
        diagnose_line(job, diagnostics, metadata->surplus_line, "line-numbers");
    }
    return job->status == STATUS_OK;
}

/* One way to read the stated cells. */
typedef struct Convention {
    Order order;
    int64_t origin;
} Convention;

static Cell cell_by(const Grid *grid, const Pair *pair, Convention convention)
{
    const bool row_first = convention.order == ORDER_ROW_FIRST;
    const Cell cell = grid_cell_checked(grid, MAX(pair->numbers[row_first], -1) - convention.origin,
                                        MAX(pair->numbers[!row_first], -1) - convention.origin);
    return grid_is_floor(grid, cell) ? cell : NO_CELL;
}

/* Whether each lies on the floor, and on its mark if the grid has one. */
static bool suits(const Metadata *metadata, const Maze *maze, Convention convention)
{
    for (size_t i = 0; i < MOST_STATED_CELLS; i++) {
        const Pair *pair = &metadata->cells[i];
        const Cell cell = pair->line ? cell_by(&maze->grid, pair, convention) : NO_CELL;
        const bool is_marked = i == 0 ? maze->start != NO_CELL : maze->ends.count > 0;
        if (pair->line && (cell == NO_CELL || (is_marked && !(i == 0 ? cell == maze->start
                                                                     : maze_is_end(maze, cell))))) {
            return false;
        }
    }
    return true;
}

static bool differ(const Metadata *metadata, const Grid *grid, Convention one, Convention other)
{
    bool found = false;
    for (size_t i = 0; i < MOST_STATED_CELLS; i++) {
        const Pair *pair = &metadata->cells[i];
        found = found || (pair->line && cell_by(grid, pair, one) != cell_by(grid, pair, other));
    }
    return found;
}

bool place_given_ends(Job *job, const GivenEnds *given, Maze *maze)
{
    const Grid *grid = &maze->grid;
    Cell cells[2] = {NO_CELL, NO_CELL};
    for (size_t i = 0; i < 2 && given->has_cells; i++) {
        const Place place = given->cells[i];
        cells[i] = grid_cell_checked(grid, place.x, place.y < 0 ? grid->height + place.y : place.y);
    }
    if (grid_is_floor(grid, cells[0])) {
        maze->start = cells[0];
        maze->start_guessed = false;
    }
    if (!grid_is_floor(grid, cells[1])) {
        return true;
    }
    maze->end_guessed = false;
    maze->ends.count = 0;
    return maze_add_end(job, maze, cells[1]);
}

/* The likeliest convention that suits the grid, with a note unless it is the usual one. False if
 * none. */
static bool choose_convention(Job *job, const Metadata *metadata, Order given, Maze *maze,
                              Convention *convention)
{
    const Pair *first = &metadata->cells[!metadata->cells[0].line];
    const Order stated = given == ORDER_UNKNOWN ? first->order : given;
    /* Arrays are indexed by row, so that is the convention unless something says otherwise. */
    const Order likely = stated == ORDER_UNKNOWN ? ORDER_ROW_FIRST : stated;
    const Order other = likely == ORDER_X_FIRST ? ORDER_ROW_FIRST : ORDER_X_FIRST;
    for (int64_t origin = 0; origin < 2; origin++) {
        const Convention conventions[] = {{likely, origin}, {other, origin}};
        const bool suit[] = {suits(metadata, maze, conventions[0]),
                             given == ORDER_UNKNOWN && suits(metadata, maze, conventions[1])};
        if (!suit[0] && !suit[1]) {
            continue;
        }
        *convention = conventions[!suit[0]];
        if (stated == ORDER_UNKNOWN && suit[0] && suit[1] &&
            differ(metadata, &maze->grid, conventions[0], conventions[1])) {
            diagnose_line(job, &maze->diagnostics, first->line, "doubt-axes");
        }
        if (origin > 0 || (stated != ORDER_UNKNOWN && !suit[0])) {
            diagnose_line(job, &maze->diagnostics, first->line,
                          convention->order == ORDER_X_FIRST ? "ends-x-first" : "ends-row-first",
                          origin);
        }
        return true;
    }
    return false;
}

bool metadata_place_markers(Job *job, Metadata *metadata, const GivenEnds *given, Maze *maze)
{
    Pair *cells = metadata->cells;
    const uint64_t line = cells[!cells[0].line].line;
    if (given->has_cells || !line) {
        return place_given_ends(job, given, maze);
    }
    const bool is_marked = maze->start != NO_CELL && maze->ends.count > 0;
    const bool has_both = cells[0].line && cells[1].line;
    Convention convention;
    bool fits_grid = choose_convention(job, metadata, given->order, maze, &convention);
    if (!fits_grid && !cells[1].line && metadata->bare_count > 0 && maze->start != NO_CELL) {
        cells[1] = cells[0]; /* one cell beside a marked start is the end */
        cells[0] = (Pair){0};
        fits_grid = choose_convention(job, metadata, given->order, maze, &convention);
    }
    if (!fits_grid) {
        return diagnose_line(job, &maze->diagnostics, line,
                             has_both && !is_marked ? "doubt-ends" : "ends-misfit");
    }
    if (cells[0].line) {
        maze->start = cell_by(&maze->grid, &cells[0], convention);
    }
    for (size_t i = 1; i < MOST_STATED_CELLS && cells[i].line; i++) {
        const Cell end = cell_by(&maze->grid, &cells[i], convention);
        if (!maze_is_end(maze, end)) {
            maze_add_end(job, maze, end);
        }
    }
    /* A lone E under the stated start is an entrance, and an S under the stated end an exit
     * (French: sortie). */
    if (!has_both && maze->ends.count == 1 && maze_is_end(maze, maze->start)) {
        maze->ends.count = !cells[0].line;
        maze->start = cells[0].line ? maze->start : NO_CELL;
    }
    return job->status == STATUS_OK;
}
