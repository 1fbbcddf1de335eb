/* Seeds. */
#include "base/random.h"

#include <stdatomic.h>
#include <time.h>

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

uint64_t random_seed(void)
{
    static atomic_uint calls; /* tells apart two that fall in one tick of the clock */
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    const uint64_t moment = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    const uint64_t process = random_scramble((uintptr_t)&now); /* each has its stack elsewhere */
    return random_scramble(random_scramble(moment ^ process) + atomic_fetch_add(&calls, 1)) %
           10000000000U;
}
