/* Reading a picture: trying each way to find its cells, from the most telling to the plainest. */
#include <inttypes.h>

#include "picture/ink.h"

enum { HALF_OPAQUE = 128 };

Backdrop *picture_create(Job *job, uint64_t width, uint64_t height)
{
    if (width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE || width * height > MAX_READ_PIXELS) {
        job_fail(job, STATUS_LIMIT,
                 "picture too large: %" PRIu64 "x%" PRIu64
                 " pixels, and the limit is %d a side and %d in all",
                 width, height, MAX_PICTURE_SIDE, MAX_READ_PIXELS);
        return NULL;
    }
    Backdrop *picture = memory_take(job, sizeof *picture + 4 * (size_t)(width * height), 1);
    if (picture) {
        picture->width = (int32_t)width;
        picture->height = (int32_t)height;
    }
    return picture;
}

typedef struct Opacity {
    size_t clear, light, dark; /* the last two among the opaque */
} Opacity;

static Opacity measure_opacity(Job *job, const Backdrop *picture)
{
    Opacity opacity = {0};
    for (size_t i = 0; i < pixel_count(picture) && job_pace(job, i, 0, 1); i++) {
        const uint8_t *rgba = picture->rgba + 4 * i;
        opacity.clear += rgba[3] < HALF_OPAQUE;
        opacity.light += rgba[3] >= HALF_OPAQUE && luminance(rgba) > 180;
        opacity.dark += rgba[3] >= HALF_OPAQUE && luminance(rgba) < 100;
    }
    return opacity;
}

void picture_flatten(Job *job, Backdrop *picture)
{
    const Opacity opacity = measure_opacity(job, picture);
    const int ground = opacity.clear > opacity.light && opacity.light > 4 * opacity.dark ? 0 : 255;
    for (size_t i = 0; i < pixel_count(picture) && job_pace(job, i, 0, 1); i++) {
        uint8_t *rgba = picture->rgba + 4 * i;
        for (size_t channel = 0; rgba[3] < 255 && channel < 3; channel++) {
            rgba[channel] = (uint8_t)((rgba[channel] * rgba[3] + ground * (255 - rgba[3])) / 255);
        }
        rgba[3] = 255;
    }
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

Maze *picture_to_maze(Job *job, Backdrop *picture)
{
    Ink ink;
    Array openings = {0};
    Maze *maze = ink_measure(job, picture, &ink) ? find_cells(&ink, &openings) : NULL;
    if (maze) {
        find_markers(&ink, maze, &openings);
        maze->backdrop = picture;
    } else {
        memory_free(picture);
    }
    memory_free(ink.levels);
    array_free(&openings);
    return maze;
}

Maze *picture_to_silhouette(Job *job, Backdrop *picture)
{
    const bool by_opacity = measure_opacity(job, picture).clear > pixel_count(picture) / 100;
    uint64_t counts[256] = {0};
    for (size_t i = 0; i < pixel_count(picture) && job_pace(job, i, 0, 1); i++) {
        counts[luminance(picture->rgba + 4 * i)]++;
    }
    const int split = ink_best_split(counts);
    Maze *maze = maze_create(job, &SQUARE, picture->width, picture->height);
    const uint8_t *rgba = picture->rgba;
    for (int32_t y = 0;
         maze && y < picture->height && job_pace_rows(job, y, picture->height, picture->width);
         y++) {
        uint8_t *row = grid_row(&maze->grid, y);
        for (int32_t x = 0; x < picture->width; x++, rgba += 4) {
            row[x] =
                rgba[3] >= HALF_OPAQUE && (by_opacity || luminance(rgba) <= split) ? 0 : CELL_BLOCK;
        }
    }
    if (maze && grid_open_all(job, &maze->grid) && grid_find_floor(&maze->grid, 0, 1) == NO_CELL) {
        job_fail(job, STATUS_FORMAT, "the picture has no dark or opaque shape");
    }
    memory_free(picture);
    return maze;
}
