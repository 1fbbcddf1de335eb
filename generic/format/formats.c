/* The table of formats. Of two that explain a file equally well, the earlier reads it. */
#include "format/format.h"

extern const Format PNG_FORMAT, JPEG_FORMAT, SVG_FORMAT, PDF_FORMAT, MAZ_FORMAT, MOVINGAI_FORMAT,
    ASCII_FORMAT, MICROMOUSE_FORMAT, NUM_FORMAT, TILES_FORMAT, AMAZEING_FORMAT, UNICODE_FORMAT,
    JSON_FORMAT;

const Format *const FORMATS[] = {
    &MAZEGEN_FORMAT, &MOVINGAI_FORMAT, &ASCII_FORMAT,    &MICROMOUSE_FORMAT, &NUM_FORMAT,
    &MAZ_FORMAT,     &TILES_FORMAT,    &AMAZEING_FORMAT, &UNICODE_FORMAT,    &JSON_FORMAT,
    &PNG_FORMAT,     &JPEG_FORMAT,     &SVG_FORMAT,      &PDF_FORMAT,        NULL,
};
