/* The letters of the stencil font. */
#include "generate/font.h"

#include <string.h>

/* Five rows each, with a space between them. */
static const char *const LETTERS['Z' + 1] = {
    [' '] = ". . . . .",
    ['0'] = "##.## #...# #...# #...# ##.##",
    ['1'] = ".#. ##. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",
    ['3'] = "### ..# ### ..# ###",
    ['4'] = "#.. #.. ### ..# ..#",
    ['5'] = "### #.. ### ..# ###",
    ['6'] = "##.## #.... ##.## #...# ##.##",
    ['7'] = "### ..# ..# ..# ..#",
    ['8'] = "##.## #...# ##.## #...# ##.##",
    ['9'] = "##.## #...# ##.## ....# ##.##",
    ['A'] = ".#.#. #...# ##.## #...# #...#",
    ['B'] = "#.##. #...# #.##. #...# #.##.",
    ['C'] = "### #.. #.. #.. ###",
    ['D'] = "#.##. #...# #...# #...# #.##.",
    ['E'] = "### #.. ##. #.. ###",
    ['F'] = "### #.. ##. #.. #..",
    ['G'] = "#### #... #.## #..# ####",
    ['H'] = "#.# #.# ### #.# #.#",
    ['I'] = "### .#. .#. .#. ###",
    ['J'] = "..# ..# ..# #.# ###",
    ['K'] = "#..# #.#. ##.. #.#. #..#",
    ['L'] = "#.. #.. #.. #.. ###",
    ['M'] = "#...# ##.## #.#.# #...# #...#",
    ['N'] = "#...# ##..# #.#.# #..## #...#",
    ['O'] = ".#.#. #...# #...# #...# .#.#.",
    ['P'] = "#.##. #...# #.##. #.... #....",
    ['Q'] = ".#.#. #...# #...# #..#. .#..#",
    ['R'] = "#.##. #...# #.##. #..#. #...#",
    ['S'] = ".## #.. .#. ..# ##.",
    ['T'] = "### .#. .#. .#. .#.",
    ['U'] = "#.# #.# #.# #.# ###",
    ['V'] = "#.# #.# #.# #.# .#.",
    ['W'] = "#...# #...# #.#.# ##.## #...#",
    ['X'] = "#.# #.# .#. #.# #.#",
    ['Y'] = "#.# #.# .#. .#. .#.",
    ['Z'] = "### ..# .#. #.. ###",
};

bool recipe_set_stamp(Job *job, Recipe *recipe, Text text)
{
    text = text_trim(text);
    if (text.length > MAX_STAMP) {
        return job_fail(job, STATUS_VALUE, "bad stamp \"%s\": it may have %d characters",
                        text_excerpt(text).text, MAX_STAMP);
    }
    memset(recipe->stamp, 0, sizeof recipe->stamp);
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t given = (uint8_t)text.bytes[i];
        const size_t letter = given >= 'a' && given <= 'z' ? (size_t)given - 'a' + 'A' : given;
        if (letter >= COUNT_OF(LETTERS) || !LETTERS[letter]) {
            return job_fail(job, STATUS_VALUE,
                            "bad stamp \"%s\": it may hold digits, the letters A to Z and spaces",
                            text_excerpt(text).text);
        }
        recipe->stamp[i] = (char)letter;
    }
    return true;
}

Lettering font_set(const char *text)
{
    Lettering lettering = {0};
    for (int32_t left = 0; *text; text++) {
        const char *rows = LETTERS[(uint8_t)*text];
        const int32_t width = (int32_t)strcspn(rows, " ");
        for (int32_t y = 0; y < FONT_HEIGHT; y++) {
            for (int32_t x = 0; x < width; x++) {
                lettering.columns[left + x] |= (uint8_t)((rows[y * (width + 1) + x] == '#') << y);
            }
        }
        lettering.width = left + width;
        left += width + 1;
    }
    return lettering;
}
