/*
 * The table of themes. On the screen, colours that meet differ in lightness or along the
 * blue-yellow axis, which red-green colour blindness leaves intact; tests/design.test simulates it.
 */
#include "render/theme.h"

#include "base/compiler.h"

const char *const ROLE_NAMES[] = {"background", "floor", "grid", "wall",      "block",    "mud",
                                  "unbuilt",    "start", "end",  "frontier",  "explored", "current",
                                  "trail",      "route", "line", "fromstart", "fromend",  NULL};

/* clang-format off */
const Theme THEMES[] = {
    /*  background floor    grid      wall      block     mud       unbuilt   start     end
     *  frontier  explored  current   trail     route     line      fromstart fromend */
    {"light", false, {
        0xEEF1F5, 0xFFFFFF, 0xDDE3EA, 0x26303F, 0x364153, 0x8A5A2B, 0xBCC5D1, 0x149A5B, 0xD52036,
        0x3F83E0, 0xADD8F6, 0xBC2695, 0xDCC6F5, 0xFFD23F, 0xB87A00, 0x0B8F86, 0x8A3FD1}},
    {"dark", false, {
        0x12161C, 0x222933, 0x313A47, 0xCDD5E0, 0x8C98AA, 0x9A6A38, 0x0B0E12, 0x22B573, 0xF0494D,
        0xA5D2FF, 0x4F8FCF, 0xFFF0E0, 0x65499B, 0xF2C12E, 0x9C6A00, 0x1FBFB2, 0xA96BF0}},
    {"navy", false, {
        0xEEF1F5, 0xFFFFFF, 0xDDE3EA, 0x26303F, 0x6B7482, 0x8A5A2B, 0xBCC5D1, 0x149A5B, 0xD52036,
        0xF5A742, 0xADD8F6, 0x642560, 0xDCC6F5, 0x1B3A9C, 0x4A78F0, 0x0B8F86, 0x8A3FD1}},
    [THEME_PRINT] = {"print", false, {
        0xFFFFFF, 0xFFFFFF, 0xDDDDDD, 0x000000, 0x000000, 0x8A5A2B, 0xCCCCCC, 0x10A850, 0xE52530,
        0x3F83E0, 0xADD8F6, 0xB0208F, 0xDCC6F5, 0xFFD23F, 0x2563F0, 0x0B8F86, 0x8A3FD1}},
    [THEME_CLASSIC] = {"classic", true, {
        0x000000, 0x000000, 0x000000, 0xFF0000, 0xFF0000, 0x000000, 0x000000, 0x00FF00, 0x0000FF,
        0x000000, 0x000000, 0x000000, 0x000000, 0xFFFF00, 0xFFFF00, 0x000000, 0x000000}},
    {NULL, false, {0}},
};
/* clang-format on */

void theme_recolor(Theme *theme, const Color colors[ROLE_COUNT], const bool given[ROLE_COUNT])
{
    static const Role followers[][2] = {
        {ROLE_FLOOR, ROLE_BACKGROUND}, {ROLE_BLOCK, ROLE_WALL}, {ROLE_LINE, ROLE_ROUTE}};
    for (Role role = 0; role < ROLE_COUNT; role++) {
        theme->colors[role] = given[role] ? colors[role] : theme->colors[role];
    }
    for (size_t i = 0; i < COUNT_OF(followers); i++) {
        if (!given[followers[i][0]] && given[followers[i][1]]) {
            theme->colors[followers[i][0]] = colors[followers[i][1]];
        }
    }
    /* A picture has one background, unless the user asks for two. */
    theme->colors[ROLE_BACKGROUND] =
        theme->colors[given[ROLE_BACKGROUND] ? ROLE_BACKGROUND : ROLE_FLOOR];
}

bool color_from_text(Text text, Color *color)
{
    static const struct {
        const char *name;
        Color color;
    } named[] = {
        {"black", 0x000000}, {"white", 0xFFFFFF},  {"gray", 0x808080},   {"grey", 0x808080},
        {"red", 0xFF0000},   {"green", 0x008000},  {"blue", 0x0000FF},   {"yellow", 0xFFFF00},
        {"gold", 0xFFD700},  {"orange", 0xFFA500}, {"purple", 0x800080}, {"navy", 0x000080},
    };
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (text_is(text, named[i].name)) {
            *color = named[i].color;
            return true;
        }
    }
    text_take_prefix(&text, "#");
    *color = 0;
    for (size_t i = 0; i < 6 && (text.length == 3 || text.length == 6); i++) {
        const int digit = hex_value(text.bytes[i * text.length / 6]);
        if (digit < 0) {
            return false;
        }
        *color = *color << 4 | (Color)digit;
    }
    return text.length == 3 || text.length == 6;
}
