/* Finding the orientation in EXIF data. */
#include "image/codecs/exif.h"

/* A number in TIFF data, or 0 past its end. */
static size_t tiff_number(Text tiff, size_t offset, size_t size)
{
    size_t number = 0;
    for (size_t i = 0; i < size && offset < tiff.length && size <= tiff.length - offset; i++) {
        number =
            number << 8 | (uint8_t)tiff.bytes[offset + (tiff.bytes[0] == 'M' ? i : size - 1 - i)];
    }
    return number;
}

size_t exif_orientation(Text tiff)
{
    const size_t orientation_tag = 0x0112;
    const size_t directory = tiff_number(tiff, 4, 4);
    for (size_t i = 0; i < tiff_number(tiff, directory, 2); i++) {
        const size_t value = tiff_number(tiff, directory + 2 + 12 * i + 8, 2);
        if (tiff_number(tiff, directory + 2 + 12 * i, 2) == orientation_tag && value >= 1 &&
            value <= 8) {
            return value;
        }
    }
    return UPRIGHT;
}
