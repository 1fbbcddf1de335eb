/* Decoding text with iconv. */
#include "base/decode.h"

#include <errno.h>
#include <string.h>

enum {
    LONGEST_CHARACTER = 4,
    PIECE = 512, /* short, since a bad byte ends a piece and the rest is looked at again */
};

static size_t convert(TextDecoder *decoder, Text raw, char *bytes, size_t room)
{
    char *from = (char *)raw.bytes;
    char *to = bytes;
    size_t left = raw.length;
    size_t space = room - strlen(REPLACEMENT);
    /* A character that is cut short waits for the next call, unless nothing more will come. */
    if (iconv(decoder->converter, &from, &left, &to, &space) == (size_t)-1 &&
        (errno == EILSEQ || (errno == EINVAL && to == bytes))) {
        for (const char *byte = REPLACEMENT; *byte; byte++) {
            *to++ = *byte;
        }
        left -= MIN(left, decoder->unit);
    }
    source_consume(decoder->raw, raw.length - left);
    return (size_t)(to - bytes);
}

static ptrdiff_t pull_decoded(Job *job, void *context, char *bytes, size_t room)
{
    TextDecoder *decoder = context;
    size_t count = 0;
    while (room - count >= 4 * (size_t)PIECE && job->status == STATUS_OK) {
        Text raw = source_peek(decoder->raw, LONGEST_CHARACTER);
        raw.length = MIN(raw.length, (room - count) / 4);
        if (raw.length == 0) {
            break;
        }
        const bool is_ascii = decoder->unit == 1 &&
                              text_is_ascii((Text){raw.bytes, MIN(raw.length, PIECE)}) &&
                              text_is_ascii(raw);
        /* Large mazes are ASCII, which is UTF-8 as it stands; iconv would double their time. */
        count += is_ascii ? source_read(decoder->raw, bytes + count, raw.length)
                          : convert(decoder, raw, bytes + count, room - count);
    }
    return job->status == STATUS_OK ? (ptrdiff_t)count : -1;
}

void decoder_open(TextDecoder *decoder, Source *raw)
{
    static const struct {
        const char *mark, *encoding;
        size_t unit;
    } marks[] = {
        {"\xFF\xFE", "UTF-16LE", 2},
        {"\xFE\xFF", "UTF-16BE", 2},
        {"\xEF\xBB\xBF", "UTF-8", 1},
        {"", "UTF-8", 1},
    };
    const Text start = source_peek(raw, LONGEST_CHARACTER);
    size_t row = 0;
    while (!text_starts_with(start, marks[row].mark)) {
        row++;
    }
    source_consume(raw, strlen(marks[row].mark));
    *decoder = (TextDecoder){.text = {.job = raw->job, .pull = pull_decoded, .context = decoder},
                             .raw = raw,
                             .unit = marks[row].unit,
                             .has_mark = marks[row].mark[0],
                             .converter = iconv_open("UTF-8", marks[row].encoding)};
    decoder->has_converter = (intptr_t)decoder->converter != -1;
    if (!decoder->has_converter) {
        job_fail(raw->job, "no-decoder", marks[row].encoding);
    }
}

void decoder_close(TextDecoder *decoder)
{
    source_close(&decoder->text);
    if (decoder->has_converter) {
        iconv_close(decoder->converter);
    }
}
