/* Slices of text and strict decimal numbers. */
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"

Text text_of(const char *string)
{
    return (Text){string, strlen(string)};
}

static Text after(Text text, size_t count)
{
    return (Text){text.bytes + count, text.length - count};
}

static Text trim_left(Text text)
{
    while (text.length > 0 && is_blank(text.bytes[0])) {
        text = after(text, 1);
    }
    return text;
}

Text text_trim_right(Text text)
{
    while (text.length > 0 && is_blank(text.bytes[text.length - 1])) {
        text.length--;
    }
    return text;
}

Text text_trim(Text text)
{
    return text_trim_right(trim_left(text));
}

Text text_trim_space(Text text)
{
    while (text.length > 0 && (is_blank(text.bytes[0]) || text.bytes[0] == '\n')) {
        text = after(text, 1);
    }
    while (text.length > 0 &&
           (is_blank(text.bytes[text.length - 1]) || text.bytes[text.length - 1] == '\n')) {
        text.length--;
    }
    return text;
}

bool text_equals(Text one, Text other)
{
    return one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0;
}

bool text_is_ascii(Text text)
{
    uint8_t all = 0;
    for (size_t i = 0; i < text.length; i++) {
        all |= (uint8_t)text.bytes[i];
    }
    return all < 0x80;
}

bool text_starts_with(Text text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.bytes, prefix, strlen(prefix)) == 0;
}

bool text_is(Text text, const char *word)
{
    return text_take_prefix(&text, word) && trim_left(text).length == 0;
}

bool text_take_prefix(Text *text, const char *lower_case_prefix)
{
    const Text rest = trim_left(*text);
    size_t i = 0;
    for (; lower_case_prefix[i]; i++) {
        if (i == rest.length || lower_case(rest.bytes[i]) != lower_case_prefix[i]) {
            return false;
        }
    }
    *text = after(rest, i);
    return true;
}

/* Returns how many digits there were. */
static size_t take_digits(Text *text, uint64_t *value, bool *overflowed)
{
    size_t count = 0;
    *value = 0;
    *overflowed = false;
    for (; count < text->length && is_digit(text->bytes[count]); count++) {
        const uint64_t digit = (uint64_t)(text->bytes[count] - '0');
        *overflowed = *overflowed || *value > (UINT64_MAX - digit) / 10;
        *value = *value * 10 + digit;
    }
    *text = after(*text, count);
    return count;
}

bool text_take_unsigned(Text *text, uint64_t *value)
{
    Text rest = trim_left(*text);
    bool overflowed;
    if (take_digits(&rest, value, &overflowed) == 0 || overflowed) {
        return false;
    }
    *text = rest;
    return true;
}

bool text_take_integer(Text *text, int64_t *value)
{
    Text rest = trim_left(*text);
    const bool negative = rest.length > 0 && rest.bytes[0] == '-';
    if (negative || (rest.length > 0 && rest.bytes[0] == '+')) {
        rest = after(rest, 1);
    }
    uint64_t magnitude;
    bool overflowed;
    if (take_digits(&rest, &magnitude, &overflowed) == 0) {
        return false;
    }
    const int64_t clamped = overflowed || magnitude > INT64_MAX ? INT64_MAX : (int64_t)magnitude;
    *value = negative ? -clamped : clamped;
    *text = rest;
    return true;
}

bool text_take_whole(Text *text, int64_t *value)
{
    Text rest = *text;
    if (!text_take_integer(&rest, value)) {
        return false;
    }
    uint64_t zero = 0;
    bool overflowed = false;
    if (text_starts_with(rest, ".")) {
        rest = after(rest, 1);
        take_digits(&rest, &zero, &overflowed);
    }
    int64_t exponent = 0;
    Text tail = after(rest, rest.length > 0);
    if (rest.length > 1 && lower_case(rest.bytes[0]) == 'e' && !is_blank(tail.bytes[0]) &&
        text_take_integer(&tail, &exponent)) {
        rest = tail;
    }
    if (zero != 0 || overflowed || exponent != 0) {
        return false;
    }
    *text = rest;
    return true;
}

bool text_take_pair(Text *text, int64_t *x, int64_t *y)
{
    Text rest = *text;
    const char *closing = "";
    if (text_take_prefix(&rest, "(")) {
        closing = ")";
    } else if (text_take_prefix(&rest, "[")) {
        closing = "]";
    }
    if (!text_take_integer(&rest, x)) {
        return false;
    }
    const bool separated =
        text_take_prefix(&rest, ",") || (rest.length > 0 && is_blank(rest.bytes[0]));
    if (!separated || !text_take_integer(&rest, y) || !text_take_prefix(&rest, closing)) {
        return false;
    }
    *text = rest;
    return true;
}

bool text_to_integer(Text text, int64_t *value)
{
    /* Nearly all are a few digits alone, which cannot overflow. */
    const size_t safe_length = MIN(text.length, 18);
    size_t length = 0;
    int64_t plain = 0;
    for (; length < safe_length && is_digit(text.bytes[length]); length++) {
        plain = plain * 10 + (text.bytes[length] - '0');
    }
    if (length > 0 && length == text.length) {
        *value = plain;
        return true;
    }
    text = text_trim_right(text);
    return text_take_integer(&text, value) && text.length == 0;
}

/* strtod rounds correctly, and is given no decimal point, which is all that the locale decides. */
bool text_to_number(Text text, double *value)
{
    enum { MOST_DIGITS = 40 };
    text = text_trim_space(text);
    const double sign = text_starts_with(text, "-") ? -1 : 1;
    text = after(text, sign < 0 || text_starts_with(text, "+"));
    if (text_is(text, "inf") || text_is(text, "infinity")) {
        *value = sign * INFINITY;
        return true;
    }
    char plain[MOST_DIGITS + 16] = "0";
    size_t length = 1;
    int64_t exponent = 0;
    bool has_digit = false;
    bool has_point = false;
    for (; text.length > 0 && lower_case(text.bytes[0]) != 'e'; text = after(text, 1)) {
        if (text.bytes[0] == '.' && !has_point) {
            has_point = true;
            continue;
        }
        if (!is_digit(text.bytes[0])) {
            return false;
        }
        has_digit = true;
        const bool fits = length < MOST_DIGITS;
        if (fits && (length > 1 || text.bytes[0] != '0')) {
            plain[length++] = text.bytes[0];
        }
        exponent += !fits - has_point;
    }
    int64_t power = 0;
    if (!has_digit || (text.length > 0 && !text_to_integer(after(text, 1), &power))) {
        return false;
    }
    const int64_t far = 1000; /* beyond the range of a double */
    exponent += CLAMP(power, -INT32_MAX, INT32_MAX);
    snprintf(plain + length, sizeof plain - length, "e%d", (int)CLAMP(exponent, -far, far));
    *value = sign * strtod(plain, NULL);
    return true;
}

Text text_take_word(Text *text)
{
    const Text rest = trim_left(*text);
    size_t length = 0;
    while (length < rest.length && !is_blank(rest.bytes[length])) {
        length++;
    }
    *text = after(rest, length);
    return (Text){rest.bytes, length};
}

Text text_take_character(Text *text)
{
    Text character = {text->bytes, text->length > 0};
    while (character.length < text->length && (text->bytes[character.length] & 0xC0) == 0x80) {
        character.length++;
    }
    *text = after(*text, character.length);
    return character;
}

Text text_take_field(Text *text, char separator)
{
    const char *end = memchr(text->bytes, separator, text->length);
    const Text field = {text->bytes, end ? (size_t)(end - text->bytes) : text->length};
    *text = after(*text, field.length + (end ? 1 : 0));
    return field;
}

/* Printable ASCII, or UTF-8 from the ranges of letters, where controls and blanks are not. */
static bool is_showable(Text character)
{
    const uint8_t lead = (uint8_t)character.bytes[0];
    if (character.length == 3) {
        return lead == 0xE0 ? (uint8_t)character.bytes[1] >= 0xA0
                            : lead >= 0xE1 && lead <= 0xEC && lead != 0xE2;
    }
    return character.length == 2 ? lead >= 0xC3 && lead <= 0xDF
                                 : character.length == 1 && lead >= ' ' && lead <= '~';
}

Excerpt text_excerpt(Text text)
{
    Excerpt excerpt = {{0}};
    const size_t room = sizeof excerpt.text - sizeof "...";
    size_t used = 0;
    while (text.length > 0) {
        const Text character = text_take_character(&text);
        const Text shown = is_showable(character) ? character : text_of("?");
        if (used + shown.length > room) {
            memcpy(excerpt.text + used, "...", sizeof "...");
            break;
        }
        memcpy(excerpt.text + used, shown.bytes, shown.length);
        used += shown.length;
    }
    return excerpt;
}

void text_list_choice(char *list, size_t size, const char *item, size_t index, size_t count)
{
    const size_t used = index == 0 ? 0 : strlen(list);
    const char *joint = index == 0 ? "" : ", ";
    if (index > 0 && index + 1 == count) {
        joint = count == 2 ? " or " : ", or ";
    }
    snprintf(list + used, size - used, "%s%s", joint, item);
}
