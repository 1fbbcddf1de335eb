/* The two formats of the Tiled map editor, and how their files begin. */
#include <string.h>

#include "format/tiled/map.h"
#include "format/tiled/write.h"

/* Takes all up to the end of the first `needle`. */
static bool take_through(Text *text, const char *needle)
{
    const size_t length = strlen(needle);
    for (size_t i = 0; i + length <= text->length; i++) {
        if (text->bytes[i] == needle[0] && memcmp(text->bytes + i, needle, length) == 0) {
            *text = (Text){text->bytes + i + length, text->length - i - length};
            return true;
        }
    }
    return false;
}

static bool take_token(Text *text, const char *token)
{
    while (text->length > 0 &&
           (is_blank(text->bytes[0]) || text->bytes[0] == '\r' || text->bytes[0] == '\n')) {
        *text = (Text){text->bytes + 1, text->length - 1};
    }
    return text_take_prefix(text, token);
}

static size_t score_tmx(Text head)
{
    text_take_prefix(&head, "\xEF\xBB\xBF");
    while (take_token(&head, "<!--")
               ? take_through(&head, "-->")
               : (take_token(&head, "<?") || take_token(&head, "<!")) && take_through(&head, ">")) {
    }
    return take_token(&head, "<map") && head.length > 0 && (uint8_t)head.bytes[0] <= ' ' &&
                   take_through(&head, "width")
               ? CERTAIN
               : 0;
}

static bool has_key(Text *text, const char *quoted)
{
    return take_through(text, quoted) && take_token(text, ":");
}

/* Tiled sorts its keys, so the tiles of the first layer may hide all that would tell. */
static size_t score_tmj(Text head)
{
    static const char *const telling[] = {
        "\"tilewidth\"",   "\"tiledversion\"", "\"tilesets\"", "\"compressionlevel\"",
        "\"compression\"", "\"chunks\"",       "\"draworder\""};
    text_take_prefix(&head, "\xEF\xBB\xBF");
    if (!take_token(&head, "{")) {
        return 0;
    }
    Text layers = head;
    const bool has_layers = has_key(&layers, "\"layers\"") && take_token(&layers, "[");
    size_t signs = has_layers;
    for (size_t i = 0; i < COUNT_OF(telling); i++) {
        signs += has_key(&(Text){head.bytes, head.length}, telling[i]);
    }
    if (has_layers && take_token(&layers, "{") && has_key(&layers, "\"data\"")) {
        signs +=
            take_token(&layers, "\"") ||
            (take_token(&layers, "[") && !take_token(&layers, "[") && !take_token(&layers, "\""));
    }
    return signs >= 2 ? CERTAIN : 0;
}

#if HAVE_EXPAT
static Maze *read_tmx(Lines *lines, Reading *reading)
{
    return tiled_read(lines, reading, tmx_parse);
}
#endif

#if HAVE_JANSSON
static Maze *read_tmj(Lines *lines, Reading *reading)
{
    return tiled_read(lines, reading, tmj_parse);
}
#endif

enum { TILED_HOLDS = HOLDS_HEXAGONS | HOLDS_COSTS | HOLDS_MARKERS | HOLDS_SEVERAL_ENDS };

const Format TMX_FORMAT = {
    .name = "tmx",
    .title = "Tiled map",
    .extensions = ".tmx",
    .holds = TILED_HOLDS,
    .legend = LEGEND_OF_ALL,
    .has_layers = true,
    .score = score_tmx,
#if HAVE_EXPAT
    .read_text = read_tmx,
#else
    .reader_lacks = "expat",
#endif
    .write = tmx_write,
};

const Format TMJ_FORMAT = {
    .name = "tmj",
    .title = "Tiled JSON map",
    .extensions = ".tmj",
    .holds = TILED_HOLDS,
    .legend = LEGEND_OF_ALL,
    .has_layers = true,
    .score = score_tmj,
#if HAVE_JANSSON
    .read_text = read_tmj,
#else
    .reader_lacks = "jansson",
#endif
    .write = tmj_write,
};
