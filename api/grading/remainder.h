/* Sums up a wrong output from its first difference on, as it arrives. */
#pragma once

#include "api/base/bytes.h"
#include "api/base/digest.h"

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
