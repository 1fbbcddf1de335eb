/* The evidence for a reading of a matrix, with the meanings that its symbols have now. */
#ifndef MAZEGEN_EVIDENCE_H
#define MAZEGEN_EVIDENCE_H

#include "format/infer/infer.h"

/* From 0 to 1: how much the border is a wall, one cell thick, with floor inside it. */
double evidence_of_border(const SymbolMatrix *matrix);

typedef struct Reach {
    double share;    /* of the floor that lies in its largest part */
    bool joins_ends; /* a route joins the markers or, without any, the first and last corner */
} Reach;

bool evidence_of_reach(const SymbolMatrix *matrix, Reach *reach);

/*
 * Whether a symbol's cells look like a line drawn from the start to an end. One that may touch
 * itself must have no diagonal moves.
 */
bool evidence_of_route(const SymbolMatrix *matrix, unsigned symbol, bool may_touch_itself);

/* For each symbol, how many of its cells lie on the border. Returns how many cells that has. */
uint32_t count_on_border(const SymbolMatrix *matrix, uint32_t counts[MAX_NAMES]);

/* unknownsymbols.c: symbols that became floor only because nothing showed them to be walls, like an
 * F for fire. */

/* Where the only wall is a frame, makes walls of those that form a maze within it. */
bool infer_inner_walls(SymbolMatrix *matrix);

/* Raises a doubt if the maze would have another route with them as walls. */
bool check_unknown_symbols(SymbolMatrix *matrix, Maze *maze, Inference *inference);

/* markers.c: telling the start and the ends among the things written in a grid. */

/*
 * Among the symbols whose meaning is unknown, picks the markers that no symbol is yet. Those are
 * the ones that occur once, by their weights if they have any. If another choice is as plausible,
 * it returns true and gives that choice's start and end in `rival`.
 */
bool choose_markers(const Alphabet *alphabet, Symbol symbols[MAX_NAMES], bool digits_may_mark,
                    unsigned rival[2]);

#endif
