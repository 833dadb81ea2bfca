/* Ways to find the values in a short output that also holds prompts, labels or debug lines. */
#pragma once

#include "api/base/digest.h"
#include "api/base/excerpt.h"

/* The others each choose some of the numbers in the text, and of those all, the last or the first.
 * The fewer a reading leaves out, the lower its number. */
enum { PLAIN_READING = 0, READINGS = 10 };

/* What a text holds besides integers and white space, as bits. */
enum { HAS_WORDS = 1, HAS_LIST_MARKS = 2, HAS_DECIMALS = 4, HAS_OTHER_MARKS = 8 };

typedef struct {
    Digest digest;
    unsigned extras;
    bool trivial; /* no value is above 0 */
} Reading;

/* `length` is that of the right answer. The plain reading of a text with extras matches no answer.
 */
Reading read_values(const Excerpt *output, int reading, size_t length);
