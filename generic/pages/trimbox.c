/*
 * Cairo calls each page a transparency group, which ours are not and printers dislike. The TrimBox
 * takes the place of those words, at the same length, so that the file's offsets stay true.
 */
#include "pages/trimbox.h"

#include <cairo-pdf.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const char GROUP[] = "/Group <<\n      /Type /Group\n      /S /Transparency\n"
                            "      /I true\n      /CS /DeviceRGB\n   >>";

/* The length of the text if the word is not in it. */
static size_t position_of(Text text, const char *word)
{
    size_t at = 0;
    while (at < text.length &&
           (text.bytes[at] != word[0] ||
            !text_starts_with((Text){text.bytes + at, text.length - at}, word))) {
        at++;
    }
    return at;
}

static bool write_with_trim_boxes(TrimBoxWriter *writer, Text bytes)
{
    writer->is_in_page |= position_of(bytes, "<< /Type /Page ") < bytes.length;
    const size_t at = writer->is_in_page ? position_of(bytes, GROUP) : bytes.length;
    if (at == bytes.length) {
        return sink_write(writer->file, bytes.bytes, bytes.length);
    }
    const Box trim = writer->trims[writer->page_count++ % 2];
    const double edges[] = {trim.low.x, trim.low.y, trim.high.x, trim.high.y};
    const size_t length = strlen(GROUP);
    char words[sizeof GROUP] = "/TrimBox [";
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        const int thousandths = (int)floor(edges[i] * 1000 + 1e-6);
        snprintf(words + strlen(words), sizeof words - strlen(words), " %d.%03d%s",
                 thousandths / 1000, thousandths % 1000, i + 1 == COUNT_OF(edges) ? " ]" : "");
    }
    writer->is_in_page = false;
    return sink_write(writer->file, bytes.bytes, at) &&
           sink_print(writer->file, "%-*s", (int)length, words) &&
           sink_write(writer->file, bytes.bytes + at + length, bytes.length - at - length);
}

static cairo_status_t write_bytes(void *writer, const unsigned char *bytes, unsigned count)
{
    return write_with_trim_boxes(writer, (Text){(const char *)bytes, count})
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_WRITE_ERROR;
}

/* In version 1.4, which every printer takes, and whose objects are never compressed. */
cairo_t *begin_pdf_with_trim_boxes(TrimBoxWriter *writer, Point size, const char *title)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(write_bytes, writer, size.x, size.y);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    return begin_pdf_on(surface, title);
}

bool check_trim_boxes(const TrimBoxWriter *writer, size_t page_count)
{
    return writer->page_count >= page_count ||
           job_fail(writer->file->job, "no-trim-box", cairo_version_string());
}
