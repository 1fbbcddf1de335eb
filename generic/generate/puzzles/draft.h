/*
 * A draft of a graded puzzle. Its route comes first, and branches then grow out of it until they
 * fill the floor. Detours are made of such branches too, so no texture tells the route from the
 * rest.
 */
#ifndef MAZEGEN_DRAFT_H
#define MAZEGEN_DRAFT_H

#include "generate/puzzles/emptygrid.h"

typedef enum Steering { STEER_STRAIGHT, STEER_TURNING, STEER_ALONG, STEER_ACROSS } Steering;

/* Chances are out of this. */
enum { CHANCE_BITS = 8, CERTAIN = 1 << CHANCE_BITS };

typedef struct Texture {
    uint32_t going_on; /* the chance that a corridor goes on, before another has its turn */
    Steering steering;
    uint32_t strength; /* the chance that a step follows the steering */
} Texture;

/* Difficulties, and counts that need not be whole, are in this fraction of one. */
enum { FIXED_ONE = 256 };

/* What a grade asks of a puzzle of a certain size, between two ends. */
typedef struct Target {
    Cell start, end;
    uint32_t length, least_length; /* of the route, in cells */
    uint32_t turns_away;           /* at least */
    uint32_t depth;                /* of a wrong turning, in cells */
    uint32_t temptation;           /* the chance that a wrong turning looks right */
    uint64_t difficulty;
} Target;

typedef struct Measures {
    uint32_t directions, turns_away; /* of the route */
    uint32_t turnings, tempting;
    uint64_t difficulty;
} Measures;

typedef struct Draft {
    Carver carver;
    EmptyGrid empty; /* measured from the end */
    Texture texture;
    Target target;
    Measures measures;
    Array route;      /* of Cell */
    Grid claims;      /* owns its cells: 0 if free, ON_ROUTE, or 1 + the side towards the route */
    uint32_t *roots;  /* owned, a plane: where on the route a cell's branch begins */
    uint32_t *depths; /* owned, a plane: the moves from there */
    Cell *tips;       /* owned: a ring of the cells that may still grow, or else spare room */
    uint32_t tips_end;
    bool is_final; /* its branches are carved into the maze */
} Draft;

enum { ON_ROUTE = MAX_SIDES + 1 };

/* branches.c */
void draft_clear_branches(Draft *draft);
Side draft_steer(Draft *draft, unsigned sides, Side last);
Cell draft_claim(Draft *draft, Cell cell, Side side);
bool draft_grow(Draft *draft);

/* detours.c: a route that is as long as the target asks, if there is room. */
bool draft_plan_route(Draft *draft);

/* turnings.c */
bool draft_add_turnings(Draft *draft);
uint32_t fixed_log2(uint64_t number);

static inline bool draft_chance(Draft *draft, uint32_t chance)
{
    return random_bits(&draft->carver.random, CHANCE_BITS) < chance;
}

static inline void draft_add_tip(Draft *draft, Cell cell)
{
    draft->tips[draft->tips_end] = cell;
    draft->tips_end = draft->tips_end + 1 == draft->claims.size ? 0 : draft->tips_end + 1;
}

SPECIALIZED unsigned draft_free_sides(const Draft *draft, Cell cell, bool square)
{
    const Grid *claims = &draft->claims;
    return grid_sides_without(claims, cell, grid_sides(claims, cell, square), 0xFF, square);
}

/* Those of `sides` that lead nearer to the end. */
static inline unsigned draft_sides_towards_end(const Draft *draft, Cell cell, unsigned sides)
{
    const uint32_t *moves = draft->empty.moves;
    for (unsigned rest = sides; rest; rest &= rest - 1) {
        if (moves[grid_step(&draft->claims, cell, lowest_bit(rest), false)] >= moves[cell]) {
            sides ^= rest & -rest;
        }
    }
    return sides;
}

/* Whether the route cannot be found by keeping to two directions, or by heading for the end. */
static inline bool measures_twist(const Measures *measures)
{
    return measures->directions > 2 && measures->turns_away > 0;
}

#endif
