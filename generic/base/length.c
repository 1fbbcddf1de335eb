/* Reading lengths, in any locale. */
#include "base/length.h"

#include "base/compiler.h"

static bool take_decimal(Text *text, double *number)
{
    double digits = 0;
    double scale = 1;
    size_t count = 0;
    for (bool is_fraction = false; text->length > 0 && count < 16; text->bytes++, text->length--) {
        if (is_digit(text->bytes[0])) {
            digits = 10 * digits + (text->bytes[0] - '0');
            scale *= is_fraction ? 10 : 1;
            count++;
        } else if (text->bytes[0] == '.' && !is_fraction) {
            is_fraction = true;
        } else {
            break;
        }
    }
    *number = digits / scale;
    return count > 0;
}

/* In points; 0 if there is none. */
static double take_unit(Text *text)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {
        {"mm", POINTS_PER_MM}, {"cm", 10 * POINTS_PER_MM}, {"in", POINTS_PER_INCH}, {"pt", 1}};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (text_take_prefix(text, units[i].name)) {
            return units[i].points;
        }
    }
    return 0;
}

bool lengths_from_text(Text text, size_t count, double *points)
{
    size_t measured = 0;
    for (size_t i = 0; i < count; i++) {
        text = text_trim(text);
        if (i > 0 && !text_take_prefix(&text, "x") && !text_take_prefix(&text, "\xC3\x97")) {
            return false;
        }
        text = text_trim(text);
        if (!take_decimal(&text, &points[i])) {
            return false;
        }
        text = text_trim(text);
        const double unit = take_unit(&text);
        for (; unit > 0 && measured <= i; measured++) {
            points[measured] *= unit;
        }
    }
    return text_trim(text).length == 0 && (measured == count || (count == 1 && points[0] == 0));
}
