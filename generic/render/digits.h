/* Numbers that any pen can draw. */
#ifndef MAZEGEN_DIGITS_H
#define MAZEGEN_DIGITS_H

#include "render/pen.h"

/* `at` is the middle of the number. A digit is 4 units wide and 8 high. */
void draw_digits(Pen *pen, unsigned number, Point at, double unit, const Stroke *stroke);

#endif
