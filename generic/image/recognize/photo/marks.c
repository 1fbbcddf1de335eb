/* Dots, arrows and words: what is drawn in or beside a maze, and is no wall. */
#include "image/recognize/photo/stages.h"

enum { MOST_MARKS = 200 };

/* Letters and the parts of an arrow are taken together. */
static Pieces clusters_of(Tray *tray, PIX *mask, double gap)
{
    const int side = (int)CLAMP(gap, 2, 40);
    return pieces_of(tray, tray_keep(tray, pixCloseSafeBrick(NULL, mask, side, side)), 8);
}

static double largest_mark(const Photo *photo)
{
    return fmax(3 * photo->corridor, sqrt(mask_area(photo->inside)) / 5);
}

static void add_mark(Photo *photo, const Piece *piece, double weight, double earliness)
{
    const Layer inside = layer_of(photo->inside);
    const Point middle = piece_middle(piece);
    const Point centroid = piece_centroid(piece);
    const bool is_in = layer_bit(&inside, place_of(middle));
    Point nearest;
    if (photo->spots.count < MOST_MARKS &&
        (is_in || mask_find_near(photo->inside, middle, 2 * photo->corridor + piece_size(piece),
                                 &nearest))) {
        photo_add_spot(photo, (Spot){is_in ? SPOT_MARK : SPOT_SIGN,
                                     middle,
                                     piece_size(piece),
                                     weight,
                                     earliness,
                                     {centroid.x - middle.x, centroid.y - middle.y}});
    }
}

/* Many of a kind are ornaments, or coins to collect. */
static void discount_crowd(const Photo *photo, size_t first)
{
    Spot *spots = photo_spots(photo);
    double largest = 0;
    for (size_t i = first; i < photo->spots.count; i++) {
        largest = fmax(largest, spots[i].kind == SPOT_MARK ? spots[i].size : 0);
    }
    size_t crowd = 0;
    for (size_t i = first; i < photo->spots.count; i++) {
        crowd += spots[i].kind == SPOT_MARK && spots[i].size > largest / 2;
    }
    for (size_t i = first; i < photo->spots.count; i++) {
        const bool is_minor = crowd > 2 || spots[i].size <= largest / 2;
        spots[i].weight *= spots[i].kind == SPOT_MARK && is_minor ? 0.25 : 1;
    }
}

static void find_marks_of(Photo *photo, Tint tint, PIX *taken)
{
    static const double earliness[TINT_COUNT] = {
        [TINT_GREEN] = 2, [TINT_RED] = -2, [TINT_BLUE] = -1};
    Tray tray = tray_beside(&photo->tray);
    PIX *mask = tray_keep(&tray, pixGenerateMaskByValue(photo->tints, (int)tint, 0));
    if (!photo->has_plain_walls) { /* the walls have rims and highlights of other colours */
        mask = mask_without_narrows(&tray, mask, fmin(photo->wall_width + 2, photo->corridor / 3));
    }
    /* Where whole stretches of wall have this colour, only what is thicker can be a mark. */
    PIX *cores = photo->has_motley_walls && !photo->has_plain_walls
                     ? mask_without_narrows(&tray, mask, photo_blot_side(photo))
                     : mask;
    Pieces pieces =
        mask_area(mask) > 0 ? clusters_of(&tray, mask, 0.4 * photo->corridor) : (Pieces){0};
    const size_t first = photo->spots.count;
    const double largest = largest_mark(photo);
    /* Among coloured walls, a host of patches is the work of JPEG, and only a bold one counts. */
    const double narrowest = !photo->has_plain_walls && pieces.count > 5 ? 0.55 : 0.14;
    for (size_t i = 0; i < pieces.count && pieces.count < 10 * (size_t)MOST_MARKS; i++) {
        const Piece *piece = &pieces.at[i];
        const double fill = piece->area / piece->width / piece->height;
        const double breadth = MIN(piece->width, piece->height);
        if (breadth >= fmax(2, narrowest * photo->corridor) && piece_size(piece) <= 6 * breadth &&
            fill >= (narrowest > 0.5 ? 0.65 : 0.3) && piece_size(piece) <= largest &&
            piece_overlap(piece, cores) > 0) {
            const bool is_compact = fill >= 0.55 && piece_size(piece) <= 2.5 * breadth;
            add_mark(photo, piece, is_compact ? 3.2 : 2.6, earliness[tint]);
            piece_paint(piece, taken);
        }
    }
    discount_crowd(photo, first);
    pieces_free(&pieces);
    tray_empty(&tray);
}

void photo_find_marks(Photo *photo)
{
    Tray tray = tray_beside(&photo->tray);
    PIX *taken = tray_keep(&tray, pixCreateTemplate(photo->inside));
    for (Tint tint = TINT_GREEN; taken && tint < TINT_COUNT; tint++) {
        find_marks_of(photo, tint, taken);
    }
    if (!photo->has_plain_walls) {
        pixSetMasked(photo->ink, mask_grown(&tray, taken, 3), 0);
    }
    tray_empty(&tray);
}

/* A stub or a post is as thin as the walls, and a piece of a broken wall lies in line with them. */
static bool stands_free(const Photo *photo, const Piece *piece, PIX *near_walls)
{
    const double breadth = MIN(piece->width, piece->height);
    return breadth >= fmax(fmin(1.6 * photo->wall_width + 1, 0.4 * photo->corridor),
                           photo->corridor / 6) &&
           piece_size(piece) <= 2.5 * photo->corridor && piece_overlap(piece, near_walls) == 0;
}

/* A dot of the walls' own colour that touches them shows only by being so much thicker. */
static void find_blots(Photo *photo, Tray *tray)
{
    Pieces blots =
        pieces_of(tray, mask_without_narrows(tray, photo->walls, photo_blot_side(photo)), 8);
    for (size_t i = 0; i < blots.count && blots.count <= 2; i++) {
        if (piece_size(&blots.at[i]) < 1.5 * photo->corridor) {
            add_mark(photo, &blots.at[i], 1.2, 0);
        }
    }
    pieces_free(&blots);
}

void photo_find_loose_marks(Photo *photo)
{
    Tray tray = tray_beside(&photo->tray);
    PIX *others =
        mask_less(&tray, mask_above(&tray, photo->ink, fmax(photo->threshold, 0.35 * photo->full)),
                  photo->walls);
    PIX *near_walls = mask_grown(&tray, photo->walls, photo->corridor / 8 + 2);
    photo->loose = tray_keep(&photo->tray, pixCreateTemplate(others));
    PIX *signs = tray_keep(&tray, pixCreateTemplate(others));
    Pieces pieces = pieces_of(&tray, others, 8);
    for (size_t i = 0; i < pieces.count; i++) {
        const Piece *piece = &pieces.at[i];
        if (piece_overlap(piece, photo->inside) < piece->area) {
            piece_paint(piece, signs);
        } else if (stands_free(photo, piece, near_walls)) {
            piece_paint(piece, photo->loose);
        }
    }
    pieces_free(&pieces);
    pixOr(photo->loose, photo->loose, signs);
    pieces = clusters_of(&tray, photo->loose, 0.4 * photo->corridor);
    const size_t first = photo->spots.count;
    const double largest = largest_mark(photo);
    for (size_t i = 0; i < pieces.count; i++) {
        const Piece *piece = &pieces.at[i];
        if (MIN(piece->width, piece->height) >= fmax(photo->corridor / 6, 3) &&
            piece_size(piece) <= largest) {
            add_mark(photo, piece, 1.5, 0);
        }
    }
    discount_crowd(photo, first);
    find_blots(photo, &tray);
    pieces_free(&pieces);
    tray_empty(&tray);
}
