/* A small hash table of names. */
#include "format/infer/alphabet.h"

#include <string.h>

static size_t slot_of(const Alphabet *alphabet, const Name *name)
{
    uint32_t hash = 0;
    for (const char *byte = name->text; *byte; byte++) {
        hash = hash * 31 + (uint8_t)*byte;
    }
    size_t slot = hash % COUNT_OF(alphabet->slots);
    while (alphabet->slots[slot] &&
           memcmp(&alphabet->names[alphabet->slots[slot] - 1], name, sizeof *name) != 0) {
        slot = (slot + 1) % COUNT_OF(alphabet->slots);
    }
    return slot;
}

unsigned alphabet_find(const Alphabet *alphabet, const Name *name)
{
    const unsigned entry = alphabet->slots[slot_of(alphabet, name)];
    return entry ? entry - 1 : MAX_NAMES;
}

unsigned alphabet_add(Alphabet *alphabet, const Name *name)
{
    uint16_t *entry = &alphabet->slots[slot_of(alphabet, name)];
    if (!*entry && alphabet->count < MAX_NAMES) {
        alphabet->names[alphabet->count++] = *name;
        *entry = (uint16_t)alphabet->count;
    }
    return *entry ? *entry - 1U : MAX_NAMES;
}
