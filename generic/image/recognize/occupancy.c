/* Telling and reading a robot's occupancy map. */
#include "image/recognize/occupancy.h"

#include "image/recognize/scan.h"

/*
 * The greys that ROS's map saver writes. Its map server takes a pixel for free if its darkness is
 * under 0.196, which means lighter than UNKNOWN, and for occupied if it is over 0.65.
 */
enum { OCCUPIED = 0, UNKNOWN = 205, FREE = 254, WHITE = 255, LIGHTEST_OCCUPIED = 89 };

/* In pixels, at the five centimetres that most maps give to one. */
enum { USUAL_DOORWAY = 10 };

typedef struct Tones {
    uint64_t greys[256];
    uint64_t others; /* coloured, or not opaque */
} Tones;

static inline void add_tone(void *context, PixelRun run)
{
    Tones *tones = context;
    const bool is_grey = run.rgba[3] == 255 && chroma(run.rgba) == 0;
    *(is_grey ? &tones->greys[run.rgba[0]] : &tones->others) += run.length;
}

typedef enum MapKind {
    LOOKS_OTHER,
    MAP_PLAIN,        /* black and white, and perhaps one grey */
    MAP_EXPLORED,     /* the same, but with a robot's own white */
    MAP_WITH_UNKNOWN, /* it has the grey of unknown space too */
} MapKind;

/* Of the greys from `first` to `last`. */
typedef struct Band {
    uint64_t all, commonest;
} Band;

static Band band_of(const Tones *tones, int first, int last)
{
    Band band = {0, 0};
    for (int grey = first; grey <= last; grey++) {
        band.all += tones->greys[grey];
        band.commonest = MAX(band.commonest, tones->greys[grey]);
    }
    return band;
}

/*
 * People touch their maps up, so a few pixels of any other tone do not count. The smooth edges of a
 * drawing have the grey of unknown space too, but no more of it than of the next grey.
 */
static MapKind map_kind_of(const Tones *tones, uint64_t pixels)
{
    const uint64_t *greys = tones->greys;
    const uint64_t unknown = greys[UNKNOWN];
    const uint64_t strays = pixels - greys[OCCUPIED] - unknown - greys[FREE] - greys[WHITE];
    const Band dark = band_of(tones, OCCUPIED, LIGHTEST_OCCUPIED);
    const Band middle = band_of(tones, LIGHTEST_OCCUPIED + 1, UNKNOWN - 1);
    const Band light = band_of(tones, UNKNOWN + 1, WHITE);
    const bool has_robot_white = greys[FREE] > greys[WHITE] && strays <= pixels / 5;
    const bool is_saved = has_robot_white && 4 * unknown >= middle.all;
    const bool is_exact =
        strays == 0 && dark.all > 0 && (greys[FREE] > 0 || unknown >= pixels / 100);
    const bool is_repainted =
        tones->others == 0 && unknown >= 2 * middle.all && unknown >= pixels / 20;
    if (unknown > 0 && light.all > 0 && (is_saved || is_exact || is_repainted)) {
        return MAP_WITH_UNKNOWN;
    }
    /* Other programs have a grey of their own for unknown space. */
    const bool has_flat_grey = middle.commonest > pixels / 20 &&
                               2 * middle.commonest > middle.all && dark.all > 0 && light.all > 0;
    if (tones->others > 0 || (strays > pixels / 1000 && !has_flat_grey)) {
        return LOOKS_OTHER;
    }
    return 2 * greys[FREE] > light.all ? MAP_EXPLORED : MAP_PLAIN;
}

/* Stops early at a picture in colour. A large one must show a robot's greys in its first part. */
static MapKind look_at(Job *job, OriginalPicture *picture, bool may_be_plain)
{
    enum { ALWAYS_SEEN = 4 << 20 };
    const uint64_t pixels = original_pixel_count(picture);
    if (MAX(picture->width, picture->height) > MAX_PICTURE_SIDE || pixels > MAX_READ_PIXELS) {
        return LOOKS_OTHER;
    }
    Rows rows;
    Tones tones = {{0}, 0};
    bool ok = rows_open(job, &rows, picture);
    for (int32_t y = 0; ok && y < picture->height; y++) {
        const uint8_t *row = rows_next(&rows);
        const uint64_t seen = (uint64_t)y * (uint64_t)picture->width;
        if (row) {
            scan_row(row, y, (size_t)picture->width, add_tone, &tones);
        }
        ok = row && tones.others <= 1 + pixels / 50 &&
             (may_be_plain || seen < MAX(ALWAYS_SEEN, pixels / 8) ||
              tones.greys[UNKNOWN] + tones.greys[FREE] > 0) &&
             job_pace_rows(job, y, INT32_MAX, picture->width);
    }
    rows_close(&rows);
    return ok ? map_kind_of(&tones, pixels) : LOOKS_OTHER;
}

typedef struct Placing {
    const Grid *grid;
    Box area;
} Placing;

/* Like the map server, it takes the mean of the channels, and what is not opaque for unknown. */
static inline void place_streak(void *context, PixelRun run)
{
    const Placing *placing = context;
    const Box area = placing->area;
    const uint8_t *rgba = run.rgba;
    uint8_t *row = grid_row(placing->grid, run.y);
    const bool is_free = rgba[3] == 255 && rgba[0] + rgba[1] + rgba[2] > 3 * UNKNOWN &&
                         run.y >= area.low.y && run.y < area.high.y;
    for (int32_t x = run.x; x < run.x + (int32_t)run.length; x++) {
        row[x] = is_free && x >= area.low.x && x < area.high.x ? 0 : CELL_BLOCK;
    }
}

static bool fits_map(const Guidance *guidance)
{
    return !guidance_shapes_walls(guidance) && guidance->stage == STAGE_NONE;
}

Maze *read_occupancy_map(Job *job, OriginalPicture *picture, const Guidance *guidance,
                         double last_fraction)
{
    if (!fits_map(guidance)) {
        job_fail(job, "occupancy-guidance");
        return NULL;
    }
    Maze *maze = maze_create(job, &SQUARE, picture->width, picture->height);
    if (!maze) {
        return NULL;
    }
    job_next_phase(job, 0.5, last_fraction);
    Placing placing = {&maze->grid, guidance_area(guidance, picture->width, picture->height)};
    const bool ok = scan_picture(job, picture, place_streak, &placing);
    job_next_phase(job, 1, last_fraction);
    if (ok && grid_open_all(job, &maze->grid)) {
        diagnose(job, &maze->diagnostics, "occupancy-map");
    }
    original_place(picture, (Point){0, 0}, (Point){1, 1}, maze->grid.extent);
    picture->grain = GRAIN_PIXELS;
    picture->corridor = USUAL_DOORWAY;
    maze->original = shared_retain(picture);
    return picture_place_ends(job, guidance, maze);
}

/* A map may fit a lattice too, but only a puzzle has a way in and a way out. */
static bool is_puzzle(const Maze *maze, const OriginalPicture *picture)
{
    return picture->grain != GRAIN_PIXELS && maze->start != NO_CELL && maze->ends.count > 0 &&
           !maze->start_guessed && !maze->end_guessed;
}

static Maze *find(Job *job, OriginalPicture *picture, const Guidance *guidance,
                  double last_fraction, bool favours_map)
{
    const MapKind look = fits_map(guidance) ? look_at(job, picture, favours_map) : LOOKS_OTHER;
    if (look == MAP_WITH_UNKNOWN) {
        return read_occupancy_map(job, picture, guidance, last_fraction);
    }
    const bool may_be_map = !guidance_wants_search(guidance);
    favours_map = may_be_map && (look == MAP_EXPLORED || (favours_map && look == MAP_PLAIN));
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
    if (!favours_map && (grid_find_floor(&maze->grid, 0, 1) != NO_CELL ||
                         look_at(job, picture, true) == LOOKS_OTHER)) {
        return maze;
    }
    maze_free(maze);
    return read_occupancy_map(job, picture, guidance, last_fraction);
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
