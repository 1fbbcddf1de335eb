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

typedef struct Habit {
    uint8_t bits[SIDES];
    const char *letters; /* in lower case */
    unsigned slips;
} Habit;

static const Habit PRESCRIBED = {{WALL_N, WALL_E, WALL_S, WALL_W}, "nesw", 0};

static bool has_wall(const Habit *habit, unsigned digit, unsigned side)
{
    return !(digit & habit->bits[side]) == !!(habit->slips & INVERTS);
}

static Place swapped_if(bool swaps, Place place)
{
    return swaps ? (Place){place.y, place.x} : place;
}

/* Beyond the border lies a wall. */
static bool is_open(const Homework *work, const Habit *habit, Place place, unsigned side)
{
    place = swapped_if(habit->slips & TRANSPOSES, place);
    if (place.x < 0 || place.y < 0 || place.x >= work->width || place.y >= work->height) {
        return false;
    }
    const int32_t x = habit->slips & FLIPS_X ? work->width - 1 - place.x : place.x;
    const int32_t y = habit->slips & FLIPS_Y ? work->height - 1 - place.y : place.y;
    return !has_wall(habit, work->digits[(size_t)y * (size_t)work->width + (size_t)x], side);
}

static bool route_holds(const Homework *work, const Habit *habit)
{
    const Text route = work->route;
    const bool swaps = habit->slips & SWAPS_ENDS_AXES;
    Place at = swapped_if(swaps, habit->slips & WALKS_BACK ? work->exit : work->entry);
    const Place goal = swapped_if(swaps, habit->slips & WALKS_BACK ? work->entry : work->exit);
    for (size_t i = 0; i < route.length; i++) {
        const char letter = route.bytes[habit->slips & READS_BACK ? route.length - 1 - i : i];
        if (is_blank(letter) || letter == ',') {
            continue;
        }
        const char *known = memchr(habit->letters, lower_case(letter), SIDES);
        const unsigned side = known ? (unsigned)(known - habit->letters) : N;
        const Place next = {at.x + (side == E) - (side == W), at.y + (side == S) - (side == N)};
        if (!known || !is_open(work, habit, at, side) || !is_open(work, habit, next, side ^ 2U)) {
            return false;
        }
        at = next;
    }
    return route.length > 0 && at.x == goal.x && at.y == goal.y;
}

void hint_at_route(Job *job, const Homework *work, Diagnostics *diagnostics)
{
    static const struct {
        const char *letters;
        unsigned slips;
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
    Habit habit = PRESCRIBED;
    for (size_t i = 0; i < COUNT_OF(mixups); i++) {
        habit.letters = mixups[i].letters;
        habit.slips = mixups[i].slips;
        if (route_holds(work, &habit)) {
            diagnose(job, diagnostics, mixups[i].code);
            return;
        }
    }
}

/* Which digits occur where, as sets. One pass over the file then serves for every habit. */
typedef struct Census {
    uint16_t on_border[SIDES];
    uint16_t east_of[16], south_of[16];
} Census;

static bool take_census(Job *job, const Homework *work, Census *census)
{
    const uint8_t *at = work->digits;
    for (int32_t y = 0; y < work->height; y++) {
        census->on_border[W] |= (uint16_t)BIT(*at);
        for (int32_t x = 0; x < work->width; x++, at++) {
            const uint16_t digit = (uint16_t)BIT(*at);
            *(y > 0 ? &census->south_of[at[-work->width]] : &census->on_border[N]) |= digit;
            if (x > 0) {
                census->east_of[at[-1]] |= digit;
            }
            if (y + 1 == work->height) {
                census->on_border[S] |= digit;
            }
        }
        census->on_border[E] |= (uint16_t)BIT(at[-1]);
        if (!job_pace_rows(job, y, INT32_MAX, work->width)) {
            return false;
        }
    }
    return true;
}

static bool walls_hold(const Census *census, const Habit *habit)
{
    unsigned closed[SIDES] = {0}; /* the digits that have each wall */
    unsigned faults = 0;
    for (unsigned side = 0; side < SIDES; side++) {
        for (unsigned digit = 0; digit < 16; digit++) {
            closed[side] |= has_wall(habit, digit, side) ? BIT(digit) : 0;
        }
        faults |= census->on_border[side] & ~closed[side];
    }
    for (unsigned digit = 0; digit < 16; digit++) {
        faults |= census->east_of[digit] & (closed[E] & BIT(digit) ? ~closed[W] : closed[W]);
        faults |= census->south_of[digit] & (closed[S] & BIT(digit) ? ~closed[N] : closed[N]);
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
    Habit habit;      /* without letters if there is no guess */
    const char *code; /* NULL if the bits are in the right order */
    bool route_holds;
} Guess;

static Guess guess_from(const Homework *work, const Habit *habit)
{
    const bool holds = route_holds(work, habit);
    for (const struct Mixup *mixup = MIXUPS; mixup < MIXUPS + COUNT_OF(MIXUPS); mixup++) {
        if (memcmp(mixup->bits, habit->bits, SIDES) == 0) {
            Habit turned = PRESCRIBED;
            turned.slips = habit->slips | mixup->layout;
            return !holds && route_holds(work, &turned)
                       ? (Guess){*habit, mixup->of_layout, true}
                       : (Guess){*habit, holds ? mixup->of_bits : mixup->of_either, holds};
        }
    }
    const bool is_in_order = memcmp(PRESCRIBED.bits, habit->bits, SIDES) == 0;
    return (Guess){*habit, is_in_order ? NULL : "hint-bits-order", holds};
}

/* A small maze may fit several habits. One that also mends the route is the best. */
static Guess best_guess(const Homework *work, const Census *census)
{
    Guess first = {0};
    /* A code has two bits for the place of each side's bit. Each is tried inverted too. */
    const unsigned prescribed_code = 0 | 1 << 2 | 2 << 4 | 3 << 6;
    for (unsigned change = 1; change < 1U << 9; change++) {
        const unsigned code = prescribed_code ^ change >> 1;
        Habit habit = {.letters = PRESCRIBED.letters, .slips = change & 1U ? INVERTS : 0};
        unsigned used = 0;
        for (unsigned side = 0; side < SIDES; side++) {
            used |= habit.bits[side] = (uint8_t)BIT(code >> 2 * side & 3U);
        }
        if (used == ALL_WALLS && walls_hold(census, &habit)) {
            const Guess guess = guess_from(work, &habit);
            if (guess.route_holds) {
                return guess;
            }
            first = first.habit.letters ? first : guess;
        }
    }
    return route_holds(work, &PRESCRIBED) ? (Guess){0} : first;
}

void hint_at_walls(Job *job, const Homework *work, Diagnostics *diagnostics)
{
    Census census = {0};
    const Guess guess = take_census(job, work, &census) ? best_guess(work, &census) : (Guess){0};
    const uint8_t *bits = guess.habit.bits;
    if (guess.habit.slips & INVERTS) {
        diagnose(job, diagnostics, "hint-bits-inverted");
    }
    if (guess.code) {
        diagnose(job, diagnostics, guess.code, bits[N], bits[E], bits[S], bits[W]);
    }
}
