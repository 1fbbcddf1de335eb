/* Telling the start and the ends among the things written in a grid. */
#ifndef MAZEGEN_MARKERS_H
#define MAZEGEN_MARKERS_H

#include "format/infer/matrix.h"

/*
 * Among the symbols whose meaning is unknown, picks the markers that no symbol is yet. Those are
 * the ones that stand alone, by their weights if they have any. Returns another that could as well
 * be the end, or MAX_NAMES.
 */
unsigned choose_markers(const Alphabet *alphabet, Symbol symbols[MAX_NAMES], bool digits_may_mark);

#endif
