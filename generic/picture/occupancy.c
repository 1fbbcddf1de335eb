/* Telling and reading a robot's occupancy map. */
#include "picture/occupancy.h"

#include "picture/scan.h"

enum { OCCUPIED = 1, UNKNOWN = 2, FREE = 4, WHITE = 8, OTHER = 16 };

/* In pixels, at the five centimetres that most maps give to one. */
enum { USUAL_DOORWAY = 10 };

static inline unsigned tone_of(const uint8_t *rgba)
{
    static const uint8_t tones[256] = {
        [0] = OCCUPIED, [205] = UNKNOWN, [254] = FREE, [255] = WHITE};
    return rgba[3] == 255 && chroma(rgba) == 0 && tones[rgba[0]] ? tones[rgba[0]] : OTHER;
}

static inline void add_tone(void *context, Streak streak)
{
    *(unsigned *)context |= tone_of(streak.rgba);
}

/* The picture's tones, or none if it has any but those allowed. Most pictures take one row. */
static unsigned tones_within(Job *job, OriginalPicture *picture, unsigned allowed)
{
    if (MAX(picture->width, picture->height) > MAX_PICTURE_SIDE ||
        original_pixel_count(picture) > MAX_READ_PIXELS) {
        return 0;
    }
    Rows rows;
    unsigned tones = 0;
    bool ok = rows_open(job, &rows, picture);
    for (int32_t y = 0; ok && y < picture->height; y++) {
        const uint8_t *row = rows_next(&rows);
        if (row) {
            scan_row(row, y, (size_t)picture->width, add_tone, &tones);
        }
        ok = row && !(tones & ~allowed) && job_pace_rows(job, y, INT32_MAX, picture->width);
    }
    rows_close(&rows);
    return ok ? tones : 0;
}

static inline void place_streak(void *grid, Streak streak)
{
    if (!(tone_of(streak.rgba) & (FREE | WHITE))) {
        memset(grid_row(grid, streak.y) + streak.x, CELL_BLOCK, streak.length);
    }
}

static Maze *read_map(Job *job, OriginalPicture *picture, const Guidance *guidance,
                      double last_fraction)
{
    Maze *maze = maze_create(job, &SQUARE, picture->width, picture->height);
    if (!maze) {
        return NULL;
    }
    job_next_phase(job, 0.5, last_fraction);
    const bool ok = scan_picture(job, picture, place_streak, &maze->grid);
    job_next_phase(job, 1, last_fraction);
    if (ok && grid_open_all(job, &maze->grid)) {
        diagnose_text(job, &maze->diagnostics, "picture", NULL,
                      "an occupancy map: it is read a pixel a block, and only white is floor");
    }
    original_place(picture, (Point){0, 0}, (Point){1, 1}, maze->grid.extent);
    picture->grain = GRAIN_PIXELS;
    picture->corridor = USUAL_DOORWAY;
    maze->original = original_share(picture);
    return picture_place_ends(job, guidance, maze);
}

/* A map may keep to a lattice too, but only a puzzle has a way in and a way out. */
static bool is_puzzle(const Maze *maze, const OriginalPicture *picture)
{
    return picture->grain != GRAIN_PIXELS && maze->start != NO_CELL && maze->ends.count > 0 &&
           !maze->start_guessed && !maze->end_guessed;
}

static Maze *find(Job *job, OriginalPicture *picture, const Guidance *guidance,
                  double last_fraction, bool favours_map)
{
    const unsigned greys = OCCUPIED | UNKNOWN | FREE;
    const unsigned plain = OCCUPIED | FREE | WHITE;
    const bool may_be_map = !guidance_wants_search(guidance);
    if (may_be_map && tones_within(job, picture, greys) == greys) {
        return read_map(job, picture, guidance, last_fraction);
    }
    favours_map = favours_map && may_be_map && tones_within(job, picture, plain);
    Maze *maze =
        job->status == STATUS_OK
            ? picture_to_maze(job, picture, favours_map ? &(Guidance){0} : guidance, last_fraction)
            : NULL;
    if (!maze || job->status != STATUS_OK || !may_be_map) {
        return maze;
    }
    if (favours_map && is_puzzle(maze, picture)) {
        return picture_place_ends(job, guidance, maze);
    }
    /* A lone obstacle on white leaves no floor when it is taken for a maze. */
    if (!favours_map &&
        (grid_find_floor(&maze->grid, 0, 1) != NO_CELL || !tones_within(job, picture, plain))) {
        return maze;
    }
    maze_free(maze);
    return read_map(job, picture, guidance, last_fraction);
}

Maze *find_map_or_maze(Job *job, OriginalPicture *picture, const Guidance *guidance,
                       double last_fraction)
{
    return find(job, picture, guidance, last_fraction, false);
}

Maze *find_maze_or_plain_map(Job *job, OriginalPicture *picture, const Guidance *guidance,
                             double last_fraction)
{
    return find(job, picture, guidance, last_fraction, true);
}
