/* Reading sizes and cells from the lines round a grid, and checking them against it. */
#include "sheet/facts.h"

#include <string.h>

enum { LONGEST_STATEMENT = 200 }; /* bytes */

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
    if (line.length > LONGEST_STATEMENT) {
        return 0;
    }
    while (line.length > 0 && !(is_product && count == 2)) {
        int64_t number;
        if (is_digit(line.bytes[0]) && text_take_whole(&line, &number)) {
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

static void add_cell(Facts *facts, bool is_end, Pair pair)
{
    size_t index = is_end;
    while (is_end && index + 1 < MOST_STATED_CELLS && facts->cells[index].line) {
        index++;
    }
    if (facts->cells[index].line && !facts->surplus_line) {
        facts->surplus_line = pair.line;
    } else if (!facts->cells[index].line) {
        facts->cells[index] = pair;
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

bool facts_take_labelled(Facts *facts, Text label, Text value, uint64_t line)
{
    enum { WIDTH, HEIGHT, SIZE, START, END };
    static const char *const beginnings[] = {
        [WIDTH] = "width col",
        [HEIGHT] = "height rows",
        [SIZE] = "size dim shape",
        [START] = "start entr begin source src origin inicio",
        [END] = "end goal exit finish target dest dst",
    };
    size_t kind = COUNT_OF(beginnings);
    for (size_t i = 0; i < COUNT_OF(beginnings); i++) {
        for (Text words = text_of(beginnings[i]); words.length > 0;) {
            const Text word = text_take_word(&words);
            size_t same = 0;
            while (same < MIN(word.length, label.length) &&
                   lower_case(label.bytes[same]) == word.bytes[same]) {
                same++;
            }
            kind = same == word.length ? i : kind;
        }
    }
    Pair pair = {.line = line};
    if (kind <= HEIGHT && take_numbers(value, pair.numbers, 1) == 1) {
        facts->size.numbers[kind] = pair.numbers[0];
        facts->size.order = ORDER_X_FIRST;
        facts->size.line = facts->size.line ? facts->size.line : line;
        return true;
    }
    if ((kind == START || kind == END) && take_numbers(value, pair.numbers, 1) == 1) {
        return take_coordinate(&facts->cells[kind == END], label, pair.numbers[0], line);
    }
    if (kind <= HEIGHT || kind > END || value.length > LONGEST_STATEMENT ||
        !take_pair(value, &pair)) {
        return false;
    }
    if (kind == SIZE) {
        facts->size = pair;
    } else {
        add_cell(facts, kind == END, pair);
    }
    return true;
}

bool facts_take_line(Facts *facts, const Line *line)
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
        return facts_take_labelled(facts, label, value, line->number);
    }
    if (facts->bare_count + count > MOST_BARE_NUMBERS) {
        facts->surplus_line = facts->surplus_line ? facts->surplus_line : line->number;
        return true;
    }
    for (size_t i = 0; i < count; i++, facts->bare_count++) {
        facts->bare[facts->bare_count] = numbers[i];
        facts->bare_lines[facts->bare_count] = line->number;
        facts->begins_line[facts->bare_count] = i == 0;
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

/* An odd count of bare numbers begins with the side of a square, or with a count of mazes. */
static Pair bare_size(const Facts *facts, int64_t width, int64_t height, unsigned *taken)
{
    const int64_t *bare = facts->bare;
    const bool is_odd = facts->bare_count % 2;
    if (is_odd && facts->bare_count >= 3 && facts->begins_line[1]) {
        const Pair after_count = {{bare[1], bare[2]}, ORDER_UNKNOWN, facts->bare_lines[1]};
        if (fits(&after_count, width, height)) {
            *taken = 3;
            return after_count;
        }
    }
    *taken = MIN(facts->bare_count, is_odd ? 1U : 2U);
    return (Pair){{bare[0], bare[!is_odd]}, ORDER_UNKNOWN, facts->bare_lines[0]};
}

bool facts_give_size(const Facts *facts, int64_t width, int64_t height)
{
    unsigned taken;
    const Pair size = facts->size.line ? facts->size : bare_size(facts, width, height, &taken);
    return size.line && fits(&size, width, height) && size.numbers[0] && size.numbers[1];
}

bool facts_settle(Job *job, Facts *facts, int64_t width, int64_t height, Diagnostics *diagnostics)
{
    unsigned taken = 0;
    Order order = ORDER_UNKNOWN;
    if (!facts->size.line) {
        facts->size = bare_size(facts, width, height, &taken);
        if (facts->bare_count == 4 && !fits(&facts->size, width, height) &&
            MAX(facts->bare[0], facts->bare[1]) < MAX(width, height)) {
            facts->size = (Pair){0}; /* a start and an end, without a size */
            taken = 0;
        } else if (width != height && fits(&facts->size, width, height)) {
            order = facts->size.numbers[0] == width ? ORDER_X_FIRST : ORDER_ROW_FIRST;
        }
    }
    for (unsigned i = taken; i < facts->bare_count; i += 2) {
        if (i + 1 < facts->bare_count) {
            add_cell(facts, i > taken,
                     (Pair){{facts->bare[i], facts->bare[i + 1]}, order, facts->bare_lines[i]});
        } else {
            facts->surplus_line = facts->bare_lines[i];
        }
    }
    const Pair *size = &facts->size;
    if (size->line && !fits(size, width, height)) {
        diagnose_line(job, diagnostics, size->line, "line-size", width, height);
    }
    if (facts->surplus_line) {
        diagnose_line(job, diagnostics, facts->surplus_line, "line-numbers");
    }
    return job->status == STATUS_OK;
}

/* One way to read the stated cells. */
typedef struct Habit {
    Order order;
    int64_t origin;
} Habit;

static Cell cell_by(const Grid *grid, const Pair *pair, Habit habit)
{
    const bool row_first = habit.order == ORDER_ROW_FIRST;
    const Cell cell = grid_cell_checked(grid, MAX(pair->numbers[row_first], -1) - habit.origin,
                                        MAX(pair->numbers[!row_first], -1) - habit.origin);
    return grid_is_floor(grid, cell) ? cell : NO_CELL;
}

/* Whether each lies on the floor, and on its mark if the grid has one. */
static bool suits(const Facts *facts, const Maze *maze, Habit habit)
{
    for (size_t i = 0; i < MOST_STATED_CELLS; i++) {
        const Pair *pair = &facts->cells[i];
        const Cell cell = pair->line ? cell_by(&maze->grid, pair, habit) : NO_CELL;
        const bool is_marked = i == 0 ? maze->start != NO_CELL : maze->ends.count > 0;
        if (pair->line && (cell == NO_CELL || (is_marked && !(i == 0 ? cell == maze->start
                                                                     : maze_is_end(maze, cell))))) {
            return false;
        }
    }
    return true;
}

static bool differ(const Facts *facts, const Grid *grid, Habit one, Habit other)
{
    bool found = false;
    for (size_t i = 0; i < MOST_STATED_CELLS; i++) {
        const Pair *pair = &facts->cells[i];
        found = found || (pair->line && cell_by(grid, pair, one) != cell_by(grid, pair, other));
    }
    return found;
}

bool facts_place_markers(Job *job, const Facts *facts, Maze *maze)
{
    const Pair *first = &facts->cells[!facts->cells[0].line];
    if (!first->line) {
        return true;
    }
    /* Arrays are indexed by row, so that is the habit unless something says otherwise. */
    const Order likely = first->order == ORDER_UNKNOWN ? ORDER_ROW_FIRST : first->order;
    const Order other = likely == ORDER_X_FIRST ? ORDER_ROW_FIRST : ORDER_X_FIRST;
    const Habit habits[] = {{likely, 0}, {other, 0}, {likely, 1}, {other, 1}};
    size_t chosen = 0;
    while (chosen < COUNT_OF(habits) && !suits(facts, maze, habits[chosen])) {
        chosen++;
    }
    if (chosen == COUNT_OF(habits)) {
        return diagnose_line(job, &maze->diagnostics, first->line, "ends-misfit");
    }
    const Habit habit = habits[chosen];
    const bool is_sure =
        habit.origin == 0 &&
        (first->order == ORDER_UNKNOWN ? chosen == 1 || !suits(facts, maze, habits[1]) ||
                                             !differ(facts, &maze->grid, habit, habits[1])
                                       : chosen == 0);
    if (!is_sure) {
        diagnose_line(job, &maze->diagnostics, first->line,
                      habit.order == ORDER_X_FIRST ? "ends-x-first" : "ends-row-first",
                      habit.origin);
    }
    if (facts->cells[0].line) {
        maze->start = cell_by(&maze->grid, &facts->cells[0], habit);
    }
    for (size_t i = 1; i < MOST_STATED_CELLS && facts->cells[i].line; i++) {
        const Cell end = cell_by(&maze->grid, &facts->cells[i], habit);
        if (!maze_is_end(maze, end)) {
            maze_add_end(job, maze, end);
        }
    }
    return job->status == STATUS_OK;
}
