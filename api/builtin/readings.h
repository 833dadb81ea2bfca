/* A reading is a guess at which numbers in a short output are the answer, when the output also
 * holds prompts, labels or debug lines. */
#pragma once

#include "api/base/digest.h"
#include "api/base/excerpt.h"
#include "api/builtin/values.h"

/* Readings are numbered so that a lower one leaves out less of the text.
 *
 * PLAIN_READING takes the text as a judge does, so a text with extras matches no answer. Each of
 * the other nine readings makes two choices. The first choice is which numbers count: all of them,
 * those on lines that hold only numbers, or the last number of each line. The second choice applies
 * when more numbers count than the answer has: keep them all, keep the last ones, or keep the first
 * ones. EVERY_NUMBER_READING leaves out no number. */
enum { PLAIN_READING, EVERY_NUMBER_READING, READINGS = 10 };

typedef struct {
    Digest digest;
    unsigned extras; /* of the whole text */
    bool trivial;    /* no value is above 0 */
} PrintedValues;

PrintedValues read_values(const Excerpt *output, int reading, size_t answer_length);
