/* Finding the symbols that may not be floor, and asking whether it matters. */
#include "format/infer/suspects.h"

#include "format/infer/evidence.h"
#include "format/infer/symbolweights.h"
#include "grid/flood.h"

static bool means(const Sheet *sheet, const char *letter, Meaning meaning)
{
    const unsigned symbol = alphabet_find(&sheet->alphabet, &(Name){{*letter}});
    return symbol < MAX_NAMES && sheet->symbols[symbol].meaning == meaning;
}

static bool is_plain_floor(const Sheet *sheet, Text name)
{
    /* In the maps of Pac-Man and so_long, all else lies on the floor. */
    const bool is_game = means(sheet, "P", MEANS_START) &&
                         (means(sheet, "%", MEANS_WALL) || means(sheet, "1", MEANS_WALL));
    return wall_custom(name) <= -3 || is_game ||
           (text_is(name, "0") && means(sheet, "1", MEANS_WALL)) ||
           legend_gives(sheet->given, MEANS_FLOOR, name, sheet->cut ? &sheet->alphabet : NULL);
}

/* A few letters in a line between the ends may as well bar the way. */
static bool is_drawn_route(const Sheet *sheet, unsigned symbol)
{
    const uint32_t fewest = text_is(sheet_name(sheet, symbol), "*") ? 1 : 4;
    return sheet->symbols[symbol].count >= fewest &&
           (evidence_of_route(sheet, symbol, false) || evidence_of_route(sheet, symbol, true));
}

/* Returns how many cells they have. The commonest floor is none, unless a plain one rivals it. */
static uint32_t find_suspects(const Sheet *sheet, bool is_suspect[MAX_NAMES])
{
    unsigned commonest = MAX_NAMES;
    uint64_t plain = 0;
    for (unsigned i = 0; i < MAX_NAMES; i++) {
        const Symbol symbol = sheet->symbols[i];
        const bool is_floor = symbol.count > 0 && symbol.meaning == MEANS_FLOOR;
        is_suspect[i] = is_floor && !is_plain_floor(sheet, sheet_name(sheet, i)) &&
                        !sheet->given->of[MEANS_WALL][0];
        plain += symbol.meaning == MEANS_COST || (is_floor && !is_suspect[i]) ? symbol.count : 0;
        if (is_suspect[i] &&
            (commonest == MAX_NAMES || symbol.count > sheet->symbols[commonest].count)) {
            commonest = i;
        }
    }
    uint32_t cells = 0;
    for (unsigned i = 0; i < MAX_NAMES; i++) {
        is_suspect[i] = is_suspect[i] && !(i == commonest && 4 * plain < sheet->symbols[i].count) &&
                        !is_drawn_route(sheet, i);
        cells += is_suspect[i] ? sheet->symbols[i].count : 0;
    }
    return cells;
}

static void set_meaning(Sheet *sheet, const bool is_suspect[MAX_NAMES], Meaning meaning)
{
    for (unsigned i = 0; i < MAX_NAMES; i++) {
        sheet->symbols[i].meaning = is_suspect[i] ? meaning : sheet->symbols[i].meaning;
    }
}

bool suspects_take_inner_walls(Sheet *sheet)
{
    uint32_t on_border[MAX_NAMES];
    bool is_suspect[MAX_NAMES];
    const size_t cells = sheet->width * sheet->rows.count;
    const uint32_t border = count_on_border(sheet, on_border);
    if (evidence_of_border(sheet) < 0.9 || find_suspects(sheet, is_suspect) == 0) {
        return sheet->job->status == STATUS_OK;
    }
    bool is_framed = true;
    bool has_walls = false;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        const Symbol symbol = sheet->symbols[i];
        const Text name = sheet_name(sheet, i);
        is_framed = is_framed && (symbol.meaning != MEANS_WALL || on_border[i] == symbol.count);
        /* Letters and numbers name kinds of ground as often, and a few signs are things. */
        is_suspect[i] =
            is_suspect[i] && 5 * (uint64_t)symbol.count >= cells - border && symbol.count > 2 &&
            (wall_custom(name) != 0 || !(is_letter(name.bytes[0]) || is_digit(name.bytes[0])));
        has_walls = has_walls || is_suspect[i];
    }
    if (!is_framed || !has_walls) {
        return true;
    }
    Reach reach;
    set_meaning(sheet, is_suspect, MEANS_WALL);
    const bool ok = evidence_of_reach(sheet, &reach);
    set_meaning(sheet, is_suspect, reach.share > 0.95 ? MEANS_WALL : MEANS_FLOOR);
    return ok;
}

/* To the nearest of the ends; UINT32_MAX if there is no way. */
static uint32_t fewest_moves(Job *job, const Grid *grid, Cell start, const Cell *ends, size_t count)
{
    Flood flood;
    uint32_t fewest = UINT32_MAX;
    if (flood_open(job, &flood, grid) && grid_is_floor(grid, start)) {
        for (size_t i = 0; i < count; i++) {
            if (grid_is_floor(grid, ends[i]) && !flood.wet[ends[i]]) {
                flood_add(&flood, ends[i]);
            }
        }
        uint32_t *moves = flood.moves = memory_take(job, grid->size, sizeof *moves);
        fewest = moves && flood_spread(job, &flood) && flood.wet[start] ? moves[start] : fewest;
        memory_free(moves);
    }
    flood_close(&flood);
    return fewest;
}

/* With the suspects as walls in the sheet, and as floor in the maze. */
static bool route_depends(const Sheet *sheet, const Maze *maze, bool are_digits)
{
    Job *job = sheet->job;
    Grid walled = {0};
    Cell start = maze->start;
    Cell end = maze->ends.count > 0 ? cells_in(&maze->ends)[0] : NO_CELL;
    bool depends = grid_create(job, &walled, &SQUARE, maze->grid.width, maze->grid.height) &&
                   sheet_lay_blocks(sheet, &walled) && grid_find_floor(&walled, 0, 1) != NO_CELL &&
                   ((start != NO_CELL && end != NO_CELL) ||
                    flood_find_far_pair(job, &maze->grid, &start, &end));
    if (depends) {
        const Cell *ends = maze->ends.count > 0 ? cells_in(&maze->ends) : &end;
        const size_t count = MAX(maze->ends.count, 1);
        const uint32_t moves = fewest_moves(job, &walled, start, ends, count);
        /* A digit on the only way is a coin or a door, where a letter may well be a danger. */
        depends = maze->costly_cells > 0 ||
                  (moves != fewest_moves(job, &maze->grid, start, ends, count) &&
                   !(are_digits && moves == UINT32_MAX));
    }
    memory_free(walled.cells);
    return depends;
}

bool suspects_check_route(Sheet *sheet, Maze *maze, Verdict *verdict)
{
    bool is_suspect[MAX_NAMES];
    if (verdict->doubt || find_suspects(sheet, is_suspect) == 0) {
        return sheet->job->status == STATUS_OK;
    }
    Legend names = {0};
    bool are_digits = true;
    for (unsigned i = 0; i < sheet->alphabet.count; i++) {
        const Text name = sheet_name(sheet, i);
        if (is_suspect[i]) {
            legend_add(&names, MEANS_WALL, name, verdict->has_words);
            are_digits =
                are_digits && name.length == 1 && name.bytes[0] > '1' && name.bytes[0] <= '9';
        }
    }
    set_meaning(sheet, is_suspect, MEANS_WALL);
    if (route_depends(sheet, maze, are_digits)) {
        sheet_write_legend(sheet, &verdict->rival);
        verdict->doubt = "doubt-symbols";
        diagnose(sheet->job, &maze->diagnostics, "doubt-symbols",
                 text_excerpt(text_of(names.of[MEANS_WALL])).text,
                 legend_as_list(&verdict->legend).text, legend_as_list(&verdict->rival).text);
    }
    set_meaning(sheet, is_suspect, MEANS_FLOOR);
    return sheet->job->status == STATUS_OK;
}
