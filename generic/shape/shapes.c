/* The table of shapes. */
#include "shape/shapes.h"

extern const Shape HEX, TRIANGLE, CIRCLE, OCTAGON;

const Shape *const SHAPES[] = {&SQUARE, &HEX, &TRIANGLE, &CIRCLE, &OCTAGON, NULL};
