/*
 * The frontier: the cells that are found but not yet expanded, in the order in which they will be.
 * Each insertion into it is numbered, and PLANE_INSERTION holds the number. When the recording is
 * over the insertions are sorted once and renumbered, so that any cursor's order is that of a set
 * of bits.
 */
#ifndef MAZEGEN_FRONTIER_H
#define MAZEGEN_FRONTIER_H

#include "grid/grid.h"

typedef struct Insertion {
    uint64_t priority; /* these three sort the insertions, lowest first */
    uint32_t tie;
    uint32_t turn; /* when its cell was really taken */
    uint32_t
        number; /* until sorted, that of the insertion that replaced it, or 0; then its old one */
    Cell cell;
} Insertion;

/* Returns the new number for each old one. */
uint32_t *insertions_sort(Job *job, Array *insertions);

/* The numbers of the insertions that are in the frontier at a cursor. All zeros only counts them.
 */
typedef struct Frontier {
    uint32_t count;
    size_t word_count;
    uint64_t *words; /* owned; a bit for each number; that of 0 means nothing */
} Frontier;

bool frontier_open(Job *job, Frontier *frontier, size_t insertion_count);
void frontier_free(Frontier *frontier);

/* Either number may be 0 for none. */
static inline void frontier_exchange(Frontier *frontier, uint32_t before, uint32_t after)
{
    frontier->count += (uint32_t)((after != 0) - (before != 0));
    if (frontier->words) {
        frontier->words[before / 64] ^= UINT64_C(1) << before % 64;
        frontier->words[after / 64] ^= UINT64_C(1) << after % 64;
    }
}

/* The lowest number above this one, or 0. */
uint32_t frontier_next(const Frontier *frontier, uint32_t number);

/* How many held numbers are below this one. */
uint32_t frontier_rank(const Frontier *frontier, uint32_t number);

/* The held number of that rank, or 0. */
uint32_t frontier_at(const Frontier *frontier, uint32_t rank);

#endif
