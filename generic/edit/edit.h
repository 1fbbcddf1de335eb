/*
 * Changing a maze as a user may: markers stay on the floor, and the mask and the border stay as
 * they are. A failure leaves the maze as it was. A real change drops its id and counts in `edits`.
 */
#ifndef MAZEGEN_EDIT_H
#define MAZEGEN_EDIT_H

#include "grid/maze.h"

/* For those who change the planes themselves. Returns true. */
bool edit_note_change(Maze *maze);

bool edit_start(Job *job, Maze *maze, Cell cell);
bool edit_ends(Job *job, Maze *maze, const Cell *cells, size_t count);
bool edit_block(Job *job, Maze *maze, Cell cell, bool is_block);
bool edit_wall(Job *job, Maze *maze, Cell cell, Side side, bool is_wall);
bool edit_tunnel(Job *job, Maze *maze, Cell cell, unsigned axis); /* ACROSS, ALONG or 0 */
bool edit_cost(Job *job, Maze *maze, Cell cell, unsigned cost);

/* A marker under a new block fails the edit, unless it `displaces` it to the nearest floor. */
bool edit_blocks(Job *job, Maze *maze, const Array *cells, bool are_blocks, bool displaces);
bool edit_costs(Job *job, Maze *maze, const Array *cells, unsigned cost);

/* Floor becomes block, and block floor, with no check. */
void edit_flip_blocks(Maze *maze, const Array *cells);

/* Whole buffers, as mazegen.h describes them. */
void maze_to_cost_map(const Maze *maze, uint16_t *costs);
void maze_to_exit_map(const Maze *maze, uint8_t *exits);
bool edit_cost_map(Job *job, Maze *maze, const uint16_t *costs);
bool edit_exit_map(Job *job, Maze *maze, const uint8_t *exits);

/* The refusals that those share with the edits of one cell. */
bool edit_check_inside(Job *job, const Maze *maze, Cell cell);
bool edit_refuse_marker(Job *job, const Maze *maze, Cell cell);

/* Removes all blocks and thin walls. It is quick, and so takes no job. */
void edit_clear(Maze *maze);

#endif
