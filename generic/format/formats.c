/* The table of formats. Of two that explain a file equally well, the earlier reads it. */
#include "format/format.h"

extern const Format MAZEGEN_FORMAT, MOVINGAI_FORMAT, TILES_FORMAT;

const Format *const FORMATS[] = {&MAZEGEN_FORMAT, &MOVINGAI_FORMAT, &TILES_FORMAT, NULL};
