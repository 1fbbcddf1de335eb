/*
 * An interlaced PNG spreads a row over up to seven passes, which lie one after another in the file.
 * Each pass gets a reader of its own, so that no rows have to be held. libpng fails by a longjmp.
 */
#include "image/codecs/pngrows.h"

#include <string.h>

#include "image/codecs/exif.h"

typedef struct Reader {
    OriginalPicture *picture;
    size_t offset;
    png_structp png;
    png_infop info;
    size_t orientation; /* 0 if the file names none before its pixels */
} Reader;

typedef struct PngRows {
    Job *job;
    Reader readers[PNG_INTERLACE_ADAM7_PASSES];
    int32_t width, height; /* as the file has them */
    size_t orientation;
    uint8_t *pass_row; /* only if interlaced */
    uint8_t *stored;   /* all rows, only if they have to be turned */
} PngRows;

static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    Reader *reader = png_get_io_ptr(png);
    for (size_t done = 0; done < count;) {
        const Text ready = original_bytes_from(reader->picture, reader->offset);
        const size_t piece = MIN(ready.length, count - done);
        if (piece == 0) {
            png_error(png, "the file ends early");
        }
        memcpy(bytes + done, ready.bytes, piece);
        reader->offset += piece;
        done += piece;
    }
}

static int take_chunk(png_structp png, png_unknown_chunkp chunk)
{
    if (chunk->name[0] <= 'Z') {
        png_chunk_error(png, "unknown critical chunk");
    }
    if (memcmp(chunk->name, "eXIf", 4) == 0) {
        Reader *reader = png_get_io_ptr(png);
        reader->orientation = exif_orientation((Text){(const char *)chunk->data, chunk->size});
    }
    return 1;
}

static bool read_header(Job *job, Reader *reader, OriginalPicture *picture)
{
    reader->picture = picture;
    reader->png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, job, report_png_error, ignore_png_warning,
                                 job, take_png_memory, free_png_memory);
    reader->info = png_create_info_struct(reader->png);
    if (!reader->info) {
        return job_fail(job, "library-out-of-memory", "libpng");
    }
    if (setjmp(png_jmpbuf(reader->png))) {
        return false;
    }
    png_set_read_fn(reader->png, reader, read_bytes);
    png_set_user_limits(reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(reader->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* text and such */
    png_set_read_user_chunk_fn(reader->png, NULL, take_chunk);
    png_read_info(reader->png, reader->info);
    png_set_expand(reader->png);
    png_set_scale_16(reader->png);
    png_set_gray_to_rgb(reader->png);
    png_set_add_alpha(reader->png, 0xFF, PNG_FILLER_AFTER);
    return job->status == STATUS_OK;
}

/* After the last row in the file, the rest of it is checked. `rgba` may be NULL. */
static bool read_next(Reader *reader, uint8_t *rgba, bool is_last)
{
    if (setjmp(png_jmpbuf(reader->png))) {
        return false;
    }
    png_read_row(reader->png, rgba, NULL);
    if (is_last) {
        png_read_end(reader->png, reader->info);
    }
    return true;
}

static bool open_png(void *state, Job *job, OriginalPicture *picture)
{
    PngRows *rows = state;
    const Reader *first = &rows->readers[0];
    rows->job = job;
    if (!read_header(job, &rows->readers[0], picture)) {
        return false;
    }
    rows->width = (int32_t)png_get_image_width(first->png, first->info);
    rows->height = (int32_t)png_get_image_height(first->png, first->info);
    rows->orientation = first->orientation;
    const bool turned = rows->orientation >= FIRST_TURNED;
    original_set_size(picture, turned ? rows->height : rows->width,
                      turned ? rows->width : rows->height);
    return true;
}

/* How many rows the file has before a pass. */
static int32_t rows_before(const PngRows *rows, int pass)
{
    int32_t count = 0;
    while (--pass >= 0) {
        count += PNG_PASS_COLS(rows->width, pass) > 0 ? PNG_PASS_ROWS(rows->height, pass) : 0;
    }
    return count;
}

static bool read_pass_row(PngRows *rows, int pass, int32_t index)
{
    OriginalPicture *picture = rows->readers[0].picture;
    Reader *reader = &rows->readers[pass];
    const int32_t before = rows_before(rows, pass);
    if (!reader->png) {
        bool ok = read_header(rows->job, reader, picture);
        for (int32_t i = 0; ok && i < before; i++) {
            ok = read_next(reader, NULL, false) &&
                 job_pace_rows(rows->job, i, INT32_MAX, picture->width);
        }
        if (!ok) {
            return false;
        }
    }
    return read_next(reader, rows->pass_row,
                     before + index + 1 == rows_before(rows, PNG_INTERLACE_ADAM7_PASSES));
}

static bool read_interlaced(PngRows *rows, int32_t y, uint8_t *rgba)
{
    const size_t width = (size_t)rows->width;
    if (!rows->pass_row) {
        rows->pass_row = memory_take(rows->job, width, 4);
    }
    bool ok = rows->pass_row != NULL;
    for (int pass = 0; ok && pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        const size_t first = (size_t)PNG_PASS_START_COL(pass);
        if (first < width && PNG_ROW_IN_INTERLACE_PASS(y, pass)) {
            ok = read_pass_row(rows, pass, y >> PNG_PASS_ROW_SHIFT(pass));
            const uint8_t *from = rows->pass_row;
            for (size_t x = first; x < width; x += (size_t)PNG_PASS_COL_OFFSET(pass), from += 4) {
                memcpy(rgba + 4 * x, from, 4);
            }
        }
    }
    return ok;
}

static bool read_stored_row(PngRows *rows, int32_t y, uint8_t *rgba)
{
    Reader *first = &rows->readers[0];
    const bool ok = png_get_interlace_type(first->png, first->info) == PNG_INTERLACE_NONE
                        ? read_next(first, rgba, y + 1 == rows->height)
                        : read_interlaced(rows, y, rgba);
    return ok && rows->job->status == STATUS_OK;
}

static bool read_png_row(void *state, int32_t y, uint8_t *rgba)
{
    PngRows *rows = state;
    if (rows->orientation <= UPRIGHT) {
        return read_stored_row(rows, y, rgba);
    }
    const size_t row_size = 4 * (size_t)rows->width;
    if (y == 0) {
        rows->stored = memory_take(rows->job, (size_t)rows->height, row_size);
        for (int32_t i = 0; i < rows->height; i++) {
            if (!rows->stored || !read_stored_row(rows, i, rows->stored + (size_t)i * row_size) ||
                !job_pace_rows(rows->job, i, INT32_MAX, rows->width)) {
                return false;
            }
        }
    }
    const OriginalPicture *picture = rows->readers[0].picture;
    const size_t v = (size_t)(exif_is_flipped(rows->orientation) ? picture->height - 1 - y : y);
    for (int32_t x = 0; x < picture->width; x++, rgba += 4) {
        const size_t u = (size_t)(exif_is_mirrored(rows->orientation) ? picture->width - 1 - x : x);
        memcpy(rgba,
               rows->stored + (rows->orientation >= FIRST_TURNED ? u * row_size + 4 * v
                                                                 : v * row_size + 4 * u),
               4);
    }
    return true;
}

static void close_png(void *state)
{
    PngRows *rows = state;
    for (size_t i = 0; i < COUNT_OF(rows->readers); i++) {
        png_destroy_read_struct(&rows->readers[i].png, &rows->readers[i].info, NULL);
    }
    memory_free(rows->pass_row);
    memory_free(rows->stored);
}

const Decoder PNG_DECODER = {sizeof(PngRows), open_png, read_png_row, close_png};

void report_png_error(png_structp png, png_const_charp message)
{
    job_fail(png_get_error_ptr(png), "damaged-picture", "PNG", message);
    png_longjmp(png, 1);
}

void ignore_png_warning(png_structp png, png_const_charp message)
{
}

png_voidp take_png_memory(png_structp png, png_alloc_size_t size)
{
    return memory_resize(png_get_mem_ptr(png), NULL, size, 1);
}

void free_png_memory(png_structp png, png_voidp block)
{
    memory_free(block);
}
