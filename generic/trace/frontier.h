/*
 * The cells that wait for their turn, in the order in which they will get it. Each time that a cell
 * begins to wait it draws a ticket, and PLANE_TICKET holds its number. When the recording is over
 * the tickets are sorted once and renumbered, so that any cursor's order is that of a set of bits.
 */
#ifndef MAZEGEN_FRONTIER_H
#define MAZEGEN_FRONTIER_H

#include "grid/grid.h"

typedef struct Ticket {
    uint64_t priority; /* these three sort the tickets, lowest first */
    uint32_t tie;
    uint32_t turn;   /* when its cell was really taken */
    uint32_t number; /* until sorted, that of the ticket that replaced it, or 0; then its old one */
    Cell cell;
} Ticket;

/* Returns the new number for each old one. */
uint32_t *tickets_sort(Job *job, Array *tickets);

/* The numbers of the tickets that are held at a cursor. All zeros only counts them. */
typedef struct Waiting {
    uint32_t count;
    size_t word_count;
    uint64_t *words; /* owned; a bit for each number; that of 0 means nothing */
} Waiting;

bool waiting_open(Job *job, Waiting *waiting, size_t ticket_count);
void waiting_free(Waiting *waiting);

/* Either number may be 0 for none. */
static inline void waiting_exchange(Waiting *waiting, uint32_t before, uint32_t after)
{
    waiting->count += (uint32_t)((after != 0) - (before != 0));
    if (waiting->words) {
        waiting->words[before / 64] ^= UINT64_C(1) << before % 64;
        waiting->words[after / 64] ^= UINT64_C(1) << after % 64;
    }
}

/* The lowest number above this one, or 0. */
uint32_t waiting_next(const Waiting *waiting, uint32_t number);

/* How many held numbers are below this one. */
uint32_t waiting_rank(const Waiting *waiting, uint32_t number);

/* The held number of that rank, or 0. */
uint32_t waiting_at(const Waiting *waiting, uint32_t rank);

#endif
