/* Reconciling the walls that cells list, and the conventions of micromouse files. */
#include "format/text/cellwalls.h"

/* The sides that a cell's walls leave open, in the grid's order. */
static const uint8_t OPEN_SIDES[] = {15, 11, 13, 9, 7, 3, 5, 1, 14, 10, 12, 8, 6, 2, 4, 0};

static const char SIDE_LETTERS[] = "nesw"; /* in the order of the bits */

static void find_gaps(const uint8_t *walls, int32_t width, int32_t height, Places *gaps)
{
    for (int32_t y = 0; y < height; y++) {
        const unsigned across = (y == 0 ? WALL_N : 0) | (y + 1 == height ? WALL_S : 0);
        for (int32_t x = 0; x < width; x += across || width == 1 ? 1 : width - 1) {
            const unsigned border = across | (x == 0 ? WALL_W : 0) | (x + 1 == width ? WALL_E : 0);
            for (unsigned open = border & ~(unsigned)walls[(size_t)y * (size_t)width + (size_t)x];
                 open; open &= open - 1) {
                places_add_side(gaps, (Place){x, y}, SIDE_LETTERS[lowest_bit(open)]);
            }
        }
    }
}

static void reconcile_row(const Grid *grid, const uint8_t *row, int32_t y, Places *disputes)
{
    const int32_t width = grid->width;
    const uint8_t *above = y > 0 ? row - width : row;
    const uint8_t *below = y + 1 < grid->height ? row + width : row;
    const unsigned border = (y == 0 ? WALL_N : 0) | (y + 1 == grid->height ? WALL_S : 0);
    uint8_t *cells = grid_row(grid, y);
    unsigned left = WALL_E;
    for (int32_t x = 0; x < width; x++) {
        const unsigned own = row[x];
        const unsigned right = x + 1 < width ? row[x + 1] : own << 2;
        const unsigned up = above[x];
        const unsigned down = below[x];
        const unsigned theirs =
            ((up & WALL_S) | (right & WALL_W)) >> 2 | ((down & WALL_N) | (left & WALL_E)) << 2;
        cells[x] = OPEN_SIDES[own | theirs | border];
        for (unsigned disputed = (own ^ theirs) & (WALL_E | WALL_S) & ~border; RARELY(disputed);
             disputed &= disputed - 1) {
            places_add_side(disputes, (Place){x, y}, SIDE_LETTERS[lowest_bit(disputed)]);
        }
        left = own;
    }
    cells[width - 1] &= (uint8_t)~BIT(EAST);
}

Maze *maze_from_walls_with_gaps(Job *job, const uint8_t *walls, int64_t width, int64_t height,
                                Places *gaps)
{
    Maze *maze = maze_create(job, &SQUARE, width, height);
    if (!maze) {
        return NULL;
    }
    const Grid *grid = &maze->grid;
    Places disputes = {0};
    find_gaps(walls, grid->width, grid->height, gaps);
    for (int32_t y = 0; y < grid->height && job_pace_rows(job, y, INT32_MAX, grid->width); y++) {
        reconcile_row(grid, walls + y * width, y, &disputes);
    }
    if (disputes.count > 0) {
        diagnose_cells(job, &maze->diagnostics, &disputes, "disputed-walls", disputes.count);
    }
    return maze;
}

Maze *maze_from_walls(Job *job, const uint8_t *walls, int64_t width, int64_t height)
{
    Places gaps = {0};
    Maze *maze = maze_from_walls_with_gaps(job, walls, width, height, &gaps);
    if (maze) {
        format_note_gaps(job, maze, &gaps);
    }
    return maze;
}

bool take_gaps_as_ends(Job *job, Maze *maze, const Places *gaps)
{
    bool explained = gaps->count <= 2;
    for (uint64_t i = 0; explained && i < gaps->count; i++) {
        const Cell cell = grid_cell(&maze->grid, gaps->first[i].x, gaps->first[i].y);
        if (cell == maze->start || maze_is_end(maze, cell)) {
            continue;
        }
        explained =
            grid_is_floor(&maze->grid, cell) && (maze->start == NO_CELL || maze->ends.count == 0);
        if (explained && maze->start == NO_CELL) {
            maze->start = cell;
        } else if (explained) {
            maze_add_end(job, maze, cell);
        }
    }
    return explained || format_note_gaps(job, maze, gaps);
}

enum { CONTEST_SIDE = 16 };

bool mouse_is_contest_size(const Grid *grid)
{
    return grid->width == CONTEST_SIDE && grid->height == CONTEST_SIDE;
}

static Cell contest_goal(const Grid *grid, int32_t index)
{
    return grid_cell(grid, CONTEST_SIDE / 2 - 1 + index % 2, CONTEST_SIDE / 2 - 1 + index / 2);
}

bool mouse_place_markers(Job *job, Maze *maze)
{
    const Grid *grid = &maze->grid;
    const Cell corner = grid_cell(grid, 0, grid->height - 1);
    if (maze->start == NO_CELL && grid_is_floor(grid, corner)) {
        maze->start = corner;
    }
    const bool needs_goal = maze->ends.count == 0 && mouse_is_contest_size(grid);
    for (int32_t i = 0; needs_goal && i < 4; i++) {
        if (grid_is_floor(grid, contest_goal(grid, i)) &&
            !maze_add_end(job, maze, contest_goal(grid, i))) {
            return false;
        }
    }
    return true;
}

bool mouse_warn_of_losses(Job *job, const Output *output, const char *format)
{
    const Maze *maze = output->maze;
    const Grid *grid = &maze->grid;
    bool usual_ends = mouse_is_contest_size(grid) && maze->ends.count == 4;
    for (int32_t i = 0; usual_ends && i < 4; i++) {
        usual_ends = maze_is_end(maze, contest_goal(grid, i));
    }
    const bool keeps_markers =
        (maze->start_guessed || maze->start == grid_cell(grid, 0, grid->height - 1)) &&
        (maze->end_guessed || usual_ends);
    return (keeps_markers || diagnose(job, output->diagnostics, "loss-markers", format)) &&
           (!grid_has_cells(grid, CELL_SOLID) ||
            diagnose(job, output->diagnostics, "loss-blocks", format));
}
