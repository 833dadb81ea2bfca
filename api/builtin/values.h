/* Finds the numbers in an output that may also hold prompts, labels, brackets or decimals. Both the
 * causes and the hints read a wrong output through this function. */
#pragma once

#include "api/base/bytes.h"
#include "solvers/core/literal.h"

/* What a text holds besides plain integers and white space, as bits. */
enum {
    HAS_WORDS = 1,
    HAS_LIST_PUNCTUATION = 2, /* commas or square brackets */
    HAS_DECIMALS = 4,         /* such as 3.0 or 3e+06 */
    HAS_OTHER_SIGNS = 8,
    HAS_ODD_INTEGERS = 16, /* such as 012 or -0, or two integers with no space between them */
};

/* A number of this many characters or more counts as an odd integer. */
enum { LONGEST_NUMBER = 40 };

static inline bool is_list_punctuation(char c) {
    return c == ',' || c == '[' || c == ']';
}

/* Puts each number of the text into `values`, and returns the text's extras. A number that is no
 * whole 64-bit value is put as INT64_MIN, which matches no answer. */
unsigned scan_values(Bytes text, ValueSink *values);
