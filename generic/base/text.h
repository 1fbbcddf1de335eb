/* Slices of text and the strict decimal numbers in them. Nothing here depends on the locale. */
#ifndef MAZEGEN_TEXT_H
#define MAZEGEN_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Text {
    const char *bytes; /* not owned, and not ended by a zero */
    size_t length;
} Text;

Text text_of(const char *string);
Text text_trim(Text text);
Text text_trim_right(Text text);
Text text_trim_space(Text text); /* line ends too */

bool text_equals(Text one, Text other);
bool text_is_ascii(Text text);
bool text_starts_with(Text text, const char *prefix);

/* Compares with a lower-case word, in either letter case. */
bool text_is(Text text, const char *word);

/* These take something from the front of `text`, after any blanks, and leave it alone on failure.
 */
bool text_take_prefix(Text *text, const char *lower_case_prefix);
bool text_take_unsigned(Text *text, uint64_t *value);    /* fails from 2^64 on */
bool text_take_integer(Text *text, int64_t *value);      /* saturates, so that it never wraps */
bool text_take_pair(Text *text, int64_t *x, int64_t *y); /* 3,4 or 3 4, perhaps in brackets */
bool text_take_whole(Text *text, int64_t *value);        /* also as tables save one: 1.0, 1e+00 */
Text text_take_word(Text *text);

/* These read all of a text, but for blanks round it. A number may be like -1.5e3, .5 or inf. */
bool text_to_integer(Text text, int64_t *value); /* saturates */
bool text_to_number(Text text, double *value);

/* Takes one character of UTF-8, even a blank. */
Text text_take_character(Text *text);

/* Takes all up to the separator, and the separator. */
Text text_take_field(Text *text, char separator);

/* The start of a user's text, made safe to show in a message. */
typedef struct Excerpt {
    char text[48];
} Excerpt;

Excerpt text_excerpt(Text text);

/* Adds item `index` of `count` to a list like "a, b, or c". */
void text_list_choice(char *list, size_t size, const char *item, size_t index, size_t count);

static inline bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

static inline bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static inline char lower_case(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline bool is_letter(char letter)
{
    return lower_case(letter) >= 'a' && lower_case(letter) <= 'z';
}

/* -1 if it is no hexadecimal digit. */
static inline int hex_value(char letter)
{
    const char lower = lower_case(letter);
    if (is_digit(lower)) {
        return lower - '0';
    }
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

static inline const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
