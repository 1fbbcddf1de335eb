/*
 * Corridors without branches that are made to fill an area: the route that paints a picture, and
 * the decoys round it. Both are made in the same way, so that they look alike.
 */
#ifndef MAZEGEN_STRANDS_H
#define MAZEGEN_STRANDS_H

#include "base/random.h"
#include "generate/generate.h"
#include "grid/flood.h"

typedef enum Owner { OWNER_NONE, OWNER_ROUTE, OWNER_DECOY, OWNER_SOLID } Owner;

typedef struct Strands {
    Job *job;
    const Grid *grid;
    Random random;
    uint8_t *picture; /* owned, like the rest; 1 on the picture's floor cells */
    uint8_t *owners;
    Cell *next; /* along a strand; NO_CELL at its end */
    Flood flood;
    Array cells;                    /* scratch */
    uint32_t area[2];               /* floor beside the picture, and in it */
    uint32_t owned[OWNER_SOLID][2]; /* of those, by each owner */
    bool may_stray;                 /* the route may leave the picture to win a cell of it */
} Strands;

static inline void strands_assign(Strands *strands, Cell cell, Owner owner)
{
    strands->owned[strands->owners[cell]][strands->picture[cell]]--;
    strands->owned[owner][strands->picture[cell]]++;
    strands->owners[cell] = (uint8_t)owner;
}

static inline uint32_t share_of(uint64_t part, uint64_t whole)
{
    return whole > 0 ? (uint32_t)(part * WHOLE / whole) : WHOLE;
}

/* How much of the picture is on the route, and how much of the route in the picture. */
static inline uint32_t strands_coverage(const Strands *strands)
{
    return share_of(strands->owned[OWNER_ROUTE][1], strands->area[1]);
}

static inline uint32_t strands_purity(const Strands *strands)
{
    const uint32_t *owned = strands->owned[OWNER_ROUTE];
    return share_of(owned[1], (uint64_t)owned[0] + owned[1]);
}

/* Appends the deepest way of a random depth-first search through free cells of one kind. */
bool strands_wander(Strands *strands, Array *path, uint8_t kind);

/* Links the cells of a path, which have their owner already, and bends it to fill the space round
 * it. */
bool strands_lay(Strands *strands, const Array *path);

/* Bends the owner's strands about, so that the cells that they missed meet and can be taken. */
bool strands_fill_gaps(Strands *strands, Owner owner);

/* Adds bends where the route crosses open country, which it does in a straight line at first. */
bool strands_add_bends(Strands *strands, uint32_t least_purity);

/* Takes short cuts at random, until the owner has given up so many cells. */
bool strands_shorten(Strands *strands, Owner owner, uint32_t count);

/* How the route first passes through the pieces of the picture. */
typedef struct TourOptions {
    bool on_rim; /* the ends that are left to it */
    uint32_t
        distance_weight;  /* how many cells of a piece it gives up to be one nearer to the next */
    uint32_t least_piece; /* as a share of the picture; smaller ones are not sought out */
} TourOptions;

/* Assigns the cells of a first route. `ends` are given, or NO_CELL. */
bool tour_picture(Strands *strands, const TourOptions *options, const Recipe *recipe,
                  const Cell ends[2], Array *route);

#endif
