/* JPEG pictures, turned as their EXIF data says. libjpeg reports failure by a longjmp. */
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

#include "image/codecs/codecs.h"
#include "image/codecs/exif.h"

enum { EXIF_MARKER = JPEG_APP0 + 1 };

typedef struct Errors {
    struct jpeg_error_mgr manager;
    Job *job;
    bool is_past_end;
    jmp_buf escape;
} Errors;

static void fail(j_common_ptr jpeg)
{
    Errors *errors = (Errors *)jpeg->err;
    char message[JMSG_LENGTH_MAX];
    errors->manager.format_message(jpeg, message);
    if (errors->is_past_end) {
        job_fail(errors->job, "picture-cut-off", "JPEG");
    }
    if (errors->manager.msg_code == JERR_OUT_OF_MEMORY) {
        job_fail(errors->job, "library-out-of-memory", "libjpeg");
    }
    job_fail(errors->job, jpeg->is_decompressor ? "damaged-picture" : "cannot-encode", "JPEG",
             message);
    longjmp(errors->escape, 1);
}

/* libjpeg would paint over damage in grey, and the maze would be silently wrong. */
static void fail_on_warning(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL) {
        fail(jpeg);
    }
}

static struct jpeg_error_mgr *errors_for(Errors *errors, Job *job)
{
    jpeg_std_error(&errors->manager);
    errors->manager.error_exit = fail;
    errors->manager.emit_message = fail_on_warning;
    errors->job = job;
    return &errors->manager;
}

/* Reading */

typedef struct Reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_source_mgr input;
    struct jpeg_progress_mgr progress;
    Errors errors;
    OriginalPicture *picture;
    size_t offset;
    size_t orientation;
    uint8_t *row;       /* as the file has it */
    Range band;         /* the upright rows that are being decoded, or held */
    uint8_t *band_rgba; /* NULL if the file has its rows in the upright order */
} Reader;

static void do_nothing(j_decompress_ptr jpeg)
{
}

static boolean fill_input(j_decompress_ptr jpeg)
{
    Reader *reader = (Reader *)jpeg;
    Text bytes = original_bytes_from(reader->picture, reader->offset);
    reader->offset += bytes.length;
    if (bytes.length == 0) {
        /* Only the end mark may be missing: libjpeg warns if it meets one too soon. */
        if (reader->errors.is_past_end) {
            fail((j_common_ptr)jpeg);
        }
        reader->errors.is_past_end = true;
        bytes = text_of("\xFF\xD9");
    }
    reader->input.next_input_byte = (const JOCTET *)bytes.bytes;
    reader->input.bytes_in_buffer = bytes.length;
    return TRUE;
}

static void skip_input(j_decompress_ptr jpeg, long count)
{
    while (count > 0) {
        if (jpeg->src->bytes_in_buffer == 0) {
            fill_input(jpeg);
        }
        const size_t piece = MIN((size_t)count, jpeg->src->bytes_in_buffer);
        jpeg->src->next_input_byte += piece;
        jpeg->src->bytes_in_buffer -= piece;
        count -= (long)piece;
    }
}

static void tick(j_common_ptr jpeg)
{
    Reader *reader = (Reader *)jpeg;
    const int most_scans = 200; /* each goes over the whole picture, and real files have ten */
    if (reader->jpeg.input_scan_number > most_scans) {
        job_fail(reader->errors.job, "too-many-scans", most_scans);
    }
    /* Going through the file counts as the first half of the band. */
    const OriginalPicture *picture = reader->picture;
    const uint64_t used = picture->source ? 0 : reader->offset - reader->input.bytes_in_buffer;
    const uint64_t band_height = (uint64_t)(reader->band.last + 1 - reader->band.first);
    if (!job_tick(reader->errors.job,
                  (uint64_t)reader->band.first + band_height * used / picture->bytes.count / 2,
                  (uint64_t)picture->height)) {
        longjmp(reader->errors.escape, 1);
    }
}

static size_t orientation_of(const struct jpeg_decompress_struct *jpeg)
{
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        if (marker->data_length >= 14 && memcmp(marker->data, "Exif\0", 6) == 0) {
            return exif_orientation(
                (Text){(const char *)marker->data + 6, marker->data_length - 6});
        }
    }
    return UPRIGHT;
}

/* Reads a row of the file, and puts those of its pixels that fall within `rows` into `rgba`. */
static void place_row(Reader *reader, Range rows, uint8_t *rgba)
{
    const OriginalPicture *picture = reader->picture;
    const bool turned = reader->orientation >= FIRST_TURNED;
    const bool mirrored = exif_is_mirrored(reader->orientation);
    const bool flipped = exif_is_flipped(reader->orientation);
    const int32_t y = (int32_t)reader->jpeg.output_scanline;
    jpeg_read_scanlines(&reader->jpeg, &reader->row, 1);
    const int32_t line =
        (turned ? mirrored : flipped) ? (turned ? picture->width : picture->height) - 1 - y : y;
    const Range us = turned ? (Range){line, line} : (Range){0, picture->width - 1};
    const Range vs = turned ? rows : (Range){MAX(line, rows.first), MIN(line, rows.last)};
    const size_t channels = (size_t)reader->jpeg.output_components;
    for (int32_t v = vs.first; v <= vs.last; v++) {
        uint8_t *to =
            rgba + 4 * ((size_t)(v - rows.first) * (size_t)picture->width + (size_t)us.first);
        for (int32_t u = us.first; u <= us.last; u++, to += 4) {
            const int32_t x = turned ? (flipped ? picture->height - 1 - v : v)
                                     : (mirrored ? picture->width - 1 - u : u);
            const uint8_t *from = reader->row + channels * (size_t)x;
            memcpy(to, from, 4);
            /* Adobe stores CMYK inverted. */
            for (size_t channel = 0; channels == 4 && channel < 3; channel++) {
                to[channel] = (uint8_t)(from[channel] * from[3] / 255);
            }
            to[3] = 255;
        }
    }
}

static void read_header(Reader *reader)
{
    reader->offset = 0;
    reader->errors.is_past_end = false;
    reader->input = (struct jpeg_source_mgr){
        NULL, 0, do_nothing, fill_input, skip_input, jpeg_resync_to_restart, do_nothing};
    jpeg_read_header(&reader->jpeg, TRUE);
    reader->jpeg.out_color_space = reader->jpeg.num_components == 4 ? JCS_CMYK : JCS_RGB;
}

static bool open_jpeg(void *state, Job *job, OriginalPicture *picture)
{
    Reader *reader = state;
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    reader->picture = picture;
    jpeg->err = errors_for(&reader->errors, job);
    if (setjmp(reader->errors.escape)) {
        return false;
    }
    jpeg_create_decompress(jpeg);
    reader->progress.progress_monitor = tick;
    jpeg->src = &reader->input;
    jpeg->progress = &reader->progress;
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xFFFF);
    read_header(reader);
    reader->orientation = orientation_of(jpeg);
    const JDIMENSION sides[] = {jpeg->image_width, jpeg->image_height};
    const bool turned = reader->orientation >= FIRST_TURNED;
    original_set_size(picture, (int32_t)sides[turned], (int32_t)sides[!turned]);
    reader->row = memory_take(job, jpeg->image_width, 4);
    return reader->row != NULL;
}

/* Each band takes a decoding of the whole file, so there are four at most. A photo needs one. */
static bool fill_band(Reader *reader, int32_t top)
{
    const OriginalPicture *picture = reader->picture;
    const int32_t height =
        CLAMP((16 << 20) / picture->width, picture->height / 4 + 1, picture->height);
    if (top == 0) {
        reader->band_rgba =
            memory_take(reader->errors.job, (size_t)height * (size_t)picture->width, 4);
    } else {
        jpeg_abort_decompress(&reader->jpeg);
        read_header(reader);
    }
    if (!reader->band_rgba) {
        return false;
    }
    reader->band = (Range){top, MIN(top + height, picture->height) - 1};
    jpeg_start_decompress(&reader->jpeg);
    while (reader->jpeg.output_scanline < reader->jpeg.output_height) {
        place_row(reader, reader->band, reader->band_rgba);
    }
    return true;
}

static bool decode_row(Reader *reader, int32_t y, uint8_t *rgba)
{
    const size_t row_size = 4 * (size_t)reader->picture->width;
    if (reader->orientation <= MIRRORED) {
        if (y == 0) {
            reader->band = (Range){0, reader->picture->height - 1};
            jpeg_start_decompress(&reader->jpeg);
        }
        place_row(reader, (Range){y, y}, rgba);
        return true;
    }
    if ((y == 0 || y > reader->band.last) && !fill_band(reader, y)) {
        return false;
    }
    memcpy(rgba, reader->band_rgba + (size_t)(y - reader->band.first) * row_size, row_size);
    return true;
}

static bool read_jpeg_row(void *state, int32_t y, uint8_t *rgba)
{
    if (setjmp(((Reader *)state)->errors.escape)) {
        return false;
    }
    return decode_row(state, y, rgba);
}

static void close_jpeg(void *state)
{
    Reader *reader = state;
    jpeg_destroy_decompress(&reader->jpeg);
    memory_free(reader->row);
    memory_free(reader->band_rgba);
}

const Decoder JPEG_DECODER = {sizeof(Reader), open_jpeg, read_jpeg_row, close_jpeg};

/* Writing */

typedef struct Writer {
    struct jpeg_compress_struct jpeg;
    struct jpeg_destination_mgr output;
    Errors errors;
    Sink *sink;
    JOCTET buffer[1 << 14];
} Writer;

static void reset_output(j_compress_ptr jpeg)
{
    Writer *writer = (Writer *)jpeg;
    writer->output.next_output_byte = writer->buffer;
    writer->output.free_in_buffer = sizeof writer->buffer;
}

static boolean empty_output(j_compress_ptr jpeg)
{
    Writer *writer = (Writer *)jpeg;
    sink_write(writer->sink, writer->buffer, sizeof writer->buffer);
    reset_output(jpeg);
    return TRUE;
}

static void finish_output(j_compress_ptr jpeg)
{
    Writer *writer = (Writer *)jpeg;
    sink_write(writer->sink, writer->buffer, sizeof writer->buffer - writer->output.free_in_buffer);
}

static bool encode(Writer *writer, const RowSource *source)
{
    struct jpeg_compress_struct *jpeg = &writer->jpeg;
    jpeg_create_compress(jpeg);
    writer->output =
        (struct jpeg_destination_mgr){NULL, 0, reset_output, empty_output, finish_output};
    jpeg->dest = &writer->output;
    jpeg->image_width = (JDIMENSION)source->width;
    jpeg->image_height = (JDIMENSION)source->height;
    jpeg->input_components = 3;
    jpeg->in_color_space = JCS_RGB;
    jpeg_set_defaults(jpeg);
    if (source->dots_per_inch > 0) {
        jpeg->density_unit = 1; /* dots an inch */
        jpeg->X_density = jpeg->Y_density = source->dots_per_inch;
    }
    jpeg_set_quality(jpeg, 92, TRUE);
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor =
        1; /* keeps thin lines' colour */
    jpeg_start_compress(jpeg, TRUE);
    while (jpeg->next_scanline < jpeg->image_height) {
        uint8_t *row = source->row(source->context, (int32_t)jpeg->next_scanline);
        if (!row) {
            return false;
        }
        for (size_t x = 0; x < jpeg->image_width; x++) {
            memmove(row + 3 * x, row + 4 * x, 3);
        }
        jpeg_write_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_compress(jpeg);
    return true;
}

static bool encode_guarded(Writer *writer, const RowSource *source)
{
    if (setjmp(writer->errors.escape)) {
        return false;
    }
    return encode(writer, source);
}

bool encode_jpeg(Sink *sink, const RowSource *source)
{
    Writer writer = {.sink = sink};
    writer.jpeg.err = errors_for(&writer.errors, sink->job);
    const bool ok = encode_guarded(&writer, source);
    jpeg_destroy_compress(&writer.jpeg);
    return ok;
}
