/* Cutting a grid to a mask, an outline or a text, and placing the ends in what is left. */
#ifndef MAZEGEN_CUTOUT_H
#define MAZEGEN_CUTOUT_H

#include "generate/generate.h"
#include "generate/outlines/tracing.h"

/* Each of these fills `ink`, a plane of zeros. A text's ink is the number of its letter, from 1. */
bool draw_mask(Job *job, const Grid *grid, const Maze *mask, Fit fit, uint8_t *ink);
bool draw_outline(Job *job, const Grid *grid, const Outline *outline, uint8_t *ink);
bool draw_text(Job *job, const Grid *grid, const char *words, uint8_t *ink);

/* The recipe's outline or text, as a new plane of ink. */
uint8_t *draw_figure(Job *job, const Grid *grid, const Recipe *recipe);

/* Where the ends belong in a maze of joined pieces. */
typedef struct Chain {
    uint16_t *pieces; /* owned, a plane of numbers; NULL unless there were several */
    uint16_t first, last;
} Chain;

/* Turns the cells beyond the recipe's mask, outline or text into outside. */
bool cut_out(Job *job, Maze *maze, const Recipe *recipe, Chain *chain);

/*
 * Joins the pieces of the floor by bridges one cell wide, each to the next in reading order.
 * That is the order of `letters`, a text's ink, unless it is NULL. Without a `chain`, the order
 * does not matter and each bridge is the shortest.
 */
bool join_pieces(Job *job, Maze *maze, const uint8_t *letters, Chain *chain);

/* A new plane, with 1 on each floor cell that touches the space round the maze. Holes are none. */
uint8_t *find_rim(Job *job, const Grid *grid);

/* For a graded puzzle, which needs them before it carves: sets the usual ends of joined pieces. */
bool plan_markers(Job *job, const Recipe *recipe, const Grid *grid, const Chain *chain,
                  Cell cells[2]);

/* Gives the maze its start and end: `cells` where they are set, and else as the recipe says. */
bool place_markers(Job *job, const Recipe *recipe, Maze *maze, const Chain *chain, Cell cells[2]);

#endif
