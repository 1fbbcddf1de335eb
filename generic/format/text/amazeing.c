/* The output of the A-Maze-ing exercise: a hex digit a cell, then entry, exit and route. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "format/text/hints.h"
#include "format/text/strictlines.h"

static const char ROUTE_LETTERS[] = "WENS"; /* in the order of the sides */

static size_t count_hex_digits(Text line)
{
    size_t count = 0;
    for (size_t i = 0; i < line.length; i++) {
        count += hex_value(line.bytes[i]) >= 0;
    }
    return count;
}

static Text without_comment(Text line)
{
    return text_trim(text_take_field(&line, '#'));
}

/* Drops a word and its colon, as in "Entry: (1, 2)". */
static Text without_label(Text line)
{
    const char *colon = memchr(line.bytes, ':', line.length);
    colon = colon ? colon : memchr(line.bytes, '=', line.length);
    return colon ? text_trim((Text){colon + 1, (size_t)(line.bytes + line.length - colon - 1)})
                 : line;
}

static bool is_coordinate(Text line, int64_t *x, int64_t *y)
{
    Text rest = without_label(without_comment(line));
    return text_take_pair(&rest, x, y) && rest.length == 0;
}

static bool is_route(Text line)
{
    bool all = line.length > 0;
    for (size_t i = 0; all && i < line.length; i++) {
        all = line.bytes[i] && strchr("nesw, ", lower_case(line.bytes[i]));
    }
    return all;
}

/* Digits may as well be tiles or costs. Walls need letters, and a corner, ends or variety too. */
static bool are_walls(Text first_row, unsigned digits_seen, unsigned footer_lines)
{
    const unsigned corner = WALL_N | WALL_W;
    const unsigned distinct =
        count_bits((uint8_t)digits_seen) + count_bits((uint8_t)(digits_seen >> 8));
    return digits_seen >= BIT(10) &&
           ((((unsigned)hex_value(first_row.bytes[0]) & corner) == corner &&
             (distinct >= 4 || distinct == 1 || first_row.length < 5)) ||
            footer_lines >= 2 || (distinct >= 6 && count_bits((uint8_t)(digits_seen >> 10)) >= 2));
}

static size_t score(Text head)
{
    unsigned digits_seen = 0;
    Text first_row = text_of("");
    bool has_route = false;
    size_t explained = 0;
    size_t rows = 0;
    unsigned coordinates = 0;
    Text line;
    int64_t x;
    int64_t y;
    while (head_take_line(&head, &line)) {
        const Text row = text_trim(line);
        if (coordinates == 0 && count_hex_digits(row) == row.length) {
            rows++;
            first_row = row.length > first_row.length ? row : first_row;
            for (size_t i = 0; i < row.length; i++) {
                digits_seen |= BIT((unsigned)hex_value(row.bytes[i]) & ALL_WALLS);
            }
            explained += line.length;
        } else if (rows > 0 && (coordinates == 2 || is_coordinate(line, &x, &y))) {
            explained += line.length;
            if (++coordinates > 2) {
                has_route = is_route(without_label(without_comment(row)));
                break;
            }
        }
    }
    return has_route || are_walls(first_row, digits_seen, coordinates) ? explained : 0;
}

typedef struct Reader {
    Lines *lines;
    Array walls; /* of uint8_t */
    size_t width;
    int64_t height;
    Text line;             /* the first of the footer, or empty */
    size_t damaged_length; /* of the last line passed over that was nearly a row */
    uint64_t damaged_line;
    StrictLines strict;
    Submission *submission;
} Reader;

static void skip_line(Reader *reader)
{
    strict_report(&reader->strict, "style-other-text");
    lines_skip(reader->lines);
}

static bool is_row(Reader *reader, Text row, uint8_t *walls)
{
    enum { KNOWN = 0x10, UPPER = 0x20, DIGIT = KNOWN | UPPER };
    static const uint8_t values[256] = {
        ['0'] = DIGIT, DIGIT | 1,  DIGIT | 2,  DIGIT | 3,  DIGIT | 4,          DIGIT | 5,
        DIGIT | 6,     DIGIT | 7,  DIGIT | 8,  DIGIT | 9,  ['A'] = DIGIT | 10, DIGIT | 11,
        DIGIT | 12,    DIGIT | 13, DIGIT | 14, DIGIT | 15, ['a'] = KNOWN | 10, KNOWN | 11,
        KNOWN | 12,    KNOWN | 13, KNOWN | 14, KNOWN | 15,
    };
    unsigned all = DIGIT;
    for (size_t x = 0; x < row.length; x++) {
        const uint8_t value = values[(uint8_t)row.bytes[x]];
        walls[x] = value & ALL_WALLS;
        all &= value;
    }
    if (all == KNOWN) {
        strict_report(&reader->strict, "style-lower-case");
    }
    return all & KNOWN;
}

static bool accept_row(Reader *reader, size_t length)
{
    if (reader->height == 0 && length == reader->damaged_length) {
        reader->lines->number = reader->damaged_line;
        return lines_fail(reader->lines, "hex-digit");
    }
    if (reader->height > 0 && length != reader->width) {
        return lines_fail(reader->lines, "hex-row-length", length, reader->width);
    }
    Grid trial;
    strict_allow_empty_lines(&reader->strict, 0);
    reader->submission->line_numbers[0] = reader->lines->number + 2;
    reader->width = length;
    return grid_lay_out(reader->lines->job, &trial, &SQUARE, (int64_t)length, ++reader->height);
}

static bool gather_rows(Reader *reader)
{
    Lines *lines = reader->lines;
    Text line;
    int64_t x;
    int64_t y;
    reader->strict = (StrictLines){.lines = lines, .departures = reader->submission->departures};
    strict_check_bom(&reader->strict);
    while (strict_next_line(&reader->strict, &line)) {
        uint8_t *walls = array_extend(lines->job, &reader->walls, line.length, 1);
        if (walls && is_row(reader, line, walls)) {
            accept_row(reader, line.length);
            continue;
        }
        reader->walls.count -= walls ? line.length : 0;
        if (reader->height > 0 && is_coordinate(line, &x, &y)) {
            reader->line = line;
            break;
        }
        if (reader->height > 0 && line.bytes[0] != '#') {
            return lines_fail(lines, "hex-row-expected", text_excerpt(line).text);
        }
        if (4 * count_hex_digits(line) >= 3 * line.length) {
            reader->damaged_length = line.length;
            reader->damaged_line = lines->number;
        }
        skip_line(reader);
    }
    return lines_ok(lines) && (reader->height > 0 || lines_fail(lines, "hex-rows-missing"));
}

/* Counts the line in hand as the next of entry, exit and route, and moves on. */
static void accept_footer_line(Reader *reader)
{
    Submission *submission = reader->submission;
    if (submission->lines == 0 && reader->strict.empty_count == 0) {
        strict_report(&reader->strict, "style-no-empty-line");
    }
    strict_allow_empty_lines(&reader->strict, submission->lines == 0);
    submission->line_numbers[submission->lines++] = reader->lines->number;
    while (strict_next_line(&reader->strict, &reader->line) &&
           without_comment(reader->line).length == 0) {
        skip_line(reader);
    }
}

/* False if the file has none. */
static bool read_marker(Reader *reader, const char *role, Place *place)
{
    int64_t x;
    int64_t y;
    if (reader->line.length == 0) {
        return false;
    }
    if (!is_coordinate(reader->line, &x, &y)) {
        return lines_fail(reader->lines, "hex-marker-expected", role,
                          text_excerpt(reader->line).text);
    }
    char plain[48];
    snprintf(plain, sizeof plain, "%" PRId64 ",%" PRId64, x, y);
    if (!text_is(reader->line, plain)) {
        strict_report(&reader->strict, "style-coordinates");
    }
    *place = (Place){(int32_t)CLAMP(x, INT32_MIN / 2, INT32_MAX / 2),
                     (int32_t)CLAMP(y, INT32_MIN / 2, INT32_MAX / 2)};
    accept_footer_line(reader);
    return true;
}

static Cell place_marker(Job *job, Maze *maze, const HexFile *file, const char *role, Place place)
{
    const Cell cell = grid_cell_checked(&maze->grid, place.x, place.y);
    if (cell == NO_CELL) {
        Places places = {0};
        places_add(&places, place);
        diagnose_cells(job, &maze->diagnostics, &places, "outside-maze", role, maze->grid.width,
                       maze->grid.height);
        hint_at_route(job, file, &maze->diagnostics);
    }
    return cell;
}

typedef struct Walk {
    Cell cell;
    uint32_t moves;
    char blocked; /* the letter that met a wall, or 0 */
} Walk;

static Walk walk(const Grid *grid, Cell from, Text letters)
{
    static const uint8_t sides[256] = {
        ['W'] = BIT(WEST), ['E'] = BIT(EAST), ['N'] = BIT(NORTH), ['S'] = BIT(SOUTH),
        ['w'] = BIT(WEST), ['e'] = BIT(EAST), ['n'] = BIT(NORTH), ['s'] = BIT(SOUTH)};
    Walk done = {from, 0, 0};
    for (size_t i = 0; i < letters.length && !done.blocked; i++) {
        const unsigned side = sides[(uint8_t)letters.bytes[i]];
        if (grid->cells[done.cell] & side) {
            done.cell = grid_step(grid, done.cell, lowest_bit(side), true);
            done.moves++;
        } else if (side || (!is_blank(letters.bytes[i]) && letters.bytes[i] != ',')) {
            done.blocked = (char)(side ? ROUTE_LETTERS[lowest_bit(side)] : '?');
        }
    }
    return done;
}

static void check_route(const Reader *reader, Maze *maze, Cell exit, const HexFile *file)
{
    Job *job = reader->lines->job;
    const Grid *grid = &maze->grid;
    const Walk done = walk(grid, maze->start, file->route);
    if (!done.blocked && done.cell == exit) {
        reader->submission->route_moves = done.moves;
        return;
    }

    Places places = {0};
    places_add(&places, grid_place(grid, done.cell));
    if (done.blocked == '?') {
        diagnose_cells(job, &maze->diagnostics, &places, "route-bad-letter", done.moves + 1);
        return;
    }
    if (done.blocked) {
        diagnose_cells(job, &maze->diagnostics, &places, "route-meets-wall", done.moves + 1,
                       ((Text){&done.blocked, 1}));
    } else {
        diagnose_cells(job, &maze->diagnostics, &places, "route-misses-exit");
    }
    hint_at_route(job, file, &maze->diagnostics);
}

/* A cell with all its walls is part of the 42, unless that would leave no maze. */
static void make_blocks(const Reader *reader, Maze *maze)
{
    const uint8_t *walls = reader->walls.items;
    const size_t count = reader->walls.count;
    size_t first_open = 0;
    while (first_open < count && walls[first_open] == ALL_WALLS) {
        first_open++;
    }
    for (const uint8_t *at = walls;
         first_open < count && (at = memchr(at, ALL_WALLS, (size_t)(walls + count - at))); at++) {
        const Cell cell = cell_at(&maze->grid, (size_t)(at - walls));
        if (cell != maze->start && !maze_is_end(maze, cell)) {
            maze->grid.cells[cell] = CELL_BLOCK;
        }
    }
}

static bool is_plain_route(Text line)
{
    static const bool plain[256] = {['N'] = true, ['E'] = true, ['S'] = true, ['W'] = true};
    bool all = true;
    for (size_t i = 0; i < line.length; i++) {
        all &= plain[(uint8_t)line.bytes[i]];
    }
    return all;
}

static void read_footer(Reader *reader, Maze *maze)
{
    Job *job = reader->lines->job;
    HexFile file = {
        .digits = reader->walls.items, .width = maze->grid.width, .height = maze->grid.height};
    const bool has_entry = read_marker(reader, "entry", &file.entry);
    const bool has_exit = read_marker(reader, "exit", &file.exit);
    const bool has_route = has_exit && reader->line.length > 0;
    if (has_route) {
        file.route = without_label(without_comment(reader->line));
    }
    if (maze->diagnostics.list.count > 0) { /* so far they are all about its walls */
        hint_at_walls(job, &file, &maze->diagnostics);
    }
    maze->start = has_entry ? place_marker(job, maze, &file, "entry", file.entry) : NO_CELL;
    const Cell exit = has_exit ? place_marker(job, maze, &file, "exit", file.exit) : NO_CELL;
    if (exit != NO_CELL) {
        maze_add_end(job, maze, exit);
    }
    if (has_route) {
        if (maze->start != NO_CELL && exit != NO_CELL) {
            check_route(reader, maze, exit, &file);
        }
        if (!is_plain_route(reader->line)) {
            strict_report(&reader->strict, "style-route");
        }
        accept_footer_line(reader);
    }
    if (reader->line.length > 0) {
        lines_fail(reader->lines, "hex-text-after-route", text_excerpt(reader->line).text);
    }
}

static void finish_submission(Reader *reader)
{
    Submission *submission = reader->submission;
    /* A last empty line may be the one before a missing entry, or a route without moves. */
    strict_allow_empty_lines(&reader->strict, submission->lines % 2 == 0);
    for (size_t i = MAX(submission->lines, 1); i < COUNT_OF(submission->line_numbers); i++) {
        submission->line_numbers[i] = submission->line_numbers[i - 1] + 1;
    }
}

static Maze *read_amazeing(Lines *lines, Reading *reading)
{
    Reader reader = {.lines = lines, .submission = &reading->submission};
    Maze *maze = gather_rows(&reader) ? maze_from_walls(lines->job, reader.walls.items,
                                                        (int64_t)reader.width, reader.height)
                                      : NULL;
    if (maze) {
        read_footer(&reader, maze);
        finish_submission(&reader);
        make_blocks(&reader, maze);
    }
    array_free(&reader.walls);
    return maze;
}

/* With several ends, the one that the route leads to. */
static Cell exit_of(const Output *output)
{
    const Array *route = output->route;
    return route && route->count > 0 ? cells_in(route)[route->count - 1]
                                     : cells_in(&output->maze->ends)[0];
}

static bool write_footer(Sink *sink, const Output *output)
{
    const Maze *maze = output->maze;
    const Grid *grid = &maze->grid;
    const size_t count = output->route ? output->route->count : 0;
    const Cell *route = count > 0 ? cells_in(output->route) : NULL;
    const Place entry = grid_place(grid, maze->start);
    const Place exit = grid_place(grid, exit_of(output));
    sink_print(sink, "\n%d,%d\n%d,%d\n", entry.x, entry.y, exit.x, exit.y);
    char *letters = sink_claim(sink, MAX(count, 1));
    for (size_t i = 1; letters && i < count; i++) {
        const Cell from = route[i - 1];
        const bool upright = route[i] + 1 != from && route[i] != from + 1;
        *letters++ = ROUTE_LETTERS[2 * upright + (route[i] > from)];
    }
    if (letters) {
        *letters = '\n';
    }
    return letters != NULL;
}

/* What the digit F stands for in a file. */
typedef struct Closed {
    uint64_t cells, blocks, walled_in;
} Closed;

static void count_closed(const Output *output, Cell first, const char *letters, Closed *closed)
{
    const Maze *maze = output->maze;
    const char *end = letters + maze->grid.width;
    for (const char *at = letters; (at = memchr(at, 'F', (size_t)(end - at))); at++) {
        const Cell cell = first + (Cell)(at - letters);
        const bool is_floor = grid_is_floor(&maze->grid, cell);
        closed->cells++;
        closed->blocks += !is_floor;
        closed->walled_in += is_floor && cell != maze->start && cell != exit_of(output);
    }
}

/* The counterpart of make_blocks. */
static bool warn_of_closed(Job *job, const Output *output, Closed closed)
{
    if (closed.cells == grid_cell_count(&output->maze->grid)) {
        return closed.blocks == 0 || diagnose(job, output->diagnostics, "loss-blocks-among-closed");
    }
    return closed.walled_in == 0 ||
           diagnose(job, output->diagnostics, "loss-walled-in", closed.walled_in);
}

static bool write_amazeing(Sink *sink, const Output *output)
{
    const Grid grid = output->maze->grid;
    Closed closed = {0};
    for (int32_t y = 0; y < grid.height; y++) {
        const Cell first = grid_cell(&output->maze->grid, 0, y);
        char *letters = sink_claim(sink, (size_t)grid.width + 1);
        if (!letters || !job_pace_rows(sink->job, y, grid.height, grid.width)) {
            return false;
        }
        for (Cell x = 0; x < (Cell)grid.width; x++) {
            letters[x] = "0123456789ABCDEF"[walls_of_cell(&grid, first + x)];
        }
        letters[grid.width] = '\n';
        count_closed(output, first, letters, &closed);
    }
    return warn_of_closed(sink->job, output, closed) && write_footer(sink, output);
}

const Format AMAZEING_FORMAT = {
    .name = "amazeing",
    .title = "A-Maze-ing output",
    .extensions = ".hex .txt",
    .holds = HOLDS_WALLS | HOLDS_MARKERS | HOLDS_ROUTE,
    .needs_shortest_route = true,
    .score = score,
    .read_text = read_amazeing,
    .write = write_amazeing,
};
