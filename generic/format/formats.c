/* The table of formats. Of two that explain a file equally well, the earlier reads it. */
#include <stdio.h>

#include "format/pictures.h"

extern const Format PNG_FORMAT, JPEG_FORMAT, SVG_FORMAT, PDF_FORMAT, MAZ_FORMAT, MOVINGAI_FORMAT,
    ASCII_FORMAT, MICROMOUSE_FORMAT, NUM_FORMAT, AMAZEING_FORMAT, UNICODE_FORMAT, JSON_FORMAT,
    UNDERSCORE_FORMAT, PYAMAZE_FORMAT, GIF_FORMAT, WORKSHEET_FORMAT, BMP_FORMAT, WEBP_FORMAT,
    PNM_FORMAT, HANDOUT_FORMAT, POSTER_FORMAT, TMX_FORMAT, TMJ_FORMAT, CSV_FORMAT;

/* A format whose library is missing keeps its row, so that asking for it gets the reason. */
#define STAND_IN(NAME, TITLE, EXTENSIONS, SIGNATURE, LIBRARY)                                   \
    {                                                                                           \
        .name = (NAME), .title = (TITLE), .extensions = (EXTENSIONS), .signature = (SIGNATURE), \
        .lacks = (LIBRARY)                                                                      \
    }
#if !HAVE_LIBPNG
const Format PNG_FORMAT = STAND_IN("png", "PNG picture", ".png", "\x89PNG", "libpng");
#endif
#if !HAVE_LIBJPEG
const Format JPEG_FORMAT =
    STAND_IN("jpeg", "JPEG picture", ".jpg .jpeg", "\xFF\xD8\xFF", "libjpeg");
#endif
#if !HAVE_GIFLIB
const Format GIF_FORMAT = STAND_IN("gif", "GIF animation", ".gif", "GIF8", "giflib");
#endif
#if !HAVE_LEPTONICA
const Format WEBP_FORMAT = {.name = "webp",
                            .title = "WebP picture",
                            .extensions = ".webp",
                            .lacks = "leptonica",
                            .score = score_webp};
#endif
#if !HAVE_PANGO
const Format WORKSHEET_FORMAT = STAND_IN("worksheet", "PDF worksheet", ".pdf", NULL, "pango");
const Format HANDOUT_FORMAT = STAND_IN("handout", "PDF puzzle sheet", ".pdf", NULL, "pango");
const Format POSTER_FORMAT = STAND_IN("poster", "PDF poster", ".pdf", NULL, "pango");
#endif
#if !HAVE_ZLIB
const Format PDF_FORMAT = STAND_IN("pdf", "PDF page", ".pdf", NULL, "zlib");
#endif

const Format *const FORMATS[] = {
    &MAZEGEN_FORMAT, &MOVINGAI_FORMAT,  &ASCII_FORMAT,      &MICROMOUSE_FORMAT,
    &NUM_FORMAT,     &MAZ_FORMAT,       &TILES_FORMAT,      &AMAZEING_FORMAT,
    &UNICODE_FORMAT, &JSON_FORMAT,      &UNDERSCORE_FORMAT, &PYAMAZE_FORMAT,
    &PNG_FORMAT,     &JPEG_FORMAT,      &SVG_FORMAT,        &PDF_FORMAT,
    &GIF_FORMAT,     &WORKSHEET_FORMAT, &BMP_FORMAT,        &WEBP_FORMAT,
    &PNM_FORMAT,     &HANDOUT_FORMAT,   &POSTER_FORMAT,     &TMX_FORMAT,
    &TMJ_FORMAT,     &CSV_FORMAT,       &OCCUPANCY_FORMAT,  NULL,
};

const Format *format_named(Text name)
{
    const Format *const *format = FORMATS;
    while (*format && !text_is(name, (*format)->name)) {
        format++;
    }
    return *format;
}

bool format_check_built(Job *job, const Format *format)
{
    return !format->lacks || job_fail_missing(job, format->title, format->lacks);
}

bool format_check_reader_built(Job *job, const Format *format)
{
    if (!format->reader_lacks) {
        return format_check_built(job, format);
    }
    char feature[64];
    snprintf(feature, sizeof feature, "%s reader", format->title);
    return job_fail_missing(job, feature, format->reader_lacks);
}

PathExcerpt path_excerpt(Text path)
{
    PathExcerpt excerpt = {""};
    size_t used = 0;
    while (path.length > 0 && used + sizeof "1234..." <= sizeof excerpt.text) {
        used += (size_t)snprintf(excerpt.text + used, sizeof excerpt.text - used, "%s",
                                 text_excerpt(text_take_character(&path)).text);
    }
    snprintf(excerpt.text + used, sizeof excerpt.text - used, "%s", path.length > 0 ? "..." : "");
    return excerpt;
}
