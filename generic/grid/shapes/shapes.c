/* The table of shapes. */
#include "grid/shapes/shapes.h"

extern const Shape HEX, TRIANGLE, CIRCLE, OCTAGON, WEAVE;

const Shape *const SHAPES[] = {&SQUARE, &HEX, &TRIANGLE, &CIRCLE, &OCTAGON, &WEAVE, NULL};
