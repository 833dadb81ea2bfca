/* SplitMix64, so that a seed gives the same input on every platform.
 *
 * Generated inputs are promised never to change. C leaves open the order in which arguments and
 * initializers are evaluated, so draw at most one number in each statement. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* start it as the seed */
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* From `min` to `max` inclusive. */
static inline int32_t random_in(Random *random, int32_t min, int32_t max) {
    assert(min <= max);
    uint64_t span = (uint64_t)((int64_t)max - min) + 1;
    return (int32_t)(min + (int64_t)(random_next(random) % span));
}

static inline bool random_one_in(Random *random, int32_t odds) {
    return random_in(random, 1, odds) == 1;
}

#define RANDOM_ITEM(random, array) (array)[random_next(random) % (sizeof(array) / sizeof *(array))]
