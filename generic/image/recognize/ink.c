/* Telling wall from floor, pixel by pixel, and measuring the stretches of each. */
#include "image/recognize/ink.h"

#include "image/recognize/scan.h"

enum { COLORED = 70, SPECK = 3, LONGEST_COUNTED = 1024 };

uint8_t ink_best_split(const uint64_t counts[256])
{
    double total = 0;
    double total_sum = 0;
    for (int level = 0; level < 256; level++) {
        total += (double)counts[level];
        total_sum += (double)counts[level] * level;
    }
    double below = 0;
    double below_sum = 0;
    double best = 0;
    double split = 127;
    for (int level = 0; level < 255; level++) {
        below += (double)counts[level];
        below_sum += (double)counts[level] * level;
        if (below > 0 && below < total) {
            const double low = below_sum / below;
            const double high = (total_sum - below_sum) / (total - below);
            if (below * (total - below) * (high - low) * (high - low) > best) {
                best = below * (total - below) * (high - low) * (high - low);
                split = (low + high) / 2;
            }
        }
    }
    return (uint8_t)split;
}

typedef enum Scheme { GREY_WALLS, LIGHT_WALLS, COLORED_WALLS, CLASSIC, GRAINY } Scheme;

static bool is_classic_color(const uint8_t *rgb)
{
    const uint32_t color = (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2];
    return color == 0 || color == 0xFF0000 || color == 0x00FF00 || color == 0x0000FF ||
           color == 0xFFFF00;
}

typedef struct Survey {
    const OriginalPicture *picture;
    Opacity opacity;
    size_t extreme;                           /* next to pure white or black */
    size_t red, colored, dark, light, impure; /* the last counts runs */
} Survey;

static inline void survey_streak(void *context, PixelRun run)
{
    Survey *survey = context;
    uint8_t rgb[3];
    opacity_count(&survey->opacity, run);
    original_flatten(survey->picture, run.rgba, rgb);
    survey->extreme += brightest(rgb) < 16 || luminance(rgb) > 243 ? run.length : 0;
    survey->impure += !is_classic_color(rgb);
    if (chroma(rgb) > COLORED) {
        survey->colored += run.length;
        survey->red += rgb[0] > MAX(rgb[1], rgb[2]) + COLORED ? run.length : 0;
    } else {
        *(luminance(rgb) < 200 ? &survey->dark : &survey->light) += run.length;
    }
}

static Survey survey_picture(const Ink *ink)
{
    Survey survey = {.picture = ink->picture};
    ink_next_phase(ink, 0.25);
    scan_picture(ink->job, ink->picture, survey_streak, &survey);
    return survey;
}

static Scheme find_scheme(Ink *ink)
{
    const uint64_t count = original_pixel_count(ink->picture);
    Survey seen = survey_picture(ink);
    if (HAVE_LEPTONICA && count > 3000000 && seen.impure > count / 4 && seen.extreme < count / 3) {
        return GRAINY;
    }
    if (ink->job->status == STATUS_OK && opacity_ground(&seen.opacity) != ink->picture->ground) {
        ink->picture->ground = opacity_ground(&seen.opacity);
        seen = survey_picture(ink);
    }
    ink->is_pure = seen.impure == 0 && seen.colored > 0;
    if (ink->is_pure || (seen.red > count / (seen.light == 0 ? 50 : 5) && seen.dark > count / 10 &&
                         seen.dark > seen.light / 2)) {
        return CLASSIC;
    }
    return seen.dark < seen.colored / 20 ? COLORED_WALLS : GREY_WALLS;
}

static uint8_t level_of(const uint8_t *rgb, Scheme scheme)
{
    if (scheme == CLASSIC) {
        return (uint8_t)MAX(rgb[0] - MAX(rgb[1], rgb[2]), 0);
    }
    if (scheme == LIGHT_WALLS) {
        return (uint8_t)(chroma(rgb) > COLORED ? 0 : luminance(rgb));
    }
    if (scheme == COLORED_WALLS) {
        return (uint8_t)(255 - MIN(rgb[0], MIN(rgb[1], rgb[2])));
    }
    /* Colour is a route or a mark, however dark. A slight tint is still wall. */
    const int lightness = brightest(rgb) + 3 * MAX(chroma(rgb) - 35, 0);
    return (uint8_t)(255 - MIN(lightness, 255));
}

static Hue hue_of(const Ink *ink, const uint8_t *rgb)
{
    const int spread = chroma(rgb);
    if (spread < 90) {
        return HUE_NONE;
    }
    if (rgb[2] == brightest(rgb) && rgb[2] > rgb[0] + spread / 2) {
        return HUE_BLUE;
    }
    if (rgb[1] == brightest(rgb)) {
        const bool is_green = rgb[1] > MAX(rgb[0], rgb[2]) + spread / 4;
        return is_green ? HUE_GREEN : ink->is_pure ? HUE_YELLOW : HUE_NONE;
    }
    return rgb[0] > rgb[1] + spread / 2 && !ink->picture->is_classic ? HUE_RED : HUE_NONE;
}

typedef struct Inking {
    const Ink *ink;
    Scheme scheme;
    uint64_t *counts;
} Inking;

static inline void ink_streak(void *context, PixelRun run)
{
    const Inking *inking = context;
    const Ink *ink = inking->ink;
    const size_t first = (size_t)run.y * (size_t)ink->size[0] + (size_t)run.x;
    uint8_t rgb[3];
    original_flatten(ink->picture, run.rgba, rgb);
    const uint8_t level = level_of(rgb, inking->scheme);
    const Hue hue = hue_of(ink, rgb);
    memset(ink->levels + first, level, run.length);
    inking->counts[level] += run.length;
    for (size_t i = 0; hue != HUE_NONE && i < run.length; i++) {
        ink_set_hue(ink, first + i, hue);
    }
}

static bool fill_planes(const Ink *ink, Scheme scheme, uint64_t counts[256])
{
    memset(counts, 0, 256 * sizeof *counts);
    ink_next_phase(ink, 0.35);
    return ink->job->status == STATUS_OK &&
           scan_picture(ink->job, ink->picture, ink_streak, &(Inking){ink, scheme, counts});
}

static uint64_t count_above(const uint64_t counts[256], int level)
{
    uint64_t count = 0;
    while (++level < 256) {
        count += counts[level];
    }
    return count;
}

bool ink_measure(Job *job, OriginalPicture *picture, double last_fraction, Ink *ink)
{
    const size_t count = (size_t)original_pixel_count(picture);
    *ink = (Ink){.job = job,
                 .last_fraction = last_fraction,
                 .picture = picture,
                 .size = {picture->width, picture->height},
                 .levels = memory_take(job, count, 1),
                 .hues = memory_take(job, count / 2 + 1, 1)};
    ink->area = (Frame){{{0, picture->width - 1}, {0, picture->height - 1}}};
    if (!ink->levels || !ink->hues) {
        return false;
    }
    const Scheme scheme = find_scheme(ink);
    picture->is_classic = scheme == CLASSIC;
    uint64_t counts[256];
    if (scheme == GRAINY || !fill_planes(ink, scheme, counts)) {
        return false;
    }
    /* No maze is mostly wall, so that would be light walls on a dark ground. */
    if (scheme == GREY_WALLS && count > 2500 &&
        count_above(counts, ink_best_split(counts)) > count * 7 / 10) {
        fill_planes(ink, LIGHT_WALLS, counts);
    }
    ink->threshold = ink_best_split(counts);
    const uint64_t walls = count_above(counts, ink->threshold);
    for (int level = 0; level < 256; level++) {
        ink->paper =
            (uint8_t)(level <= ink->threshold && counts[level] > counts[ink->paper] ? level
                                                                                    : ink->paper);
        ink->darkest = (uint8_t)(count_above(counts, level - 1) > walls / 3 ? level : ink->darkest);
    }
    const int quarter = (ink->darkest - ink->paper) / 4;
    ink->is_crisp =
        count_above(counts, ink->paper + quarter) - count_above(counts, ink->darkest - quarter) <
        count / 8;
    return job->status == STATUS_OK;
}

/* Sets `changes` to 1 where just one of two rows has wall. Compilers vectorize this. */
static void compare_rows(const uint8_t *restrict one, const uint8_t *restrict other, size_t count,
                         uint8_t threshold, uint8_t *restrict changes)
{
    enum { BLOCK = 16 };
    size_t x = 0;
    for (; x + BLOCK <= count; x += BLOCK) {
        for (size_t i = 0; i < BLOCK; i++) {
            changes[x + i] = (one[x + i] > threshold) != (other[x + i] > threshold);
        }
    }
    for (; x < count; x++) {
        changes[x] = (one[x] > threshold) != (other[x] > threshold);
    }
}

/* Columns are followed all at once, row by row, since memory runs that way. */
bool ink_visit_runs(const Ink *ink, Frame frame, unsigned axis, VisitRun *visit, void *context)
{
    const Range columns = frame.spans[0];
    const Range rows = frame.spans[1];
    const Range span = frame.spans[axis];
    const size_t width = (size_t)MAX(span_length(columns), 0);
    int32_t *starts = memory_take(ink->job, width + 1, sizeof *starts);
    uint8_t *ends = memory_take(ink->job, width + 1, 1); /* 1 where a stretch ends */
    ink_next_phase(ink, 0.05);
    for (int32_t y = rows.first; starts && ends && width > 0 && y <= rows.last &&
                                 job_pace_rows(ink->job, y, ink->size[1], ink->size[0]);
         y++) {
        const uint8_t *row = ink->levels + (size_t)y * (size_t)ink->size[0] + columns.first;
        const size_t followed = axis ? (y < rows.last ? width : 0) : width - 1;
        compare_rows(row, followed ? row + (axis ? ink->size[0] : 1) : row, followed,
                     ink->threshold, ends);
        memset(ends + followed, 1, width + 1 - followed);
        for (size_t i = 0;; i++) {
            i = ends[i] ? i : (size_t)((uint8_t *)memchr(ends + i, 1, width + 1 - i) - ends);
            if (i == width) {
                break;
            }
            const int32_t x = columns.first + (int32_t)i;
            const int32_t along = axis ? y : x;
            int32_t *start = &starts[axis ? i : 0];
            const int32_t first = span.first + *start;
            visit(context, axis ? x : y, first, along + 1 - first, row[i] > ink->threshold);
            *start = along == span.last ? 0 : along + 1 - span.first;
        }
    }
    memory_free(starts);
    memory_free(ends);
    return ink->job->status == STATUS_OK;
}

typedef struct Reach {
    int32_t shortest, longest;
    Range lines;
} Reach;

static void extend_reach(void *context, int32_t line, int32_t first, int32_t length, bool is_wall)
{
    Reach *reach = context;
    if (is_wall && length >= reach->shortest) {
        reach->longest = MAX(reach->longest, length);
        reach->lines = (Range){MIN(reach->lines.first, line), MAX(reach->lines.last, line)};
    }
}

bool ink_find_frame(const Ink *ink, bool long_only, Frame *frame)
{
    for (unsigned axis = 0; axis < 2; axis++) {
        Reach reach = {1, 0, {INT32_MAX, -1}};
        ink_visit_runs(ink, ink->area, axis, extend_reach, &reach);
        if (long_only) {
            reach = (Reach){reach.longest / 3, 0, {INT32_MAX, -1}};
            ink_visit_runs(ink, ink->area, axis, extend_reach, &reach);
        }
        frame->spans[1 - axis] = reach.lines;
    }
    return frame->spans[0].last >= 0 && frame->spans[1].last >= 0;
}

/* The share of a box's outline that is wall; negative if the box is empty. */
static double outline_share(const Ink *ink, Frame box)
{
    if (span_length(box.spans[0]) < 2 || span_length(box.spans[1]) < 2) {
        return -1;
    }
    int64_t walls = 0;
    for (unsigned axis = 0; axis < 2; axis++) {
        const Range lines = box.spans[1 - axis];
        for (int32_t at = box.spans[axis].first; at <= box.spans[axis].last; at++) {
            walls += (ink_at(ink, axis, at, lines.first) > ink->threshold) +
                     (ink_at(ink, axis, at, lines.last) > ink->threshold);
        }
    }
    return (double)walls / (2.0 * (span_length(box.spans[0]) + span_length(box.spans[1])));
}

static Frame inset(Frame box, int32_t by)
{
    return (Frame){{{box.spans[0].first + by, box.spans[0].last - by},
                    {box.spans[1].first + by, box.spans[1].last - by}}};
}

/* A frame is a closed outline that nothing touches, round something with an outline of its own. */
void ink_pass_frames(Ink *ink)
{
    Frame box;
    for (int frames = 0;
         frames < 4 && ink_find_frame(ink, false, &box) && outline_share(ink, box) > 0.99;
         frames++) {
        Ink within = *ink;
        for (within.area = box; outline_share(ink, within.area) > 0.99;) {
            within.area = inset(within.area, 1);
        }
        const bool blurred = outline_share(ink, within.area) > 0;
        within.area = inset(within.area, blurred);
        if (outline_share(ink, within.area) != 0 || !ink_find_frame(&within, false, &box) ||
            fmax(outline_share(ink, box), outline_share(ink, inset(box, 1))) < 0.75) {
            return;
        }
        ink->area = within.area;
    }
}

static void count_length(void *context, int32_t line, int32_t first, int32_t length, bool is_wall)
{
    uint64_t(*counts)[LONGEST_COUNTED + 1] = context;
    counts[is_wall][MIN(length, LONGEST_COUNTED)]++;
}

/* Rescaling splits one width between two neighbouring lengths, so they are weighed in pairs. */
static int32_t commonest(const uint64_t *counts)
{
    int32_t best = 1;
    for (int32_t length = 2; length < LONGEST_COUNTED; length++) {
        best =
            counts[length] + counts[length + 1] > counts[best] + counts[best + 1] ? length : best;
    }
    return best + (counts[best + 1] > counts[best]);
}

Widths ink_usual_widths(const Ink *ink, Frame frame)
{
    uint64_t counts[2][LONGEST_COUNTED + 1] = {{0}};
    ink_visit_runs(ink, frame, 0, count_length, counts);
    ink_visit_runs(ink, frame, 1, count_length, counts);
    uint64_t areas[2] = {0}; /* of floor in the shortest stretches, and in the rest */
    for (uint64_t length = 1; length <= LONGEST_COUNTED; length++) {
        areas[length > SPECK] += length * counts[0][length];
    }
    if (areas[0] < areas[1] / 8) { /* noise has cut them off */
        memset(counts[0], 0, (SPECK + 1) * sizeof **counts);
    }
    return (Widths){commonest(counts[1]), commonest(counts[0])};
}

static bool misses_cut(int32_t half, double low, double pitch)
{
    const double place = (half / 2.0 - low) / pitch;
    return fabs(place - coordinate_below(place + 0.5)) * pitch >
           fmax(fmin(1.05, 0.2 * pitch), 0.11 * pitch);
}

enum { POLLED = 96 };

/* One vote from each equal share of them, unevenly, so that the sampling adds no period of its own.
 */
static void count_votes(const uint32_t *votes, Range halves, uint64_t total, int32_t poll[POLLED])
{
    uint64_t seen = 0;
    int32_t half = halves.first;
    for (size_t i = 0; i < POLLED; i++) {
        const double wanted =
            ((double)i + fmod((double)(i * i) * 0.618034, 1)) * (double)total / POLLED;
        while (half < halves.last && (double)(seen + votes[half]) <= wanted) {
            seen += votes[half++];
        }
        poll[i] = half;
    }
}

int32_t ink_count_parts(Job *job, const uint32_t *votes, double low, double high, double finest)
{
    /* The two outer cuts would agree with any number, so they are not counted. */
    const Range halves = {(int32_t)(2 * low + finest), (int32_t)(2 * high - finest)};
    uint64_t total = 0;
    for (int32_t half = halves.first; half <= halves.last; half++) {
        total += votes[half];
    }
    int32_t poll[POLLED];
    count_votes(votes, halves, total, poll);
    for (int32_t parts = 1;
         parts * finest <= high - low && job_pace(job, 64 * (uint64_t)parts - 1, 0, 1); parts++) {
        const double pitch = (high - low) / parts;
        /* Counting all votes for each number would take the square of the length. */
        size_t against = 0;
        for (size_t i = 0; total > 0 && i < POLLED && against <= POLLED / 4; i++) {
            against += misses_cut(poll[i], low, pitch);
        }
        uint64_t misses = against > POLLED / 4 ? total : 0;
        for (int32_t half = halves.first; half <= halves.last && misses <= total / 8; half++) {
            misses += votes[half] && misses_cut(half, low, pitch) ? votes[half] : 0;
        }
        if (misses <= total / 8) {
            return parts;
        }
    }
    return 0;
}
