/* Choosing the drawing in a file, and telling its walls from what else is drawn in it. */
#include "format/text/linedrawing.h"

#include <string.h>

#include "format/infer/symbolweights.h"

char ascii_equivalent(Text character)
{
    static const char *const alike[][2] = {
        {"-", "─━═┄┅┈┉╌╍"}, {"|", "│┃║┆┇┊┋╎╏"}, {"#", "█▓▒"}, {"*", "•·∙⬧"}, {" ", "\u00A0"},
        {"^", "↑▲"},        {"v", "↓▼"},        {"<", "←◀"},  {">", "→▶"},
    };
    if (character.length == 1) {
        return character.bytes[0];
    }
    for (size_t i = 0; i < COUNT_OF(alike); i++) {
        for (Text rest = text_of(alike[i][1]); rest.length > 0;) {
            if (text_equals(text_take_character(&rest), character)) {
                return alike[i][0][0];
            }
        }
    }
    return is_box_character(character) ? '+' : '?';
}

static void simplify(TextFile *file)
{
    char boxes[128] = {0}; /* which are most of a large drawing, and so are looked up once */
    for (size_t i = 0; i < file->lines.count && job_tick(file->job, 1, 1); i++) {
        Text *line = &file_line(file, i)->text;
        char *to = (char *)line->bytes;
        for (Text rest = text_is_ascii(*line) ? text_of("") : *line; rest.length > 0; to++) {
            const Text character = text_take_character(&rest);
            char *known = is_box_character(character)
                              ? &boxes[(character.bytes[1] & 1) << 6 | (character.bytes[2] & 63)]
                              : &(char){0};
            *known = (char)(*known ? *known : ascii_equivalent(character));
            *to = *known;
            line->length = (size_t)(to + 1 - line->bytes);
        }
    }
}

bool drawing_set_size(LineDrawing *drawing, size_t width, size_t height)
{
    Grid trial;
    if (!grid_lay_out(drawing->job, &trial, &SQUARE, (int64_t)width, (int64_t)height)) {
        return false;
    }
    drawing->width = width;
    drawing->height = height;
    drawing->walls = memory_take(drawing->job, width, height);
    drawing->insides = memory_take(drawing->job, width, height);
    return drawing->walls && drawing->insides;
}

/* The cells before and after a side, as indices; SIZE_MAX for one beyond the border. */
static void cells_beside(const LineDrawing *drawing, size_t x, size_t y, unsigned wall,
                         size_t cells[2])
{
    const size_t after = y * drawing->width + x;
    cells[0] =
        (wall == WALL_N ? y : x) == 0 ? SIZE_MAX : after - (wall == WALL_N ? drawing->width : 1);
    cells[1] = x == drawing->width || y == drawing->height ? SIZE_MAX : after;
}

static void close_side(LineDrawing *drawing, const size_t cells[2], unsigned wall)
{
    if (cells[0] != SIZE_MAX) {
        drawing->walls[cells[0]] |= wall == WALL_N ? WALL_S : WALL_E;
    }
    if (cells[1] != SIZE_MAX) {
        drawing->walls[cells[1]] |= (uint8_t)wall;
    }
}

typedef struct OddSide {
    size_t cells[2];
    uint8_t wall;
    char letter;
} OddSide;

void drawing_put_side(LineDrawing *drawing, size_t x, size_t y, unsigned wall, char letter)
{
    OddSide side = {.wall = (uint8_t)wall, .letter = letter};
    cells_beside(drawing, x, y, wall, side.cells);
    if (letter == '-' || letter == '|' || letter == '_' || letter == '=') {
        close_side(drawing, side.cells, wall);
    } else if (letter != ' ' &&
               !legend_gives(drawing->legend, MEANS_FLOOR, (Text){&letter, 1}, NULL)) {
        OddSide *slot = array_extend(drawing->job, &drawing->odd_sides, 1, sizeof side);
        if (slot) {
            *slot = side;
        }
    }
}

void drawing_put_sides(LineDrawing *drawing, size_t y, unsigned wall, Text line, size_t column,
                       size_t pitch)
{
    const bool is_level = wall == WALL_N;
    const size_t width = drawing->width;
    const char usual = is_level ? '-' : '|';
    const bool is_inner = !is_level || (y > 0 && y < drawing->height);
    size_t x = !is_level;
    drawing_put_side(drawing, 0, y, wall, letter_at(line, column));
    /* Most rows have only usual walls, which take no branch that depends on the maze. */
    if (is_inner && column + (width - 1) * pitch < line.length) {
        uint8_t *after = drawing->walls + y * width;
        uint8_t *before = after - (is_level ? width : 0);
        const unsigned back = is_level ? WALL_S : WALL_E;
        for (const char *letter = line.bytes + column + x * pitch; x < width;
             x++, letter += pitch) {
            const unsigned is_closed = *letter == usual;
            if (RARELY(!(is_closed | (*letter == ' ')))) {
                break;
            }
            after[x] |= (uint8_t)(is_closed * wall);
            before[x - !is_level] |= (uint8_t)(is_closed * back);
        }
    }
    for (x = MAX(x, 1); x < width + !is_level; x++) {
        drawing_put_side(drawing, x, y, wall, letter_at(line, column + x * pitch));
    }
}

void drawing_put_inside(LineDrawing *drawing, size_t x, size_t y, char letter)
{
    char *inside = &drawing->insides[y * drawing->width + x];
    if (letter != ' ' && (!*inside || (is_marker_letter(letter) && !is_marker_letter(*inside)))) {
        *inside = letter;
    }
}

void drawing_hide_south(LineDrawing *drawing, size_t x, size_t y)
{
    const size_t cell = y * drawing->width + x;
    size_t *slot =
        legend_gives(drawing->legend, MEANS_FLOOR, (Text){&drawing->insides[cell], 1}, NULL)
            ? NULL
            : array_extend(drawing->job, &drawing->hidden, 1, sizeof cell);
    if (slot) {
        *slot = cell;
        drawing_put_side(drawing, x, y + 1, WALL_N, '-');
    }
}

/* A legend of the floor settles it: what that names is open, and anything else closed. */
static bool doubt_sides(LineDrawing *drawing, const char *code, const Places *places,
                        const bool letters[256])
{
    const Legend closed = {.of[MEANS_FLOOR] = " "};
    Legend open = closed;
    for (unsigned byte = '!'; byte <= '~'; byte++) {
        legend_add(&open, MEANS_FLOOR, (Text){&(char){(char)byte}, letters[byte]}, false);
    }
    return places->count == 0 || drawing->legend->of[MEANS_FLOOR][0] ||
           diagnose_cells(drawing->job, &drawing->diagnostics, places, code, places->count,
                          legend_as_list(&closed).text, legend_as_list(&open).text);
}

/* An arrow or a letter in the border is a way in or out, and marks the cell behind it. */
static bool take_as_door(LineDrawing *drawing, const OddSide *side)
{
    const char *arrows = side->wall == WALL_N ? "v^" : "><";
    const bool is_near = side->cells[0] == SIZE_MAX;
    const char letter = (char)(side->letter == 'V' ? 'v' : side->letter);
    char mark = (char)(is_marker_letter(letter) ? letter : '\0');
    if (letter == arrows[0] || letter == arrows[1]) {
        mark = (letter == arrows[0]) == is_near ? ENTRANCE : EXIT;
    }
    char *inside = &drawing->insides[side->cells[is_near]];
    if (mark && !is_marker_letter(*inside)) {
        *inside = mark;
    }
    return mark != '\0';
}

/* Anything drawn on a side is a wall, unless it is a route that comes from a cell and goes on. */
static bool decide_odd_sides(LineDrawing *drawing)
{
    const OddSide *sides = drawing->odd_sides.items;
    size_t on_border[256] = {0};
    for (size_t i = 0; i < drawing->odd_sides.count; i++) {
        on_border[(uint8_t)sides[i].letter] +=
            MAX(sides[i].cells[0], sides[i].cells[1]) == SIZE_MAX;
    }
    Places doubtful = {0};
    bool letters[256] = {false};
    for (size_t i = 0; i < drawing->odd_sides.count && job_pace(drawing->job, i, 1, 1); i++) {
        const OddSide *side = &sides[i];
        const bool draws_walls = on_border[(uint8_t)side->letter] > 2;
        bool is_passed = !draws_walls;
        for (size_t j = 0; j < 2; j++) {
            is_passed =
                is_passed && (side->cells[j] == SIZE_MAX || drawing->insides[side->cells[j]]);
        }
        /* Between two markers there is no cell to show that it is a route. */
        if (is_passed && MAX(side->cells[0], side->cells[1]) < SIZE_MAX &&
            is_marker_letter(drawing->insides[side->cells[0]]) &&
            is_marker_letter(drawing->insides[side->cells[1]])) {
            is_passed = has_letter(text_of("*#."), side->letter);
        }
        const size_t cell = MIN(side->cells[0], side->cells[1]);
        if ((!draws_walls && MAX(side->cells[0], side->cells[1]) == SIZE_MAX &&
             take_as_door(drawing, side)) ||
            is_passed) {
            continue;
        }
        close_side(drawing, side->cells, side->wall);
        if (!draws_walls) {
            letters[(uint8_t)side->letter] = true;
            places_add(&doubtful,
                       (Place){(int32_t)(cell % drawing->width), (int32_t)(cell / drawing->width)});
        }
    }
    return doubt_sides(drawing, "doubt-sides", &doubtful, letters);
}

static uint32_t root_of(uint32_t *parents, size_t cell)
{
    while (parents[cell] != cell) {
        cell = parents[cell] = parents[parents[cell]];
    }
    return (uint32_t)cell;
}

/* False if they were joined already. */
static bool join(uint32_t *parents, size_t one, size_t other)
{
    const uint32_t roots[] = {root_of(parents, one), root_of(parents, other)};
    parents[roots[1]] = roots[0];
    return roots[0] != roots[1];
}

/* Joins the cells by the open sides, and returns whether those form a loop. */
static bool join_all(const LineDrawing *drawing, uint32_t *parents)
{
    const size_t width = drawing->width;
    bool has_loop = false;
    for (size_t i = 0, x = 0; i < width * drawing->height && job_pace(drawing->job, i, 1, 1);
         i++, x = x + 1 < width ? x + 1 : 0) {
        parents[i] = (uint32_t)i;
        has_loop |= x > 0 && !(drawing->walls[i] & WALL_W) && !join(parents, i - 1, i);
        has_loop |= i >= width && !(drawing->walls[i] & WALL_N) && !join(parents, i - width, i);
    }
    return has_loop;
}

/* In a maze without loops, a hidden side is open just if that joins two parts. */
static bool decide_hidden_sides(LineDrawing *drawing)
{
    Job *job = drawing->job;
    const size_t width = drawing->width;
    size_t *hidden = drawing->hidden.items;
    uint32_t *parents = hidden ? memory_take(job, width * drawing->height, sizeof *parents) : NULL;
    const bool has_loop = parents && join_all(drawing, parents);
    if (!parents || job->status != STATUS_OK) {
        memory_free(parents);
        return job->status == STATUS_OK;
    }
    size_t bridges = 0;
    for (size_t i = 0; i < drawing->hidden.count; i++) {
        bridges += root_of(parents, hidden[i]) != root_of(parents, hidden[i] + width);
    }
    Places all = {0};
    bool letters[256] = {false};
    size_t opened = 0;
    /* Those between two marks go first, since a drawn route passes them. */
    for (size_t turn = 0; turn < 2 * drawing->hidden.count; turn++) {
        const size_t cell = hidden[turn % drawing->hidden.count];
        if ((turn < drawing->hidden.count) == (drawing->insides[cell + width] != '\0')) {
            letters[(uint8_t)drawing->insides[cell]] = true;
            places_add(&all, (Place){(int32_t)(cell % width), (int32_t)(cell / width)});
            if (join(parents, cell, cell + width)) {
                drawing->walls[cell] &= (uint8_t)~WALL_S;
                drawing->walls[cell + width] &= (uint8_t)~WALL_N;
                opened++;
            }
        }
    }
    memory_free(parents);
    return opened == (has_loop ? all.count : bridges)
               ? diagnose(job, &drawing->diagnostics, "hidden-sides")
               : doubt_sides(drawing, "doubt-hidden-sides", &all, letters);
}

static size_t bytes_of(const TextFile *file, LineRange range)
{
    return (range.end - range.first) * file_line(file, range.first)->text.length;
}

/* The first drawing, unless a later one is far larger. A second is mostly the solution. */
static bool choose_drawing(LineDrawing *drawing, const DrawingSyntax *syntax)
{
    const TextFile *file = &drawing->file;
    LineRange chosen = syntax->find(drawing, 0);
    if (chosen.first == chosen.end) {
        return job_fail_at_line(drawing->job, MAX(file->lines.count, 1), syntax->expected);
    }
    for (LineRange next = chosen; next.first < next.end; next = syntax->find(drawing, next.end)) {
        chosen = bytes_of(file, next) > 2 * bytes_of(file, chosen) ? next : chosen;
    }
    LineRange margins = {0, file->lines.count};
    for (LineRange next = syntax->find(drawing, 0); next.first < next.end;
         next = syntax->find(drawing, next.end)) {
        if (next.first != chosen.first) {
            note_line(drawing->job, &drawing->diagnostics, file_line(file, next.first)->number,
                      "line-other-drawing");
        }
        margins.first = next.first < chosen.first ? next.end : margins.first;
        margins.end = next.first > chosen.first ? chosen.end : margins.end;
    }
    for (size_t i = margins.first; i < margins.end; i++) {
        if (i < chosen.first || i >= chosen.end) {
            metadata_take_line(&drawing->metadata, file_line(file, i));
        }
    }
    drawing->lines = chosen;
    return drawing->job->status == STATUS_OK;
}

Maze *drawing_read(Lines *lines, Reading *reading, const DrawingSyntax *syntax, bool is_boxed)
{
    const size_t cell_bytes = 32;
    LineDrawing drawing = {.job = lines->job,
                           .legend = &reading->legend,
                           .given_ends = &reading->ends,
                           .assumed = &reading->markers,
                           .is_boxed = is_boxed};
    Maze *maze = NULL;
    if (text_file_read(&drawing.file, lines, cell_bytes, &reading->legend)) {
        simplify(&drawing.file);
    }
    if (lines_ok(lines) && choose_drawing(&drawing, syntax) && syntax->scan(&drawing) &&
        decide_odd_sides(&drawing) && decide_hidden_sides(&drawing) &&
        metadata_check_size(drawing.job, &drawing.metadata, (int64_t)drawing.width,
                            (int64_t)drawing.height, &drawing.diagnostics)) {
        text_file_free(&drawing.file);
        maze = drawing_to_maze(&drawing);
    }
    text_file_free(&drawing.file);
    memory_free(drawing.walls);
    memory_free(drawing.insides);
    array_free(&drawing.odd_sides);
    array_free(&drawing.hidden);
    diagnostics_free(&drawing.diagnostics);
    return maze;
}
