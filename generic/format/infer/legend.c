/* Legends as people type and read them. */
#include "format/infer/legend.h"

#include <stdio.h>
#include <string.h>

#include "base/limit.h"

const char *const MEANING_NAMES[] = {"wall", "floor", "start", "end", "cost", NULL};

bool legend_add(Legend *legend, Meaning meaning, Text names, bool as_word)
{
    char *list = legend->of[meaning];
    size_t used = strlen(list);
    if (used + names.length + 2 > LEGEND_SIZE) {
        return false;
    }
    if (as_word && used > 0) {
        list[used++] = ',';
    }
    memcpy(list + used, names.bytes, names.length);
    return true;
}

bool legend_is_empty(const Legend *legend)
{
    Meaning meaning = 0;
    while (meaning < MEANS_UNKNOWN && !legend->of[meaning][0]) {
        meaning++;
    }
    return meaning == MEANS_UNKNOWN;
}

/* Like "-1" or "wall", which is not meant as its characters. */
static bool is_word(Text text)
{
    size_t small = 0;
    while (small < text.length && text.bytes[small] >= 'a' && text.bytes[small] <= 'z') {
        small++;
    }
    return (text.length > 1 && text.bytes[0] == '-' && is_digit(text.bytes[1])) ||
           (small > 2 && small == text.length);
}

bool legend_has_word(const Legend *legend, Meaning meaning, Text names)
{
    Text before = text_of(legend->of[meaning]);
    return is_word(text_take_field(&names, ',')) || is_word(text_take_field(&before, ','));
}

static bool has_character(Text list, Text name)
{
    while (list.length > 0) {
        if (text_equals(text_take_character(&list), name)) {
            return true;
        }
    }
    return false;
}

static bool gives_cost(const Legend *legend, Text name)
{
    Text rest = text_of(legend->of[MEANS_COST]);
    const Text digits = text_take_field(&rest, '+');
    bool all = digits.length > 0;
    for (size_t i = 0; all && i < name.length; i++) {
        all = is_digit(name.bytes[i]) &&
              (text_is(digits, "value") || has_character(digits, (Text){name.bytes + i, 1}));
    }
    return all;
}

bool legend_gives(const Legend *legend, Meaning meaning, Text name, const Alphabet *words)
{
    Text list = text_of(legend->of[meaning]);
    if (meaning == MEANS_COST) {
        return gives_cost(legend, name);
    }
    if (!words) {
        return has_character(list, name);
    }
    while (list.length > 0) {
        const Text word = text_take_field(&list, ',');
        Name whole = {{0}};
        memcpy(whole.text, word.bytes, MIN(word.length, sizeof whole.text - 1));
        const bool is_one_name = word.length > 1 && alphabet_find(words, &whole) < MAX_NAMES;
        if ((name.length > 1 && text_is(word, name.bytes)) ||
            (!is_one_name && !is_word(word) && has_character(word, name))) {
            return true;
        }
    }
    return false;
}

unsigned legend_cost_offset(const Legend *legend)
{
    Text rest = text_of(legend->of[MEANS_COST]);
    uint64_t offset = 0;
    text_take_field(&rest, '+');
    return text_take_unsigned(&rest, &offset) ? (unsigned)MIN(offset, MAX_COST) : 0;
}

LegendList legend_as_list(const Legend *legend)
{
    LegendList list = {{0}};
    for (Meaning meaning = 0; meaning < MEANS_UNKNOWN; meaning++) {
        const size_t used = strlen(list.text);
        const size_t room = sizeof list.text - used;
        if (legend->of[meaning][0] &&
            (size_t)snprintf(list.text + used, room, "%s" LIST_SEPARATOR "%s" LIST_SEPARATOR,
                             MEANING_NAMES[meaning], legend->of[meaning]) >= room) {
            list.text[used] = '\0'; /* what is left out is inferred again */
        }
    }
    return list;
}
