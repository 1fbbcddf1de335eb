/* Reading a picture: trying each way to find its cells, from the most telling to the plainest. */
#include "picture/picture.h"

#include "picture/lattice.h"
#include "picture/markers.h"
#include "picture/pixels.h"
#include "picture/scan.h"

static bool check_size(Job *job, const OriginalPicture *picture)
{
    return (MAX(picture->width, picture->height) <= MAX_PICTURE_SIDE &&
            original_pixel_count(picture) <= MAX_READ_PIXELS) ||
           job_fail(job, STATUS_LIMIT,
                    "picture too large: %dx%d pixels, and the limit is %d a side and %d in all",
                    picture->width, picture->height, MAX_PICTURE_SIDE, MAX_READ_PIXELS);
}

/* Faint walls want a low threshold and blurred ones a high one; a caption needs a tight frame. */
static Maze *find_lattice(const Ink *ink, Array *openings)
{
    const uint8_t thresholds[] = {(uint8_t)(ink->paper + (ink->threshold - ink->paper) * 2 / 3),
                                  ink->threshold};
    Ink trial = *ink;
    Maze *maze = NULL;
    for (size_t attempt = 0; attempt < 4 && !maze && ink->job->status == STATUS_OK; attempt++) {
        Frame frame;
        trial.threshold = thresholds[attempt % 2];
        maze = ink_find_frame(&trial, attempt >= 2, &frame) ? read_lattice(&trial, frame, openings)
                                                            : NULL;
    }
    return maze;
}

static Maze *find_cells(Ink *ink, Array *openings)
{
    Frame frame = ink->area;
    if (ink->is_pure) {
        return read_blocks(ink, frame, openings);
    }
    ink_pass_frames(ink);
    if (!ink_find_frame(ink, false, &frame) || ink->darkest < ink->paper + 24) {
        job_fail(ink->job, STATUS_FORMAT, "the picture shows no walls");
        return NULL;
    }
    /* Floor one pixel wide leaves no room for thinner walls, and saves the trials. */
    Maze *maze = ink_usual_widths(ink, frame).floor > 1 ? find_lattice(ink, openings) : NULL;
    return maze || ink->job->status != STATUS_OK ? maze : read_blocks(ink, frame, openings);
}

Maze *picture_to_maze(Job *job, OriginalPicture *picture, const Guidance *guidance,
                      double last_fraction)
{
    Ink ink = {0};
    Array openings = {0};
    Maze *maze = check_size(job, picture) && ink_measure(job, picture, last_fraction, &ink)
                     ? find_cells(&ink, &openings)
                     : NULL;
    memory_free(ink.levels);
    ink.levels = NULL;
    if (maze) {
        find_markers(&ink, maze, &openings);
        maze->original = original_share(picture);
    }
    memory_free(ink.hues);
    array_free(&openings);
    return maze;
}

typedef struct Silhouette {
    Opacity opacity;
    uint64_t counts[256]; /* by luminance */
    int lightest;         /* that is still floor */
    const Grid *grid;
} Silhouette;

static inline void measure_silhouette(void *context, Streak streak)
{
    Silhouette *silhouette = context;
    opacity_count(&silhouette->opacity, streak);
    silhouette->counts[luminance(streak.rgba)] += streak.length;
}

static inline void cut_silhouette(void *context, Streak streak)
{
    const Silhouette *silhouette = context;
    if (streak.rgba[3] < HALF_OPAQUE || luminance(streak.rgba) > silhouette->lightest) {
        memset(grid_row(silhouette->grid, streak.y) + streak.x, CELL_BLOCK, streak.length);
    }
}

Maze *picture_to_silhouette(Job *job, OriginalPicture *picture, double last_fraction)
{
    Silhouette silhouette = {0};
    job_next_phase(job, 0.35, last_fraction);
    Maze *maze =
        check_size(job, picture) && scan_picture(job, picture, measure_silhouette, &silhouette)
            ? maze_create(job, &SQUARE, picture->width, picture->height)
            : NULL;
    if (!maze) {
        return NULL;
    }
    const bool by_opacity = silhouette.opacity.clear > original_pixel_count(picture) / 100;
    silhouette.lightest = by_opacity ? 255 : ink_best_split(silhouette.counts);
    silhouette.grid = &maze->grid;
    job_next_phase(job, 0.6, last_fraction);
    const bool ok = scan_picture(job, picture, cut_silhouette, &silhouette);
    job_next_phase(job, 1, last_fraction);
    if (ok && grid_open_all(job, &maze->grid) && grid_find_floor(&maze->grid, 0, 1) == NO_CELL) {
        job_fail(job, STATUS_FORMAT, "the picture has no dark or opaque shape");
    }
    return maze;
}
