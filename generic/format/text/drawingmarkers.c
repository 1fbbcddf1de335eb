/* The markers, blocks, entrances and mask of a line drawing. */
#include "format/text/linedrawing.h"

#include "format/infer/evidence.h"
#include "format/infer/symbolweights.h"
#include "grid/flood.h"

unsigned drawing_gaps_of(const LineDrawing *drawing, size_t index)
{
    const size_t x = index % drawing->width;
    const size_t y = index / drawing->width;
    const unsigned border = (y == 0 ? WALL_N : 0) | (x + 1 == drawing->width ? WALL_E : 0) |
                            (y + 1 == drawing->height ? WALL_S : 0) | (x == 0 ? WALL_W : 0);
    return border & ~(unsigned)drawing->walls[index];
}

/* "#" is a block, unless each has two ways on and they lead from a marker or a gap. */
static bool hashes_draw_route(const LineDrawing *drawing)
{
    const ptrdiff_t row = (ptrdiff_t)drawing->width;
    const ptrdiff_t steps[] = {-row, 1, row, -1}; /* in the order of the walls' bits */
    bool is_anchored = false;
    for (size_t i = 0; i < drawing->width * drawing->height && job_pace(drawing->job, i, 1, 1);
         i++) {
        if (drawing->insides[i] != '#') {
            continue;
        }
        const unsigned gaps = drawing_gaps_of(drawing, i);
        unsigned ways = count_bits((uint8_t)gaps);
        is_anchored = is_anchored || gaps;
        for (unsigned open = ALL_WALLS & ~(drawing->walls[i] | gaps); open; open &= open - 1) {
            const char next = drawing->insides[(ptrdiff_t)i + steps[lowest_bit(open)]];
            ways += next != '\0';
            is_anchored = is_anchored || (next && next != '#');
        }
        if (ways < 2 ||
            (drawing->odd_sides.count == 0 && (ways > 2 || count_bits((uint8_t)gaps) > 1))) {
            return false;
        }
    }
    return is_anchored;
}

/* What each byte of the insides means: the legend's word, the usual one, or a lone letter's. */
static bool learn_meanings(LineDrawing *drawing, Meaning meanings[256])
{
    const Legend *legend = drawing->legend;
    uint32_t counts[256] = {0};
    for (size_t i = 0; i < drawing->width * drawing->height && job_pace(drawing->job, i, 1, 1);
         i++) {
        if (RARELY(drawing->insides[i])) {
            counts[(uint8_t)drawing->insides[i]]++;
        }
    }
    Alphabet alphabet = {0};
    Symbol symbols[MAX_NAMES];
    Meaning before[MAX_NAMES];
    for (unsigned byte = 0; byte < 256; byte++) {
        const Name name = {{(char)byte}};
        const Text text = text_of(name.text);
        Meaning meaning =
            is_letter((char)byte) || byte == '$' || byte == '@' ? MEANS_UNKNOWN : MEANS_FLOOR;
        for (Meaning marker = MEANS_START; marker <= MEANS_END && counts[byte] > 0; marker++) {
            if (legend->of[marker][0] ? legend_gives(legend, marker, text, NULL)
                                      : usual_meaning(text) == marker) {
                meaning = marker;
            }
        }
        symbols[byte] = (Symbol){counts[byte], meaning};
        before[byte] = meaning;
        alphabet_add(&alphabet, &name);
    }
    unsigned rival[2];
    const bool has_rival = choose_markers(&alphabet, symbols, false, rival);
    Legend assumed = {0};
    bool has_marker[MEANS_UNKNOWN + 1] = {false};
    for (unsigned byte = 0; byte < 256; byte++) {
        meanings[byte] = symbols[byte].meaning;
        has_marker[meanings[byte]] = true;
        if (meanings[byte] != before[byte]) {
            legend_add(&assumed, meanings[byte], text_of(alphabet.names[byte].text), false);
        }
    }
    meanings[ENTRANCE] =
        has_marker[MEANS_START] || counts[ENTRANCE] > 1 ? MEANS_FLOOR : MEANS_START;
    meanings[EXIT] = has_marker[MEANS_END] ? MEANS_FLOOR : MEANS_END;
    if (meanings['#'] == MEANS_FLOOR && counts['#'] > 0 &&
        ((counts['#'] == 1 && drawing->odd_sides.count == 0) || !hashes_draw_route(drawing))) {
        meanings['#'] = MEANS_WALL;
    }
    *drawing->assumed = assumed;
    if (has_rival && !drawing->given_ends->has_cells) {
        const Legend other = {.of[MEANS_START] = {(char)rival[0]},
                              .of[MEANS_END] = {(char)rival[1]}};
        return diagnose(drawing->job, &drawing->diagnostics, "doubt-markers",
                        legend_as_list(&assumed).text, legend_as_list(&other).text);
    }
    return legend_is_empty(&assumed) || diagnose(drawing->job, &drawing->diagnostics,
                                                 "legend-inferred", legend_as_list(&assumed).text);
}

static bool place_marks(const LineDrawing *drawing, Maze *maze, const Meaning meanings[256])
{
    const Grid *grid = &maze->grid;
    for (size_t i = 0; i < drawing->width * drawing->height && job_pace(drawing->job, i, 1, 1);
         i++) {
        const Meaning meaning = meanings[(uint8_t)drawing->insides[i]];
        if (!drawing->insides[i]) {
            continue;
        }
        if (meaning == MEANS_WALL) {
            grid->cells[cell_at(grid, i)] |= CELL_BLOCK;
        } else if (meaning == MEANS_END) {
            maze_add_end(drawing->job, maze, cell_at(grid, i));
        } else if (meaning == MEANS_START && maze->start == NO_CELL) {
            maze->start = cell_at(grid, i);
        } else if (meaning == MEANS_START) {
            return job_fail(drawing->job, "second-start", grid_place(grid, cell_at(grid, i)));
        }
    }
    return drawing->job->status == STATUS_OK;
}

/* What lies open to the margin, walled off from the markers, is outside the maze's mask. */
static bool take_gaps_as_mask(const LineDrawing *drawing, Maze *maze)
{
    Grid *grid = &maze->grid;
    Flood flood;
    bool found = flood_open(drawing->job, &flood, grid);
    for (size_t i = 0; found && i < drawing->width * drawing->height; i++) {
        if (drawing_gaps_of(drawing, i) && grid_is_floor(grid, cell_at(grid, i))) {
            flood_add(&flood, cell_at(grid, i));
        }
        found = job_pace(drawing->job, i, 1, 1);
    }
    found = found && flood_run(drawing->job, &flood) && !flood.reached[maze->start];
    for (size_t i = 0; found && i < maze->ends.count; i++) {
        found = !flood.reached[cells_in(&maze->ends)[i]];
    }
    for (uint32_t i = 0; found && i < flood.count; i++) {
        const Cell cell = flood.order[i];
        for (unsigned open = grid->cells[cell] & CELL_OPEN; open; open &= open - 1) {
            grid_set_open(grid, cell, lowest_bit(open), false, true);
        }
        grid->cells[cell] = CELL_OUTSIDE;
    }
    flood_close(&flood);
    return found;
}

Maze *drawing_to_maze(LineDrawing *drawing)
{
    Job *job = drawing->job;
    Meaning meanings[256];
    Places gaps = {0};
    Maze *maze = learn_meanings(drawing, meanings)
                     ? maze_from_walls_with_gaps(job, drawing->walls, (int64_t)drawing->width,
                                                 (int64_t)drawing->height, &gaps)
                     : NULL;
    if (!maze) {
        return NULL;
    }
    /* The file's own ends explain its gaps, so the user's are placed only after those. */

    if (!diagnostics_append(job, &maze->diagnostics, &drawing->diagnostics) ||
        !place_marks(drawing, maze, meanings) ||
        (!drawing->given_ends->has_cells &&
         !metadata_place_markers(job, &drawing->metadata, drawing->given_ends, maze))) {
        return maze;
    }
    const bool may_be_masked =
        drawing->is_boxed && gaps.count > 0 && maze->start != NO_CELL && maze->ends.count > 0;
    if (!(may_be_masked && take_gaps_as_mask(drawing, maze))) {
        take_gaps_as_ends(job, maze, &gaps);
    }
    if (drawing->is_of_mouse) {
        mouse_place_markers(job, maze);
    }
    return maze;
}
