/* The lines that we exchange with a solver in another language. docs/own-solver.md has them. */
#ifndef MAZEGEN_PROTOCOL_H
#define MAZEGEN_PROTOCOL_H

#include "base/stream.h"
#include "solve/recorder.h"

/* Writes the next piece of the input. `next` is NO_CELL before the first and after the last. */
bool protocol_write(Sink *sink, const Trace *trace, Cell *next);

/* What some lines held besides the steps, which go to the recorder. */
typedef struct ProgramOutput {
    uint64_t line; /* the number of the last line */
    bool has_answer;
    Array route;    /* of Place: the last answer, and empty for `none` */
    Array messages; /* of char: the program's own lines, each with a newline */
    uint64_t fault_count;
    Diagnostics faults; /* the first few lines that were not understood */
} ProgramOutput;

/* Takes whole lines. One that is malformed is noted and passed over. */
bool protocol_read(Job *job, Recorder *recorder, Text lines, ProgramOutput *output);
void program_output_free(ProgramOutput *output);

#endif
