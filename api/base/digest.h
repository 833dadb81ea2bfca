/* Sums up a list of values, so that it can be compared with many others without being held. */
#pragma once

#include <stddef.h>

#include "solvers/core/random.h"

typedef struct {
    size_t count;
    uint64_t in_order, in_any_order; /* hashes of the values */
} Digest;

static inline void digest_add(Digest *digest, int64_t value) {
    uint64_t hash = random_next(&(Random){(uint64_t)value});
    digest->count++;
    digest->in_order = (digest->in_order ^ digest->in_order >> 29) * 0xbf58476d1ce4e5b9U + hash;
    digest->in_any_order += hash;
}

static inline bool digest_equal(Digest a, Digest b) {
    return a.count == b.count && a.in_order == b.in_order;
}
