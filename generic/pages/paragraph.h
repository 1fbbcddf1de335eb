/* Text in a box on a page. */
#ifndef MAZEGEN_PARAGRAPH_H
#define MAZEGEN_PARAGRAPH_H

#include "grid/shape.h"
#include "render/theme.h"

/* It is broken into lines, and set smaller if the box still cannot hold it. */
typedef struct Paragraph {
    const char *text; /* well-formed UTF-8 */
    Box box;
    double size;
    Point alignment; /* each from 0, for left and top, to 1 */
    double angle;    /* by which the box is turned clockwise about its middle */
    Color color;
    bool is_bold;
} Paragraph;

#endif
