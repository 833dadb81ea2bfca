/* Sums up an output, so that it can be compared with many others without being held. */
#pragma once

#include "api/base/bytes.h"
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

/* The ways in which a text can depart from plain integers, as bits. */
enum { SPELLED_AS_LIST = 1, SPELLED_AS_DECIMALS = 2, SPELLED_AS_JUNK = 4 };

/* What an output holds from its first difference on. All before that equals the answer. */
typedef struct {
    Sink sink;
    Digest digest;
    int64_t first; /* value, if there is one */
    size_t most_values;
    unsigned spelling;
    char token[40];
    size_t token_size;
    char start[72]; /* of the text, with single spaces, to show to a person */
    size_t start_size;
} Remainder;

/* An output with more than `most_values` counts as junk, and is read no further. */
void remainder_start(Remainder *remainder, size_t most_values);
void remainder_finish(Remainder *remainder);
