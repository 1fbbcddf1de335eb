/* Telling the start and the ends among the things written in a grid. */
#ifndef MAZEGEN_MARKS_H
#define MAZEGEN_MARKS_H

#include "format/infer/sheet.h"

/*
 * Among the symbols whose meaning is unknown, picks the markers that no symbol is yet. Those are
 * the ones that stand alone, by custom if there is one. Returns another that could as well be the
 * end, or MAX_NAMES.
 */
unsigned marks_choose(const Alphabet *alphabet, Symbol symbols[MAX_NAMES], bool digits_may_mark);

#endif
