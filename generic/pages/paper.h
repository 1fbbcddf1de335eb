/* A Cairo surface that is measured in points, and the type that is set on it. */
#ifndef MAZEGEN_PAPER_H
#define MAZEGEN_PAPER_H

#include <cairo.h>

#include "pages/prose.h"
#include "pages/puzzle.h"
#include "render/pangoscribe.h"

enum { MOST_LACKING = 4 };

/* The caller fills in the first part, and calls paper_close in any case. */
typedef struct Paper {
    Job *job;
    cairo_t *cairo;
    const char *font; /* a family; NULL for the usual */

    TypeCase type;
    uint32_t lacking[MOST_LACKING]; /* the first characters that no font had */
    size_t lacking_count;
} Paper;

/* Warns of the characters that were left out. `diagnostics` may be NULL. The surface stays open. */
bool paper_close(Paper *paper, Diagnostics *diagnostics);

void print_prose(Paper *paper, const Prose *prose);
double prose_width(Paper *paper, const Prose *prose);

/* A filled box, with corners of this radius. */
void print_panel(Paper *paper, Box box, double radius, Color color);

/* Fits it into the middle of the box. Its lines and dark parts take the colour. */
void print_doodle(Paper *paper, const Doodle *doodle, Box box, double angle, Color color);

/* Fails if its cells would be too small for lines that a press can print. */
bool print_puzzle(Paper *paper, const Puzzle *puzzle);

/* Calls `take` with the name of each family. */
void list_fonts(void (*take)(void *context, const char *family), void *context);

#endif
