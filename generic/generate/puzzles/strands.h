/*
 * Corridors without branches that are made to fill an area: the route that paints a picture, and
 * the decoys round it. Both are made in the same way, so that they look alike.
 */
#ifndef MAZEGEN_STRANDS_H
#define MAZEGEN_STRANDS_H

#include "base/random.h"
#include "generate/generate.h"
#include "grid/flood.h"

typedef enum Holder { HELD_BY_NONE, HELD_BY_ROUTE, HELD_BY_DECOY, HELD_BY_SOLID } Holder;

typedef struct Strands {
    Job *job;
    const Grid *grid;
    Random random;
    uint8_t *picture; /* owned, like the rest; 1 on the picture's floor cells */
    uint8_t *holders;
    Cell *next; /* along a strand; NO_CELL at its end */
    Flood flood;
    Array cells;                     /* scratch */
    uint32_t area[2];                /* floor beside the picture, and in it */
    uint32_t held[HELD_BY_SOLID][2]; /* of those, by each holder */
    bool may_stray;                  /* the route may leave the picture to win a cell of it */
} Strands;

static inline void strands_hold(Strands *strands, Cell cell, Holder holder)
{
    strands->held[strands->holders[cell]][strands->picture[cell]]--;
    strands->held[holder][strands->picture[cell]]++;
    strands->holders[cell] = (uint8_t)holder;
}

static inline uint32_t share_of(uint64_t part, uint64_t whole)
{
    return whole > 0 ? (uint32_t)(part * WHOLE / whole) : WHOLE;
}

/* How much of the picture is on the route, and how much of the route in the picture. */
static inline uint32_t strands_coverage(const Strands *strands)
{
    return share_of(strands->held[HELD_BY_ROUTE][1], strands->area[1]);
}

static inline uint32_t strands_purity(const Strands *strands)
{
    const uint32_t *held = strands->held[HELD_BY_ROUTE];
    return share_of(held[1], (uint64_t)held[0] + held[1]);
}

/* Appends the deepest way of a random depth-first search through free cells of one kind. */
bool strands_wander(Strands *strands, Array *path, uint8_t kind);

/* Links the cells of a path, which are held already, and bends it to fill the space round it. */
bool strands_lay(Strands *strands, const Array *path);

/* Bends the holder's strands about, so that the cells that they missed meet and can be taken. */
bool strands_polish(Strands *strands, Holder holder);

/* Adds bends where the route crosses open country, which it does in a straight line at first. */
bool strands_meander(Strands *strands, uint32_t least_purity);

/* Takes short cuts at random, until the holder has given up so many cells. */
bool strands_slacken(Strands *strands, Holder holder, uint32_t count);

/* How the route first passes through the pieces of the picture. */
typedef struct Touring {
    bool on_rim;          /* the ends that are left to it */
    uint32_t haste;       /* how many cells of a piece it gives up to be one nearer to the next */
    uint32_t least_piece; /* as a share of the picture; smaller ones are not sought out */
} Touring;

/* Holds the cells of a first route. `ends` are given, or NO_CELL. */
bool tour_picture(Strands *strands, const Touring *touring, const Recipe *recipe,
                  const Cell ends[2], Array *route);

#endif
