/* Sums up a list of values, so that the list can be compared with many others without being held.
 */
#pragma once

#include <stddef.h>

#include "solvers/core/random.h"

/* Each hash is a sum with one term for each value. So the two halves of a list can be digested
 * apart and then joined, if the digest of the second half starts with the first half's `count`. */
typedef struct {
    size_t count;
    uint64_t in_order, in_any_order;
} Digest;

static inline void digest_add(Digest *digest, int64_t value) {
    uint64_t hash = random_next(&(Random){(uint64_t)value});
    digest->in_any_order += hash;
    digest->in_order += random_next(&(Random){hash + digest->count++});
}

static inline Digest digest_join(Digest first, Digest second) {
    return (Digest){second.count, first.in_order + second.in_order,
                    first.in_any_order + second.in_any_order};
}

static inline bool digest_equal(Digest a, Digest b) {
    return a.count == b.count && a.in_order == b.in_order;
}
