/* What a solver prints, as digests. */
#pragma once

#include "api/base/digest.h"
#include "solvers/core/literal.h"

/* The values are summed up in two parts: before the index `split`, and from there on. */
typedef struct {
    ValueSink sink;
    size_t split;
    size_t most_after; /* a solver that has printed more after the split need not go on */
    Digest before, after;
    int64_t at_split;
} SplitDigest;

SplitDigest split_digest_start(size_t split);
