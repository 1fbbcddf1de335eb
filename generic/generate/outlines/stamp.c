/* Placing text as blocks: in the centre or, if something is in the way there, as near as can be. */
#include "generate/carver.h"
#include "grid/fill.h"

/* How far from the centre a place is sought, in dots of the font. */
enum { FARTHEST_SHIFT = 24, MOST_KEPT = 7 };

/* While a place is tried, the floor round the text is flooded to see that it stays in one piece. */
enum { UNREACHED = 1 };

typedef struct Stamp {
    Job *job;
    const Grid *grid;
    Lettering lettering;
    Place room;  /* the size of the grid in dots */
    int32_t dot; /* on rings, the side of a dot in EXACT_UNITs */
    Place at;    /* the dot where the text begins */
    Cell kept[MOST_KEPT];
    bool on_rings;
    bool takes_pockets; /* floor that the text shuts in becomes part of it */
    bool has_counters;  /* the font's own pockets, as in an O, which become outside */
    Array window;       /* of Cell: the text and a margin */
} Stamp;

/* A dot of the font is a cell or two of one row. On rings it is a square patch of the page. */
static Place dot_of(const Stamp *stamp, Place place)
{
    if (stamp->on_rings) {
        const Place position = stamp->grid->shape->exact_center(place);
        /* Adding a dot and taking it off again keeps the division from negative numbers. */
        return (Place){(position.x + (stamp->room.x + 2) * stamp->dot / 2) / stamp->dot - 1,
                       (position.y + (stamp->room.y + 2) * stamp->dot / 2) / stamp->dot - 1};
    }
    return (Place){place.x / stamp->grid->shape->columns_per_dot, place.y};
}

static bool covers(const Stamp *stamp, Cell cell)
{
    const Place dot = dot_of(stamp, grid_place(stamp->grid, cell));
    return lettering_has_ink(&stamp->lettering, dot.x - stamp->at.x, dot.y - stamp->at.y);
}

static bool is_counter(const Stamp *stamp, Cell cell)
{
    const Place dot = dot_of(stamp, grid_place(stamp->grid, cell));
    return stamp->has_counters && dot.x >= stamp->at.x && dot.y >= stamp->at.y &&
           dot.x < stamp->at.x + stamp->lettering.width &&
           dot.y < stamp->at.y + stamp->lettering.height;
}

static void measure_room(Stamp *stamp)
{
    const Grid *grid = stamp->grid;
    const int32_t width = stamp->lettering.width;
    const int32_t height = stamp->lettering.height;
    if (!stamp->on_rings) {
        stamp->room = (Place){grid->width / grid->shape->columns_per_dot, grid->height};
        return;
    }
    /* The largest dots, from 4 cells down to 2, at which the text and its margin fit the disc. */
    for (int32_t halves = 8; halves >= 4 && stamp->dot == 0; halves--) {
        const int64_t across = 4 * ((int64_t)grid->height - 1);
        if (((width + 1) * (width + 1) + (height + 1) * (height + 1)) * (int64_t)halves * halves <=
            across * across) {
            stamp->dot = EXACT_UNIT / 2 * halves;
            stamp->room = (Place){width + 2, height + 2};
        }
    }
}

static bool list_window(Stamp *stamp)
{
    const Grid *grid = stamp->grid;
    const int32_t per_dot = grid->shape->columns_per_dot;
    Range rows = {stamp->at.y - 1, stamp->at.y + stamp->lettering.height};
    Range columns = {(stamp->at.x - 1) * per_dot,
                     (stamp->at.x + stamp->lettering.width + 1) * per_dot - 1};
    if (stamp->on_rings) {
        rows = (Range){0, (stamp->room.x + stamp->room.y) * stamp->dot / (2 * EXACT_UNIT)};
        columns = (Range){0, grid_row_length(grid, rows.last) - 1};
    }
    stamp->window.count = 0;
    for (int32_t y = rows.first; y <= rows.last; y++) {
        for (int32_t x = columns.first; x <= columns.last; x++) {
            const Cell cell = grid_cell_checked(grid, x, y);
            if (cell != NO_CELL && !cells_append(stamp->job, &stamp->window, cell)) {
                return false;
            }
        }
    }
    return true;
}

static bool claim_unreached(void *cells, Cell from, Side side, Cell to)
{
    uint8_t *byte = (uint8_t *)cells + to;
    const bool is_new = *byte == UNREACHED;
    *byte = is_new ? 0 : *byte;
    return is_new;
}

/* No cell beyond the window is marked as unreached. */
static bool fill_window(const Stamp *stamp, Cell from)
{
    CellQueue queue = {0};
    stamp->grid->cells[from] = 0;
    return cell_queue_add(stamp->job, &queue, from) &&
           fill_cells(stamp->job, stamp->grid, &queue, claim_unreached, stamp->grid->cells);
}

static bool is_kept(const Stamp *stamp, Cell cell)
{
    for (size_t i = 0; i < MOST_KEPT; i++) {
        if (stamp->kept[i] == cell) {
            return true;
        }
    }
    return false;
}

/* Leaves the blocks in place and returns true if the text fits where it now stands. */
static bool try_place(Stamp *stamp)
{
    uint8_t *cells = stamp->grid->cells;
    bool fits = list_window(stamp);
    const Cell *window = cells_in(&stamp->window);
    Cell last_floor = NO_CELL;
    for (size_t i = 0; fits && i < stamp->window.count; i++) {
        const Cell cell = window[i];
        if (covers(stamp, cell)) {
            fits = cells[cell] == 0 && !is_kept(stamp, cell);
            cells[cell] = fits ? CELL_BLOCK : cells[cell];
        } else if (cells[cell] == 0) {
            cells[cell] = UNREACHED;
            last_floor = cell;
        }
    }
    fits = fits && last_floor != NO_CELL && fill_window(stamp, last_floor);
    /* Dots sit askew on rings and may shut in a cell or two, which then join the letter. */
    for (size_t i = 0; fits && i < stamp->window.count; i++) {
        fits =
            cells[window[i]] != UNREACHED ||
            ((stamp->takes_pockets || is_counter(stamp, window[i])) && !is_kept(stamp, window[i]));
    }
    for (size_t i = 0; i < stamp->window.count; i++) {
        uint8_t *byte = &cells[window[i]];
        if (fits && *byte == UNREACHED && is_counter(stamp, window[i])) {
            *byte = CELL_OUTSIDE;
        } else if (*byte == UNREACHED || *byte == CELL_BLOCK) {
            *byte = fits ? CELL_BLOCK : 0;
        }
    }
    return fits;
}

/* The corners stay floor, and so does the centre unless the text itself would cover it. */
static void keep_landmarks(Stamp *stamp)
{
    const Grid *grid = stamp->grid;
    if (stamp->on_rings) {
        return;
    }
    for (int32_t corner = 0; corner < 4; corner++) {
        stamp->kept[2 + corner] =
            grid_cell(grid, (corner & 1) * (grid->width - 1), (corner >> 1) * (grid->height - 1));
    }
    const Cell center = grid_cell(grid, (grid->width - 1) / 2, (grid->height - 1) / 2);
    stamp->kept[MOST_KEPT - 1] =
        covers(stamp, center) || is_counter(stamp, center) ? NO_CELL : center;
}

/* Tries shifts in order of their length. */
static bool find_place(Stamp *stamp)
{
    const Place last = {stamp->room.x - stamp->lettering.width,
                        stamp->room.y - stamp->lettering.height};
    const Place middle = {last.x / 2, last.y / 2};
    stamp->at = middle;
    keep_landmarks(stamp);
    for (int32_t squared = 0;
         squared <= FARTHEST_SHIFT * FARTHEST_SHIFT && job_tick(stamp->job, 0, 1); squared++) {
        for (int32_t down = -FARTHEST_SHIFT; down <= FARTHEST_SHIFT; down++) {
            for (int32_t across = -FARTHEST_SHIFT; across <= FARTHEST_SHIFT; across++) {
                stamp->at = (Place){middle.x + across, middle.y + down};
                if (across * across + down * down == squared && stamp->at.x >= 0 &&
                    stamp->at.x <= last.x && stamp->at.y >= 0 && stamp->at.y <= last.y &&
                    try_place(stamp)) {
                    return true;
                }
            }
        }
    }
    return false;
}

bool apply_stamp(Job *job, Maze *maze, const Recipe *recipe, const Cell kept[2])
{
    const char *text = recipe->stamp;
    Stamp stamp = {.job = job,
                   .grid = &maze->grid,
                   .lettering = font_set(text, recipe->stamp_font),
                   .kept = {kept[0], kept[1]},
                   .has_counters = recipe->stamp_font == FONT_5X7};
    stamp.on_rings = shape_has(maze->grid.shape, SHAPE_RINGS);
    stamp.takes_pockets = stamp.on_rings && !grid_has_cells(&maze->grid, CELL_OUTSIDE);
    measure_room(&stamp);
    if (stamp.room.x < stamp.lettering.width + 2 || stamp.room.y < stamp.lettering.height + 2) {
        return diagnose(job, &maze->diagnostics, "stamp-too-small", text);
    }
    const bool placed = find_place(&stamp);
    array_free(&stamp.window);
    return job->status == STATUS_OK &&
           (placed || diagnose(job, &maze->diagnostics, "stamp-in-the-way", text));
}
