/*
 * The table of themes. Frontier, explored and route differ in lightness or along the blue-yellow
 * axis, which red-green colour blindness leaves intact; start and end differ in shape.
 */
#include "draw/theme.h"

#include <stddef.h>

const char *const ROLE_NAMES[] = {"background", "floor", "grid", "wall",      "block",    "mud",
                                  "unbuilt",    "start", "end",  "frontier",  "explored", "current",
                                  "trail",      "route", "line", "fromstart", "fromend",  NULL};

/* clang-format off */
const Theme THEMES[] = {
    /*        background floor     grid      wall      block     mud       unbuilt   start
     *        end        frontier  explored  current   trail     route     line      fromstart fromend */
    {"light", {0xEEF1F5, 0xFFFFFF, 0xDDE3EA, 0x26303F, 0x364153, 0x8A5A2B, 0xBCC5D1, 0x149A5B,
               0xDC3545, 0x3F83E0, 0xADD8F6, 0xB0208F, 0xDCC6F5, 0xFFD23F, 0xB87A00, 0x0B8F86, 0x8A3FD1}},
    {"dark",  {0x12161C, 0x222933, 0x313A47, 0xCDD5E0, 0x8C98AA, 0x9A6A38, 0x0B0E12, 0x22B573,
               0xF0525F, 0xA5D2FF, 0x35699F, 0xFF7AD9, 0x65499B, 0xF2C12E, 0x7A5200, 0x1FBFB2, 0xA96BF0}},
    {"navy",  {0xEEF1F5, 0xFFFFFF, 0xDDE3EA, 0x26303F, 0x6B7482, 0x8A5A2B, 0xBCC5D1, 0x149A5B,
               0xDC3545, 0xF5A742, 0xADD8F6, 0xB0208F, 0xDCC6F5, 0x1B3A9C, 0xDCE8FF, 0x0B8F86, 0x8A3FD1}},
    {NULL, {0}},
};
/* clang-format on */
