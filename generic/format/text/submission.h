/* What an A-Maze-ing file says after its grid, and how it says it, kept for judging it. */
#ifndef MAZEGEN_SUBMISSION_H
#define MAZEGEN_SUBMISSION_H

#include <stdint.h>

/* One way in which a file is readable, but not as the exercise prescribes. */
typedef struct Departure {
    const char *what;     /* static; NULL ends the list */
    uint64_t line, count; /* the first line that does so, and how many do */
} Departure;

enum { MAX_DEPARTURES = 12 }; /* more than there are kinds */

typedef struct Submission {
    unsigned lines;           /* how many it has of entry, exit and route */
    uint64_t line_numbers[3]; /* where they are, or should be */
    uint32_t route_moves;     /* 0 unless the stored route is a valid one */
    Departure departures[MAX_DEPARTURES];
} Submission;

#endif
