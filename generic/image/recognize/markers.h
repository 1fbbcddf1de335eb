/* Finding the start and the end in a picture. */
#ifndef MAZEGEN_MARKERS_H
#define MAZEGEN_MARKERS_H

#include "image/recognize/ink.h"

/* From coloured marks, or else from the openings. It uses the ink's hues up, and needs no levels.
 */
bool find_markers(Ink *ink, Maze *maze, const Array *openings);

#endif
