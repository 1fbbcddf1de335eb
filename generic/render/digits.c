/* Digits made of lines. */
#include "render/digits.h"

#include <stdio.h>

/* One line through points "xy", 4 wide and 8 high. A font costs too much for every cell. */
static const char *const DIGITS[] = {
    "10 30 42 46 38 18 06 02 10",
    "12 30 38",
    "01 10 30 41 43 08 48",
    "01 10 30 41 43 24 45 47 38 18 07",
    "38 30 06 46",
    "40 10 04 33 45 47 38 18 07",
    "30 11 04 07 18 38 47 45 34 14 05",
    "00 40 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "18 37 44 41 30 10 01 03 14 34 43",
};

void draw_digits(Pen *pen, unsigned number, Point at, double unit, const Stroke *stroke)
{
    char text[16];
    const int length = snprintf(text, sizeof text, "%u", number);
    for (int i = 0; i < length; i++) {
        const Point corner = {at.x + (6 * i - 3 * length + 1) * unit, at.y - 4 * unit};
        for (const char *point = DIGITS[text[i] - '0']; point[2]; point += 3) {
            pen->line(
                pen,
                (Point){corner.x + (point[0] - '0') * unit, corner.y + (point[1] - '0') * unit},
                (Point){corner.x + (point[3] - '0') * unit, corner.y + (point[4] - '0') * unit},
                stroke);
        }
    }
}
