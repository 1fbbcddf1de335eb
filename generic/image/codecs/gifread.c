/*
 * Reading a GIF's first frame. Leptonica 1.82 drops transparency and a frame's place on the screen,
 * and holds every frame in memory, even to tell the size.
 */
#include <gif_lib.h>
#include <string.h>

#include "image/codecs/codecs.h"

static int take_bytes(GifFileType *gif, GifByteType *bytes, int count)
{
    Text *rest = gif->UserData;
    const size_t piece = MIN((size_t)count, rest->length);
    memcpy(bytes, rest->bytes, piece);
    *rest = (Text){rest->bytes + piece, rest->length - piece};
    return (int)piece;
}

static bool find_frame(GifFileType *gif, int *transparent)
{
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    bool ok = true;
    while (ok && DGifGetRecordType(gif, &type) && type == EXTENSION_RECORD_TYPE) {
        int code;
        GifByteType *block;
        GraphicsControlBlock control;
        ok = DGifGetExtension(gif, &code, &block);
        if (ok && block && code == GRAPHICS_EXT_FUNC_CODE &&
            DGifExtensionToGCB(block[0], block + 1, &control)) {
            *transparent = control.TransparentColor;
        }
        while (ok && block) {
            ok = DGifGetExtensionNext(gif, &block);
        }
    }
    return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

static bool read_frame(Job *job, GifFileType *gif, int transparent, uint8_t *rgba)
{
    static const struct {
        int first, step;
    } passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0, 1}}; /* the last is for a plain frame */
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    GifPixelType *line = memory_take(job, (size_t)frame->Width + 1, 1);
    bool ok = line && map && frame->Width > 0 && frame->Left + frame->Width <= gif->SWidth &&
              frame->Top + frame->Height <= gif->SHeight;
    for (int pass = frame->Interlace ? 0 : 4; pass < (frame->Interlace ? 4 : 5); pass++) {
        for (int y = passes[pass].first; ok && y < frame->Height; y += passes[pass].step) {
            ok = DGifGetLine(gif, line, frame->Width) &&
                 job_pace_rows(job, y, INT32_MAX, frame->Width);
            uint8_t *to =
                rgba + 4 * ((size_t)(frame->Top + y) * (size_t)gif->SWidth + (size_t)frame->Left);
            for (int x = 0; ok && x < frame->Width; x++, to += 4) {
                if (line[x] != transparent && line[x] < map->ColorCount) {
                    const GifColorType color = map->Colors[line[x]];
                    memcpy(to, (uint8_t[]){color.Red, color.Green, color.Blue, 255}, 4);
                }
            }
        }
    }
    memory_free(line);
    return ok;
}

static bool measure(Job *job, Text file, int32_t *width, int32_t *height)
{
    *width = (int32_t)little_number(file, 6, 2);
    *height = (int32_t)little_number(file, 8, 2);
    return text_starts_with(file, "GIF8");
}

static bool decode(Job *job, Text file, int32_t width, int32_t height, uint8_t *rgba)
{
    int error, transparent = NO_TRANSPARENT_COLOR;
    GifFileType *gif = DGifOpen(&file, take_bytes, &error);
    const bool ok = gif && find_frame(gif, &transparent) && read_frame(job, gif, transparent, rgba);
    DGifCloseFile(gif, &error);
    return ok;
}

const WholeDecoder GIF_DECODER = {WHOLE_ROWS, "GIF", measure, decode};
