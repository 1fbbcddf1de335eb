/* The PNG format's row of the table, and what its reader and its writer share. */
#include "format/pngfile.h"

void png_report_error(png_structp png, png_const_charp message)
{
    job_fail(png_get_error_ptr(png), STATUS_FORMAT, "damaged PNG: %s", message);
    png_longjmp(png, 1);
}

void png_ignore_warning(png_structp png, png_const_charp message)
{
}

png_voidp png_take_memory(png_structp png, png_alloc_size_t size)
{
    return memory_resize(png_get_mem_ptr(png), NULL, size, 1);
}

void png_give_memory(png_structp png, png_voidp block)
{
    memory_free(block);
}

static voidpf zlib_take(voidpf job, uInt count, uInt size)
{
    return memory_take(job, count, size);
}

static void zlib_give(voidpf job, voidpf block)
{
    memory_free(block);
}

z_stream zlib_stream_for(Job *job)
{
    return (z_stream){.zalloc = zlib_take, .zfree = zlib_give, .opaque = job};
}

static size_t score(Text head)
{
    return head.length >= 4 && png_sig_cmp((png_const_bytep)head.bytes, 0, 4) == 0 ? CERTAIN : 0;
}

const Format PNG_FORMAT = {
    .name = "png",
    .title = "PNG picture",
    .extensions = ".png",
    .holds = HOLDS_ALL,
    .is_picture = true,
    .score = score,
    .read_bytes = png_read_maze,
    .write = png_write_maze,
};
