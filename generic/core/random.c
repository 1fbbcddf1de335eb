/* Seeds. */
#include "core/random.h"

uint64_t seed_from_text(Text text)
{
    Text rest = text_trim(text);
    uint64_t seed;
    if (text_take_unsigned(&rest, &seed) && rest.length == 0) {
        return seed;
    }
    seed = text.length;
    for (size_t i = 0; i < text.length; i++) {
        seed = random_scramble(seed * 257 + (uint8_t)text.bytes[i] + 1);
    }
    return seed;
}
