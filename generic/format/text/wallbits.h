/* Grids of numbers or objects that list the sides of each cell, in an order that is not stated. */
#ifndef MAZEGEN_WALLBITS_H
#define MAZEGEN_WALLBITS_H

#include "format/text/cellwalls.h"

typedef struct WallBits {
    uint8_t *cells; /* not owned: four bits for each, in row order */
    size_t width, height;
    uint8_t bits[4];   /* of north, east, south and west */
    bool are_openings; /* a set bit is no wall */
} WallBits;

/* Sets `bits` to the one order in which all neighbours agree. False if there is none. */
bool wall_bits_find_order(Job *job, WallBits *grid);

/* Sets `are_openings` so that the border is closed, but for a few doors. False if neither does. */
bool wall_bits_find_sense(WallBits *grid);

/* Overwrites the cells. Like a reader, it may fail the job and still return its maze. */
Maze *wall_bits_to_maze(SymbolMatrix *matrix, WallBits *grid);

/* The maze of a matrix's rows: of walls if its numbers are such bits, and else of tiles. */
Maze *rows_to_maze(SymbolMatrix *matrix, Inference *inference);

#endif
