/* The notes and warnings of work that went on, each with the cells that it is about. */
#ifndef MAZEGEN_DIAGNOSTICS_H
#define MAZEGEN_DIAGNOSTICS_H

#include "base/memory.h"

enum { MAX_PLACES = 100 };

/* The cells that a note is about: all are counted, the first few are kept. */
typedef struct Places {
    uint64_t count;
    Place first[MAX_PLACES];
    char sides[MAX_PLACES]; /* for a note about walls: n, e, s or w; else 0 */
} Places;

typedef struct DiagnosticEntry {
    Diagnostic diagnostic;
    Places places;
} DiagnosticEntry;

typedef struct Diagnostics {
    Array list; /* of DiagnosticEntry */
} Diagnostics;

/* diagnose(job, list, "code", value, ...) adds one; the others say which cells, or which line. */
#define diagnose(job, list, ...) diagnostics_add(job, list, NULL, 0, CODE_AND_VALUES(__VA_ARGS__))
#define diagnose_cells(job, list, places, ...) \
    diagnostics_add(job, list, places, 0, CODE_AND_VALUES(__VA_ARGS__))
#define diagnose_line(job, list, line, ...) \
    diagnostics_add(job, list, NULL, line, CODE_AND_VALUES(__VA_ARGS__))
bool diagnostics_add(Job *job, Diagnostics *diagnostics, const Places *places, uint64_t line,
                     const char *code, const Value *values) COLD;

/* Adds all of `more`. */
bool diagnostics_append(Job *job, Diagnostics *diagnostics, const Diagnostics *more);

/* The first with that code, or NULL. */
const DiagnosticEntry *diagnostics_find(const Diagnostics *diagnostics, const char *code);

bool diagnostics_copy(Job *job, Diagnostics *copy, const Diagnostics *diagnostics);
void diagnostics_free(Diagnostics *diagnostics);

static inline const DiagnosticEntry *diagnostics_at(const Diagnostics *diagnostics, size_t index)
{
    return (const DiagnosticEntry *)diagnostics->list.items + index;
}

static inline void places_add(Places *places, Place place)
{
    if (places->count < MAX_PLACES) {
        places->first[places->count] = place;
    }
    places->count++;
}

static inline void places_add_side(Places *places, Place place, char side)
{
    if (places->count < MAX_PLACES) {
        places->sides[places->count] = side;
    }
    places_add(places, place);
}

#endif
