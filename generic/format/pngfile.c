/* The PNG format's row of the table. */
#include "format/pngfile.h"

const Format PNG_FORMAT = {
    .name = "png",
    .title = "PNG picture",
    .extensions = ".png",
    .holds = HOLDS_ALL | HOLDS_ANNOTATIONS,
    .is_picture = true,
    .signature = "\x89PNG",
    .read_bytes = read_png,
    .write = write_png,
};
