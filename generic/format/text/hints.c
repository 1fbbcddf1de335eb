/* Reading a faulty A-Maze-ing file in the ways that students mix things up, until one fits. */
#include "format/text/hints.h"

#include <string.h>

/* In this file the sides go in the order of their bits. */
enum { N, E, S, W, SIDES };

enum {
    INVERTS = 1 << 0,    /* a set bit is an opening */
    TRANSPOSES = 1 << 1, /* a line is a column */
    FLIPS_X = 1 << 2,
    FLIPS_Y = 1 << 3,
    SWAPS_ENDS_AXES = 1 << 4,
    WALKS_BACK = 1 << 5, /* from the exit to the entry */
    READS_BACK = 1 << 6, /* the last letter first */
};

typedef struct Convention {
    uint8_t bits[SIDES];
    const char *letters; /* in lower case */
    unsigned mistakes;
} Convention;

static const Convention PRESCRIBED = {{WALL_N, WALL_E, WALL_S, WALL_W}, "nesw", 0};

static bool has_wall(const Convention *convention, unsigned digit, unsigned side)
{
    return !(digit & convention->bits[side]) == !!(convention->mistakes & INVERTS);
}

static Place swapped_if(bool swaps, Place place)
{
    return swaps ? (Place){place.y, place.x} : place;
}

/* Beyond the border lies a wall. */
static bool is_open(const HexFile *file, const Convention *convention, Place place, unsigned side)
{
    place = swapped_if(convention->mistakes & TRANSPOSES, place);
    if (place.x < 0 || place.y < 0 || place.x >= file->width || place.y >= file->height) {
        return false;
    }
    const int32_t x = convention->mistakes & FLIPS_X ? file->width - 1 - place.x : place.x;
    const int32_t y = convention->mistakes & FLIPS_Y ? file->height - 1 - place.y : place.y;
    return !has_wall(convention, file->digits[(size_t)y * (size_t)file->width + (size_t)x], side);
}

static bool route_holds(const HexFile *file, const Convention *convention)
{
    const Text route = file->route;
    const bool swaps = convention->mistakes & SWAPS_ENDS_AXES;
    Place at = swapped_if(swaps, convention->mistakes & WALKS_BACK ? file->exit : file->entry);
    const Place goal =
        swapped_if(swaps, convention->mistakes & WALKS_BACK ? file->entry : file->exit);
    for (size_t i = 0; i < route.length; i++) {
        const char letter =
            route.bytes[convention->mistakes & READS_BACK ? route.length - 1 - i : i];
        if (is_blank(letter) || letter == ',') {
            continue;
        }
        const char *known = memchr(convention->letters, lower_case(letter), SIDES);
        const unsigned side = known ? (unsigned)(known - convention->letters) : N;
        const Place next = {at.x + (side == E) - (side == W), at.y + (side == S) - (side == N)};
        if (!known || !is_open(file, convention, at, side) ||
            !is_open(file, convention, next, side ^ 2U)) {
            return false;
        }
        at = next;
    }
    return route.length > 0 && at.x == goal.x && at.y == goal.y;
}

void hint_at_route(Job *job, const HexFile *file, Diagnostics *diagnostics)
{
    static const struct {
        const char *letters;
        unsigned mistakes;
        const char *code;
    } mixups[] = {
        {"nesw", SWAPS_ENDS_AXES, "hint-ends-swapped"},
        {"nesw", WALKS_BACK, "hint-route-from-exit"},
        {"nesw", READS_BACK, "hint-route-reversed"},
        {"senw", 0, "hint-route-north-south"},
        {"nwse", 0, "hint-route-east-west"},
        {"swne", 0, "hint-route-opposite"},
        {"wsen", 0, "hint-route-axes"},
    };
    Convention convention = PRESCRIBED;
    for (size_t i = 0; i < COUNT_OF(mixups); i++) {
        convention.letters = mixups[i].letters;
        convention.mistakes = mixups[i].mistakes;
        if (route_holds(file, &convention)) {
            diagnose(job, diagnostics, mixups[i].code);
            return;
        }
    }
}

/* Which digits occur where, as sets. One pass over the file then serves for every convention. */
typedef struct DigitSets {
    uint16_t on_border[SIDES];
    uint16_t east_of[16], south_of[16];
} DigitSets;

static bool collect_digits(Job *job, const HexFile *file, DigitSets *sets)
{
    const uint8_t *at = file->digits;
    for (int32_t y = 0; y < file->height; y++) {
        sets->on_border[W] |= (uint16_t)BIT(*at);
        for (int32_t x = 0; x < file->width; x++, at++) {
            const uint16_t digit = (uint16_t)BIT(*at);
            *(y > 0 ? &sets->south_of[at[-file->width]] : &sets->on_border[N]) |= digit;
            if (x > 0) {
                sets->east_of[at[-1]] |= digit;
            }
            if (y + 1 == file->height) {
                sets->on_border[S] |= digit;
            }
        }
        sets->on_border[E] |= (uint16_t)BIT(at[-1]);
        if (!job_pace_rows(job, y, INT32_MAX, file->width)) {
            return false;
        }
    }
    return true;
}

static bool walls_hold(const DigitSets *sets, const Convention *convention)
{
    unsigned closed[SIDES] = {0}; /* the digits that have each wall */
    unsigned faults = 0;
    for (unsigned side = 0; side < SIDES; side++) {
        for (unsigned digit = 0; digit < 16; digit++) {
            closed[side] |= has_wall(convention, digit, side) ? BIT(digit) : 0;
        }
        faults |= sets->on_border[side] & ~closed[side];
    }
    for (unsigned digit = 0; digit < 16; digit++) {
        faults |= sets->east_of[digit] & (closed[E] & BIT(digit) ? ~closed[W] : closed[W]);
        faults |= sets->south_of[digit] & (closed[S] & BIT(digit) ? ~closed[N] : closed[N]);
    }
    return faults == 0;
}

/* A grid written the wrong way round has the walls of one with mixed-up bits; its route tells. */
static const struct Mixup {
    uint8_t bits[SIDES];
    unsigned layout;
    const char *of_bits, *of_layout, *of_either;
} MIXUPS[] = {
    {{8, 4, 2, 1},
     TRANSPOSES,
     "hint-bits-reversed",
     "hint-transposed",
     "hint-reversed-or-transposed"},
    {{4, 2, 1, 8}, FLIPS_Y, "hint-bits-north-south", "hint-bottom-up", "hint-swapped-or-bottom-up"},
    {{1, 8, 4, 2},
     FLIPS_X,
     "hint-bits-east-west",
     "hint-right-to-left",
     "hint-swapped-or-right-to-left"},
};

typedef struct Guess {
    Convention convention; /* without letters if there is no guess */
    const char *code;      /* NULL if the bits are in the right order */
    bool route_holds;
} Guess;

static Guess guess_from(const HexFile *file, const Convention *convention)
{
    const bool holds = route_holds(file, convention);
    for (const struct Mixup *mixup = MIXUPS; mixup < MIXUPS + COUNT_OF(MIXUPS); mixup++) {
        if (memcmp(mixup->bits, convention->bits, SIDES) == 0) {
            Convention turned = PRESCRIBED;
            turned.mistakes = convention->mistakes | mixup->layout;
            return !holds && route_holds(file, &turned)
                       ? (Guess){*convention, mixup->of_layout, true}
                       : (Guess){*convention, holds ? mixup->of_bits : mixup->of_either, holds};
        }
    }
    const bool is_in_order = memcmp(PRESCRIBED.bits, convention->bits, SIDES) == 0;
    return (Guess){*convention, is_in_order ? NULL : "hint-bits-order", holds};
}

/* A small maze may fit several conventions. One that also mends the route is the best. */
static Guess best_guess(const HexFile *file, const DigitSets *sets)
{
    Guess first = {0};
    /* A code has two bits for the place of each side's bit. Each is tried inverted too. */
    const unsigned prescribed_code = 0 | 1 << 2 | 2 << 4 | 3 << 6;
    for (unsigned change = 1; change < 1U << 9; change++) {
        const unsigned code = prescribed_code ^ change >> 1;
        Convention convention = {.letters = PRESCRIBED.letters,
                                 .mistakes = change & 1U ? INVERTS : 0};
        unsigned used = 0;
        for (unsigned side = 0; side < SIDES; side++) {
            used |= convention.bits[side] = (uint8_t)BIT(code >> 2 * side & 3U);
        }
        if (used == ALL_WALLS && walls_hold(sets, &convention)) {
            const Guess guess = guess_from(file, &convention);
            if (guess.route_holds) {
                return guess;
            }
            first = first.convention.letters ? first : guess;
        }
    }
    return route_holds(file, &PRESCRIBED) ? (Guess){0} : first;
}

void hint_at_walls(Job *job, const HexFile *file, Diagnostics *diagnostics)
{
    DigitSets sets = {0};
    const Guess guess = collect_digits(job, file, &sets) ? best_guess(file, &sets) : (Guess){0};
    const uint8_t *bits = guess.convention.bits;
    if (guess.convention.mistakes & INVERTS) {
        diagnose(job, diagnostics, "hint-bits-inverted");
    }
    if (guess.code) {
        diagnose(job, diagnostics, guess.code, bits[N], bits[E], bits[S], bits[W]);
    }
}
