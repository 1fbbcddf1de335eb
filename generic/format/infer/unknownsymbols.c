/* Finding the symbols that may not be floor, and asking whether it matters. */

#include "format/infer/evidence.h"
#include "format/infer/symbolweights.h"
#include "grid/flood.h"

static bool means(const SymbolMatrix *matrix, const char *letter, Meaning meaning)
{
    const unsigned symbol = alphabet_find(&matrix->alphabet, &(Name){{*letter}});
    return symbol < MAX_NAMES && matrix->symbols[symbol].meaning == meaning;
}

static bool is_plain_floor(const SymbolMatrix *matrix, Text name)
{
    /* In the maps of Pac-Man and so_long, all else lies on the floor. */
    const bool is_game = means(matrix, "P", MEANS_START) &&
                         (means(matrix, "%", MEANS_WALL) || means(matrix, "1", MEANS_WALL));
    return wall_weight(name) <= -3 || is_game ||
           (text_is(name, "0") && means(matrix, "1", MEANS_WALL)) ||
           legend_gives(matrix->given, MEANS_FLOOR, name, matrix->split ? &matrix->alphabet : NULL);
}

/* A few letters in a line between the ends may as well bar the way. */
static bool is_drawn_route(const SymbolMatrix *matrix, unsigned symbol)
{
    const uint32_t fewest = text_is(matrix_name(matrix, symbol), "*") ? 1 : 4;
    return matrix->symbols[symbol].count >= fewest &&
           (evidence_of_route(matrix, symbol, false) || evidence_of_route(matrix, symbol, true));
}

/* Returns how many cells they have. The commonest floor is none, unless a plain one rivals it. */
static uint32_t find_unknown(const SymbolMatrix *matrix, bool is_unknown[MAX_NAMES])
{
    unsigned commonest = MAX_NAMES;
    uint64_t plain = 0;
    for (unsigned i = 0; i < MAX_NAMES; i++) {
        const Symbol symbol = matrix->symbols[i];
        const bool is_floor = symbol.count > 0 && symbol.meaning == MEANS_FLOOR;
        is_unknown[i] = is_floor && !is_plain_floor(matrix, matrix_name(matrix, i)) &&
                        !matrix->given->of[MEANS_WALL][0];
        plain += symbol.meaning == MEANS_COST || (is_floor && !is_unknown[i]) ? symbol.count : 0;
        if (is_unknown[i] &&
            (commonest == MAX_NAMES || symbol.count > matrix->symbols[commonest].count)) {
            commonest = i;
        }
    }
    uint32_t cells = 0;
    for (unsigned i = 0; i < MAX_NAMES; i++) {
        is_unknown[i] = is_unknown[i] &&
                        !(i == commonest && 4 * plain < matrix->symbols[i].count) &&
                        !is_drawn_route(matrix, i);
        cells += is_unknown[i] ? matrix->symbols[i].count : 0;
    }
    return cells;
}

static void set_meaning(SymbolMatrix *matrix, const bool is_unknown[MAX_NAMES], Meaning meaning)
{
    for (unsigned i = 0; i < MAX_NAMES; i++) {
        matrix->symbols[i].meaning = is_unknown[i] ? meaning : matrix->symbols[i].meaning;
    }
}

bool infer_inner_walls(SymbolMatrix *matrix)
{
    uint32_t on_border[MAX_NAMES];
    bool is_unknown[MAX_NAMES];
    const size_t cells = matrix->width * matrix->rows.count;
    const uint32_t border = count_on_border(matrix, on_border);
    if (evidence_of_border(matrix) < 0.9 || find_unknown(matrix, is_unknown) == 0) {
        return matrix->job->status == STATUS_OK;
    }
    bool is_framed = true;
    bool has_walls = false;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        const Symbol symbol = matrix->symbols[i];
        const Text name = matrix_name(matrix, i);
        is_framed = is_framed && (symbol.meaning != MEANS_WALL || on_border[i] == symbol.count);
        /* Letters and numbers name kinds of ground as often, and a few signs are things. */
        is_unknown[i] =
            is_unknown[i] && 5 * (uint64_t)symbol.count >= cells - border && symbol.count > 2 &&
            (wall_weight(name) != 0 || !(is_letter(name.bytes[0]) || is_digit(name.bytes[0])));
        has_walls = has_walls || is_unknown[i];
    }
    if (!is_framed || !has_walls) {
        return true;
    }
    Reach reach;
    set_meaning(matrix, is_unknown, MEANS_WALL);
    const bool ok = evidence_of_reach(matrix, &reach);
    set_meaning(matrix, is_unknown, reach.share > 0.95 ? MEANS_WALL : MEANS_FLOOR);
    return ok;
}

/* To the nearest of the ends; UINT32_MAX if there is no way. */
static uint32_t fewest_moves(Job *job, const Grid *grid, Cell start, const Cell *ends, size_t count)
{
    Flood flood;
    uint32_t fewest = UINT32_MAX;
    if (flood_open(job, &flood, grid) && grid_is_floor(grid, start)) {
        for (size_t i = 0; i < count; i++) {
            if (grid_is_floor(grid, ends[i]) && !flood.reached[ends[i]]) {
                flood_add(&flood, ends[i]);
            }
        }
        uint32_t *moves = flood.moves = memory_take(job, grid->size, sizeof *moves);
        fewest = moves && flood_run(job, &flood) && flood.reached[start] ? moves[start] : fewest;
        memory_free(moves);
    }
    flood_close(&flood);
    return fewest;
}

/* With the unknown symbols as walls in the matrix, and as floor in the maze. */
static bool route_depends(const SymbolMatrix *matrix, const Maze *maze, bool are_digits)
{
    Job *job = matrix->job;
    Grid walled = {0};
    Cell start = maze->start;
    Cell end = maze->ends.count > 0 ? cells_in(&maze->ends)[0] : NO_CELL;
    bool depends = grid_create(job, &walled, &SQUARE, maze->grid.width, maze->grid.height) &&
                   matrix_set_blocks(matrix, &walled) &&
                   grid_find_floor(&walled, 0, 1) != NO_CELL &&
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

bool check_unknown_symbols(SymbolMatrix *matrix, Maze *maze, Inference *inference)
{
    bool is_unknown[MAX_NAMES];
    if (inference->doubt || find_unknown(matrix, is_unknown) == 0) {
        return matrix->job->status == STATUS_OK;
    }
    Legend names = {0};
    bool are_digits = true;
    for (unsigned i = 0; i < matrix->alphabet.count; i++) {
        const Text name = matrix_name(matrix, i);
        if (is_unknown[i]) {
            legend_add(&names, MEANS_WALL, name, inference->has_words);
            are_digits =
                are_digits && name.length == 1 && name.bytes[0] > '1' && name.bytes[0] <= '9';
        }
    }
    set_meaning(matrix, is_unknown, MEANS_WALL);
    if (route_depends(matrix, maze, are_digits)) {
        matrix_write_legend(matrix, &inference->rival);
        inference->doubt = "doubt-symbols";
        diagnose(matrix->job, &maze->diagnostics, "doubt-symbols",
                 text_excerpt(text_of(names.of[MEANS_WALL])).text,
                 legend_as_list(&inference->legend).text, legend_as_list(&inference->rival).text);
    }
    set_meaning(matrix, is_unknown, MEANS_FLOOR);
    return matrix->job->status == STATUS_OK;
}
