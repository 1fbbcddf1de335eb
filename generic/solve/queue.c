/* Turning the queue's ring. */
#include "solve/queue.h"

void queue_clear(Queue *queue)
{
    for (size_t word = 0; word < BUCKET_WORDS; word++) {
        for (; queue->filled[word]; queue->filled[word] &= queue->filled[word] - 1) {
            queue->buckets[64 * word + lowest_bit(queue->filled[word])].count = 0;
        }
    }
    queue->near.count = queue->far.count = 0;
    queue->current = 0;
}

void queue_free(Queue *queue)
{
    for (size_t i = 0; i < BUCKETS; i++) {
        array_free(&queue->buckets[i]);
    }
    array_free(&queue->near);
    array_free(&queue->far);
}

static uint64_t next_in_ring(const Queue *queue)
{
    const uint64_t first = queue->current + 1;
    for (uint64_t word = first / 64; word <= first / 64 + BUCKET_WORDS; word++) {
        const uint64_t bits = queue->filled[word % BUCKET_WORDS] &
                              UINT64_MAX << (word == first / 64 ? first % 64 : 0);
        if (bits) {
            return 64 * word + lowest_bit(bits);
        }
    }
    return UINT64_MAX;
}

static uint64_t next_far(const Queue *queue)
{
    return queue->far.count > 0 ? ((const Entry *)queue->far.items)->priority >> BUCKET_BITS
                                : UINT64_MAX;
}

bool queue_advance(Job *job, Queue *queue, const uint8_t *state, uint8_t stale)
{
    while (queue->near.count == 0) {
        const uint64_t in_ring = next_in_ring(queue);
        queue->current = MIN(in_ring, next_far(queue));
        if (queue->current == UINT64_MAX || job->status != STATUS_OK) {
            return false;
        }
        Array *bucket = &queue->buckets[queue->current % BUCKETS];
        if (queue->current == in_ring &&
            array_reserve(job, &queue->near, bucket->count + 1, sizeof(Entry))) {
            /* Stale entries are dropped in one pass without branches, before they cost any sorting.
             */
            const Entry *queued = bucket->items;
            Entry *entries = queue->near.items;
            size_t count = 0;
            for (size_t i = 0; i < bucket->count; i++) {
                entries[count] = queued[i];
                count += !(state[queued[i].cell] & stale);
            }
            for (size_t i = 1; i < count; i++) {
                heap_sift_up(entries, i, entries[i]);
            }
            queue->near.count = count;
            bucket->count = 0;
            queue->filled[queue->current / 64 % BUCKET_WORDS] &=
                ~(UINT64_C(1) << queue->current % 64);
        }
        while (next_far(queue) == queue->current) {
            heap_push(job, &queue->near, heap_pop(&queue->far));
        }
    }
    return true;
}
