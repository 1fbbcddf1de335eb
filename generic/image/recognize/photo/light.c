/*
 * Flattening the light. Closing a picture wipes out all that is dark and narrow, which leaves the
 * paper with its shadows; ink is how much darker than that a pixel is, in its darkest channel.
 */
#include "image/recognize/photo/stages.h"

static int odd_side(double length)
{
    return (int)fmax(length, 3) | 1;
}

/*
 * There is less wall than floor, so most pixels are nearer to the floor's end of the range round
 * them. From -1 for thin dark walls to 1 for thin light ones; the boldest contrasts count most.
 */
double photo_wall_lightness(Photo *photo)
{
    Tray tray = tray_beside(&photo->tray);
    const Layer color = layer_of(photo->color);
    const double shorter = MAX(MIN(color.width, color.height), 1);
    const l_float32 scale = (l_float32)fmin(1, 600 / shorter);
    PIX *grey = tray_keep(&tray, pixConvertRGBToGray(photo->color, 0.34F, 0.4F, 0.26F));
    grey = tray_keep(&tray, pixScaleGeneral(grey, scale, scale, 0, 0));
    const int side = odd_side(shorter * scale / 8);
    const Layer levels = layer_of(grey);
    const Layer highs = layer_of(tray_keep(&tray, pixDilateGray(grey, side, side)));
    const Layer lows = layer_of(tray_keep(&tray, pixErodeGray(grey, side, side)));
    double lean = 0;
    double total = 1;
    for (int32_t y = 0; y < lows.height; y++) {
        for (int32_t x = 0; x < lows.width; x++) {
            const double high = GET_DATA_BYTE(layer_row(&highs, y), x);
            const double low = GET_DATA_BYTE(layer_row(&lows, y), x);
            const double weight = (high - low) * (high - low);
            lean += weight * (high + low - 2 * GET_DATA_BYTE(layer_row(&levels, y), x));
            total += weight * (high - low);
        }
    }
    tray_empty(&tray);
    return lean / total;
}

/* Raises each pixel's lightest paper and its greatest loss by those of one channel. */
static void weigh_channel(Photo *photo, PIX *picture, int channel, int side, PIX *lightest)
{
    Tray tray = tray_beside(&photo->tray);
    PIX *shades = tray_keep(&tray, pixGetRGBComponent(picture, channel));
    const Layer near = layer_of(tray_keep(&tray, pixCloseGray(shades, side, side)));
    const Layer color = layer_of(shades);
    const Layer wide = layer_of(photo->paper);
    const Layer lights = layer_of(lightest);
    const Layer losses = layer_of(photo->ink);
    for (int32_t y = 0; y < near.height; y++) {
        l_uint32 *light = layer_row(&lights, y);
        l_uint32 *loss = layer_row(&losses, y);
        for (int32_t x = 0; x < near.width; x++) {
            /* A solid mass of wall would pass for paper in shadow, but no shadow is this deep. */
            const int paper = MAX(GET_DATA_BYTE(layer_row(&near, y), x),
                                  GET_DATA_BYTE(layer_row(&wide, y) + x, channel) * 2 / 5);
            const int lost = paper - GET_DATA_BYTE(layer_row(&color, y), x);
            SET_DATA_BYTE(light, x, (l_uint8)MAX(GET_DATA_BYTE(light, x), paper));
            SET_DATA_BYTE(loss, x, (l_uint8)MAX(GET_DATA_BYTE(loss, x), lost));
        }
    }
    tray_empty(&tray);
}

static void measure_ink(Photo *photo, PIX *picture, int side)
{
    enum { DARKEST_PAPER = 48 }; /* in the dark, noise would swell */
    Tray tray = tray_beside(&photo->tray);
    const Layer color = layer_of(picture);
    tray_drop(&photo->tray, &photo->ink);
    photo->ink = tray_keep(&photo->tray, pixCreate(color.width, color.height, 8));
    PIX *lightest = tray_keep(&tray, pixCreateTemplate(photo->ink));
    for (int channel = COLOR_RED; channel <= COLOR_BLUE; channel++) {
        weigh_channel(photo, picture, channel, side, lightest);
    }
    const Layer lights = layer_of(lightest);
    const Layer ink = layer_of(photo->ink);
    for (int32_t y = 0; y < lights.height; y++) {
        l_uint32 *row = layer_row(&ink, y);
        for (int32_t x = 0; x < lights.width; x++) {
            const int paper = MAX(GET_DATA_BYTE(layer_row(&lights, y), x), DARKEST_PAPER);
            SET_DATA_BYTE(row, x, (l_uint8)(255 * GET_DATA_BYTE(row, x) / paper));
        }
    }
    tray_empty(&tray);
}

static void paint_walls(const Photo *photo)
{
    const mg_segment *walls = photo->guidance->walls.at;
    for (size_t i = 0; i < photo->guidance->walls.count && tray_is_sound(&photo->tray); i++) {
        const Place from = place_of(photo_from_picture(photo, walls[i].from));
        const Place to = place_of(photo_from_picture(photo, walls[i].to));
        const int width = (int)fmax(photo->wall_width + 1, photo->corridor / 4);
        pixRenderLine(photo->ink, from.x, from.y, to.x, to.y,
                      photo->corridor < 3 ? 1 : MAX(width, 2), L_SET_PIXELS);
        job_tick(photo->tray.job, 0, 1);
    }
}

/* Otsu's split, and the usual level on either side of it. The grain of the paper is taken off. */
static void measure_levels(Photo *photo, PIX *area)
{
    Tray tray = tray_beside(&photo->tray);
    NUMA *counts = pixGetGrayHistogramMasked(photo->ink, area, 0, 0, 1);
    int split = 0;
    l_float32 lower = 0;
    numaSplitDistribution(counts, 0.1F, &split, &lower, NULL, NULL, NULL, NULL);
    numaDestroy(&counts);
    PIX *dark = mask_above(&tray, photo->ink, split);
    PIX *light = area ? mask_less(&tray, area, dark) : tray_keep(&tray, pixInvert(NULL, dark));
    const double grain = level_at_rank(photo->ink, light, 0.4);
    photo->full =
        fmax(level_at_rank(photo->ink, area ? mask_both(&tray, area, dark) : dark, 0.6) - grain, 1);
    pixAddConstantGray(photo->ink, -(int)grain);
    photo->noise = fmax(1.3 * grain, 6);
    photo->threshold = fmax(split - grain, 1);
    tray_empty(&tray);
}

/* So wide a closing leaves no detail, and one pixel in sixteen gives it as well. */
static void find_paper(Photo *photo, int side)
{
    Tray tray = tray_beside(&photo->tray);
    const Layer color = layer_of(photo->color);
    const int step = side > 200 ? 4 : 1;
    const int coarse = odd_side((double)side / step);
    PIX *few = tray_keep(&tray, pixScaleByIntSampling(photo->color, step));
    few = tray_keep(&tray, pixColorMorph(few, L_MORPH_CLOSE, coarse, coarse));
    photo->paper =
        tray_keep(&photo->tray, pixScaleBySamplingToSize(few, color.width, color.height));
    tray_empty(&tray);
}

void photo_flatten_roughly(Photo *photo)
{
    if (photo->is_inverted) {
        pixInvert(photo->color, photo->color);
    }
    const Layer color = layer_of(photo->color);
    const double size = sqrt((double)color.width * color.height);
    const int side = odd_side(fmin(size / 4, 4.0 * MIN(color.width, color.height)));
    find_paper(photo, side);
    measure_ink(photo, photo->color, odd_side(side / 5.0));
    measure_levels(photo, NULL);
    if (photo->full < 16 && photo->guidance->threshold == 0) {
        job_fail(photo->tray.job, "no-walls-seen");
    }
    photo->threshold = fmin(photo->threshold, fmax(64, 1.5 * photo->noise));
}

/* Too high a threshold breaks the walls into pieces, and too low a one the floor. */
static double count_pieces(Photo *photo, double threshold)
{
    Tray tray = tray_beside(&photo->tray);
    PIX *walls = mask_both(&tray, mask_above(&tray, photo->ink, threshold), photo->inside);
    int counts[2] = {0};
    pixCountConnComp(walls, 8, &counts[0]);
    pixCountConnComp(tray_keep(&tray, pixInvert(NULL, walls)), 4, &counts[1]);
    tray_empty(&tray);
    return counts[0] + counts[1];
}

static double steadiest_threshold(Photo *photo)
{
    static const double shares[] = {0.45, 0.35, 0.27, 0.2, 0.15, 0.55, 0.68};
    double best = shares[0] * photo->full;
    double fewest = INFINITY;
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        const double threshold = shares[i] * photo->full;
        const double count =
            i == 0 || threshold > photo->noise ? count_pieces(photo, threshold) : INFINITY;
        if (count < 0.8 * fewest - 1) {
            fewest = count;
            best = threshold;
        }
    }
    photo->is_ragged = fewest > 25 && best != shares[0] * photo->full;
    return best;
}

/* Where glare or blur makes all the walls faint, they are strengthened. A lone faint one is not. */
static void even_out(Photo *photo, Tray *tray)
{
    const double pitch = photo->corridor + photo->wall_width;
    PIX *peaks =
        tray_keep(tray, pixDilateGray(photo->ink, odd_side(1.5 * pitch), odd_side(1.5 * pitch)));
    const Layer local =
        layer_of(tray_keep(tray, pixOpenGray(peaks, odd_side(2.5 * pitch), odd_side(2.5 * pitch))));
    const Layer ink = layer_of(photo->ink);
    const int full = (int)photo->full;
    const int least = (int)CLAMP(5 * photo->noise, 0.4 * full + 1, full);
    for (int32_t y = 0; y < local.height; y++) {
        for (int32_t x = 0; x < local.width; x++) {
            const int usual = CLAMP(GET_DATA_BYTE(layer_row(&local, y), x), least, full);
            SET_DATA_BYTE(layer_row(&ink, y), x,
                          (l_uint8)MIN(GET_DATA_BYTE(layer_row(&ink, y), x) * full / usual, 255));
        }
    }
}

void photo_flatten(Photo *photo)
{
    Tray tray = tray_beside(&photo->tray);
    const int blur = (int)fmin(photo->wall_width / 4 + 0.3, photo->corridor / 10);
    PIX *smooth =
        blur > 0 ? tray_keep(&tray, pixBlockconv(photo->color, blur, blur)) : photo->color;
    measure_ink(photo, smooth, odd_side(fmax(4 * photo->wall_width, 0.7 * photo->corridor) + 4));
    PIX *tinted = mask_above(&tray, photo->tints, TINT_NONE);
    if (photo->has_plain_walls) { /* colour is then a mark or a route, however dark */
        pixSetMasked(photo->ink, mask_grown(&tray, tinted, 2 * blur + 1), 0);
    }
    measure_levels(photo, photo->inside);
    even_out(photo, &tray);
    const int asked = photo->guidance->threshold;
    photo->threshold = asked ? asked * photo->full / 100 : steadiest_threshold(photo);
    paint_walls(photo);
    tray_empty(&tray);
}
