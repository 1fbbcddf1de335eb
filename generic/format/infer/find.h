/* Finding the rows of a grid among the lines of a file. */
#ifndef MAZEGEN_FIND_H
#define MAZEGEN_FIND_H

#include "format/infer/sheet.h"

/* Gives an empty sheet its cut, rows, indent and width, and the facts that stand beside them. */
bool sheet_find_rows(Sheet *sheet, const Page *page);

#endif
