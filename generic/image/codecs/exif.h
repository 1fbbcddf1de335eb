/* How a picture is to be turned, as its EXIF data says. */
#ifndef MAZEGEN_EXIF_H
#define MAZEGEN_EXIF_H

#include "base/text.h"

enum { UPRIGHT = 1, MIRRORED = 2, FIRST_TURNED = 5 };

/* From 1 to 8. */
size_t exif_orientation(Text tiff);

/* Whether the upright picture's x runs against the file's order, and whether its y does. */
static inline bool exif_is_mirrored(size_t orientation)
{
    return orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
}

static inline bool exif_is_flipped(size_t orientation)
{
    return orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
}

#endif
