/*
 * A job is one call into the engine: where it allocates, how it reports progress and why it failed.
 * A function that takes a job and returns false or NULL has left the cause in it.
 */
#ifndef MAZEGEN_JOB_H
#define MAZEGEN_JOB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/compiler.h"
#include "base/diagnostic.h"

enum { TICK_INTERVAL = 1 << 13 };

typedef struct Heap Heap;

typedef struct Job {
    Heap *heap;
    bool (*on_tick)(void *context, double fraction); /* may be NULL; false cancels */
    void *context;
    double phase_from, phase_to; /* the part of the whole that the running loop stands for */
    Status status;
    const char *detail; /* NULL, or a static word that narrows the status down */
    int system_error;   /* the errno behind the failure, or 0 */
    Diagnostic failure;
} Job;

Job job_begin(Heap *heap);

/*
 * job_fail(job, "code", value, ...) returns false, for `return job_fail(...)`. The first failure of
 * a job is the one kept. The second form is about a line of a file.
 */
#define job_fail(job, ...) job_fail_values(job, 0, CODE_AND_VALUES(__VA_ARGS__))
#define job_fail_at_line(job, line, ...) job_fail_values(job, line, CODE_AND_VALUES(__VA_ARGS__))
bool job_fail_values(Job *job, uint64_t line, const char *code, const Value *values) COLD;
bool job_fail_with(Job *job, const Diagnostic *failure);

/* Fails because the build has no `library`, which is its name in configure.ac. */
bool job_fail_missing(Job *job, const char *feature, const char *library);

void job_phase(Job *job, double from, double to);

/* Begins the phase after this one, and gives it a share of what is left up to `end`. */
void job_next_phase(Job *job, double share, double end);

/* Reports progress within the phase. False means stop. */
bool job_tick(Job *job, uint64_t done, uint64_t total);

/* The last report, which only it makes in a phase that begins at 1. */
bool job_finish(Job *job);

/* For loops whose `turn` goes up by one: ticks once in TICK_INTERVAL turns. */
static inline bool job_pace(Job *job, uint64_t turn, uint64_t done, uint64_t total)
{
    return !RARELY(turn % TICK_INTERVAL == TICK_INTERVAL - 1) || job_tick(job, done, total);
}

/* For loops over rows: ticks about as often as job_pace does over their cells. */
static inline bool job_pace_rows(Job *job, int32_t row, int32_t rows, int32_t width)
{
    const uint64_t before = (uint64_t)row * (uint64_t)width;
    return before / TICK_INTERVAL == (before + (uint64_t)width) / TICK_INTERVAL ||
           job_tick(job, (uint64_t)row, (uint64_t)rows);
}

#endif
