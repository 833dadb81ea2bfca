/* Fills a Remainder from the text of a wrong output, as that text arrives in pieces. */
#pragma once

#include "api/builtin/values.h"
#include "api/grading/evidence.h"

typedef struct {
    Sink sink; /* takes the output from its first wrong value on */
    ValueSink values;
    Remainder *remainder;
    size_t most_values;
    bool has_values;
    char token[LONGEST_NUMBER]; /* the end of the last piece, which the next piece may continue */
    size_t token_size;
} RemainderReader;

/* Whether no known cause prints a text with these extras. */
static inline bool is_junk(unsigned extras) {
    return extras & (HAS_WORDS | HAS_OTHER_SIGNS | HAS_ODD_INTEGERS);
}

/* An output with more than `most_values` counts as junk, and is read no further. */
void remainder_start(RemainderReader *reader, Remainder *remainder, size_t most_values);
void remainder_finish(RemainderReader *reader);
