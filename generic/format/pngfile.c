/* The PNG format's row of the table, and what its reader and its writer share. */
#include "format/pngfile.h"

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
