/*
 * An attempt at one corridor through every cell. When each end has one opening and each other cell
 * two, they make a corridor and some closed loops, which are then spliced into it.
 */
#ifndef MAZEGEN_CORRIDOR_H
#define MAZEGEN_CORRIDOR_H

#include "generate/puzzles/emptygrid.h"

typedef struct Corridor {
    Carver carver; /* owns the cells of its grid */
    Cell ends[2];
    uint32_t trimmed; /* cells that could not be fitted in, and were put outside */
    uint32_t most_trimmed;
    uint8_t *came_by; /* owned; for each link of a chain, 0 or 1 + the side back */
    uint32_t *links;  /* owned; those that a search has come to */
    uint32_t turned;  /* the first of them that it came to round an odd cycle, or 0 */
    uint32_t turns_left;
    int32_t *sets; /* owned */
} Corridor;

/* Both leave `*is_done` false if this attempt has failed, and return false if the job has. */
bool corridor_open_twice(Corridor *corridor, bool *is_done);
bool corridor_splice(Corridor *corridor, bool *is_done);

/* Opens a closed wall or closes an open one, and returns the cell beyond it. */
Cell corridor_flip(const Corridor *corridor, Cell cell, Side side);

/* Gives a cell one more opening, by a chain of fewer than `most` links, if there is one. */
bool corridor_supply(Corridor *corridor, Cell cell, uint32_t most, Cell spared);

/* Closes a cell, and puts it outside. */
void corridor_trim(Corridor *corridor, Cell cell);

static inline void corridor_set_action(const Corridor *corridor, Act act, Cell cell, Cell other)
{
    set_action(&corridor->carver, act, cell, other, false);
    show_walker(&corridor->carver, NO_CELL, MARK_NONE, false);
}

#endif
