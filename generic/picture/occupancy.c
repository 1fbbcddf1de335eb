/* Telling and reading a robot's occupancy map. */
#include "picture/occupancy.h"

#include <math.h>

#include "picture/scan.h"

enum { OCCUPIED = 1, UNKNOWN = 2, FREE = 4, WHITE = 8, OTHER = 16 };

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

typedef struct Map {
    const Grid *grid;
    const Guidance *guidance;
    Cell ends[2]; /* the floor nearest to the user's points so far */
    double distances[2];
} Map;

static inline void place_streak(void *context, Streak streak)
{
    Map *map = context;
    if (!(tone_of(streak.rgba) & (FREE | WHITE))) {
        memset(grid_row(map->grid, streak.y) + streak.x, CELL_BLOCK, streak.length);
        return;
    }
    for (size_t i = 0; i < 2; i++) {
        const Point end = map->guidance->ends[i];
        const double x = fmin(fmax(floor(end.x), streak.x), streak.x + (double)streak.length - 1);
        const double distance = hypot(x - floor(end.x), streak.y - floor(end.y));
        if (map->guidance->has_ends[i] && distance < map->distances[i]) {
            map->distances[i] = distance;
            map->ends[i] = grid_cell(map->grid, (int32_t)x, streak.y);
        }
    }
}

static Maze *read_map(Job *job, OriginalPicture *picture, const Guidance *guidance,
                      double last_fraction)
{
    Maze *maze = maze_create(job, &SQUARE, picture->width, picture->height);
    if (!maze) {
        return NULL;
    }
    Map map = {&maze->grid, guidance, {NO_CELL, NO_CELL}, {INFINITY, INFINITY}};
    job_next_phase(job, 0.5, last_fraction);
    const bool ok = scan_picture(job, picture, place_streak, &map);
    job_next_phase(job, 1, last_fraction);
    if (ok && grid_open_all(job, &maze->grid)) {
        maze->start = map.ends[0];
        if (map.ends[1] != NO_CELL) {
            maze_add_end(job, maze, map.ends[1]);
        }
        notes_add(job, &maze->notes, "picture", NULL,
                  "an occupancy map: it is read a pixel a block, and only white is floor");
    }
    original_place(picture, (Point){0, 0}, (Point){1, 1}, maze->grid.extent);
    picture->grain = GRAIN_PIXELS;
    maze->original = original_share(picture);
    return maze;
}

/* A user who corrects the reading wants a maze sought. */
static bool may_be_map(const Guidance *guidance)
{
    return !guidance->has_crop && !guidance->has_corners && guidance->threshold == 0 &&
           guidance->daubs.count == 0 && guidance->stage == STAGE_NONE;
}

static bool shows_cells(const Maze *maze, const OriginalPicture *picture)
{
    return picture->grain != GRAIN_PIXELS && (picture->corridor > 1 || maze->start != NO_CELL);
}

static Maze *find(Job *job, OriginalPicture *picture, const Guidance *guidance,
                  double last_fraction, bool favours_map)
{
    const unsigned greys = OCCUPIED | UNKNOWN | FREE;
    if (may_be_map(guidance) && tones_within(job, picture, greys) == greys) {
        return read_map(job, picture, guidance, last_fraction);
    }
    Maze *maze =
        job->status == STATUS_OK ? picture_to_maze(job, picture, guidance, last_fraction) : NULL;
    /* A lone obstacle on white leaves no floor when it is taken for a maze. */
    if (!maze || job->status != STATUS_OK || !may_be_map(guidance) ||
        (grid_find_floor(&maze->grid, 0, 1) != NO_CELL &&
         (!favours_map || shows_cells(maze, picture))) ||
        !tones_within(job, picture, OCCUPIED | FREE | WHITE)) {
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
