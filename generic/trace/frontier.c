/* Sorting insertions, and a set of their numbers. */
#include "trace/frontier.h"

static bool precedes(const Insertion *one, const Insertion *other)
{
    if (one->priority != other->priority) {
        return one->priority < other->priority;
    }
    return one->tie != other->tie ? one->tie < other->tie : one->turn <= other->turn;
}

/* A merge sort, because it is stable, can be cancelled, and passes quickly over a sorted queue. */
static bool merge_runs(Job *job, Insertion *insertions, Insertion *spare, size_t count, size_t run)
{
    for (size_t first = 0; first + run < count; first += 2 * run) {
        const size_t end = MIN(first + 2 * run, count);
        if (precedes(&insertions[first + run - 1], &insertions[first + run])) {
            continue;
        }
        for (size_t i = 0; i < run; i++) {
            spare[i] = insertions[first + i];
        }
        for (size_t left = 0, right = first + run, to = first; left < run; to++) {
            insertions[to] = right == end || precedes(&spare[left], &insertions[right])
                                 ? spare[left++]
                                 : insertions[right++];
            if (!job_pace(job, to, 1, 1)) {
                return false;
            }
        }
    }
    return true;
}

uint32_t *insertions_sort(Job *job, Array *insertions)
{
    Insertion *items = insertions->items;
    const size_t count = insertions->count;
    for (size_t i = count; i-- > 0;) {
        items[i].turn = items[i].number ? items[items[i].number - 1].turn : items[i].turn;
        items[i].number = (uint32_t)i + 1;
    }
    Insertion *spare = memory_resize(job, NULL, count, sizeof *spare);
    bool ok = spare != NULL;
    for (size_t run = 1; ok && run < count; run *= 2) {
        ok = merge_runs(job, items, spare, count, run);
    }
    memory_free(spare);
    uint32_t *numbers = ok ? memory_take(job, count + 1, sizeof *numbers) : NULL;
    for (size_t i = 0; numbers && i < count; i++) {
        numbers[items[i].number] = (uint32_t)i + 1;
    }
    return numbers;
}

bool frontier_open(Job *job, Frontier *frontier, size_t insertion_count)
{
    const size_t words = insertion_count / 64 + 1;
    *frontier = (Frontier){0, words, memory_take(job, words, sizeof(uint64_t))};
    return frontier->words != NULL;
}

void frontier_free(Frontier *frontier)
{
    memory_free(frontier->words);
}

uint32_t frontier_next(const Frontier *frontier, uint32_t number)
{
    uint64_t later = (UINT64_MAX - 1) << number % 64;
    for (size_t i = number / 64; i < frontier->word_count; i++, later = UINT64_MAX) {
        if (frontier->words[i] & later) {
            return (uint32_t)(64 * i + lowest_bit(frontier->words[i] & later));
        }
    }
    return 0;
}

static uint32_t held_in_word(uint64_t word)
{
    return (uint32_t)__builtin_popcountll(word);
}

uint32_t frontier_rank(const Frontier *frontier, uint32_t number)
{
    uint32_t rank = 0;
    for (uint32_t at = frontier_next(frontier, 0); at && at < number;
         at = frontier_next(frontier, at | 63)) {
        const uint64_t below = at / 64 < number / 64 ? UINT64_MAX : ~(UINT64_MAX << number % 64);
        rank += held_in_word(frontier->words[at / 64] & below);
    }
    return rank;
}

uint32_t frontier_at(const Frontier *frontier, uint32_t rank)
{
    uint32_t at = frontier_next(frontier, 0);
    while (at && rank >= held_in_word(frontier->words[at / 64])) {
        rank -= held_in_word(frontier->words[at / 64]);
        at = frontier_next(frontier, at | 63);
    }
    for (; at && rank > 0; rank--) {
        at = frontier_next(frontier, at);
    }
    return at;
}
