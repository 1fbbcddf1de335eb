/* The tables of weights. Each entry is a list of names with spaces between. */
#include "format/infer/symbolweights.h"

#include "base/compiler.h"

/* clang-format off */
static const char *const USUAL[] = {
    [MEANS_WALL] = "# 1", [MEANS_FLOOR] = ". 0 *", [MEANS_START] = "S s", [MEANS_END] = "E e G g",
};

static const struct {
    int weight;
    const char *names;
} WALLS[] = {
    {10, "# wall walls block blocked obstacle rock"},
    {6, "█ ▓ ⬛ 🧱"},
    {4, "% ▒ ■ ▀ ▄ 🟥 🟫 -1 inf"},
    {3, "@ X x W w"},
    {2, "1 true | = &"},
    {1, "+"},
    {-1, "0 false O o"},
    {-2, "- ,"},
    {-3, "_"},
    {-4, ". · • ░ □ ⬜"},
    {-4, "$ coin key item food gold treasure health enemy foe monster trap"}, /* lie on the floor */
    {-8, "floor empty path open free space road grass ground passage none null"},
};

/* The most usual come first. Digits and arrows are weak, since they mean much else. */
static const char *const STARTS = "S s start entry entrance enter begin in player A a P p ^ < > v @ M m R r I i B b 1 2 8 🐭 🐁 🟢";
static const char *const ENDS = "E e G g end goal exit finish target out F f B b T t Z z D d X x $ > < C c . 3 9 2 * 🧀 🏁 🚩 🔴";
static const char *const PAIRS[][2] = {
    {"A", "B Z"}, {"a", "b z"}, {"P", "E ."}, {"S s", "E e G g F f T t X x"}, {"2", "3"},
    {"D", "A"}, /* départ and arrivée */
};
/* clang-format on */

/* From the end of the list, counting from 1; 0 if the name is not in it. */
static unsigned rank_in(const char *list, Text name)
{
    unsigned rank = 0;
    for (Text rest = text_of(list); rest.length > 0;) {
        const bool found = text_equals(text_take_word(&rest), name);
        rank += rank > 0 || found;
    }
    return rank;
}

Meaning usual_meaning(Text name)
{
    for (Meaning meaning = 0; meaning < COUNT_OF(USUAL); meaning++) {
        if (rank_in(USUAL[meaning], name)) {
            return meaning;
        }
    }
    return text_equals(name, text_of(" ")) ? MEANS_FLOOR : MEANS_UNKNOWN;
}

bool is_box_character(Text name)
{
    return name.length == 3 &&
           (text_starts_with(name, "\xE2\x94") || text_starts_with(name, "\xE2\x95"));
}

int wall_weight(Text name)
{
    for (size_t i = 0; i < COUNT_OF(WALLS); i++) {
        if (rank_in(WALLS[i].names, name)) {
            return WALLS[i].weight;
        }
    }
    return text_equals(name, text_of(" ")) ? -6 : is_box_character(name) ? 5 : 0;
}

unsigned marker_weight(Text name, Meaning marker)
{
    return rank_in(marker == MEANS_START ? STARTS : ENDS, name);
}

bool is_usual_pair(Text start, Text end)
{
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        if (rank_in(PAIRS[i][0], start) && rank_in(PAIRS[i][1], end)) {
            return true;
        }
    }
    return false;
}

bool is_known_symbol(Text name)
{
    return wall_weight(name) != 0 || marker_weight(name, MEANS_START) ||
           marker_weight(name, MEANS_END);
}
