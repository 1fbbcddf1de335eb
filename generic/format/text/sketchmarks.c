/* The markers, blocks, entrances and mask of a line drawing. */
#include "format/text/sketchmarks.h"

#include "format/infer/marks.h"
#include "format/infer/symbolweights.h"
#include "grid/flood.h"

static Cell cell_at(const Grid *grid, size_t index)
{
    return grid_cell(grid, (int32_t)(index % (size_t)grid->width),
                     (int32_t)(index / (size_t)grid->width));
}

unsigned sketch_gaps_of(const Sketch *sketch, size_t index)
{
    const size_t x = index % sketch->width;
    const size_t y = index / sketch->width;
    const unsigned border = (y == 0 ? WALL_N : 0) | (x + 1 == sketch->width ? WALL_E : 0) |
                            (y + 1 == sketch->height ? WALL_S : 0) | (x == 0 ? WALL_W : 0);
    return border & ~(unsigned)sketch->walls[index];
}

/* "#" is a block, unless each has two ways on and they lead from a marker or a gap. */
static bool hashes_draw_route(const Sketch *sketch)
{
    const ptrdiff_t row = (ptrdiff_t)sketch->width;
    const ptrdiff_t steps[] = {-row, 1, row, -1}; /* in the order of the walls' bits */
    bool is_anchored = false;
    for (size_t i = 0; i < sketch->width * sketch->height && job_pace(sketch->job, i, 1, 1); i++) {
        if (sketch->insides[i] != '#') {
            continue;
        }
        const unsigned gaps = sketch_gaps_of(sketch, i);
        unsigned ways = count_bits((uint8_t)gaps);
        is_anchored = is_anchored || gaps;
        for (unsigned open = ALL_WALLS & ~(sketch->walls[i] | gaps); open; open &= open - 1) {
            const char next = sketch->insides[(ptrdiff_t)i + steps[lowest_bit(open)]];
            ways += next != '\0';
            is_anchored = is_anchored || (next && next != '#');
        }
        if (ways < 2 ||
            (sketch->odd_sides.count == 0 && (ways > 2 || count_bits((uint8_t)gaps) > 1))) {
            return false;
        }
    }
    return is_anchored;
}

/* What each byte of the insides means: the legend's word, the usual one, or a lone letter's. */
static bool learn_meanings(Sketch *sketch, Meaning meanings[256])
{
    const Legend *legend = sketch->legend;
    uint32_t counts[256] = {0};
    for (size_t i = 0; i < sketch->width * sketch->height && job_pace(sketch->job, i, 1, 1); i++) {
        if (RARELY(sketch->insides[i])) {
            counts[(uint8_t)sketch->insides[i]]++;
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
    marks_choose(&alphabet, symbols, false);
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
        ((counts['#'] == 1 && sketch->odd_sides.count == 0) || !hashes_draw_route(sketch))) {
        meanings['#'] = MEANS_WALL;
    }
    *sketch->assumed = assumed;
    return legend_is_empty(&assumed) || diagnose(sketch->job, &sketch->diagnostics,
                                                 "legend-inferred", legend_as_list(&assumed).text);
}

static bool place_marks(const Sketch *sketch, Maze *maze, const Meaning meanings[256])
{
    const Grid *grid = &maze->grid;
    for (size_t i = 0; i < sketch->width * sketch->height && job_pace(sketch->job, i, 1, 1); i++) {
        const Meaning meaning = meanings[(uint8_t)sketch->insides[i]];
        if (!sketch->insides[i]) {
            continue;
        }
        if (meaning == MEANS_WALL) {
            grid->cells[cell_at(grid, i)] |= CELL_BLOCK;
        } else if (meaning == MEANS_END) {
            maze_add_end(sketch->job, maze, cell_at(grid, i));
        } else if (meaning == MEANS_START && maze->start == NO_CELL) {
            maze->start = cell_at(grid, i);
        } else if (meaning == MEANS_START) {
            return job_fail(sketch->job, "second-start", grid_place(grid, cell_at(grid, i)));
        }
    }
    return sketch->job->status == STATUS_OK;
}

/* What lies open to the page, walled off from the markers, is outside the maze's mask. */
static bool take_gaps_as_mask(const Sketch *sketch, Maze *maze)
{
    Grid *grid = &maze->grid;
    Flood flood;
    bool found = flood_open(sketch->job, &flood, grid);
    for (size_t i = 0; found && i < sketch->width * sketch->height; i++) {
        if (sketch_gaps_of(sketch, i) && grid_is_floor(grid, cell_at(grid, i))) {
            flood_add(&flood, cell_at(grid, i));
        }
        found = job_pace(sketch->job, i, 1, 1);
    }
    found = found && flood_spread(sketch->job, &flood) && !flood.wet[maze->start];
    for (size_t i = 0; found && i < maze->ends.count; i++) {
        found = !flood.wet[cells_in(&maze->ends)[i]];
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

Maze *sketch_to_maze(Sketch *sketch)
{
    Job *job = sketch->job;
    Meaning meanings[256];
    Places gaps = {0};
    Maze *maze = learn_meanings(sketch, meanings)
                     ? maze_from_open_claims(job, sketch->walls, (int64_t)sketch->width,
                                             (int64_t)sketch->height, &gaps)
                     : NULL;
    if (!maze) {
        return NULL;
    }
    /* The file's own ends explain its gaps, so the user's are placed only after those. */

    if (!diagnostics_append(job, &maze->diagnostics, &sketch->diagnostics) ||
        !place_marks(sketch, maze, meanings) ||
        (!sketch->given_ends->has_cells &&
         !facts_place_markers(job, &sketch->facts, sketch->given_ends, maze))) {
        return maze;
    }
    const bool may_be_masked =
        sketch->is_boxed && gaps.count > 0 && maze->start != NO_CELL && maze->ends.count > 0;
    if (!(may_be_masked && take_gaps_as_mask(sketch, maze))) {
        take_gaps_as_ends(job, maze, &gaps);
    }
    if (sketch->is_of_mouse) {
        mouse_place_markers(job, maze);
    }
    return maze;
}
